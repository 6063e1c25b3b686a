#include "view/match_display.h"

#include "platform/clock.h"
#include "render/stars.h"
#include "view/ending_words.h"

/* A machine that cannot keep up slows the match, and still draws and listens this often. */
static const double LONGEST_RUN = 0.022;

/* Tests find the stars by this. */
static void trace_stars(const MatchDisplay *display) {
    const Sim *sim = match_sim(display->match);
    for (int32_t i = 0; i < sim->star_count; i++) {
        Vec at = camera_project(&display->camera_control.camera, sim->stars[i].at);
        SDL_Point point = app_window_point(display->app, at.x, at.y);
        app_trace(display->app, "star %d %d %d", i, point.x, point.y);
    }
}

static void trace_events(const MatchDisplay *display, const Sim *sim) {
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        const char *deed = event->kind == EVENT_BUILD     ? "built"
                           : event->kind == EVENT_UPGRADE ? "upgraded"
                           : event->kind == EVENT_DESTROY ? "destroyed"
                                                          : NULL;
        if (deed) {
            app_trace(display->app, "faction %d %s star %d", event->faction, deed, event->star);
        }
    }
}

/* A stall shows as seconds in which nothing was done. */
static void trace_rate(MatchDisplay *display) {
    Rate *rate = &display->rate;
    if (rate->until == 0) {
        rate->until = display->app->now + 1;
    }
    for (; rate->until <= display->app->now; *rate = (Rate){.until = rate->until + 1}) {
        app_trace(display->app, "rate %d %d %lld", rate->frames, rate->ticks,
                  (long long)sim_troops_alive(match_sim(display->match)));
    }
}

void match_display_open(MatchDisplay *display, App *app, Match *match, int32_t faction) {
    *display = (MatchDisplay){.app = app,
                              .match = match,
                              .faction = faction,
                              .scene = scene_create(),
                              .camera_control = camera_control_make(app, match_sim(match)),
                              .explained = NO_SWARM,
                              .fraction = 1};
}

void match_display_settle(MatchDisplay *display) {
    camera_control_update(&display->camera_control, display->app);
    if (!display->faction) {
        camera_control_follow(&display->camera_control);
    }
    trace_stars(display);
}

void match_display_share(MatchDisplay *display) {
    display->company = display->camera_control.locked = true;
    camera_control_fit(&display->camera_control);
}

void match_display_close(MatchDisplay *display) {
    scene_destroy(display->scene);
}

void match_display_set_speed(MatchDisplay *display, int32_t speed) {
    display->ahead.running = false;
    const char *refusal = match_set_speed(display->match, speed);
    if (refusal) {
        app_toast(display->app, "%s", format_sentence(refusal).text);
    }
    app_trace(display->app, "speed %d", match_clock(display->match).speed);
}

void match_display_toggle_pause(MatchDisplay *display) {
    bool paused = !match_display_paused(display);
    display->ahead.running = false;
    match_pause(display->match, paused);
    app_trace(display->app, "%s", paused ? "paused" : "resumed");
}

void match_display_input(MatchDisplay *display, const Input *input, bool idle) {
    camera_control_input(&display->camera_control, input, idle);
    Action action = input_action(input);
    int button = input_button(input);
    int32_t speed = match_clock(display->match).speed;
    if (action == ACTION_PAUSE || button == SDL_CONTROLLER_BUTTON_BACK) {
        match_display_toggle_pause(display);
    } else if (action >= ACTION_SPEED_1 && action <= ACTION_SPEED_8) {
        match_display_set_speed(display, 1 << (action - ACTION_SPEED_1));
    } else if (button == SDL_CONTROLLER_BUTTON_DPAD_LEFT) {
        match_display_set_speed(display, speed / 2);
    } else if (button == SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        match_display_set_speed(display, speed * 2);
    } else if (!display->faction && !display->company &&
               (action == ACTION_SHOW_ALERT || button == SDL_CONTROLLER_BUTTON_LEFTSTICK)) {
        camera_control_follow(&display->camera_control);
    } else if (action == ACTION_TIMINGS) {
        timing_overlay_toggle(&display->timings);
    }
}

static Listener listener_of(const MatchDisplay *display) {
    const Camera *camera = &display->camera_control.camera;
    return (Listener){.faction = display->faction,
                      .centre = point_from_vec(camera->centre),
                      .half_width = (int32_t)(camera->view.w / 2 / camera->zoom * UNIT),
                      .speed = match_clock(display->match).speed};
}

static void read_swarms(MatchDisplay *display) {
    display->orders_read = match_log(display->match)->order_count;
    swarm_labels_read(&display->labels, match_sim(display->match), match_groups(display->match),
                      display->faction);
    for (int32_t faction = 1; faction <= MAX_FACTIONS && display->company; faction++) {
        if (match_has_person(display->match, faction)) {
            swarm_labels_warn(&display->labels, match_sim(display->match),
                              match_groups(display->match), faction);
        }
    }
}

/* The observer comes first, so that a swarm which it sends is labelled from its first beat. */
static bool run_tick(MatchDisplay *display, TickObserver *observe, void *context) {
    TimingOverlay *timings = &display->timings;
    double began = clock_seconds();
    sim_use_probe(match_tune(display->match), timings->shown ? &timings->sums.phases.probe : NULL);
    bool ran = match_tick(display->match);
    if (ran) {
        observe(context);
    }
    sim_use_probe(match_tune(display->match), NULL);
    timings->sums.running += clock_seconds() - began;
    if (ran) {
        const Sim *sim = match_sim(display->match);
        display->heard = audio_hear(display->app->audio, sim, listener_of(display));
        scene_observe(display->scene, sim, display->heard);
        director_observe(&display->camera_control.director, sim);
        trace_events(display, sim);
        display->rate.ticks++;
        /* The AIs take a survey now too, so this one costs nothing more. */
        if (sim->tick % TICKS_PER_BEAT == 0) {
            read_swarms(display);
        }
    }
    return ran;
}

static Pace pace_in_room(MatchDisplay *display, MatchClock clock) {
    App *app = display->app;
    int32_t tick = match_sim(display->match)->tick;
    bool fed = display->pacer.fed, halted = clock.paused || clock.halted;
    Pace pace = pacer_follow(&display->pacer, app->now, tick, clock.speed, clock.horizon, halted);
    halted |= match_is_finished(display->match);
    display->starved = display->pacer.fed || halted ? 0 : display->starved + app->elapsed;
    if (fed && !display->pacer.fed && !halted) {
        app_trace(app, "starved at tick %d", tick);
    }
    if (!halted) {
        audio_skip(app->audio, pacer_lead_music(&display->pacer, app->beat, clock.speed));
    }
    return pace;
}

static Pace next_pace(MatchDisplay *display, bool holds) {
    MatchClock clock = match_clock(display->match);
    if (match_has_peers(display->match)) {
        return pace_in_room(display, clock);
    }
    return pacer_step(&display->pacer, display->app->beat, match_sim(display->match)->tick,
                      clock.paused || holds    ? 0
                      : display->ahead.running ? RUN_AHEAD_SPEED
                                               : clock.speed);
}

void match_display_update(MatchDisplay *display, bool holds, TickObserver *observe, void *context) {
    App *app = display->app;
    bool paused = match_display_paused(display), has_peers = match_has_peers(display->match);
    app->in_motion = !paused || has_peers;
    trace_rate(display);
    if (camera_control_update(&display->camera_control, app)) {
        trace_stars(display);
    }
    bool hurried = display->ahead.running;
    Pace pace = next_pace(display, holds);
    /* The others do not wait for a machine whose frames are few. */
    double deadline = clock_seconds() + fmax(LONGEST_RUN, has_peers ? app->elapsed * 0.6 : 0);
    int32_t done = 0;
    while (done < pace.ticks && clock_seconds() < deadline && hurried == display->ahead.running &&
           run_tick(display, observe, context)) {
        done++;
    }
    display->fraction = done < pace.ticks ? 1 : pace.fraction;
    int32_t age = match_sim(display->match)->tick - display->labels.tick;
    bool stale = age != 0 || display->orders_read != match_log(display->match)->order_count;
    if ((!paused && !match_is_finished(display->match)) || display->finale.running || done > 0 ||
        (paused && stale)) {
        app_stir(app);
    }
    if ((paused && stale) || age < 0 || age >= TICKS_PER_BEAT) {
        read_swarms(display);
    }
    for (Error notice; match_take_notice(display->match, &notice);) {
        app_toast(app, "%s", notice.text);
    }
}

/* What floats does not dodge stars that are sweeping past: that would only make it harder to read.
 */
static void leave_footprints(MatchDisplay *display, int first) {
    Footprints *footprints = display->app->canvas->footprints;
    const Sim *sim = match_sim(display->match);
    const Camera *camera = &display->camera_control.camera;
    bool still = vec_distance(camera->centre, display->drawn.centre) * camera->zoom < 1 &&
                 fabsf(camera->zoom - display->drawn.zoom) < camera->zoom / 500;
    still &= !display->finale.running; /* whose words go over them */
    display->drawn = *camera;
    /* What the scene wrote, such as a gate's countdown, is part of the map. */
    footprints->count = still ? footprints->count : first;
    for (int i = first; i < footprints->count; i++) {
        footprints->items[i].kind = FOOTPRINT_STAR;
    }
    float reach = float_max(star_ring_radius(camera), 7) + 2;
    for (int32_t i = 0; i < sim->star_count && still; i++) {
        Vec at = camera_project(camera, sim->stars[i].at);
        float warning =
            display->labels.lacking[i] > 0 ? 24 : 0; /* over it; its garrison is under */
        footprints_add(
            footprints,
            (Box){at.x - reach, at.y - reach - warning, 2 * reach, 2 * reach + warning + 6},
            FOOTPRINT_STAR);
    }
}

void match_display_draw(MatchDisplay *display) {
    const App *app = display->app;
    trace_rate(display);
    display->rate.frames++;
    double began = clock_seconds();
    const Sim *sim = match_sim(display->match);
    const Camera *camera = &display->camera_control.camera;
    Instant instant = {app->settings.look, app->beat, display->fraction, !display->finale.running};
    Footprints *footprints = app->canvas->footprints;
    int first = footprints->count;
    scene_draw(display->scene, app->canvas, camera, sim, instant);
    leave_footprints(display, first);
    app->canvas->footprints = NULL; /* nothing dodges a swarm in flight */
    if (sim->outcome == OUTCOME_PLAYING && instant.numbers) {
        swarm_labels_draw(&display->labels, app, camera, sim, match_display_tick(display),
                          display->explained);
    }
    app->canvas->footprints = footprints;
    display->timings.sums.drawing += clock_seconds() - began;
}

static int32_t strongest(const Sim *sim) {
    int32_t best = 1;
    for (int32_t faction = 2; faction <= MAX_FACTIONS; faction++) {
        best = sim->factions[faction].stars > sim->factions[best].stars ? faction : best;
    }
    return best;
}

void match_display_start_finale(MatchDisplay *display) {
    const Sim *sim = match_sim(display->match);
    Finale *finale = &display->finale;
    *finale = (Finale){.running = true,
                       .start = fmax(display->heard, display->app->beat),
                       .faction = sim->outcome == OUTCOME_PLAYING ? strongest(sim) : sim->winner};
    EndingWords words = ending_words(display->match, display->faction, display->app->settings.look);
    finale->title = words.title;
    SDL_strupr(finale->title.text);
    finale->subtitle = words.story;
    scene_start_finale(display->scene, sim, finale->faction, finale->start);
    camera_control_fit(&display->camera_control);
    app_trace(display->app, "finale %s", finale->title.text);
    app_trace(display->app, "ending %s", finale->subtitle.text);
}

double match_display_finale_age(const MatchDisplay *display) {
    return display->app->beat - display->finale.start;
}
