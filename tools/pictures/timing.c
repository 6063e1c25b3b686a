/* Times the software renderer's frames. tools/pictures/race builds it against this release and the
 * first, so it uses only what both have. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "moments.h"

#ifdef FIRST_RELEASE
#include "match/playback.h"
/* It always draws on one thread. */
#define shared_attach(canvas, threads) (void)(threads)
#define shared_finish(canvas)
#define shared_detach(canvas)
#else
#include "render/soft/shared.h"
#include "replay/playback.h"
#endif

enum { LEAD_IN = 48, TIMED_FRAMES = 48, MIDDLE_GAME = 400 * TICKS_PER_BEAT };

static Canvas *canvas_or_exit(int width, int height, float scale) {
    Error error;
    Canvas *canvas = canvas_create(width, height, scale, &error);
    if (!canvas) {
        error_print(&error);
        exit(1);
    }
    return canvas;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double milliseconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

/* Prints the median and the worst time of a frame, with a tick before each. What the
 * scene does to observe the tick is counted. */
static void time_frames(Moment *moment, Playback *playback, Canvas *canvas, int threads) {
    shared_attach(canvas, threads);
    const Sim *sim = playback ? match_sim(playback_match(playback)) : moment->sim;
    Camera camera = camera_fit(canvas_box(canvas), bounds_of_sim(sim));
    double times[LEAD_IN + TIMED_FRAMES];
    for (int frame = 0; frame < COUNT_OF(times); frame++) {
        (void)(playback ? playback_tick(playback) : sim_tick(moment->sim));
        double beat = (double)sim->tick / TICKS_PER_BEAT;
        double began = milliseconds();
        scene_observe(moment->scene, sim, beat);
        scene_draw(moment->scene, canvas, &camera, sim,
                   (Instant){.beat = beat, .fraction = 0.5f, .numbers = true});
        shared_finish(canvas);
        times[frame] = milliseconds() - began;
    }
    shared_detach(canvas);
    double *timed = times + LEAD_IN;
    qsort(timed, TIMED_FRAMES, sizeof *timed, by_size);
    printf("%lld %.2f %.2f\n", (long long)sim_troops_alive(sim), timed[TIMED_FRAMES / 2],
           timed[TIMED_FRAMES - 1]);
}

static void time_battle(int32_t swarm, int threads) {
    Canvas *canvas = canvas_or_exit(1920, 1080, 1.5f);
    Moment moment = moment_stage(MOMENT_CLASH, swarm);
    moment_play_to(&moment, moment.peak - LEAD_IN - TIMED_FRAMES / 2);
    time_frames(&moment, NULL, canvas, threads);
    moment_free(&moment);
    canvas_destroy(canvas);
}

/* A replay is the same match in every release. */
static void time_replay(const char *path, int threads) {
    Error error;
    Replay *replay = replay_load(path, &error);
    Playback *playback = replay ? playback_create(replay, 1, &error) : NULL;
    if (!playback) {
        error_print(&error);
        exit(1);
    }
    while (match_sim(playback_match(playback))->tick < MIDDLE_GAME && playback_tick(playback)) {
    }
    Canvas *canvas = canvas_or_exit(3840, 2160, 3);
    Moment moment = {.scene = scene_create()};
    time_frames(&moment, playback, canvas, threads);
    scene_destroy(moment.scene);
    canvas_destroy(canvas);
    playback_destroy(playback);
    replay_destroy(replay);
}

int main(int count, char **words) {
    int threads = count == 4 ? (int)strtol(words[3], NULL, 10) : 0;
    if (threads > 0 && strcmp(words[1], "battle") == 0) {
        time_battle(clamp_i32((int32_t)strtol(words[2], NULL, 10), 1, MAX_SWARM), threads);
    } else if (threads > 0 && strcmp(words[1], "replay") == 0) {
        time_replay(words[2], threads);
    } else {
        fputs("usage: starbeat-frames battle SWARM THREADS, or replay FILE THREADS\n", stderr);
        return 2;
    }
    return 0;
}
