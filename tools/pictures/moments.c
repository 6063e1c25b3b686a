#include "moments.h"

#include <stdlib.h>

#include "base/memory.h"
#include "campaign/war.h"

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

static Moment stage_war(int32_t swarm) {
    Error error;
    Match *war = war_begin(swarm, &error);
    if (!war) {
        error_print(&error);
        exit(EXIT_FAILURE);
    }
    return (Moment){MOMENT_WAR, war, match_tune(war), scene_create(), .peak = WAR_JOINED + 3};
}

Moment moment_stage(MomentKind kind, int32_t swarm) {
    static const int32_t troops[MOMENT_WAR][MAX_FACTIONS][4] = {
        {{150, 10, 10, 30}, {80, 10, 10, 30}, {10, 10, 10, 20}},
        {{170, 120, 10, 20}, {70, 10, 10, 30}, {10, 10, 10, 20}},
        {{140, 40, 30, 40}, {110, 30, 40, 40}, {100, 40, 30, 40}}};
    if (kind == MOMENT_WAR) {
        return stage_war(swarm);
    }
    StarSetup stars[STARS];
    place_stars(stars, troops[kind]);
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
    } else {
        for (int32_t i = 0; i < MAX_FACTIONS * 3; i++) {
            send(moment.sim, i / 3 + 1, i % 3, HUB);
        }
        moment.peak = 15 * TICKS_PER_BEAT + 3;
    }
    return moment;
}

void moment_free(Moment *moment) {
    sim_destroy(moment->war ? NULL : moment->sim);
    match_destroy(moment->war);
    scene_destroy(moment->scene);
}

static double beat_of(const Moment *moment) {
    return (double)moment->sim->tick / TICKS_PER_BEAT;
}

void moment_play_to(Moment *moment, int32_t tick) {
    while (moment->sim->tick < tick && moment->sim->outcome == OUTCOME_PLAYING &&
           (moment->war ? war_tick(moment->war) : sim_tick(moment->sim))) {
        scene_observe(moment->scene, moment->sim, beat_of(moment));
    }
}

void moment_draw(const Moment *moment, Canvas *canvas, float zoom) {
    Camera camera = {canvas_box(canvas), moment->focus, zoom};
    scene_draw(moment->scene, canvas, &camera, moment->sim,
               (Instant){.beat = beat_of(moment), .fraction = 1, .numbers = true});
}
