#include "render/tracers.h"

#include <stdlib.h>

#include "base/memory.h"

enum { LIMIT = 5000, MOST_LINKS = 7 };

static const float TAIL_UNITS = 34, BILLOW_UNITS = 90;

/* Marks the troops whose ranks may be under a share. */
WIDE_FUNCTION(mark_ranks, (TroopSpan span, float share, uint8_t *restrict marks),
              (span, share, marks)) {
    const uint16_t most = (uint16_t)float_min(share * 65536, UINT16_MAX);
    const int32_t count = span_padded(&span);
    for (int32_t i = 0; i < count; i++) {
        marks[i] = trait_stirred(span.trait_low[i], span.trait_high[i], RANK_STIR) <= most;
    }
}

/* What every troop of one picking is measured against. */
typedef struct Picking {
    const Sim *sim;
    const Camera *camera;
    Box near; /* in the world */
    int32_t faction;
} Picking;

static void add(Tracers *tracers, const Picking *picking, const Motes *motes, int32_t i) {
    const TroopSpan *span = &motes->span;
    Vec step = vec_scale((Vec){span->step[i].x, span->step[i].y}, (float)STEP_SCALE / UNIT);
    Vec at = vec_add(vec_from_point(span_place(span, i)), vec_scale(step, motes->ahead));
    float rank = (float)(span_trait(span, i) * RANK_STIR) / 0x1p32f;
    if (rank >= tracers->share || !box_contains(picking->near, at)) {
        return;
    }
    Duty duty = goal_duty(motes->goal);
    Tracer tracer = {.at = at,
                     .step = step,
                     .hub = vec_from_point(goal_point(motes->goal)),
                     .shown =
                         camera_to_screen(picking->camera, current_carry(&tracers->current, at)),
                     .rank = rank,
                     .faction = (uint8_t)picking->faction};
    const Star *star = duty == DUTY_GARRISON ? &picking->sim->stars[motes->star] : NULL;
    if (star && star->orbit.beats) {
        Vec before = vec_from_point(orbit_place(star->orbit, star->home, picking->sim->tick - 1));
        tracer.hub = vec_from_point(star->at);
        tracer.step = vec_sub(step, vec_sub(tracer.hub, before));
    }
    tracer.circling = (duty == DUTY_GARRISON || duty == DUTY_GATHER) &&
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

static void pick_from(Tracers *tracers, const Picking *picking, const Motes *motes) {
    uint8_t marks[SPAN_TROOPS];
    uint16_t indices[SPAN_TROOPS];
    mark_ranks(motes->span, tracers->share, marks);
    int32_t count = span_list_marked(&motes->span, marks, indices);
    for (int32_t n = 0; n < count; n++) {
        add(tracers, picking, motes, indices[n]);
    }
}

void tracers_pick(Tracers *tracers, const Census *censuses, const Sight *sight,
                  const Camera *camera) {
    const Sim *sim = sight->sim;
    Picking picking = {sim, camera, .near = box_inset(sight->box, -SIGHT_MARGIN)};
    /* So many stand for a garrison that could build a star. */
    float wanted = float_clamp(260 * camera->zoom, TRACERS_ALL * STAR_COST, 600);
    tracers->share = wanted / (float)(STAR_COST * sim->swarm);
    tracers->count = 0;
    tracers->current = current_at(sight_time(sight));
    for (picking.faction = 1; picking.faction <= MAX_FACTIONS; picking.faction++) {
        const Census *census = &censuses[picking.faction - 1];
        for (int i = 0; i < census->count; i++) {
            pick_from(tracers, &picking, &census->list[i]);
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
