/* Counts each troop into the grain of the picture that it falls on. This is the one loop of drawing
 * that reads every troop, so it has an AVX2 form as well. Private to src/render. */
#pragma once

#include "render/canvas.h"
#include "sim/troops.h"

enum { PLACING_BATCH = 256 };

/* Stirs a trait, whose own bits decide where in its swarm a troop flies. */
#define PLACING_STIR 0x9E3779B1U

/* From a troop's position to a picture: x * scale + origin.x, and origin.y - y * scale. */
typedef struct Projection {
    Vec origin;
    float scale;
    float back;    /* how far back one of a Step's steps takes it */
    float scatter; /* how far aside one step of its trait puts it, of -128 to 127; or 0 */
} Projection;

typedef struct TroopBins {
    Projection projection; /* to grains */
    PixelBox seen;
    uint16_t *counts;
    int32_t stride;
    int32_t unseen; /* troops that are not shown may be counted in PLACING_BATCH places from here */
} TroopBins;

/* Counts up to PLACING_BATCH troops from `first`, a multiple of it, and returns a box that holds
 * the grains of those that are seen. `next` is the span that follows, which it may start to fetch.
 */
typedef PixelBox Binner(const TroopBins *placing, const TroopSpan *span, int32_t first,
                        const TroopSpan *next);

/* Both give the same counts. The vector form is NULL where the processor lacks it. */
Binner *binner_portable(void);
Binner *binner_vector(void);

static inline Vec projection_of_troop(const Projection *projection, const TroopSpan *span,
                                      int32_t i) {
    float x = (float)span->x[i] * projection->scale;
    float y = (float)span->y[i] * projection->scale;
    float back_x = (float)span->step[i].x * projection->back;
    float back_y = (float)span->step[i].y * projection->back;
    Vec at = {x + projection->origin.x - back_x, projection->origin.y - y + back_y};
    if (projection->scatter > 0) {
        uint32_t bits = span->trait[i] * PLACING_STIR;
        at.x += (float)(int8_t)(bits >> 24) * projection->scatter;
        at.y += (float)(int8_t)(bits >> 16) * projection->scatter;
    }
    return at;
}
