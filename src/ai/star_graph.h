/* What never changes in a match: each star's neighbours, and the flights from them. A beat's
 * thinking looks only along these links, so its cost grows with the stars and not with their
 * square. */
#pragma once

#include "sim/sim.h"

enum { MAX_LINKS = 32 };

/* A flight to a star from one near it. */
typedef struct Link {
    int16_t star;
    int16_t beats;
    uint32_t crosses; /* a bit for each earlier link whose star's garrison lies in the way */
} Link;

/* The star itself comes first, then its neighbours from the nearest outward. */
typedef struct Links {
    int32_t count;
    Link from[MAX_LINKS];
} Links;

/* Links for every star, in new memory. They join the whole map, however it is clustered. Equal
 * distances are ordered by `seed`, never by place in the file. */
Links *star_graph_create(const Sim *sim, uint64_t seed);

/* How long the middle of a swarm takes between two points: at least 1. */
int32_t star_graph_flight(Point from, Point to);
