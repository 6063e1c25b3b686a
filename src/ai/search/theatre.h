/* The part of a match that a search looks at: the stars around one place, as a Model. On a small
 * map that is all of them. */
#pragma once

#include "ai/ai_private.h"
#include "ai/search/model.h"

enum { MOST_SWARMS = MODEL_FLEETS / 2 };

/* Groups that fly together, and so are one fleet. Its tag is its index plus one. */
typedef struct Swarm {
    Group group; /* the first of them, widened to hold the rest */
    int32_t to;  /* in the model */
} Swarm;

typedef struct Theatre {
    Board board;
    Model model;
    int16_t posts[MAX_STARS]; /* by star: its place in the model, or NO_POST */
    int32_t swarm_count;
    Swarm swarms[MOST_SWARMS];
} Theatre;

void theatre_open(Theatre *theatre, const Turn *turn, int32_t centre);

/* A fleet that is at a point in the sky and bound for a star of the model. */
Fleet theatre_fleet(const Theatre *theatre, const Turn *turn, const Group *group, int32_t to);
