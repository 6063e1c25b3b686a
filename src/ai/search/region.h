/* The part of a match that a search looks at: the stars around one place, as a Model. On a small
 * map that is all of them. */
#pragma once

#include "ai/search/model.h"
#include "ai/turn.h"

enum { MOST_SWARMS = MODEL_FLEETS / 2 };

/* Groups that fly together, and so are one fleet. Its tag is its index plus one. */
typedef struct Swarm {
    Group group; /* the first of them, widened to hold the rest */
    int32_t to;  /* in the model */
} Swarm;

typedef struct Region {
    Board board;
    Model model;
    int16_t posts[MAX_STARS]; /* by star: its place in the model, or NO_POST */
    int32_t swarm_count;
    Swarm swarms[MOST_SWARMS];
} Region;

/* Fills it in with the stars around `centre`, and the swarms that are bound for them. */
void region_open(Region *region, const AiTurn *turn, int32_t centre);

/* A fleet that is at a point in the sky and bound for a star of the model. */
Fleet region_fleet(const Region *region, const AiTurn *turn, const Group *group, int32_t to);
