#include "render/terrain_novas.h"

#include <stdio.h>

#include "render/countdown.h"
#include "render/stars.h"

enum { MOST_RAYS = 140, MOST_MINES = 160, MOST_TEETH = 120 };

static const Colour EMBER = {1, 0.42f, 0.16f, 1};
static const float BLAST_BEATS = 3;

/* A nova as it lies on screen. */
typedef struct Zone {
    Canvas *canvas;
    Look look;
    Vec at;
    float radius;
    float force; /* less for one that spares some */
} Zone;

static float chance(Random *random) {
    return (float)random_below(random, 1000) / 1000;
}

/* Teeth point in at what it burns. One that empties stars has a second ring. */
static void draw_edge(const Zone *zone, float alarm, bool empties) {
    Canvas *canvas = zone->canvas;
    Colour colour =
        colour_fade(colour_mix(EMBER, COLOUR_WHITE, 0.35f * alarm), 0.42f + 0.58f * alarm);
    float depth = float_min(0.06f * zone->radius, 9) * (1 + alarm);
    canvas_halo(canvas, zone->at, zone->radius - 1.5f * depth, 2.5f * depth,
                colour_fade(colour_deepen(EMBER), 0.07f + 0.16f * alarm));
    canvas_ring(canvas, zone->at, zone->radius, 1 + alarm, colour);
    if (empties) {
        canvas_ring(canvas, zone->at, zone->radius + 3.5f, 1.8f, colour);
    }
    int teeth = min_i32((int)(zone->radius / 3), MOST_TEETH);
    for (int i = 0; i < teeth; i++) {
        float angle = (float)i / (float)teeth;
        canvas_streak(canvas, vec_around(zone->at, zone->radius, angle),
                      vec_around(zone->at, zone->radius - depth * (i % 2 ? 1 : 1.8f), angle), 1.2f,
                      0, colour);
    }
}

static void draw_mines(const Zone *zone, const Nova *nova, double beat) {
    Random random = {(uint64_t)nova->radius};
    int count = clamp_i32((int)(zone->radius * zone->radius / 170), 5, MOST_MINES);
    for (int i = 0; i < count; i++) {
        /* As the seeds of a sunflower lie. */
        float out = sqrtf(((float)i + 0.5f) / (float)count) * 0.93f;
        Vec at = vec_around(zone->at, out * zone->radius,
                            (float)i * 0.381966f + 0.02f * chance(&random));
        bool turn = ((int64_t)beat + random_below(&random, 4)) % 4 == 0;
        float light = turn ? beat_pulse(zone->look, beat) : 0;
        canvas_glow(zone->canvas, at, 4 + 8 * light * zone->force,
                    colour_fade(colour_mix(EMBER, COLOUR_WHITE, 0.5f * light), 0.75f + light));
    }
}

/* `swell` rises from 0 to 1, a step on each beat, while light is drawn in from the edge. */
static void draw_swelling(const Zone *zone, float swell, float within_beat) {
    Canvas *canvas = zone->canvas;
    float strength = zone->force * (zone->look.reduced_flashing ? 0.6f : 1);
    canvas_disc(canvas, zone->at, zone->radius,
                colour_fade(colour_deepen(EMBER), 0.09f * swell * strength));
    canvas_glow(canvas, zone->at, zone->radius * (0.35f + 0.85f * swell),
                colour_fade(colour_mix(EMBER, COLOUR_WHITE, 0.25f * swell), swell * strength));
    canvas_glow(canvas, zone->at, zone->radius * (0.1f + 0.4f * swell),
                colour_fade(EMBER, 2 * swell * strength));
    Random random = {1};
    for (int i = 0; i < min_i32((int)(zone->radius / 2), MOST_RAYS); i++) {
        float angle = chance(&random);
        float fallen = within_beat + chance(&random);
        fallen -= floorf(fallen);
        float out = zone->radius * (1 - 0.85f * fallen * fallen);
        canvas_streak(
            canvas, vec_around(zone->at, out, angle),
            vec_around(zone->at, float_min(out * (1.05f + 0.4f * fallen), zone->radius), angle), 1,
            0, colour_fade(EMBER, swell * 4 * fallen * (1 - fallen) * strength));
    }
}

/* `age` runs from 0 to 1. With reduced flashing the swelling only dies away. */
static void draw_blast(const Zone *zone, float age) {
    Canvas *canvas = zone->canvas;
    float left = 1 - age;
    if (zone->look.reduced_flashing) {
        draw_swelling(zone, left, age * BLAST_BEATS);
        return;
    }
    float heat = left * left * left * left;
    Colour colour = colour_mix(EMBER, COLOUR_WHITE, 0.75f * heat);
    float front = zone->radius * (1 - 0.75f * heat * heat * heat);
    canvas_disc(canvas, zone->at, zone->radius, colour_fade(colour, 0.3f * heat * zone->force));
    canvas_glow(canvas, zone->at, zone->radius * 1.5f,
                colour_fade(colour, left * left * zone->force));
    canvas_halo(canvas, zone->at, front * 0.92f, front * 0.16f,
                colour_fade(EMBER, 0.6f * left * left * zone->force));
    canvas_halo(canvas, zone->at, front, 3, colour_fade(colour, left));
    canvas_flare(canvas, zone->at, (Vec){zone->radius * 2.4f, zone->radius * 0.05f},
                 colour_fade(colour, 2 * heat));
    Random random = {2};
    for (int i = 0; i < min_i32((int)zone->radius, MOST_RAYS); i++) {
        float angle = chance(&random);
        float out = front * (0.55f + 0.45f * chance(&random));
        canvas_streak(canvas, vec_around(zone->at, out, angle),
                      vec_around(zone->at, out * (0.3f + 0.65f * age), angle), 1.4f, 0,
                      colour_fade(colour, 0.8f * left * zone->force));
    }
}

static float beats_left(const Nova *nova, double tick) {
    return (float)(nova_next_firing(nova, (int32_t)tick) - tick) / TICKS_PER_BEAT;
}

static float core_radius(const Camera *camera) {
    return float_clamp(24 * camera->zoom, 8.5f, 17);
}

void nova_draw(Canvas *canvas, const Camera *camera, Look look, double tick, const Nova *nova) {
    Zone zone = {canvas, look, camera_project(camera, nova->at),
                 (float)nova->radius / UNIT * camera->zoom, 0.4f + 0.006f * (float)nova->kills};
    if (!box_contains(box_inset(canvas_box(canvas), -2.4f * zone.radius), zone.at)) {
        return;
    }
    double beat = tick / TICKS_PER_BEAT;
    float left = beats_left(nova, tick);
    float since = (float)nova->every - left;
    if (nova->every < WARNING_BEATS) {
        draw_edge(&zone, nova->every > 1 && since < 1 ? beat_pulse(look, beat) : 0, nova->empties);
        draw_mines(&zone, nova, beat);
    } else {
        float risen = float_max(WARNING_BEATS - left, 0);
        float within = risen - floorf(risen);
        float rest = 1 - within;
        float step = look.reduced_flashing ? within : 1 - rest * rest * rest * rest;
        float swell = (floorf(risen) + step) / WARNING_BEATS;
        draw_edge(&zone, swell, nova->empties);
        canvas_glow(canvas, zone.at, float_min(6 * core_radius(camera), zone.radius),
                    colour_fade(EMBER, 0.7f));
        if (swell > 0) {
            draw_swelling(&zone, swell, within);
        }
        if (since < BLAST_BEATS && beat - since > 0.5) {
            draw_blast(&zone, since / BLAST_BEATS);
        }
    }
}

/* The first of the rim's four corners that is in view, going clockwise from `turn`. */
static Vec place_on_rim(const Camera *camera, Vec centre, float radius, float turn) {
    Box view = box_inset(camera->view, core_radius(camera));
    for (int corner = 0; corner < 4; corner++) {
        Vec at = vec_around(centre, radius, turn + (float)corner / 4);
        if (box_contains(view, at)) {
            return at;
        }
    }
    return vec_around(centre, radius, turn);
}

void nova_draw_numbers(Canvas *canvas, const Camera *camera, Look look, double tick,
                       const Nova *nova) {
    Vec centre = camera_project(camera, nova->at);
    float radius = (float)nova->radius / UNIT * camera->zoom;
    Vec clock = place_on_rim(camera, centre, radius, 0.125f);
    if (nova->every >= WARNING_BEATS && radius > 16) {
        countdown_draw(canvas, clock, core_radius(camera), look, beats_left(nova, tick),
                       (float)nova->every, EMBER);
    }
    if (nova->kills < 100 && radius > 30) {
        char text[16];
        snprintf(text, sizeof text, "%d%%", nova->kills);
        Vec at = vec_sub(vec_scale(centre, 2), clock);
        canvas_rect(canvas, (Box){at.x - 17, at.y - 8, 34, 16}, 8, colour_fade(COLOUR_SKY, 0.85f));
        canvas_text(
            canvas, at,
            (TextStyle){12, colour_mix(EMBER, COLOUR_WHITE, 0.5f), ALIGN_CENTRE, .bold = true},
            text);
    }
}
