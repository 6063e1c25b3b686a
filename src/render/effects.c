#include "render/effects.h"

enum { FLASHES_PER_TICK = 28, GLARE_EVERY = 8, CURTAIN_STRIPS = 3 };

static const float FLASH_BEATS = 0.7f;

static float spread(Random *random, float reach) {
    return reach * (float)random_between(random, -1000, 1000) / 1000;
}

static void add_burst(Effects *effects, BurstKind kind, Point at, int32_t faction, double beat) {
    effects->bursts[effects->next_burst] =
        (Burst){kind, vec_from_point(at), faction, beat, random_next(&effects->random)};
    effects->next_burst = (effects->next_burst + 1) % BURST_LIMIT;
}

/* How many flashes an event deserves. A large swarm's are more and smaller. */
static float flashes_due(const Sim *sim, const Event *event) {
    float pairs = (float)event->count / (float)sim->swarm;
    float fineness = 1 + 2 * log10f((float)sim->swarm);
    switch (event->kind) {
    case EVENT_CLASH:
        return float_min(pairs * fineness / (sim->swarm > 1 ? 1 : 2), 4);
    case EVENT_HIT:
    case EVENT_SPEND:
        return float_min(pairs, 2);
    default:
        return 0;
    }
}

static void add_flashes(Effects *effects, const Sim *sim, const Event *event, float due) {
    Random *random = &effects->random;
    int count = (int)(due + 0.5f + spread(random, 0.499f));
    for (int i = 0; i < count; i++) {
        Flash flash = {.at = vec_from_point(event->at), .factions = event->factions, .fresh = true};
        flash.size = (1 + spread(random, 0.3f)) * powf((float)sim->swarm, -0.04f);
        float reach = sim->swarm > 1 || i > 0 ? 12 : 0;
        if (event->kind != EVENT_CLASH) {
            flash.factions = (uint8_t)(1 << event->faction);
            flash.size *= event->kind == EVENT_HIT ? 0.9f : 0.5f;
            reach = 20;
        }
        flash.at = vec_around(flash.at, spread(random, reach), spread(random, 1));
        effects->flashes[effects->next_flash] = flash;
        effects->next_flash = (effects->next_flash + 1) % FLASH_LIMIT;
    }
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
    /* In a vast battle every place gets the same share of the flashes that there is room for. */
    float wanted = FLASHES_PER_TICK;
    float total = 0;
    for (int32_t i = 0; i < sim->event_count; i++) {
        total += flashes_due(sim, &sim->events[i]);
    }
    float share = wanted / float_max(total, wanted);
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        if (event->kind == EVENT_BUILD) {
            add_burst(effects, BURST_BUILD, event->at, event->faction, beat);
        } else if (event->kind == EVENT_UPGRADE) {
            add_burst(effects, BURST_UPGRADE, event->at, event->faction, beat);
        } else if (event->kind == EVENT_DESTROY) {
            add_burst(effects, BURST_DESTROY, event->at, event->victim, beat);
        } else {
            add_flashes(effects, sim, event, flashes_due(sim, event) * share);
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

static Colour flash_colour(Look look, int factions) {
    Colour colour = COLOUR_WHITE;
    float parts = 1;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (factions >> faction & 1) {
            parts += 1;
            colour = colour_mix(colour, look_colour(look, faction), 1 / parts);
        }
    }
    return colour;
}

static void draw_flash(Canvas *canvas, const Camera *camera, Look look, const Flash *flash,
                       float age) {
    Vec at = camera_to_screen(camera, flash->at);
    float radius = flash->size * float_min(17 * sqrtf(camera->zoom), 26);
    Colour colour = flash_colour(look, flash->factions);
    if (look.reduced_flashing) {
        canvas_glow(canvas, at, radius, colour_fade(colour, 0.2f * sinf(age * TURN / 2)));
        return;
    }
    float fade = (1 - age) * (1 - age);
    canvas_glow(canvas, at, radius * (0.6f + 0.7f * age), colour_fade(colour, 1.3f * fade));
    Colour glint = colour_fade(COLOUR_WHITE, 1.2f * fade * fade);
    canvas_flare(canvas, at, (Vec){radius * 1.3f, radius * 0.12f}, glint);
    canvas_flare(canvas, at, (Vec){radius * 0.12f, radius * 1.3f}, glint);
}

/* Some flashes also light the sky around them, so that a great battle glows as a whole. */
static void draw_glare(Canvas *canvas, const Camera *camera, Look look, const Flash *flash,
                       float age) {
    float strength = (look.reduced_flashing ? 0.05f : 0.16f) * sinf(age * TURN / 2);
    canvas_glow(canvas, camera_to_screen(camera, flash->at), float_min(110 * camera->zoom, 90),
                colour_fade(flash_colour(look, flash->factions), strength));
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

void effects_draw(Effects *effects, Canvas *canvas, const Camera *camera, Look look, double beat) {
    for (int i = 0; i < FLASH_LIMIT; i++) {
        Flash *flash = &effects->flashes[i];
        if (flash->fresh) {
            flash->born = beat;
            flash->fresh = false;
        }
        float age = (float)(beat - flash->born) / FLASH_BEATS;
        if (flash->size > 0 && age >= 0 && age < 1) {
            draw_flash(canvas, camera, look, flash, age);
            if (i % GLARE_EVERY == 0) {
                draw_glare(canvas, camera, look, flash, age);
            }
        }
    }
    for (int i = 0; i < BURST_LIMIT; i++) {
        burst_draw(&effects->bursts[i], canvas, camera, look, beat);
    }
    draw_curtain(effects, canvas, camera, look, beat);
}
