#include "render/terrain_wormholes.h"

#include "base/memory.h"

enum { ARMS = 7, ARM_LINKS = 7, MOST_BEADS = 90, CROSSING_BEATS = 4 };

static const Colour HUES[] = {{0.72f, 0.48f, 1, 1}, {0.3f, 1, 0.8f, 1}, {0.75f, 1, 0.4f, 1},
                              {1, 0.55f, 0.9f, 1},  {0.8f, 0.9f, 1, 1}, {1, 0.66f, 0.5f, 1}};
static const char LETTERS[MAX_WORMHOLES + 1] = "ABCDEFGHJKLMNPQRSTUVWXYZabdefghn";

/* The thread bows, so that it is not taken for an order. */
static Vec along_thread(Vec from, Vec to, float share) {
    Vec way = vec_sub(to, from);
    return vec_add(vec_mix(from, to, share),
                   vec_scale((Vec){-way.y, way.x}, 0.5f * share * (1 - share)));
}

/* A light runs along it each way, and arrives on a beat. */
static void draw_thread(Canvas *canvas, Vec from, Vec to, float phase, Colour colour) {
    int beads = clamp_i32((int)(vec_distance(from, to) / 9), 4, MOST_BEADS);
    for (int i = 1; i < beads; i++) {
        float share = (float)i / (float)beads;
        float off = float_min(fabsf(share - phase), fabsf(1 - share - phase));
        float light = float_max(1 - 14 * off, 0);
        float ends = (2 * share - 1) * (2 * share - 1);
        canvas_glow(canvas, along_thread(from, to, share), 2.6f + 1.5f * light,
                    colour_fade(colour, 0.3f + 0.4f * ends + 0.8f * light));
    }
}

static void draw_mouth(Canvas *canvas, Vec at, float radius, float spin, Colour colour) {
    canvas_glow(canvas, at, 4.5f * radius, colour_fade(colour_deepen(colour), 0.75f));
    for (int arm = 0; arm < ARMS && radius > 5; arm++) {
        float start = spin + (float)arm / ARMS;
        Vec from = vec_around(at, 0.85f * radius, start);
        for (int link = 1; link <= ARM_LINKS; link++) {
            float out = (float)link / ARM_LINKS;
            Vec to = vec_around(at, radius * (0.85f + 0.35f * out + 0.8f * out * out),
                                start - 0.3f * out);
            float left = (float)(ARM_LINKS + 1 - link);
            canvas_streak(canvas, from, to, 0.6f + radius / 14, 1 - 1 / left,
                          colour_fade(colour, 0.8f * left / ARM_LINKS));
            from = to;
        }
    }
    canvas_disc(canvas, at, 0.85f * radius, (Colour){0, 0, 0.01f, 1});
    canvas_halo(canvas, at, 0.85f * radius, 1 + radius / 6, colour_mix(colour, COLOUR_WHITE, 0.3f));
}

void wormhole_draw(Canvas *canvas, const Camera *camera, double tick, bool lettered,
                   const Wormhole *wormhole, int index) {
    Colour colour = HUES[index % COUNT_OF(HUES)];
    Vec mouths[] = {camera_project(camera, wormhole->mouths[0]),
                    camera_project(camera, wormhole->mouths[1])};
    float radius = float_max(MOUTH_RADIUS * camera->zoom, 2.5f);
    float phase = (float)fmod(tick / (CROSSING_BEATS * TICKS_PER_BEAT), 1);
    draw_thread(canvas, mouths[0], mouths[1], phase, colour_fade(colour, float_min(radius / 8, 1)));
    for (int i = 0; i < COUNT_OF(mouths); i++) {
        draw_mouth(canvas, mouths[i], radius, 2 * phase / ARMS, colour);
        if (lettered && radius > 5) {
            TextStyle style = {.size = roundf(float_clamp(0.95f * radius, 9, 26)),
                               .colour = colour_mix(colour, COLOUR_WHITE, 0.4f),
                               .align = ALIGN_CENTRE,
                               .bold = true};
            canvas_text(canvas, mouths[i], style, (char[]){LETTERS[index % MAX_WORMHOLES], 0});
        }
    }
}
