#include "moments.h"

#include "base/memory.h"
#include "sim/order.h"

enum { HUB, STARS = 13, SETTLING = 2 * TICKS_PER_BEAT };

/* Round the hub each faction has a front star, two flanks and a home. */
static int32_t star_of(int32_t faction, int32_t place) {
    return 1 + 4 * (faction - 1) + place;
}

static void place_stars(StarSetup *stars, const int32_t troops[MAX_FACTIONS][4]) {
    static const float radii[] = {330, 520, 520, 640};
    static const float turns[] = {0, 0.085f, -0.085f, 0};
    stars[HUB] = (StarSetup){.max_level = 3};
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        for (int32_t place = 0; place < 4; place++) {
            Vec at = vec_around((Vec){0, 0}, radii[place],
                                0.72f + (float)(faction - 1) / 3 + turns[place]);
            stars[star_of(faction, place)] = (StarSetup){.at = point_from_vec(at),
                                                         faction,
                                                         1 + (place == 3),
                                                         2 + (place == 3),
                                                         troops[faction - 1][place]};
        }
    }
}

static void send(Sim *sim, int32_t faction, int32_t place, int32_t to) {
    order_give(sim, &(Order){.kind = ORDER_SEND_GARRISON,
                             .faction = faction,
                             .star = star_of(faction, place),
                             .to = place_star(to),
                             .count = ALL_TROOPS});
}

Moment moment_stage(MomentKind kind, int32_t swarm) {
    static const int32_t troops[MOMENT_KINDS][MAX_FACTIONS][4] = {
        {{150, 10, 10, 30}, {80, 10, 10, 30}, {10, 10, 10, 20}},
        {{170, 120, 10, 20}, {70, 10, 10, 30}, {10, 10, 10, 20}},
        {{140, 40, 30, 40}, {110, 30, 40, 40}, {100, 40, 30, 40}},
        {{620, 560, 520, 300}, {500, 420, 380, 260}, {520, 440, 460, 240}}};
    StarSetup stars[STARS];
    place_stars(stars, troops[kind]);
    if (kind == MOMENT_WAR) {
        stars[HUB].at.y = 2000 * UNIT; /* out of the way */
    }
    Moment moment = {.kind = kind,
                     .sim = sim_create(&(SimSetup){.stars = stars, STARS, 1, swarm}),
                     .scene = scene_create()};
    if (!moment.sim) {
        memory_exhausted();
    }
    moment_play_to(&moment, SETTLING);
    Vec first = vec_from_point(stars[star_of(1, 0)].at);
    Vec second = vec_from_point(stars[star_of(2, 0)].at);
    if (kind == MOMENT_SKIRMISH) {
        send(moment.sim, 1, 0, star_of(2, 0));
        send(moment.sim, 2, 0, star_of(1, 0));
        moment.focus = vec_mix(first, second, 0.5f);
        moment.peak = 14 * TICKS_PER_BEAT + 3;
    } else if (kind == MOMENT_SIEGE) {
        send(moment.sim, 1, 0, star_of(2, 0));
        send(moment.sim, 1, 1, star_of(2, 0));
        moment.focus = vec_mix(first, second, 0.87f);
        moment.peak = 23 * TICKS_PER_BEAT + 3;
    } else if (kind == MOMENT_WAR) {
        moment.peak = 28 * TICKS_PER_BEAT + 3;
    } else {
        for (int32_t i = 0; i < MAX_FACTIONS * 3; i++) {
            send(moment.sim, i / 3 + 1, i % 3, HUB);
        }
        moment.peak = 15 * TICKS_PER_BEAT + 3;
    }
    return moment;
}

void moment_free(Moment *moment) {
    sim_destroy(moment->sim);
    scene_destroy(moment->scene);
}

static double beat_of(const Moment *moment) {
    return (double)moment->sim->tick / TICKS_PER_BEAT;
}

/* A few troops from each star on every tick, in waves, so that they make rivers. */
static void pour(Sim *sim) {
    static const float turns[] = {0, 0.19f, -0.19f, 0};
    for (int32_t i = 0; i < MAX_FACTIONS * 4; i++) {
        int32_t faction = i / 4 + 1;
        int32_t place = i % 4;
        int32_t star = star_of(faction, place);
        float tide = sinf((float)sim->tick / 31 + (float)i * 2.4f);
        Vec to = vec_around((Vec){0, 0}, place % 3 ? 150 : -20,
                            0.72f + (float)(faction - 1) / 3 + turns[place] + 0.02f * tide);
        order_give(sim, &(Order){.kind = ORDER_SEND_GARRISON,
                                 .faction = faction,
                                 .star = star,
                                 .to = place_point(point_from_vec(to)),
                                 .count = 1 + (int32_t)((float)sim->swarm *
                                                        (0.75f - 0.07f * (float)faction) *
                                                        (1 + 0.8f * tide))});
    }
}

void moment_play_to(Moment *moment, int32_t tick) {
    while (moment->sim->tick < tick && moment->sim->outcome == OUTCOME_PLAYING &&
           sim_tick(moment->sim)) {
        scene_observe(moment->scene, moment->sim, beat_of(moment));
        if (moment->kind == MOMENT_WAR) {
            pour(moment->sim);
        }
    }
}

void moment_draw(const Moment *moment, Canvas *canvas, float zoom) {
    Camera camera = {canvas_box(canvas), moment->focus, zoom};
    scene_draw(moment->scene, canvas, &camera, moment->sim,
               (Instant){.beat = beat_of(moment), .fraction = 1, .numbers = true});
}
