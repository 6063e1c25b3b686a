#include "render/effects.h"

enum { CURTAIN_STRIPS = 3 };

static void add_burst(Effects *effects, BurstKind kind, Point at, int32_t faction, double beat) {
    effects->bursts[effects->next_burst] =
        (Burst){kind, vec_from_point(at), faction, beat, random_next(&effects->random)};
    effects->next_burst = (effects->next_burst + 1) % BURST_LIMIT;
}

/* The stars of a faction that resigns are emptied with no event of their own. */
static void burst_abandoned(Effects *effects, const Sim *sim, double beat) {
    for (int32_t i = 0; i < sim->star_count; i++) {
        int32_t before = effects->owners[i];
        if (before && sim->factions[before].resigned && !sim->stars[i].owner) {
            add_burst(effects, BURST_DESTROY, sim->stars[i].at, before, beat);
        }
        effects->owners[i] = (uint8_t)sim->stars[i].owner;
    }
}

void effects_observe(Effects *effects, const Sim *sim, double beat) {
    burst_abandoned(effects, sim, beat);
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_BUILD) {
            add_burst(effects, BURST_BUILD, event->at, event->faction, beat);
        } else if (event->kind == EVENT_UPGRADE) {
            add_burst(effects, BURST_UPGRADE, event->at, event->faction, beat);
        } else if (event->kind == EVENT_DESTROY) {
            add_burst(effects, BURST_DESTROY, event->at, event->victim, beat);
        }
    }
}

void effects_start_finale(Effects *effects, const Sim *sim, int32_t faction, double beat) {
    Box bounds = bounds_of_sim(sim);
    effects->finale = (Burst){.kind = BURST_SALUTE, .faction = faction, .born = beat};
    effects->finale_bounds = bounds;
    for (int32_t i = 0; i < sim->star_count; i++) {
        /* Each star answers on the sixteenth at which the curtain passes it. */
        float across = (vec_from_point(sim->stars[i].at).x - bounds.x) / bounds.w;
        add_burst(effects, BURST_SALUTE, sim->stars[i].at, faction,
                  beat + round((double)across * FINALE_BEATS * 4) / 4);
    }
}

/* A curtain of light crosses the map from left to right, as the finale's notes do. */
static void draw_curtain(const Effects *effects, Canvas *canvas, const Camera *camera, Look look,
                         double beat) {
    float across = (float)(beat - effects->finale.born) / FINALE_BEATS;
    if (effects->finale.kind == BURST_NONE || across <= 0 || across >= 1.25f) {
        return;
    }
    Box bounds = effects->finale_bounds;
    Box view = camera->view;
    Vec at = {camera_to_screen(camera, (Vec){bounds.x + across * bounds.w, 0}).x,
              box_centre(view).y};
    float strength = float_min(float_min(across * 8, (1.25f - across) * 4), 1) *
                     (look.reduced_flashing ? 0.35f : 1);
    Colour colour = look_colour(look, effects->finale.faction);
    float width = view.w * 0.26f;
    for (int i = 0; i < CURTAIN_STRIPS; i++) {
        canvas_flare(canvas, (Vec){at.x - width * 0.2f, at.y}, (Vec){width, view.h * 1.6f},
                     colour_fade(colour, 0.36f * strength));
        colour = colour_mix(colour, COLOUR_WHITE, 0.35f);
        width *= 0.2f;
    }
}

void effects_glow(const Effects *effects, WideLight *wide, const Camera *camera, Look look,
                  double beat) {
    for (int i = 0; i < BURST_LIMIT; i++) {
        burst_glow(&effects->bursts[i], wide, camera, look, beat);
    }
}

void effects_draw(const Effects *effects, Canvas *canvas, const Camera *camera, Look look,
                  double beat) {
    for (int i = 0; i < BURST_LIMIT; i++) {
        burst_draw(&effects->bursts[i], canvas, camera, look, beat);
    }
    draw_curtain(effects, canvas, camera, look, beat);
}
