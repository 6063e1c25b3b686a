#include "drawing.h"

#include <SDL.h>
#include <time.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "render/scene.h"
#include "samples.h"
#include "sim/troops.h"

enum { WIDTH = 1920, HEIGHT = 1080 };
enum { FIRST_FRAMES = 16 }; /* which cost more, since a crowd is then new to the scene */

static const float SCALE = 1.5f; /* as the window has at that size */
static const Instant INSTANT = {.beat = 0.25, .fraction = 0.5f, .numbers = true};

typedef struct Dots {
    SDL_FPoint *points;
    int ends[FACTION_SLOTS];
} Dots;

static void add_dot(void *context, Troop troop) {
    SDL_FPoint **next = context;
    *(*next)++ = (SDL_FPoint){(float)troop.at.x / UNIT, (float)troop.at.y / UNIT};
}

/* Every troop, in units. */
static Dots dots_of(const Sim *sim) {
    Dots dots = {memory_new((size_t)sim_troops_alive(sim), sizeof(SDL_FPoint)), {0}};
    SDL_FPoint *next = dots.points;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        troops_walk(sim, faction, add_dot, (void *)&next);
        dots.ends[faction] = (int)(next - dots.points);
    }
    return dots;
}

/* Fits a camera to the dots, and moves them to where it shows them. */
static Camera project(Dots *dots) {
    SDL_FRect bounds = {0};
    SDL_EncloseFPoints(dots->points, dots->ends[MAX_FACTIONS], NULL, &bounds);
    Camera camera = camera_fit((Box){0, 0, WIDTH / SCALE, HEIGHT / SCALE},
                               (Box){bounds.x, bounds.y, bounds.w, bounds.h});
    for (int i = 0; i < dots->ends[MAX_FACTIONS]; i++) {
        Vec screen = camera_to_screen(&camera, (Vec){dots->points[i].x, dots->points[i].y});
        dots->points[i] = (SDL_FPoint){screen.x * SCALE, screen.y * SCALE};
    }
    return camera;
}

static double time_points(Canvas *canvas, SDL_Renderer *renderer, const Dots *dots,
                          SDL_BlendMode mode) {
    canvas_clear(canvas, COLOUR_SKY);
    SDL_SetRenderDrawBlendMode(renderer, mode);
    double began = clock_seconds();
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        int first = dots->ends[faction - 1];
        SDL_SetRenderDrawColor(renderer, (Uint8)(20 * faction), 40, 60, 255);
        SDL_RenderDrawPointsF(renderer, dots->points + first, dots->ends[faction] - first);
    }
    SDL_RenderFlush(renderer);
    return clock_seconds() - began;
}

/* They take turns, so that noise falls on all alike. */
static void time_both(const Sim *sim, Canvas *canvas, SDL_Renderer *renderer, Result *result) {
    Dots dots = dots_of(sim);
    Camera camera = project(&dots);
    Scene *scene = scene_create();
    for (int frame = 0; frame < FIRST_FRAMES; frame++) {
        scene_draw(scene, canvas, &camera, sim, INSTANT);
    }
    Samples ours = samples_start(0.25);
    Samples theirs = {0};
    Samples opaque = {0};
    double processor_ms = 0;
    while (samples_wanted(&ours)) {
        clock_t started = clock();
        double began = clock_seconds();
        scene_draw(scene, canvas, &camera, sim, INSTANT);
        samples_add(&ours, clock_seconds() - began);
        processor_ms += (double)(clock() - started) * 1e3 / CLOCKS_PER_SEC;
        samples_add(&theirs, time_points(canvas, renderer, &dots, SDL_BLENDMODE_ADD));
        samples_add(&opaque, time_points(canvas, renderer, &dots, SDL_BLENDMODE_NONE));
    }
    Repeated *draws = &result->draws;
    samples_add(&draws->samples, samples_quantile(&ours, 0.5) * 1e3);
    draws->processor += (processor_ms / ours.count - draws->processor) / draws->samples.count;
    result->draw_ms = samples_median(&draws->samples);
    if (draws->samples.count == 1) {
        result->points_ms = samples_quantile(&theirs, 0.5) * 1e3;
        result->opaque_points_ms = samples_quantile(&opaque, 0.5) * 1e3;
    }
    samples_free(&opaque);
    samples_free(&ours);
    samples_free(&theirs);
    scene_destroy(scene);
    free(dots.points);
}

static void stage(Sim *sim, const Crowd *crowd) {
    crowd_stage(crowd, sim);
    state_builder_collide(sim);
}

bool drawing_count(Sim *sim, const Crowd *crowd, void (*mark)(const char *label), const char *label,
                   Error *error) {
    Canvas *canvas = canvas_create(WIDTH, HEIGHT, SCALE, error);
    if (!canvas) {
        return false;
    }
    stage(sim, crowd);
    Dots dots = dots_of(sim);
    Camera camera = project(&dots);
    Scene *scene = scene_create();
    scene_draw(scene, canvas, &camera, sim, INSTANT);
    mark(NULL);
    scene_draw(scene, canvas, &camera, sim, INSTANT);
    mark(label);
    scene_destroy(scene);
    free(dots.points);
    canvas_destroy(canvas);
    return true;
}

bool drawing_measure(Sim *sim, const Crowd *crowd, Result *result, Error *error) {
    stage(sim, crowd);
    Canvas *canvas = canvas_create(WIDTH, HEIGHT, SCALE, error);
    if (!canvas) {
        return false;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, WIDTH, HEIGHT, 32,
                                                              WIDTH * 4, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    bool drawn =
        renderer || error_set(error, NULL, 0, "SDL has no software renderer: %s", SDL_GetError());
    if (renderer) {
        time_both(sim, canvas, renderer, result);
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(surface);
    canvas_destroy(canvas);
    return drawn;
}
