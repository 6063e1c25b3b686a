/* A spark is painted once a frame at each of a few places within a pixel, and then stamped. */
#include "render/sparks.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/pixels.h"

enum { SHIFTS = 4, TAIL_LENGTH = 3 };

typedef struct Stamp {
    int size;         /* pixels across and down, a multiple of LANES */
    uint32_t *pixels; /* SHIFTS * SHIFTS squares */
} Stamp;

static Stamp stamp_create(float radius, Colour core, float halo_radius, Colour halo) {
    Stamp stamp = {((int)(2 * float_max(radius, halo_radius)) / LANES + 1) * LANES, NULL};
    int size = stamp.size;
    stamp.pixels = memory_new((size_t)SHIFTS * SHIFTS * size * size, sizeof *stamp.pixels);
    for (int i = 0; i < SHIFTS * SHIFTS; i++) {
        Canvas square = {
            stamp.pixels + i * size * size, size, size, 1, 1, {0, 0, size, size}, NULL};
        div_t shift = div(i, SHIFTS);
        Vec at = {(float)(size - 1) / 2 + ((float)shift.rem + 0.5f) / SHIFTS,
                  (float)(size - 1) / 2 + ((float)shift.quot + 0.5f) / SHIFTS};
        canvas_glow(&square, at, halo_radius, halo);
        canvas_glow(&square, at, radius, core);
    }
    return stamp;
}

static void stamp_at(Canvas *canvas, const Stamp *stamp, Vec at) {
    int size = stamp->size;
    /* Counting from well outside the canvas keeps these positive, so that they round down. */
    int fine_x = (int)((at.x + (float)(3 * size + 1) / 2) * SHIFTS);
    int fine_y = (int)((at.y + (float)(3 * size + 1) / 2) * SHIFTS);
    if (fine_x < 0 || fine_y < 0) {
        return;
    }
    int left = fine_x / SHIFTS - 2 * size;
    int top = fine_y / SHIFTS - 2 * size;
    const uint32_t *square =
        stamp->pixels + (fine_y % SHIFTS * SHIFTS + fine_x % SHIFTS) * size * size;
    PixelBox clip = canvas->clip;
    int first = max_i32(clip.left - left + LANES - 1, 0) / LANES * LANES;
    int last = min_i32(size, clip.right - left);
    for (int y = max_i32(clip.top - top, 0); y < min_i32(size, clip.bottom - top); y++) {
        uint32_t *row = canvas_row(canvas, top + y);
        for (int x = first; x < last; x += LANES) {
            pixels_shine(row + (left + x), last - x, pixels_load(square + y * size + x));
        }
    }
}

void sparks_draw(Canvas *canvas, const Projection *projection, const Sim *sim, int32_t faction,
                 SparkStyle style) {
    Colour deep = colour_mix(style.colour, colour_deepen(style.colour), 0.6f);
    Stamp head =
        stamp_create(style.radius, colour_fade(colour_mix(style.colour, COLOUR_WHITE, 0.3f), 1.5f),
                     style.radius * (style.tails ? 2.8f : 1.5f), colour_fade(deep, 0.26f));
    Stamp tail = stamp_create(style.radius * 0.75f, colour_fade(deep, 0.4f), 0, deep);
    float tail_scale = 0.5f * style.radius * STEP_SCALE / UNIT;
    for (int32_t index = 0; index < troops_span_count(sim, faction); index++) {
        TroopSpan span = troops_span(sim, faction, index);
        for (int32_t i = 0; i < span.count; i++) {
            if (span.goal[i] == GOAL_FALLEN) {
                continue;
            }
            Vec at = projection_of_troop(projection, &span, i);
            stamp_at(canvas, &head, at);
            bool flying = style.tails && goal_duty(span.goal[i]) != DUTY_GARRISON;
            for (int link = 0; flying && link < TAIL_LENGTH; link++) {
                at.x -= (float)span.step[i].x * tail_scale;
                at.y += (float)span.step[i].y * tail_scale;
                stamp_at(canvas, &tail, at);
            }
        }
    }
    free(head.pixels);
    free(tail.pixels);
}
