/* What a frame shows of one faction's troops. While those in sight are few beside the pixels, each
 * is a mote. Beyond that only one share of them is read for each tick, into the mist and a few
 * motes, and the others are shown as they were last found. Private to src/render. */
#pragma once

#include "render/camera.h"
#include "render/mist.h"

/* Units around the picture in which a troop is still found, since its tail or glow may show. */
enum { SIGHT_MARGIN = 70 };

/* What a frame looks at, and when. */
typedef struct Sight {
    const Sim *sim;
    float fraction; /* 0 shows troops where they were a tick ago, and 1 where they are now */
    Box box;        /* in the world */
    float scale;    /* grains of dust to a unit */
} Sight;

/* `picture` is in points. */
Sight sight_of(const Camera *camera, Box picture, float scale, const Sim *sim, float fraction);

static inline double sight_time(const Sight *sight) {
    return (double)sight->sim->tick + sight->fraction;
}

typedef struct CensusShare {
    bool taken;
    int32_t tick;
    Bounds counted;
    struct MoteBlock *blocks;
    int count, capacity;
} CensusShare;

/* Start from zero. */
typedef struct Census {
    Motes *list;
    int count, capacity;
    Mist mist;

    CensusShare shares[MIST_SHARES];
    double time;    /* of the last frame that had them */
    uint8_t turn;   /* goes round them while that stands still */
    int32_t fading; /* ticks by which the one that is fading in is newer than it was, or 0 */
    int cell;       /* units across those that were last counted into, or 0 */
    /* The shares' mean age, in ticks. Their motes are drawn so late, to keep with the mist, and so
     * that none flies far past where it fell. */
    float delay;
    struct SpanName *crowded;
    int crowded_count, crowded_capacity;
} Census;

/* Makes the list and the mist for a frame. They are valid until the next order or tick. Threads may
 * do this for different factions at once. */
void census_take(Census *census, int32_t faction, const Sight *sight);

/* It may then be used again, as for another match. */
void census_free(Census *census);
