/* Draws staged battles into PNG files, and times frames. tools/pictures/make and
 * tools/pictures/race run it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "map/map.h"
#include "match/match.h"
#include "moments.h"

enum { LEAD_IN = 48, TIMED_FRAMES = 48 };

static Canvas *canvas_or_exit(int width, int height, float scale) {
    Error error;
    Canvas *canvas = canvas_create(width, height, scale, &error);
    if (!canvas) {
        error_print(&error);
        exit(1);
    }
    return canvas;
}

static void write_or_exit(const Canvas *canvas, const char *folder, const char *name, int number) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s-%05d.png", folder, name, number);
    Error error;
    if (!canvas_write_png(canvas, path, &error)) {
        error_print(&error);
        exit(1);
    }
}

/* Every moment at one swarm factor, from near and from far. */
static void draw_sheet(const char *folder, int32_t swarm) {
    static const char *const names[MOMENT_KINDS][2] = {{"1-skirmish-near", "4-skirmish-far"},
                                                       {"2-siege-near", "5-siege-far"},
                                                       {"3-clash-near", "6-clash-far"}};
    Canvas *canvas = canvas_or_exit(640, 480, 1);
    for (MomentKind kind = 0; kind < MOMENT_KINDS; kind++) {
        Moment moment = moment_stage(kind, swarm);
        for (int32_t tick = moment.peak - LEAD_IN; tick <= moment.peak; tick++) {
            moment_play_to(&moment, tick);
            moment_draw(&moment, canvas, 1.7f);
        }
        write_or_exit(canvas, folder, names[kind][0], swarm);
        moment_draw(&moment, canvas, 0.5f);
        write_or_exit(canvas, folder, names[kind][1], swarm);
        moment_free(&moment);
    }
    canvas_destroy(canvas);
}

/* The three-way clash at 24 frames a second, with the camera closing in. */
static void draw_film(const char *folder, int32_t swarm) {
    enum { FIRST = 10 * TICKS_PER_BEAT, LAST = 24 * TICKS_PER_BEAT };
    Canvas *canvas = canvas_or_exit(960, 540, 1);
    Moment moment = moment_stage(MOMENT_CLASH, swarm);
    for (int32_t tick = FIRST; tick < LAST; tick += 2) {
        float nearness = 0.5f - 0.5f * cosf(TURN * (float)(tick - FIRST) / (LAST - FIRST));
        moment_play_to(&moment, tick);
        moment_draw(&moment, canvas, float_mix(0.95f, 1.5f, nearness));
        write_or_exit(canvas, folder, "frame", tick);
    }
    moment_free(&moment);
    canvas_destroy(canvas);
}

static int by_size(const void *a, const void *b) {
    return (*(const clock_t *)a > *(const clock_t *)b) -
           (*(const clock_t *)a < *(const clock_t *)b);
}

/* Prints the median and the worst processor time of a frame, with a tick before each. What the
 * scene does to observe the tick is counted. */
static void time_frames(Moment *moment, Match *match, Canvas *canvas, const char *name) {
    const Sim *sim = match ? match_sim(match) : moment->sim;
    Camera camera = camera_fit(canvas_box(canvas), bounds_of_sim(sim));
    clock_t times[LEAD_IN + TIMED_FRAMES];
    for (int frame = 0; frame < COUNT_OF(times); frame++) {
        (void)(match ? match_tick(match) : sim_tick(moment->sim));
        double beat = (double)sim->tick / TICKS_PER_BEAT;
        clock_t began = clock();
        scene_observe(moment->scene, sim, beat);
        scene_draw(moment->scene, canvas, &camera, sim,
                   (Instant){.beat = beat, .fraction = 0.5f, .numbers = true});
        times[frame] = clock() - began;
    }
    clock_t *timed = times + LEAD_IN;
    qsort(timed, TIMED_FRAMES, sizeof *timed, by_size);
    clock_t median = timed[TIMED_FRAMES / 2];
    printf("%s %lld %.2f %.2f\n", name, (long long)sim_troops_alive(sim),
           1e3 * (double)median / CLOCKS_PER_SEC,
           1e3 * (double)timed[TIMED_FRAMES - 1] / CLOCKS_PER_SEC);
}

static bool time_both(const char *map_path, Error *error) {
    Map *map = map_load(map_path, error);
    Match *match =
        map ? match_create(&(MatchSetup){.map = map, .seed = 1, .swarm = 1, .threads = 1}, error)
            : NULL;
    map_destroy(map);
    if (!match) {
        return false;
    }
    Canvas *canvas = canvas_or_exit(1920, 1080, 1.5f);
    Moment moment = moment_stage(MOMENT_CLASH, 1300);
    moment_play_to(&moment, moment.peak - LEAD_IN - TIMED_FRAMES / 2);
    time_frames(&moment, NULL, canvas, "1080p");
    while (match_sim(match)->tick < 400 * TICKS_PER_BEAT && match_tick(match)) {
    }
    scene_forget(moment.scene);
    canvas_resize(canvas, 3840, 2160, 3);
    time_frames(&moment, match, canvas, "4K");
    moment_free(&moment);
    match_destroy(match);
    canvas_destroy(canvas);
    return true;
}

int main(int count, char **words) {
    int32_t swarm = count == 4 ? clamp_i32((int32_t)strtol(words[3], NULL, 10), 1, MAX_SWARM) : 0;
    Error error;
    if (swarm && strcmp(words[1], "sheet") == 0) {
        draw_sheet(words[2], swarm);
    } else if (swarm && strcmp(words[1], "film") == 0) {
        draw_film(words[2], swarm);
    } else if (count != 3 || strcmp(words[1], "time") != 0) {
        fputs("usage: starbeat-pictures sheet|film FOLDER SWARM, or time MAP\n", stderr);
        return 2;
    } else if (!time_both(words[2], &error)) {
        error_print(&error);
        return 1;
    }
    return 0;
}
