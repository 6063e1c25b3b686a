#include "render/terrain_novas.h"

#include <stdio.h>

#include "render/countdown.h"
#include "render/stars.h"

enum { MOST_RAYS = 140, MOST_MINES = 160, MOST_TEETH = 120 };

static const Colour EMBER = {1, 0.42f, 0.16f, 1};
static const float BLAST_BEATS = 3;

/* A nova as it lies on screen. */
typedef struct NovaFigure {
    Canvas *canvas;
    Look look;
    Vec at;
    float radius;
    float force; /* less for one that spares some */
} NovaFigure;

static float chance(Random *random) {
    return (float)random_below(random, 1000) / 1000;
}

/* Teeth point in at what it burns. One that empties stars has a second ring. */
static void draw_edge(const NovaFigure *figure, float alarm, bool empties) {
    Canvas *canvas = figure->canvas;
    Colour colour =
        colour_fade(colour_mix(EMBER, COLOUR_WHITE, 0.35f * alarm), 0.42f + 0.58f * alarm);
    float depth = float_min(0.06f * figure->radius, 9) * (1 + alarm);
    canvas_halo(canvas, figure->at, figure->radius - 1.5f * depth, 2.5f * depth,
                colour_fade(colour_deepen(EMBER), 0.07f + 0.16f * alarm));
    canvas_ring(canvas, figure->at, figure->radius, 1 + alarm, colour);
    if (empties) {
        canvas_ring(canvas, figure->at, figure->radius + 3.5f, 1.8f, colour);
    }
    int teeth = min_i32((int)(figure->radius / 3), MOST_TEETH);
    for (int i = 0; i < teeth; i++) {
        float angle = (float)i / (float)teeth;
        canvas_streak(canvas, vec_around(figure->at, figure->radius, angle),
                      vec_around(figure->at, figure->radius - depth * (i % 2 ? 1 : 1.8f), angle),
                      1.2f, 0, colour);
    }
}

static void draw_mines(const NovaFigure *figure, const Nova *nova, double beat) {
    Random random = {(uint64_t)nova->radius};
    int count = clamp_i32((int)(figure->radius * figure->radius / 170), 5, MOST_MINES);
    for (int i = 0; i < count; i++) {
        /* As the seeds of a sunflower lie. */
        float out = sqrtf(((float)i + 0.5f) / (float)count) * 0.93f;
        Vec at = vec_around(figure->at, out * figure->radius,
                            (float)i * 0.381966f + 0.02f * chance(&random));
        bool turn = ((int64_t)beat + random_below(&random, 4)) % 4 == 0;
        float light = turn ? beat_pulse(figure->look, beat) : 0;
        canvas_glow(figure->canvas, at, 4 + 8 * light * figure->force,
                    colour_fade(colour_mix(EMBER, COLOUR_WHITE, 0.5f * light), 0.75f + light));
    }
}

/* `swell` rises from 0 to 1, a step on each beat, while light is drawn in from the edge. */
static void draw_swelling(const NovaFigure *figure, float swell, float within_beat) {
    Canvas *canvas = figure->canvas;
    float strength = figure->force * (figure->look.reduced_flashing ? 0.6f : 1);
    canvas_disc(canvas, figure->at, figure->radius,
                colour_fade(colour_deepen(EMBER), 0.09f * swell * strength));
    canvas_glow(canvas, figure->at, figure->radius * (0.35f + 0.85f * swell),
                colour_fade(colour_mix(EMBER, COLOUR_WHITE, 0.25f * swell), swell * strength));
    canvas_glow(canvas, figure->at, figure->radius * (0.1f + 0.4f * swell),
                colour_fade(EMBER, 2 * swell * strength));
    Random random = {1};
    for (int i = 0; i < min_i32((int)(figure->radius / 2), MOST_RAYS); i++) {
        float angle = chance(&random);
        float fallen = within_beat + chance(&random);
        fallen -= floorf(fallen);
        float out = figure->radius * (1 - 0.85f * fallen * fallen);
        canvas_streak(
            canvas, vec_around(figure->at, out, angle),
            vec_around(figure->at, float_min(out * (1.05f + 0.4f * fallen), figure->radius), angle),
            1, 0, colour_fade(EMBER, swell * 4 * fallen * (1 - fallen) * strength));
    }
}

/* `age` runs from 0 to 1. With reduced flashing the swelling only dies away. */
static void draw_blast(const NovaFigure *figure, float age) {
    Canvas *canvas = figure->canvas;
    float left = 1 - age;
    if (figure->look.reduced_flashing) {
        draw_swelling(figure, left, age * BLAST_BEATS);
        return;
    }
    float heat = left * left * left * left;
    Colour colour = colour_mix(EMBER, COLOUR_WHITE, 0.75f * heat);
    float front = figure->radius * (1 - 0.75f * heat * heat * heat);
    canvas_disc(canvas, figure->at, figure->radius,
                colour_fade(colour, 0.3f * heat * figure->force));
    canvas_glow(canvas, figure->at, figure->radius * 1.5f,
                colour_fade(colour, left * left * figure->force));
    canvas_halo(canvas, figure->at, front * 0.92f, front * 0.16f,
                colour_fade(EMBER, 0.6f * left * left * figure->force));
    canvas_halo(canvas, figure->at, front, 3, colour_fade(colour, left));
    canvas_flare(canvas, figure->at, (Vec){figure->radius * 2.4f, figure->radius * 0.05f},
                 colour_fade(colour, 2 * heat));
    Random random = {2};
    for (int i = 0; i < min_i32((int)figure->radius, MOST_RAYS); i++) {
        float angle = chance(&random);
        float out = front * (0.55f + 0.45f * chance(&random));
        canvas_streak(canvas, vec_around(figure->at, out, angle),
                      vec_around(figure->at, out * (0.3f + 0.65f * age), angle), 1.4f, 0,
                      colour_fade(colour, 0.8f * left * figure->force));
    }
}

static float beats_left(const Nova *nova, double tick) {
    return (float)(nova_next_firing(nova, (int32_t)tick) - tick) / TICKS_PER_BEAT;
}

static float core_radius(const Camera *camera) {
    return float_clamp(24 * camera->zoom, 8.5f, 17);
}

void nova_draw(Canvas *canvas, const Camera *camera, Look look, double tick, const Nova *nova) {
    NovaFigure figure = {canvas, look, camera_project(camera, nova->at),
                         (float)nova->radius / UNIT * camera->zoom,
                         0.4f + 0.006f * (float)nova->kills};
    if (!box_contains(box_inset(canvas_box(canvas), -2.4f * figure.radius), figure.at)) {
        return;
    }
    double beat = tick / TICKS_PER_BEAT;
    float left = beats_left(nova, tick);
    float since = (float)nova->every - left;
    if (nova->every < WARNING_BEATS) {
        draw_edge(&figure, nova->every > 1 && since < 1 ? beat_pulse(look, beat) : 0,
                  nova->empties);
        draw_mines(&figure, nova, beat);
    } else {
        float risen = float_max(WARNING_BEATS - left, 0);
        float within = risen - floorf(risen);
        float rest = 1 - within;
        float step = look.reduced_flashing ? within : 1 - rest * rest * rest * rest;
        float swell = (floorf(risen) + step) / WARNING_BEATS;
        draw_edge(&figure, swell, nova->empties);
        canvas_glow(canvas, figure.at, float_min(6 * core_radius(camera), figure.radius),
                    colour_fade(EMBER, 0.7f));
        if (swell > 0) {
            draw_swelling(&figure, swell, within);
        }
        if (since < BLAST_BEATS && beat - since > 0.5) {
            draw_blast(&figure, since / BLAST_BEATS);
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
