#include "render/star_bursts.h"

enum { BURST_BEATS = 4, FALL_BEATS = 8, CROWN_RAYS = 12, RAYS = 40, PUFFS = 22, REACH = 420 };

static const float BREATH_BEATS = 0.4f, RAY_BEATS = 1.6f;
static const Colour SMOKE = {0.6f, 0.6f, 0.68f, 1};

/* A burst as it lies on screen. */
typedef struct Blast {
    Canvas *canvas;
    Vec at;
    float unit; /* points to a unit of the figure */
    float age;  /* in beats */
    bool gentle;
    Colour colour;
} Blast;

/* 1 at the start and 0 from `beats` on. */
static float remaining(float age, float beats) {
    return age < 0 ? 0 : float_max(1 - age / beats, 0);
}

/* Fast at first, and slowing to a stop. */
static float travelled(float left) {
    return 1 - left * left * left;
}

static void draw_wave(const Blast *blast, float delay, float beats, float reach, float strength) {
    float left = remaining(blast->age - delay, beats);
    float radius = float_mix(20, reach, travelled(left)) * blast->unit;
    strength *= left * left * (blast->gentle ? 0.4f : 1);
    Colour edge = colour_mix(blast->colour, COLOUR_WHITE, 0.4f * left * left);
    canvas_halo(blast->canvas, blast->at, radius * 0.88f, radius * 0.2f,
                colour_fade(colour_deepen(blast->colour), 0.25f * strength));
    canvas_halo(blast->canvas, blast->at, radius, 1 + 3 * blast->unit, colour_fade(edge, strength));
}

static void draw_blaze(const Blast *blast, float beats, float reach) {
    float left = remaining(blast->age, beats);
    float radius = reach * blast->unit;
    if (blast->gentle) {
        canvas_glow(blast->canvas, blast->at, radius,
                    colour_fade(blast->colour, left * (1 - left)));
        return;
    }
    Colour colour = colour_fade(colour_mix(blast->colour, COLOUR_WHITE, 0.5f * left), left * left);
    canvas_glow(blast->canvas, blast->at, radius, colour_fade(colour, 1.3f));
    canvas_flare(blast->canvas, blast->at, (Vec){radius * (2.2f - left), radius * 0.05f},
                 colour_fade(colour, 1.8f));
}

static void draw_crown(const Blast *blast) {
    float left = remaining(blast->age, 2.5f);
    float tip = float_mix(40, 190, travelled(left)) * blast->unit;
    Colour colour = colour_fade(colour_mix(blast->colour, COLOUR_WHITE, 0.5f), left * left);
    for (int i = 0; i < CROWN_RAYS && left > 0; i++) {
        float angle = (float)i / CROWN_RAYS;
        float length = tip * (i % 2 ? 0.75f : 1);
        canvas_line(blast->canvas, vec_around(blast->at, length * (1 - 0.5f * left), angle),
                    vec_around(blast->at, length, angle), 1.4f, colour);
    }
}

/* Troops are sparks in a faction's colour, so nothing that a star throws off is either: it is long
 * white rays, and then soft grey smoke. */
static void draw_rays(const Blast *blast, uint64_t seed, int count, float reach) {
    Random random = {seed};
    for (int i = 0; i < count; i++) {
        float angle = (float)random_below(&random, 1000) / 1000;
        float speed = (float)random_between(&random, 450, 1000) / 1000;
        float left = remaining(blast->age, RAY_BEATS * (1.4f - 0.7f * speed));
        Vec tip = vec_around(blast->at, reach * speed * travelled(left) * blast->unit, angle);
        if (left > 0) {
            canvas_streak(blast->canvas, vec_mix(tip, blast->at, 0.75f), tip, 0.7f + blast->unit, 0,
                          colour_fade(COLOUR_WHITE, left * (blast->gentle ? 1 - left : 0.9f)));
        }
    }
}

static void draw_smoke(const Blast *blast, uint64_t seed) {
    Random random = {seed};
    for (int i = 0; i < PUFFS; i++) {
        float angle = ((float)i + (float)random_below(&random, 1000) / 1000) / PUFFS;
        float depth = (float)random_below(&random, 1000) / 1000;
        float left = remaining(blast->age, FALL_BEATS * (1 - 0.4f * depth));
        float out = travelled(left * left) * blast->unit;
        Colour colour = colour_mix(SMOKE, blast->colour, left * left * left * left);
        canvas_glow(blast->canvas, vec_around(blast->at, (190 - 110 * depth) * out, angle),
                    (60 + 45 * depth) * out,
                    colour_fade(colour, 0.3f * left * (blast->gentle ? 1 - left : 1)));
    }
}

static void draw_breath(const Blast *blast) {
    float left = -blast->age / BREATH_BEATS;
    canvas_halo(blast->canvas, blast->at, float_mix(14, 110, left) * blast->unit,
                1 + 8 * blast->unit, colour_fade(blast->colour, 0.6f * (1 - left)));
}

void burst_draw(const Burst *burst, Canvas *canvas, const Camera *camera, Look look, double beat) {
    float age = (float)(beat - burst->born);
    if (burst->kind == BURST_NONE || age < -BREATH_BEATS ||
        age > (burst->kind == BURST_DESTROY ? FALL_BEATS : BURST_BEATS)) {
        return;
    }
    Blast blast = {canvas,
                   camera_to_screen(camera, burst->at),
                   float_min(camera->zoom, 1.5f),
                   age,
                   look.reduced_flashing,
                   look_colour(look, burst->faction)};
    if (!box_contains(box_inset(canvas_box(canvas), -REACH * blast.unit), blast.at)) {
        return;
    }
    if (age < 0) {
        draw_breath(&blast);
    } else if (burst->kind == BURST_BUILD) {
        draw_blaze(&blast, 2, 200);
        draw_wave(&blast, 0, 3, 240, 1);
    } else if (burst->kind == BURST_UPGRADE) {
        draw_blaze(&blast, 1.5f, 170);
        draw_crown(&blast);
        for (int i = 0; i < 3; i++) {
            draw_wave(&blast, 0.25f * (float)i, 2.5f, 220 - 45 * (float)i, 0.7f);
        }
    } else if (burst->kind == BURST_DESTROY) {
        draw_blaze(&blast, 1, 220);
        draw_smoke(&blast, burst->seed);
        draw_wave(&blast, 0, 1.8f, 380, 1.1f);
        draw_rays(&blast, burst->seed, RAYS, 300);
    } else {
        draw_blaze(&blast, 2.5f, 190);
        draw_wave(&blast, 0, 3, 200, 0.8f);
        draw_rays(&blast, burst->seed, (int)(RAYS * float_min(blast.unit, 0.5f)), 240);
    }
}

void burst_glow(const Burst *burst, WideLight *wide, const Camera *camera, Look look, double beat) {
    float left =
        burst->kind == BURST_DESTROY ? remaining((float)(beat - burst->born), FALL_BEATS) : 0;
    if (left > 0) {
        Vec at = camera_to_screen(camera, burst->at);
        Colour colour = look_colour(look, burst->faction);
        float flash = look.reduced_flashing ? 0 : powf(left, 12);
        wide_light_glow(wide, at, 900 * float_min(camera->zoom, 1),
                        wide_light_light(colour) * (0.5f * flash));
        wide_light_glow(wide, at, 420 * float_min(camera->zoom, 1.5f),
                        wide_light_light(colour_deepen(colour)) *
                            (1.8f * left * left * (1 - left)));
    }
}
