#include "menus/title_backdrop.h"

#include <stdlib.h>

#include "base/memory.h"
#include "map/generate/generate.h"
#include "match/match.h"
#include "platform/clock.h"
#include "render/scene.h"
#include "render/sky.h"
#include "ui/director.h"
#include "ui/page.h"

enum {
    STARS = 16,
    SWARM = 10,
    LONGEST_OPENING = 500 * TICKS_PER_BEAT,
    MOST_TICKS = 1400 * TICKS_PER_BEAT,
    FADE_BEATS = 4,
};

static const float MENU_SHADE = 0.8f;
static const double OPENING_SECONDS = 0.01; /* of each frame */

struct Backdrop {
    Scene *scene;
    Sky *sky;
    Match *match; /* NULL if it could not start: the menu then stands on a plain sky */
    bool opening; /* it is not shown yet */
    Pacer pacer;
    Director director;
    Camera camera;       /* no zoom until a match is first drawn */
    double begun, ended; /* on the music's clock; `ended` is 0 while it goes on */
};

/* Plays on unseen toward the first battle, so that there is something to see. */
static void skip_opening(Backdrop *backdrop, const App *app) {
    const Sim *sim = match_sim(backdrop->match);
    for (double until = clock_seconds() + OPENING_SECONDS;
         backdrop->opening && clock_seconds() < until;) {
        backdrop->opening = sim->factions[1].fought + sim->factions[2].fought < sim->cost / 4 &&
                            sim->tick < LONGEST_OPENING && match_tick(backdrop->match);
        backdrop->begun = app->beat;
    }
}

static void begin_match(Backdrop *backdrop) {
    uint64_t seed = match_fresh_seed();
    Map *map = generate_map((Recipe){.seed = seed, .stars = STARS});
    MatchSetup setup = {.map = map, .seed = seed, .swarm = SWARM, .threads = 1};
    Error error;
    match_destroy(backdrop->match);
    backdrop->match = match_create(&setup, &error);
    map_destroy(map);
    if (!backdrop->match) {
        error_print(&error);
    }
    backdrop->opening = true;
    scene_forget(backdrop->scene);
    backdrop->pacer = (Pacer){0};
    backdrop->director = (Director){0};
    backdrop->camera = (Camera){0};
    backdrop->ended = 0;
}

Backdrop *backdrop_create(void) {
    Backdrop *backdrop = memory_new(1, sizeof *backdrop);
    backdrop->scene = scene_create();
    backdrop->sky = sky_create();
    begin_match(backdrop);
    return backdrop;
}

void backdrop_destroy(Backdrop *backdrop) {
    match_destroy(backdrop->match);
    scene_destroy(backdrop->scene);
    sky_destroy(backdrop->sky);
    free(backdrop);
}

/* Returns the fraction of a tick to draw. */
static float play_on(Backdrop *backdrop, App *app) {
    const Sim *sim = match_sim(backdrop->match);
    Pace pace = pacer_step(&backdrop->pacer, app->beat, sim->tick, 1);
    for (int i = 0; i < pace.ticks && match_tick(backdrop->match); i++) {
        double heard = audio_hear(app->audio, sim, (Listener){.distant = true});
        scene_observe(backdrop->scene, sim, heard);
        director_observe(&backdrop->director, sim);
    }
    if (backdrop->ended == 0 && (sim->outcome != OUTCOME_PLAYING || sim->tick > MOST_TICKS)) {
        backdrop->ended = ceil(app->beat);
    }
    return sim->outcome == OUTCOME_PLAYING ? pace.fraction : 1;
}

static void draw_match(Backdrop *backdrop, App *app, const Camera *camera) {
    Instant instant = {
        .look = app->settings.look, .beat = app->beat, .fraction = play_on(backdrop, app)};
    scene_draw(backdrop->scene, app->canvas, camera, match_sim(backdrop->match), instant);
    double dark = backdrop->ended > 0 ? (app->beat - backdrop->ended) / FADE_BEATS
                                      : 1 - (app->beat - backdrop->begun) / FADE_BEATS;
    if (dark > 0) {
        canvas_rect(app->canvas, camera->view, 0, colour_fade(COLOUR_SKY, (float)dark));
    }
}

/* The battle passes behind the menu, which stands to the left of `edge`. */
static void shade_menu(Canvas *canvas, Box view, bool upright) {
    enum { STRIPS = 48, STRIP_WIDTH = 5 };
    float strip = roundf(STRIP_WIDTH * canvas->scale) / canvas->scale;
    Box whole = canvas_box(canvas);
    float depth = upright ? whole.h - view.y - view.h : view.x;
    Box (*cut)(Box *, float, float) = upright ? cut_bottom : cut_left;
    float start = roundf(depth * canvas->scale) / canvas->scale - strip * STRIPS / 2;
    canvas_rect(canvas, cut(&whole, start, 0), 0, colour_fade(COLOUR_SKY, MENU_SHADE));
    for (int i = 0; i < STRIPS; i++) {
        float left = 0.5f + 0.5f * cosf(TURN / 2 * (float)i / STRIPS);
        canvas_rect(canvas, cut(&whole, strip, 0), 0, colour_fade(COLOUR_SKY, MENU_SHADE * left));
    }
}

void backdrop_draw(Backdrop *backdrop, App *app, Box view, bool sky_only) {
    if (!sky_only && backdrop->ended > 0 && app->beat >= backdrop->ended + FADE_BEATS) {
        begin_match(backdrop);
    }
    if (!backdrop->match) {
        canvas_clear(app->canvas, COLOUR_SKY);
        return;
    }
    skip_opening(backdrop, app);
    const Sim *sim = match_sim(backdrop->match);
    Camera fitted = camera_fit(view, bounds_of_sim(sim));
    if (backdrop->camera.zoom == 0) {
        backdrop->camera = fitted;
    }
    director_steer(&backdrop->director, &backdrop->camera, &fitted, sky_only ? 0 : app->elapsed);
    Camera camera = backdrop->camera;
    /* The view is only where the map is centred: its light may spill over the whole canvas. */
    Box whole = canvas_box(app->canvas);
    camera.centre = camera_to_world(&camera, box_centre(whole));
    camera.view = whole;

    float opacity = app->canvas->opacity;
    app->canvas->opacity = 1;
    if (sky_only) {
        sky_draw(backdrop->sky, app->canvas, &camera, app->beat);
    } else if (backdrop->opening) {
        canvas_clear(app->canvas, COLOUR_SKY);
    } else {
        draw_match(backdrop, app, &camera);
        shade_menu(app->canvas, view, app_is_upright(app));
    }
    app->canvas->opacity = opacity;
}
