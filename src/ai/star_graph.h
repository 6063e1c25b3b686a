/* Each star's neighbours, and the flights from them by the real way. A beat's thinking looks only
 * along these links, so its cost grows with the stars and not with their square. */
#pragma once

#include "sim/sim.h"

enum {
    MAX_LINKS = 32,
    GARRISON_LANE = 115, /* units: a swarm that passes this near a star meets its garrison */
};

/* A flight to a star from one near it. */
typedef struct StarLink {
    int16_t star;
    int16_t beats;
    uint32_t crosses; /* a bit for each earlier link whose star's garrison lies in the way */
    int32_t toll;     /* the percent that novas take, even at the best moment */
} StarLink;

/* The star itself comes first, then its neighbours from the nearest outward. */
typedef struct StarLinks {
    int32_t count;
    StarLink from[MAX_LINKS];
    int32_t tick; /* the departure for which they were measured */
    int32_t bridge_count;
    int16_t bridges[MAX_LINKS]; /* the stars that it is linked with however far off they are */
} StarLinks;

/* The links of every star, in new memory. They join the whole map, however it is clustered. Equal
 * distances are ordered by `seed`, never by place in the file. */
StarLinks *star_graph_create(const Sim *sim, uint64_t seed);

/* Keeps up with orbits and gates, a few stars on each beat. The links depend on the tick alone. */
void star_graph_update(StarLinks *links, const Sim *sim, uint64_t seed);

/* Fills in, by star, the beats to `goal` along the links. */
void star_graph_times(const StarLinks *links, int32_t star_count, int32_t goal, int32_t *beats);
