#include "play/stage.h"

#include <stdio.h>

#include "base/clock.h"

/* A machine that cannot keep up slows the match, and still draws and listens this often. */
static const double LONGEST_RUN = 0.022;

/* Tests find the stars by this. */
static void trace_stars(const Stage *stage) {
    const Sim *sim = match_sim(stage->match);
    for (int32_t i = 0; i < sim->star_count; i++) {
        Vec at = camera_project(&stage->lens.camera, sim->stars[i].at);
        SDL_Point point = app_window_point(stage->app, at.x, at.y);
        app_trace(stage->app, "star %d %d %d", i, point.x, point.y);
    }
}

static void trace_events(const Stage *stage, const Sim *sim) {
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        const char *deed = event->kind == EVENT_BUILD     ? "built"
                           : event->kind == EVENT_UPGRADE ? "upgraded"
                           : event->kind == EVENT_DESTROY ? "destroyed"
                                                          : NULL;
        if (deed) {
            app_trace(stage->app, "faction %d %s star %d", event->faction, deed, event->star);
        }
    }
}

void stage_open(Stage *stage, App *app, Match *match, int32_t faction) {
    *stage = (Stage){.app = app,
                     .match = match,
                     .faction = faction,
                     .scene = scene_create(),
                     .lens = lens_make(app, match_sim(match)),
                     .fraction = 1,
                     .speed = 1};
    trace_stars(stage);
}

void stage_close(Stage *stage) {
    scene_destroy(stage->scene);
}

static void set_speed(Stage *stage, int speed) {
    stage->speed = clamp_i32(speed, 1, FASTEST_SPEED);
    app_trace(stage->app, "speed %d", stage->speed);
}

static void toggle_pause(Stage *stage) {
    stage->paused = !stage->paused;
    app_trace(stage->app, "%s", stage->paused ? "paused" : "resumed");
}

void stage_input(Stage *stage, const Input *input, bool idle) {
    lens_input(&stage->lens, input, idle);
    Action action = input_action(input);
    int button = input_button(input);
    if (action == ACTION_PAUSE || button == SDL_CONTROLLER_BUTTON_BACK) {
        toggle_pause(stage);
    } else if (action >= ACTION_SPEED_1 && action <= ACTION_SPEED_8) {
        set_speed(stage, 1 << (action - ACTION_SPEED_1));
    } else if (button == SDL_CONTROLLER_BUTTON_DPAD_LEFT) {
        set_speed(stage, stage->speed / 2);
    } else if (button == SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        set_speed(stage, stage->speed * 2);
    } else if (action == ACTION_TIMINGS) {
        timings_toggle(&stage->timings);
    }
}

static Listener listener_of(const Stage *stage) {
    const Camera *camera = &stage->lens.camera;
    return (Listener){.faction = stage->faction,
                      .centre = point_from_vec(camera->centre),
                      .half_width = (int32_t)(camera->view.w / 2 / camera->zoom * UNIT)};
}

static void read_swarms(Stage *stage) {
    swarm_signs_read(&stage->signs, match_sim(stage->match), match_survey(stage->match),
                     stage->faction);
}

static bool run_tick(Stage *stage, StageTick *tick, void *context) {
    Timings *timings = &stage->timings;
    double began = clock_seconds();
    sim_use_probe(match_tune(stage->match), timings->shown ? &timings->sums.phases.probe : NULL);
    bool ran = tick(context);
    sim_use_probe(match_tune(stage->match), NULL);
    timings->sums.running += clock_seconds() - began;
    if (ran) {
        const Sim *sim = match_sim(stage->match);
        stage->heard = audio_hear(stage->app->audio, sim, listener_of(stage));
        scene_observe(stage->scene, sim, stage->heard);
        trace_events(stage, sim);
        /* The AIs take a survey now too, so this one costs nothing more. */
        if (sim->tick % TICKS_PER_BEAT == 0) {
            read_swarms(stage);
        }
    }
    return ran;
}

void stage_update(Stage *stage, StageTick *tick, void *context) {
    App *app = stage->app;
    if (lens_update(&stage->lens, app)) {
        trace_stars(stage);
    }
    app->in_motion = !stage->paused;
    Pace pace = pacer_step(&stage->pacer, app->beat, match_sim(stage->match)->tick,
                           stage->paused || !tick ? 0 : stage->speed);
    double deadline = clock_seconds() + LONGEST_RUN;
    int32_t done = 0;
    while (tick && done < pace.ticks && clock_seconds() < deadline &&
           run_tick(stage, tick, context)) {
        done++;
    }
    stage->fraction = done < pace.ticks ? 1 : pace.fraction;
    int32_t age = match_sim(stage->match)->tick - stage->signs.tick;
    if (stage->paused || age < 0 || age >= TICKS_PER_BEAT) {
        read_swarms(stage);
    }
    for (Error notice; match_take_notice(stage->match, &notice);) {
        app_toast(app, "%s", notice.text);
    }
}

void stage_draw(Stage *stage) {
    const App *app = stage->app;
    double began = clock_seconds();
    Instant instant = {app->settings.look, app->beat, stage->fraction, !stage->finale.running};
    scene_draw(stage->scene, app->canvas, &stage->lens.camera, match_sim(stage->match), instant);
    if (match_sim(stage->match)->outcome == OUTCOME_PLAYING && instant.numbers) {
        swarm_signs_draw(&stage->signs, app, &stage->lens.camera, match_sim(stage->match),
                         (float)match_sim(stage->match)->tick - 1 + stage->fraction);
    }
    stage->timings.sums.drawing += clock_seconds() - began;
}

static int32_t strongest(const Sim *sim) {
    int32_t best = 1;
    for (int32_t faction = 2; faction <= MAX_FACTIONS; faction++) {
        best = sim->factions[faction].stars > sim->factions[best].stars ? faction : best;
    }
    return best;
}

/* The faction that resigned in the last tick, or 0. */
static int32_t last_to_resign(const Sim *sim) {
    for (int32_t i = 0; i < sim->event_count; i++) {
        if (sim->events[i].kind == EVENT_OUT && sim->factions[sim->events[i].faction].resigned) {
            return sim->events[i].faction;
        }
    }
    return 0;
}

void stage_start_finale(Stage *stage) {
    const Sim *sim = match_sim(stage->match);
    Finale *finale = &stage->finale;
    *finale = (Finale){.running = true,
                       .start = fmax(stage->heard, stage->app->beat),
                       .faction = sim->outcome == OUTCOME_PLAYING ? strongest(sim) : sim->winner};
    const char *winner = look_faction_name(stage->app->settings.look, sim->winner);
    const char *title = "DEFEAT";
    const char *subtitle = "Your last star has gone dark";
    if (sim->outcome == OUTCOME_DRAW) {
        title = "DRAW";
        subtitle = "The last stars went dark together";
    } else if (!stage->faction || stage->faction == sim->winner) {
        title = "VICTORY";
        subtitle = "The sky is yours";
    }
    snprintf(finale->title, sizeof finale->title, "%s", title);
    Phrase verdict = !stage->faction && sim->outcome == OUTCOME_WIN
                         ? phrase("The sky belongs to %s", winner)
                         : phrase("%s", subtitle);
    int32_t quitter = sim->outcome == OUTCOME_WIN ? last_to_resign(sim) : 0;
    finale->subtitle =
        quitter && quitter != stage->faction
            ? phrase("%s resigns. %s", look_faction_name(stage->app->settings.look, quitter),
                     verdict.text)
            : verdict;
    scene_start_finale(stage->scene, sim, finale->faction, finale->start);
    lens_fit(&stage->lens);
    app_trace(stage->app, "finale %s", title);
}

double stage_finale_age(const Stage *stage) {
    return stage->app->beat - stage->finale.start;
}
