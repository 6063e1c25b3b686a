#include "render/fronts.h"

#include "render/stars.h"

enum { FLAMES_PER_TICK = 30 };

static const float SEAM_BEATS = 0.6f, EMBER_BEATS = 1.2f;
static const float NEAR = 26, FAR = 110; /* units: what sets a flame's bearing, and who is ahead */
static const float FINEST_HEAT = 0.5f;
static const Colour FIRE = {1, 0.5f, 0.18f, 1};

/* From -1 to 1. */
static float any(Random *random) {
    return (float)random_between(random, -1000, 1000) / 1000;
}

static float heat_of(const Sim *sim, const Event *event) {
    bool burns = event->kind == EVENT_CLASH || event->kind == EVENT_HIT;
    return burns ? (float)event->count / (float)sim->swarm : 0;
}

void fronts_observe(Fronts *fronts, const Sim *sim) {
    float total = 0;
    for (int32_t i = 0; i < sim->event_count; i++) {
        total += heat_of(sim, &sim->events[i]);
    }
    /* In a vast battle there are no more flames, and each is hotter. */
    float each = float_max(total / FLAMES_PER_TICK, FINEST_HEAT / (sim->swarm > 1 ? 3 : 1));
    float owed = (1 + any(&fronts->random)) / 2 * each;
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        uint8_t factions =
            event->kind == EVENT_HIT ? (uint8_t)(1 << event->faction) : event->factions;
        owed += heat_of(sim, event);
        int count = (int)(owed / each);
        owed -= (float)count * each;
        for (int n = 0; n < count; n++) {
            Flame flame = {.at = vec_from_point(event->at),
                           .heat = each,
                           .seed = random_next(&fronts->random),
                           .factions = factions,
                           .on_star = event->star != NO_STAR,
                           .fresh = true};
            if (flame.on_star) {
                flame.at = vec_around(flame.at, SPEND_RADIUS * 1.1f, any(&fronts->random));
            }
            fronts->flames[fronts->next] = flame;
            fronts->next = (fronts->next + 1) % FLAME_LIMIT;
        }
    }
}

/* One faction's troops about a place. */
typedef struct Side {
    float near, far;
    Vec middle; /* of the near ones, from the place */
} Side;

static void weigh_sides(const Tracers *tracers, Vec at, Side *sides) {
    for (int i = 0; i < tracers->count; i++) {
        const Tracer *tracer = &tracers->list[i];
        Vec off = vec_sub(tracer->at, at);
        float squared = off.x * off.x + off.y * off.y;
        if (squared < FAR * FAR) {
            Side *side = &sides[tracer->faction];
            float near = 1 / (1 + squared / (NEAR * NEAR));
            near *= near * near;
            side->far += 1 - squared / (FAR * FAR);
            side->near += near;
            side->middle = vec_add(side->middle, vec_scale(off, near));
        }
    }
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        sides[faction].middle = vec_scale(sides[faction].middle, 1 / (sides[faction].near + 1e-6f));
    }
}

/* The faction of the flame, other than `but`, with the most troops near it; or 0. */
static int nearest_side(const Flame *flame, const Side *sides, int but) {
    int best = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (flame->factions >> faction & 1 && faction != but &&
            (!best || sides[faction].near > sides[best].near)) {
            best = faction;
        }
    }
    return best;
}

static void kindle(Flame *flame, const Tracers *tracers, double beat) {
    Side sides[FACTION_SLOTS] = {0};
    weigh_sides(tracers, flame->at, sides);
    int first = nearest_side(flame, sides, 0);
    int second = nearest_side(flame, sides, first);
    bool swapped = sides[second].far > sides[first].far;
    const Side *strong = &sides[swapped ? second : first];
    const Side *weak = &sides[swapped ? first : second];
    Random random = {~flame->seed};
    Vec astray = vec_around(weak->middle, 1.5f, any(&random));
    flame->stronger = (uint8_t)(swapped ? second : first);
    flame->push = vec_toward(strong->middle, astray);
    flame->lead = (strong->far - weak->far) / (strong->far + weak->far + 1e-6f);
    /* An event names one spot for a whole stretch of the front. */
    float along = any(&random) * (tracers->share < 1 ? 12 : 3);
    flame->at = vec_add(flame->at, (Vec){-flame->push.y * along, flame->push.x * along});
    flame->born = beat;
    flame->fresh = false;
}

/* With reduced flashing a flame swells and sinks; otherwise it flares at once. */
static float brightness(Look look, float age) {
    if (age < 0 || age >= 1) {
        return 0;
    }
    return look.reduced_flashing ? age * (1 - age) : (1 - age) * (1 - age);
}

static float surge(Look look, double beat) {
    return 0.8f + 0.9f * beat_pulse(look, beat);
}

void fronts_glow(Fronts *fronts, WideLight *wide, const Camera *camera, const Tracers *tracers,
                 Look look, double beat) {
    float radius = float_clamp(130 * camera->zoom, 3 / wide->per_point, 14 / wide->per_point);
    float spreading = float_min(130 * camera->zoom / radius, 1);
    float strength = 0.05f * surge(look, beat);
    for (int i = 0; i < FLAME_LIMIT; i++) {
        Flame *flame = &fronts->flames[i];
        if (flame->fresh) {
            kindle(flame, tracers, beat);
        }
        float light =
            flame->heat * brightness(look, (float)(beat - flame->born) / (2 * SEAM_BEATS));
        if (light > 0 && i % 6 == 0) {
            Colour colour =
                colour_mix(FIRE, look_colour(look, flame->stronger), 0.25f + 0.5f * flame->lead);
            wide_light_glow(wide, camera_to_screen(camera, flame->at), radius,
                            wide_light_light(colour) * (flame->on_star ? 0.4f : 1) * spreading *
                                float_min(6 * light * strength, 0.14f));
        }
    }
}

/* What every flame of a frame is drawn with. */
typedef struct Easel {
    Canvas *canvas;
    const Camera *camera;
    const Current *current;
    Look look;
    float surge;
    float size; /* points to a unit of fire, which shrinks less than the map does */
} Easel;

/* The place on screen that lies so far ahead of a flame, and to its side. */
static Vec beside(const Easel *easel, const Flame *flame, float ahead, float aside) {
    float stretch = easel->size / easel->camera->zoom;
    Vec push = vec_scale(flame->push, stretch);
    Vec at = {flame->at.x + push.x * ahead - push.y * aside,
              flame->at.y + push.y * ahead + push.x * aside};
    return camera_to_screen(easel->camera, current_carry(easel->current, at));
}

static void draw_seam(const Easel *easel, const Flame *flame, float age) {
    float light =
        brightness(easel->look, age) * easel->surge * float_min(1.3f * sqrtf(flame->heat), 2);
    if (light <= 0) {
        return;
    }
    /* From afar, and round a star, the flames lie closer together, and would burn out to white. */
    light *= float_clamp(easel->camera->zoom, 0.4f, 1) * (flame->on_star ? 0.3f : 1);
    Random random = {flame->seed};
    Canvas *canvas = easel->canvas;
    Vec at = beside(easel, flame, 0, 0);
    Colour core =
        colour_fade(colour_mix(FIRE, COLOUR_WHITE, 0.35f * (1 - age)), float_min(0.7f * light, 1));
    float reach = 9 + 4 * any(&random);
    canvas_streak(canvas, at, beside(easel, flame, 0, reach), easel->size, 0, core);
    canvas_streak(canvas, at, beside(easel, flame, 0, -reach), easel->size, 0, core);
    if (flame->seed % 6 == 0) {
        canvas_glow(canvas, at, 28 * easel->size,
                    colour_fade(colour_deepen(FIRE), float_min(0.55f * light, 0.8f)));
    }
    float tongue = (18 + 120 * flame->lead) * (0.7f + 0.3f * any(&random)) * (0.5f + age);
    Colour colour = colour_mix(FIRE, colour_deepen(look_colour(easel->look, flame->stronger)),
                               float_min(3 * flame->lead, 1));
    canvas_streak(canvas, at, beside(easel, flame, tongue, 0.3f * tongue * any(&random)),
                  2 * easel->size, 0, colour_fade(colour, float_min(0.6f * light, 0.6f)));
}

/* Embers are squeezed out along the seam, and swept over the weaker side. Those thrown on the beat
 * fly farthest. They are white streaks with no head, so that none is taken for a troop. */
static void draw_ember(const Easel *easel, const Flame *flame, float age) {
    Random random = {flame->seed + 1};
    age /= 0.7f + 0.3f * any(&random);
    if (age >= 1) {
        return;
    }
    float vigour = fabsf(any(&random));
    float reach = (35 + 110 * vigour * vigour) * surge(easel->look, flame->born);
    float aside = any(&random);
    aside = reach * (aside < 0 ? -0.35f + 0.65f * aside : 0.35f + 0.65f * aside);
    float ahead = reach * (0.45f * any(&random) + 1.1f * flame->lead);
    float left = 1 - age;
    float head = 1 - left * left * left;
    float tail = head * (0.75f - 0.5f * left * left);
    Colour colour = colour_mix(FIRE, COLOUR_WHITE, 0.8f);
    colour.a =
        float_min(2 * left, 1) * (easel->look.reduced_flashing ? float_min(2 * age, 0.5f) : 1);
    Vec at = beside(easel, flame, ahead * head * head, aside * head);
    canvas_streak(easel->canvas, at, beside(easel, flame, ahead * tail * tail, aside * tail),
                  0.5f + 0.5f * easel->size, 0, colour);
}

void fronts_draw(const Fronts *fronts, Canvas *canvas, const Camera *camera, const Tracers *tracers,
                 Look look, double beat) {
    Easel easel = {canvas,
                   camera,
                   &tracers->current,
                   look,
                   surge(look, beat),
                   float_min(powf(camera->zoom, 0.75f), 3)};
    Box sight = box_inset(canvas_box(canvas), -200 * easel.size);
    for (int i = 0; i < FLAME_LIMIT; i++) {
        const Flame *flame = &fronts->flames[i];
        float age = (float)(beat - flame->born);
        if (flame->heat > 0 && age >= 0 && age < EMBER_BEATS &&
            box_contains(sight, camera_to_screen(camera, flame->at))) {
            draw_seam(&easel, flame, age / SEAM_BEATS);
            draw_ember(&easel, flame, age / EMBER_BEATS);
        }
    }
}
