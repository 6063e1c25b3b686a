#include "measure.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/progress_bar.h"
#include "drawing.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "significance.h"
#include "sim/state_builder.h"
#include "sim/troops.h"
#include "ticks.h"

/* A sample is each tick's best time over several visits to its case, which lie far apart, so that a
 * bad spell of the machine spoils none. Each visit sets the case up anew, in other memory, and a
 * staged one is then played for at least so many ticks and seconds. */
enum { VISITS = 3, VISIT_TICKS = 5 };
#define VISIT_SECONDS 0.025

/* The core is taken to be quiet for at least this share of a case's time. */
#define QUIET_SHARE 0.03

/* A playing of more troop-ticks than this is long, and is a sample by itself. */
#define LONG_PLAYING 3e8

/* Without --repeats: how many samples to take, and how few will do for a long case, once they give
 * its cost with this standard error. */
enum { USUAL_SAMPLES = 8, FEWEST_LONG_SAMPLES = 5 };
#define SMALL_ERROR 0.015

/* What has been seen of one case. */
typedef struct Tally {
    Ticks best;
    Ticks samples[MOST_REPEATS];
    Samples walls[MOST_REPEATS]; /* what each playing of a sample cost a troop by the wall clock */
    double processor_nanoseconds, troops, ticks; /* summed over every playing */
    Samples paces;
    int visits;
} Tally;

static int64_t resident_bytes(void) {
    Error error;
    size_t size = 0;
    char *text = file_read("/proc/self/statm", 4096, &size, &error);
    const char *second = text ? strchr(text, ' ') : NULL;
    int64_t pages = second ? strtoll(second, NULL, 10) : 0;
    free(text);
    return pages * sysconf(_SC_PAGESIZE);
}

static Samples costs_of(Tally *tally) {
    double quiet_pace = samples_quantile(&tally->paces, QUIET_SHARE);
    Samples costs = {0};
    for (int i = 0; i < MOST_REPEATS && tally->samples[i].count > 0; i++) {
        samples_add(&costs, ticks_cost(&tally->samples[i], quiet_pace));
    }
    return costs;
}

static void sum_up(Tally *tally, Result *result) {
    const Ticks *best = &tally->best;
    Samples times = {0};
    for (int n = 0; n < best->count; n++) {
        const Tick *tick = &best->items[n];
        samples_add(&times, tick->nanoseconds / 1e6);
        result->peak_troops = (int64_t)fmax((double)result->peak_troops, tick->troops);
    }
    Tick total = ticks_total(best);
    result->ticks = result->which.scene < SCENE_MATCH ? (int64_t)tally->ticks : best->count;
    result->mean_troops = total.troops / fmax(best->count, 1);
    Samples costs = result->costs.samples = costs_of(tally);
    result->cost = samples_median(&costs);
    result->median_ms = samples_quantile(&times, 0.5);
    result->p99_ms = samples_quantile(&times, 0.99);
    result->worst_ms = samples_quantile(&times, 1);
    result->spike = ticks_spike(best);
    samples_free(&times);
    result->costs.processor = tally->processor_nanoseconds / fmax(tally->troops, 1);
    double watched = 1;
    for (int part = 0; part < PARTS; part++) {
        watched += total.parts[part];
    }
    for (int phase = 0; phase < PHASE_COUNT_OF; phase++) {
        result->phases[phase] = result->cost * total.parts[phase] / watched;
    }
    result->players = result->cost * total.parts[PART_PLAYERS] / watched;
    for (int i = 0; i < costs.count; i++) {
        samples_add(&result->noise, samples_median(&tally->walls[i]) / costs.values[i]);
    }
}

static void note_playing(Tally *tally, int sample, const Playing *playing, bool warm) {
    ticks_keep_best(&tally->best, &playing->ticks);
    ticks_keep_best(&tally->samples[sample], &playing->ticks);
    if (warm) {
        samples_add(&tally->walls[sample], playing->wall_nanoseconds / fmax(playing->troops, 1));
        tally->processor_nanoseconds += playing->processor_nanoseconds;
        tally->troops += playing->troops;
        tally->ticks += playing->ticks.count;
    }
}

/* A match is played once, with its phases watched. A staged scene's first playing warms its memory,
 * the second is watched, and more follow for a while. */
static bool play_visit(Run *run, Trace *trace, Tally *tally, int sample, Result *result,
                       Error *error) {
    bool staged = result->which.scene < SCENE_MATCH;
    clock_t until = 0;
    for (int played = 0;; played++) {
        Playing playing =
            ticks_play(run, result->which.threads, played == staged, trace, &tally->paces);
        note_playing(tally, sample, &playing, played >= staged);
        free(playing.ticks.items);
        if (played == 0) {
            result->work = sim_work(run_sim(run));
            until = clock() + (clock_t)(VISIT_SECONDS * CLOCKS_PER_SEC);
        }
        if (!staged || (played * playing.ticks.count >= VISIT_TICKS && clock() > until)) {
            return run_ended_well(run, error);
        }
        run_rewind(run, error);
    }
}

static bool measure_collision(Sim *sim, const Crowd *crowd, double seconds, Result *result,
                              Error *error) {
    Samples samples = samples_start(seconds);
    while (samples_wanted(&samples)) {
        crowd_stage(crowd, sim);
        int64_t began = clock_nanoseconds();
        state_builder_collide(sim);
        samples_add(&samples, (double)(clock_nanoseconds() - began));
    }
    result->collision = samples_quantile(&samples, 0.5) / crowd->count;
    samples_free(&samples);
    return !stage_enemies_touch(sim) ||
           error_set(error, NULL, 0, "%s: enemies still touch after our pass",
                     scene_name(crowd->kind));
}

static bool measure_staged(const Options *options, Sim *sim, const Crowd *crowd, Result *result,
                           Error *error) {
    double seconds = options->peers ? 0.25 : VISIT_SECONDS;
    if (!measure_collision(sim, crowd, seconds, result, error)) {
        return false;
    }
    bool alone = result->which.threads == 1;
    for (int peer = 0; peer < PEER_KINDS; peer++) {
        /* The targets ask for the slow peers at a million only, and at ten they take minutes. */
        bool wanted = options->peers && alone &&
                      !(options->targets && peer > PEER_TEXTBOOK && crowd->count > 1000000);
        if (peer == PEER_FLOOR || wanted) {
            result->peers[peer] = peer_measure((PeerKind)peer, crowd, seconds);
        }
    }
    return true;
}

/* What has no samples is measured in the first visit, and a frame in the first for each sample. */
static bool visit(const Options *options, Trace *trace, Tally *tally, int sample, Result *result,
                  Error *error) {
    Case which = result->which;
    bool staged = which.scene < SCENE_MATCH;
    bool first = tally->visits++ == 0;
    Crowd crowd = crowd_create(which.scene, staged ? which.troops : 0, options->seed);
    malloc_trim(0);
    int64_t bytes_before = resident_bytes();
    Run *run = run_create(options, which, &crowd, error);
    if (run && first) {
        trace_track(trace, which);
    }
    bool sound = run && play_visit(run, first ? trace : NULL, tally, sample, result, error);
    if (sound && first) {
        Sim *sim = run_sim(run);
        result->input = run_input(run);
        result->path = result_path_name(sim_simd(sim));
        result->simd = sim_simd(sim);
        result->swarm = sim->swarm;
        result->peak_bytes = resident_bytes() - bytes_before;
        sound = !staged || crowd.maze || measure_staged(options, sim, &crowd, result, error);
    }
    if (sound && staged && !crowd.maze && options->draw && which.threads == 1 &&
        result->draws.samples.count == sample) {
        sound = drawing_measure(run_sim(run), &crowd, result, error);
    }
    if (run) {
        run_destroy(run);
    }
    crowd_free(&crowd);
    return sound;
}

static bool has_enough(Tally *tally) {
    Samples costs = costs_of(tally);
    bool enough = costs.count >= FEWEST_LONG_SAMPLES && significance_error(&costs) < SMALL_ERROR;
    samples_free(&costs);
    return enough;
}

/* The sample to which a case's visit in that round belongs, or -1 if it sits the round out. */
static int sample_for(const Options *options, Tally *tally, int round, int samples) {
    if (ticks_total(&tally->best).troops <= LONG_PLAYING) {
        return round % samples;
    }
    return round % VISITS == 0 && (options->repeats || !has_enough(tally)) ? round / VISITS : -1;
}

static void tally_free(Tally *tally) {
    free(tally->best.items);
    samples_free(&tally->paces);
    for (int i = 0; i < MOST_REPEATS; i++) {
        free(tally->samples[i].items);
        samples_free(&tally->walls[i]);
    }
}

bool measure_all(const Options *options, Results *results, Trace *trace, Error *error) {
    Tally *tallies = memory_new(results->count, sizeof *tallies);
    ProgressBar bar = progress_bar_start("turns");
    int samples = options->repeats ? options->repeats : USUAL_SAMPLES;
    int turns = results->count * samples * VISITS;
    bool sound = true;
    for (int turn = 0; sound && turn < turns; turn++) {
        progress_bar_show(&bar, turn, turns);
        int i = turn % results->count;
        int sample = sample_for(options, &tallies[i], turn / results->count, samples);
        sound = sample < 0 || visit(options, trace, &tallies[i], sample, &results->items[i], error);
    }
    progress_bar_show(&bar, turns, turns);
    for (int i = 0; i < results->count; i++) {
        sum_up(&tallies[i], &results->items[i]);
        tally_free(&tallies[i]);
    }
    free(tallies);
    return sound;
}
