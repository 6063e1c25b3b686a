#include "render/terrain_walls.h"

#include "render/countdown.h"
#include "render/stars.h"

static const Colour RIM = {0.58f, 0.68f, 0.95f, 1};
static const Colour GLASS = {0.045f, 0.06f, 0.125f, 1};
static const Colour OPEN = {0.45f, 1, 0.75f, 1};
static const Colour SHUT = {1, 0.62f, 0.45f, 1};
static const float SLIDE_BEATS = 0.35f;

/* A wall as it lies on screen. */
typedef struct Span {
    Vec from, to;
    Vec way, side; /* each one long */
    float length, half;
} Span;

static Span span_of(const Camera *camera, const Wall *wall) {
    Vec from = camera_project(camera, wall->ends[0]);
    Vec to = camera_project(camera, wall->ends[1]);
    Vec way = vec_toward(from, to);
    return (Span){from,
                  to,
                  way,
                  {-way.y, way.x},
                  vec_distance(from, to),
                  float_max(WALL_RADIUS * camera->zoom, 1.2f)};
}

static Vec place_on(const Span *span, float along, float aside) {
    return vec_add(span->from,
                   vec_add(vec_scale(span->way, along), vec_scale(span->side, aside * span->half)));
}

static void draw_aura(Canvas *canvas, const Span *span) {
    Colour colour = colour_fade(colour_deepen(RIM), 0.3f);
    float spread = 2.1f * span->half;
    canvas_streak(canvas, span->from, span->to, spread, 1, colour);
    canvas_streak(canvas, span->from, place_on(span, -0.8f * spread, 0), spread, 0, colour);
    canvas_streak(canvas, span->to, place_on(span, span->length + 0.8f * spread, 0), spread, 0,
                  colour);
}

/* The faces of the crystal, each catching a little light in its turn. */
static void draw_facets(Canvas *canvas, const Span *span, double tick) {
    int count = (int)(span->length / (1.5f * span->half));
    Box sight = box_inset(canvas_box(canvas), -3 * span->half);
    Random random = {(uint64_t)count};
    float step = span->length / (float)max_i32(count, 1);
    Vec corners[3] = {place_on(span, 0, 0.7f), place_on(span, 0, -0.7f)};
    for (int i = 1; i <= count + 1 && span->half > 5; i++) {
        float luck = (float)random_below(&random, 1000) / 1000;
        float along = i >= count ? span->length : step * ((float)i + 0.7f * luck - 0.35f);
        corners[2] = place_on(span, along, i % 2 ? 0.7f : -0.7f);
        float glint = sinf(TURN * ((float)fmod(tick / (16 * TICKS_PER_BEAT), 1) + 5 * luck));
        if (box_contains(sight, corners[1])) {
            canvas_polygon(canvas, corners, 3,
                           colour_fade(RIM, (i % 2 ? 0.13f : 0.06f) + 0.05f * glint));
        }
        corners[0] = corners[1];
        corners[1] = corners[2];
    }
}

/* Two leaves of light, which draw back into the posts. */
static void draw_leaves(Canvas *canvas, const Span *span, float closed) {
    float reach = closed * span->length / 2;
    for (int leaf = 0; leaf < 2 && closed > 0; leaf++) {
        float post = leaf ? span->length : 0;
        float edge = leaf ? span->length - reach : reach;
        canvas_line(canvas, place_on(span, post, 0), place_on(span, edge, 0), 1.8f * span->half,
                    colour_fade(GLASS, 0.6f));
    }
    for (int leaf = 0; leaf < 2 && closed > 0; leaf++) {
        float post = leaf ? span->length : 0;
        float edge = leaf ? span->length - reach : reach;
        canvas_streak(canvas, place_on(span, post, 0), place_on(span, edge, 0), 1.6f * span->half,
                      1, colour_fade(colour_deepen(SHUT), 0.3f));
        for (int bar = -1; bar <= 1; bar++) {
            float aside = 0.72f * (float)bar;
            canvas_streak(canvas, place_on(span, post, aside), place_on(span, edge, aside),
                          0.6f + span->half / 8, 1,
                          colour_fade(SHUT, span->half > 3 ? 0.9f : 0.3f));
        }
    }
}

static void draw_gate(Canvas *canvas, const Span *span, Look look, double tick, bool numbers,
                      const Wall *gate) {
    bool shut = wall_is_shut(gate, (int32_t)tick);
    float whole = (float)(shut ? gate->shut : gate->open);
    float left = (float)(gate_next_change(gate, (int32_t)tick) - tick) / TICKS_PER_BEAT;
    /* The leaves move just before the beat, and arrive on it. */
    float moved = float_max(1 - left / SLIDE_BEATS, 0);
    Colour colour = shut ? SHUT : OPEN;
    if (!shut) {
        float warning = left <= WARNING_BEATS ? beat_pulse(look, -left) : 0;
        canvas_dashes(canvas, span->from, span->to, 1 + span->half / 14, float_max(span->half, 5),
                      0.27f, colour_fade(colour_mix(OPEN, SHUT, warning), 0.4f + 0.6f * warning));
    }
    draw_leaves(canvas, span, shut ? 1 - moved * moved : moved * moved);
    for (int end = 0; end < 2; end++) {
        Vec post = end ? span->to : span->from;
        canvas_disc(canvas, post, span->half, GLASS);
        canvas_ring(canvas, post, span->half - 0.6f, 1.2f, RIM);
        canvas_glow(canvas, post, 2.4f * span->half, colour_fade(colour, 0.8f));
        canvas_disc(canvas, post, 0.3f * span->half, colour_mix(colour, COLOUR_WHITE, 0.5f));
    }
    if (numbers && span->length > 26) {
        countdown_draw(canvas, vec_mix(span->from, span->to, 0.5f),
                       float_clamp(span->half, 8.5f, 17), look, left, whole, colour);
    }
}

void walls_draw(Canvas *canvas, const Camera *camera, Look look, double tick, bool numbers,
                const Wall *walls, int count) {
    enum { GLOWS, RIMS, BODIES, FACETS, GATES, LAYERS };
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int i = 0; i < count; i++) {
            if (wall_is_gate(&walls[i]) != (layer == GATES)) {
                continue;
            }
            Span span = span_of(camera, &walls[i]);
            float rim = float_clamp(span.half / 12, 0.8f, 2);
            if (layer == GLOWS) {
                draw_aura(canvas, &span);
            } else if (layer == RIMS) {
                canvas_line(canvas, span.from, span.to, 2 * span.half, RIM);
            } else if (layer == BODIES) {
                canvas_line(canvas, span.from, span.to, 2 * (span.half - rim), GLASS);
            } else if (layer == FACETS) {
                draw_facets(canvas, &span, tick);
            } else {
                draw_gate(canvas, &span, look, tick, numbers, &walls[i]);
            }
        }
    }
}
