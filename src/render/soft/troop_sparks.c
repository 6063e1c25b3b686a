/* A spark is painted once a frame at each of a few places within a pixel, and then stamped. Where
 * sparks crowd each is dimmer, and together they stop short of white, so a throng keeps its colour
 * and its grain. */
#include "render/soft/troop_sparks.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/soft/pixels.h"

enum { SHIFTS = 4, TAIL_LENGTH = 3, DIMMINGS = 8 };

/* The light of each dimming against the one before, and how many more sparks it is for. */
static const float DIMMING = 0.7f, CROWDING = 1.6f;

typedef struct Stamp {
    int size;         /* pixels across and down, a multiple of LANES */
    uint32_t *pixels; /* SHIFTS * SHIFTS squares */
} Stamp;

/* How many sparks lie in each square of the picture. */
typedef struct Throng {
    float per_pixel; /* squares */
    int columns, rows;
    uint16_t *counts;
} Throng;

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

static void stamp_at(Canvas *canvas, const Stamp *stamp, Vec at, Pixels ceiling) {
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
            pixels_shine_up_to(row + (left + x), last - x, pixels_load(square + y * size + x),
                               ceiling);
        }
    }
}

/* NULL off the picture. */
static uint16_t *throng_at(const Throng *throng, Vec at) {
    at = vec_scale(at, throng->per_pixel);
    bool inside = box_contains((Box){0, 0, (float)throng->columns, (float)throng->rows}, at);
    return inside ? &throng->counts[(int)at.y * throng->columns + (int)at.x] : NULL;
}

static Throng throng_count(const Canvas *canvas, const Projection *projection, const Sim *sim,
                           int32_t faction, float radius) {
    Throng throng = {.per_pixel = 1 / (4 * radius)};
    throng.columns = (int)((float)canvas->width * throng.per_pixel) + 1;
    throng.rows = (int)((float)canvas->height * throng.per_pixel) + 1;
    throng.counts = memory_new((size_t)throng.columns * throng.rows, sizeof *throng.counts);
    for (int32_t index = 0; index < troops_span_count(sim, faction); index++) {
        TroopSpan span = troops_span(sim, faction, index);
        for (int32_t i = 0; i < span.count; i++) {
            uint16_t *count = throng_at(&throng, projection_of_troop(projection, &span, i));
            if (count && span.goal[i] != GOAL_FALLEN) {
                ++*count;
            }
        }
    }
    return throng;
}

/* Each troop looks a little to one side, by its trait, so that the squares do not show. */
static int dimming_at(const Throng *throng, Vec at, uint32_t trait) {
    Vec aside = {(float)(trait & 15) - 7.5f, (float)(trait >> 4 & 15) - 7.5f};
    const uint16_t *count =
        throng_at(throng, vec_add(at, vec_scale(aside, 1 / (16 * throng->per_pixel))));
    int dimming = 0;
    for (float room = 6; count && *count > room && dimming < DIMMINGS - 1; room *= CROWDING) {
        dimming++;
    }
    return dimming;
}

typedef struct Spark {
    Stamp head, tail;
} Spark;

static Spark spark_create(SparkStyle style, int dimming) {
    float light = powf(DIMMING, (float)dimming);
    Colour deep = colour_mix(style.colour, colour_deepen(style.colour), 0.6f);
    Colour core = colour_mix(style.colour, COLOUR_WHITE, 0.3f * light);
    return (Spark){stamp_create(style.radius, colour_fade(core, 1.5f * light),
                                style.radius * (style.tails ? 2.8f : 1.5f),
                                colour_fade(deep, 0.26f * light)),
                   stamp_create(style.radius * 0.75f, colour_fade(deep, 0.4f * light), 0, deep)};
}

void sparks_draw(Canvas *canvas, const Projection *projection, const Sim *sim, int32_t faction,
                 SparkStyle style) {
    Spark sparks[DIMMINGS] = {0};
    Throng throng = throng_count(canvas, projection, sim, faction, style.radius);
    Pixels ceiling = pixels_all(pixel_from_colour(colour_mix(style.colour, COLOUR_WHITE, 0.55f)));
    float tail_scale = 0.5f * style.radius * STEP_SCALE / UNIT;
    for (int32_t index = 0; index < troops_span_count(sim, faction); index++) {
        TroopSpan span = troops_span(sim, faction, index);
        for (int32_t i = 0; i < span.count; i++) {
            if (span.goal[i] == GOAL_FALLEN) {
                continue;
            }
            Vec at = projection_of_troop(projection, &span, i);
            int dimming = dimming_at(&throng, at, span.trait[i]);
            Spark *spark = &sparks[dimming];
            if (!spark->head.pixels) {
                *spark = spark_create(style, dimming);
            }
            stamp_at(canvas, &spark->head, at, ceiling);
            bool flying = style.tails && goal_duty(span.goal[i]) != DUTY_GARRISON;
            for (int link = 0; flying && link < TAIL_LENGTH; link++) {
                at.x -= (float)span.step[i].x * tail_scale;
                at.y += (float)span.step[i].y * tail_scale;
                stamp_at(canvas, &spark->tail, at, ceiling);
            }
        }
    }
    for (int i = 0; i < DIMMINGS; i++) {
        free(sparks[i].head.pixels);
        free(sparks[i].tail.pixels);
    }
    free(throng.counts);
}
