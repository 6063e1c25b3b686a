/* Finds the grain of the picture that each troop falls on. This is the one loop of drawing that
 * reads every troop, so it has an AVX2 form as well. Private to src/render. */
#pragma once

#include "render/canvas.h"
#include "sim/troops.h"

enum { PLACING_BATCH = 256 };

/* From a troop's position to a picture: x * scale + origin.x, and origin.y - y * scale. */
typedef struct Projection {
    Vec origin;
    float scale;
    float back; /* how far back one of a Step's steps takes it */
} Projection;

typedef struct Placing {
    Projection projection; /* to grains */
    PixelBox seen;
    int32_t stride;
    int32_t unseen; /* troops that are not shown go to PLACING_BATCH places from here on */
} Placing;

typedef struct Batch {
    _Alignas(32) int32_t places[PLACING_BATCH]; /* row * stride + column */
    PixelBox covered;                           /* holds all that are shown; may be inside out */
} Batch;

/* Places `count` troops from `first`, a multiple of PLACING_BATCH. */
typedef void Placer(Batch *batch, const Placing *placing, const TroopSpan *span, int32_t first,
                    int32_t count);

/* Both give the same places. The vector form is NULL where the processor lacks it. */
Placer *placer_portable(void);
Placer *placer_vector(void);

static inline Vec projection_of_troop(const Projection *projection, const TroopSpan *span,
                                      int32_t i) {
    float x = (float)span->x[i] * projection->scale;
    float y = (float)span->y[i] * projection->scale;
    float back_x = (float)span->step[i].x * projection->back;
    float back_y = (float)span->step[i].y * projection->back;
    return (Vec){x + projection->origin.x - back_x, projection->origin.y - y + back_y};
}
