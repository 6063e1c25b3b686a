#include "render/tracers.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/troops.h"

enum { LIMIT = 5000, SIGHT_MARGIN = 70, MOST_LINKS = 7 };

#define RANK_STIR 0x85EBCA6BU

static const float TAIL_UNITS = 34, BILLOW_UNITS = 90;

/* Marks the troops whose stirred traits are at most `below`. */
WIDE_FUNCTION(mark_ranks,
              (const uint32_t *traits, int32_t count, uint32_t below, uint8_t *restrict marks),
              (traits, count, below, marks)) {
    for (int32_t i = 0; i < (count & -TROOP_LANES); i++) {
        marks[i] = traits[i] * RANK_STIR <= below;
    }
}

/* What every troop of one picking is measured against. */
typedef struct Picking {
    const Sim *sim;
    const Camera *camera;
    Box sight; /* in the world */
    float lag;
    int orbiting_count;
    struct {
        Goal goal;
        Vec at, step;
    } orbiting[MAX_STARS];
} Picking;

static void find_orbiting(Picking *picking) {
    const Sim *sim = picking->sim;
    for (const Star *star = sim->stars; star < sim->stars + sim->star_count; star++) {
        if (star->orbit.beats) {
            int next = picking->orbiting_count++;
            Vec at = vec_from_point(star->at);
            Vec before = vec_from_point(orbit_place(star->orbit, star->home, sim->tick - 1));
            picking->orbiting[next].goal = goal_make(star->home, DUTY_GARRISON);
            picking->orbiting[next].at = at;
            picking->orbiting[next].step = vec_sub(at, before);
        }
    }
}

static void add(Tracers *tracers, const Picking *picking, const TroopSpan *span, int32_t i,
                int32_t faction) {
    Vec step = vec_scale((Vec){span->step[i].x, span->step[i].y}, (float)STEP_SCALE / UNIT);
    Vec at = {(float)span->x[i] / UNIT - step.x * picking->lag,
              (float)span->y[i] / UNIT - step.y * picking->lag};
    if (!box_contains(picking->sight, at)) {
        return;
    }
    Goal goal = span->goal[i];
    Tracer tracer = {.at = at,
                     .step = step,
                     .hub = vec_from_point(goal_point(goal)),
                     .shown =
                         camera_to_screen(picking->camera, current_carry(&tracers->current, at)),
                     .rank = (float)(span->trait[i] * RANK_STIR) / 0x1p32f,
                     .faction = (uint8_t)faction};
    /* A goal names an orbiting star by where it started. */
    for (int n = 0; n < picking->orbiting_count; n++) {
        if (picking->orbiting[n].goal == goal) {
            tracer.hub = picking->orbiting[n].at;
            tracer.step = vec_sub(step, picking->orbiting[n].step);
        }
    }
    tracer.circling = (goal_duty(goal) == DUTY_GARRISON || goal_duty(goal) == DUTY_GATHER) &&
                      vec_distance(at, tracer.hub) < GARRISON_RADIUS &&
                      vec_length(tracer.step) < 0.7f;
    tracers->list =
        memory_reserve(tracers->list, &tracers->capacity, tracers->count + 1, sizeof tracer);
    tracers->list[tracers->count++] = tracer;
}

/* Lowers the share so that about LIMIT are left. */
static void thin_out(Tracers *tracers) {
    tracers->share = float_min(tracers->share, 1) * LIMIT / (float)tracers->count;
    int kept = 0;
    for (int i = 0; i < tracers->count; i++) {
        if (tracers->list[i].rank < tracers->share) {
            tracers->list[kept++] = tracers->list[i];
        }
    }
    tracers->count = kept;
}

static void pick_from(Tracers *tracers, const Picking *picking, const TroopSpan *span,
                      int32_t faction) {
    enum { BATCH = 256, WORD = sizeof(uint64_t) };
    for (int32_t first = 0; first < span->count; first += BATCH) {
        int32_t count = min_i32(BATCH, span->count - first);
        uint64_t words[BATCH / WORD] = {0};
        mark_ranks(span->trait + first, count + TROOP_LANES - 1,
                   (uint32_t)(float_min(tracers->share, 1) * (double)UINT32_MAX), (uint8_t *)words);
        for (int32_t word = 0; word * WORD < count; word++) {
            for (uint64_t marks = words[word]; marks; marks &= marks - 1) {
                int32_t i = first + word * WORD + __builtin_ctzll(marks) / 8;
                if (i < span->count && span->goal[i] != GOAL_FALLEN) {
                    add(tracers, picking, span, i, faction);
                }
            }
        }
    }
}

void tracers_pick(Tracers *tracers, const Canvas *canvas, const Camera *camera, const Sim *sim,
                  float fraction) {
    Box box = canvas_box(canvas);
    Box sight = box_inset(box_between(camera_to_world(camera, (Vec){0, 0}),
                                      camera_to_world(camera, (Vec){box.w, box.h})),
                          -SIGHT_MARGIN);
    Picking picking = {sim, camera, sight, .lag = 1 - fraction};
    find_orbiting(&picking);
    /* So many stand for a garrison that could build a star. */
    float wanted = float_clamp(260 * camera->zoom, TRACERS_ALL * STAR_COST, 600);
    tracers->share = wanted / (float)(STAR_COST * sim->swarm);
    tracers->count = 0;
    tracers->current = current_at((double)sim->tick + fraction);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        int32_t blocks = troops_block_count(sim, faction);
        for (int32_t block = 0; block < blocks; block++) {
            TroopSpan span = troops_block(sim, faction, block);
            TroopSpan next = troops_block(sim, faction, min_i32(block + 1, blocks - 1));
            for (int32_t i = 0; i < next.count; i += TROOP_LANES) {
                __builtin_prefetch(next.trait + i);
            }
            pick_from(tracers, &picking, &span, faction);
            if (tracers->count > 3 * LIMIT) {
                thin_out(tracers);
            }
        }
    }
    if (tracers->count > LIMIT) {
        thin_out(tracers);
    }
    tracers->weight = 1 / (float_min(tracers->share, 1) * (float)sim->swarm);
}

/* Those about to leave the sample fade first. */
static float presence(const Tracers *tracers, const Tracer *tracer) {
    return float_min((1 - tracer->rank / tracers->share) / (1 - 1 / TRACERS_ALL), 1);
}

/* A number from 0 to 1 that a tracer keeps for life: another for each `which`. */
static float quirk(const Tracer *tracer, float which) {
    float many = tracer->rank * which * 64;
    return many - (float)(int)many;
}

void tracers_glow(Tracers *tracers, WideLight *haze, const Canvas *canvas, const Camera *camera,
                  Look look) {
    WideLight *crowd = &tracers->crowd;
    wide_light_begin(crowd, canvas, 1);
    /* A garrison that could build a star comes to about 1. */
    float cells = camera->zoom * crowd->per_point;
    float density = tracers->weight * float_min(cells * cells, 0.02f) * 150;
    Floats lights[FACTION_SLOTS];
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        Colour colour = look_colour(look, faction);
        lights[faction] =
            wide_light_light(colour_mix(colour, colour_deepen(colour), 0.8f)) * density;
    }
    for (int i = 0; i < tracers->count; i++) {
        const Tracer *tracer = &tracers->list[i];
        Floats light = lights[tracer->faction] * presence(tracers, tracer);
        wide_light_drop(crowd, tracer->shown, light);
        if (!tracer->circling) {
            /* Each lays one piece of the wake, at a distance of its own. */
            float behind = quirk(tracer, 997);
            float back = (20 + 200 * behind * behind) * camera->zoom;
            Vec at = {tracer->shown.x - tracer->step.x * back,
                      tracer->shown.y + tracer->step.y * back};
            wide_light_drop(crowd, at, light * 0.6f);
        }
    }
    wide_light_blur(crowd, &tracers->spare);
    for (int i = 0; i < crowd->columns * crowd->rows; i++) {
        haze->cells[i] += crowd->cells[i] * (0.26f / (0.55f + crowd->cells[i][3]));
    }
}

static void draw_tail(const Tracers *tracers, Canvas *canvas, const Camera *camera,
                      const Tracer *tracer, float length, float spread, Colour colour) {
    int links = clamp_i32((int)(length * sqrtf(camera->zoom) / 15 + 0.5f), 1, MOST_LINKS);
    /* One that waits has no tail. */
    float speed = float_max(vec_length(tracer->step), tracer->circling ? 0.15f : 1);
    Vec back = vec_scale(tracer->step, -length / (float)links / speed);
    float bend = 0;
    if (tracer->circling) {
        Vec out = vec_sub(tracer->at, tracer->hub);
        bend = (out.x * back.y - out.y * back.x) / (out.x * out.x + out.y * out.y + 100);
    }
    Vec at = tracer->at;
    Vec drift = vec_sub(camera_to_world(camera, tracer->shown), at);
    Vec from = tracer->shown;
    for (int link = 0; link < links; link++) {
        float turn = link ? bend : bend / 2;
        back =
            vec_scale((Vec){back.x - turn * back.y, back.y + turn * back.x}, 1 - turn * turn / 2);
        at = vec_add(at, back);
        /* The older the tail, the farther the current has swept it, so wakes billow. */
        Vec swept = vec_sub(vec_sub(current_carry(&tracers->current, at), at), drift);
        float age = tracer->circling ? 0 : length * (float)(link + 1) / (float)links / BILLOW_UNITS;
        Vec to = camera_to_screen(camera, vec_add(vec_add(at, drift), vec_scale(swept, 1 + age)));
        float left = (float)(links - link);
        canvas_streak(canvas, from, to, spread, 1 - 1 / left,
                      colour_fade(colour, left / (float)links));
        from = to;
    }
}

void tracers_draw(const Tracers *tracers, Canvas *canvas, const Camera *camera, Look look) {
    /* 1 for a troop among few, and toward 0 for a hair in the dust. */
    float boldness = sqrtf(float_min(tracers->share, 1));
    float head = float_max(float_min(3.6f * powf(camera->zoom, 0.6f), 6), 1.7f / canvas->scale);
    head *= float_mix(0.45f, 1, boldness);
    float spread = float_mix(0.8f, 0.4f * head, boldness);
    float units = TAIL_UNITS * (1 - 0.5f * boldness) / sqrtf(float_clamp(camera->zoom, 0.25f, 4));
    for (int i = 0; i < tracers->count; i++) {
        const Tracer *tracer = &tracers->list[i];
        /* Where they crowd each is dimmer and deeper, so that a throng keeps its colour and grain.
         */
        float room = 1 / (1 + 0.3f * wide_light_at(&tracers->crowd, tracer->shown)[3]);
        Colour own = look_colour(look, tracer->faction);
        Colour colour = colour_mix(colour_deepen(own), colour_mix(own, COLOUR_WHITE, 0.25f),
                                   float_mix(0.7f, room, boldness));
        colour.a = float_mix(sqrtf(room), room, boldness) * presence(tracers, tracer);
        /* Among the dust, a few stand out. */
        float pride = quirk(tracer, 331);
        pride *= pride * pride;
        float length = units * float_mix(0.6f + 3.2f * pride, 0.9f + 0.8f * pride, boldness);
        draw_tail(tracers, canvas, camera, tracer,
                  tracer->circling ? float_min(0.55f * length, 45) : length, spread,
                  colour_fade(colour, float_mix(0.13f + 0.55f * pride, 0.55f, boldness)));
        float glint = float_mix(2 * pride - 1, 1.8f, boldness);
        if (glint > 0.1f) {
            canvas_glow(canvas, tracer->shown, head, colour_fade(colour, glint));
        }
    }
}

void tracers_free(Tracers *tracers) {
    free(tracers->list);
    wide_light_free(&tracers->crowd);
    wide_light_free(&tracers->spare);
    *tracers = (Tracers){0};
}
