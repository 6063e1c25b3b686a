/* Each star's neighbours, and the flights from them by the real way. A beat's thinking looks only
 * along these links, so its cost grows with the stars and not with their square. */
#pragma once

#include "sim/sim.h"

enum { MAX_LINKS = 32 };

/* A flight to a star from one near it. */
typedef struct Link {
    int16_t star;
    int16_t beats;
    uint32_t crosses; /* a bit for each earlier link whose star's garrison lies in the way */
    int32_t toll;     /* the percent that novas take, even at the best moment */
} Link;

/* The star itself comes first, then its neighbours from the nearest outward. */
typedef struct Links {
    int32_t count;
    Link from[MAX_LINKS];
    int32_t tick; /* the departure for which they were measured */
    int32_t bridge_count;
    int16_t bridges[MAX_LINKS]; /* the stars that it is linked with however far off they are */
} Links;

/* Links for every star, in new memory. They join the whole map, however it is clustered. Equal
 * distances are ordered by `seed`, never by place in the file. */
Links *star_graph_create(const Sim *sim, uint64_t seed);

/* Keeps up with orbits and gates, a few stars on each beat. The links depend on the tick alone. */
void star_graph_update(Links *links, const Sim *sim, uint64_t seed);

/* Fills in, by star, the beats to `goal` along the links. */
void star_graph_times(const Links *links, int32_t star_count, int32_t goal, int32_t *beats);
