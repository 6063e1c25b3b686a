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
#include "match/phase_timer.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "samples.h"
#include "sim/state_builder.h"
#include "sim/troops.h"

/* Ticks count as having as many troops if they fall in the same band, each this much wider. */
#define BAND_RATIO 1.25

typedef struct Tick {
    double nanoseconds, troops;
} Tick;

typedef struct Ticks {
    Tick *items;
    int count, capacity;
    Samples playings;                 /* what each playing of this repeat cost a troop */
    double processor_seconds, troops; /* summed over every playing */
} Ticks;

/* A phase timer that also writes the trace. */
typedef struct Watch {
    Probe probe;
    PhaseTimer timer;
    Trace *trace;
} Watch;

static void watch_enter(Probe *probe, Phase phase) {
    Watch *watch = (Watch *)probe;
    PhaseTimer before = watch->timer;
    watch->timer.probe.enter(&watch->timer.probe, phase);
    if (before.phase != PHASE_IDLE) {
        trace_span(watch->trace, phase_name(before.phase), before.began, watch->timer.began);
    }
}

static int64_t resident_bytes(void) {
    Error error;
    size_t size = 0;
    char *text = file_read("/proc/self/statm", 4096, &size, &error);
    const char *second = text ? strchr(text, ' ') : NULL;
    int64_t pages = second ? strtoll(second, NULL, 10) : 0;
    free(text);
    return pages * sysconf(_SC_PAGESIZE);
}

/* Plays the scene once and notes its ticks from `first` on. One noted before keeps its best time.
 */
static void time_ticks(Run *run, Ticks *ticks, int first) {
    Tick sum = {0};
    clock_t started = clock();
    for (int i = first;; i++) {
        int64_t before = sim_troops_alive(run_sim(run));
        int64_t began = clock_nanoseconds();
        if (!run_tick(run)) {
            break;
        }
        Tick tick = {(double)(clock_nanoseconds() - began),
                     fmax((double)before, (double)sim_troops_alive(run_sim(run)))};
        sum = (Tick){sum.nanoseconds + tick.nanoseconds, sum.troops + tick.troops};
        if (i < ticks->count) {
            ticks->items[i].nanoseconds = fmin(ticks->items[i].nanoseconds, tick.nanoseconds);
        } else {
            ticks->items = memory_reserve(ticks->items, &ticks->capacity, i + 1, sizeof tick);
            ticks->items[ticks->count++] = tick;
        }
    }
    ticks->processor_seconds += (double)(clock() - started) / CLOCKS_PER_SEC;
    ticks->troops += sum.troops;
    samples_add(&ticks->playings, sum.nanoseconds / fmax(sum.troops, 1));
}

static double worst_spike(const Ticks *ticks) {
    Samples bands[96] = {0};
    for (const Tick *tick = ticks->items; tick < ticks->items + ticks->count; tick++) {
        double troops = fmax(tick->troops, 1);
        samples_add(&bands[(int)(log(troops) / log(BAND_RATIO))], tick->nanoseconds / troops);
    }
    double worst = 0;
    for (Samples *band = bands; band < bands + COUNT_OF(bands); band++) {
        if (band->count > 0) {
            worst = fmax(worst, samples_quantile(band, 1) / samples_quantile(band, 0.5));
        }
        samples_free(band);
    }
    return worst;
}

static void sum_up(const Ticks *ticks, Result *result) {
    Samples times = samples_start();
    double nanoseconds = 0;
    double troops = 0;
    for (const Tick *tick = ticks->items; tick < ticks->items + ticks->count; tick++) {
        samples_add(&times, tick->nanoseconds / 1e6);
        nanoseconds += tick->nanoseconds;
        troops += tick->troops;
        result->peak_troops = (int64_t)fmax((double)result->peak_troops, tick->troops);
    }
    result->ticks = ticks->count;
    result->mean_troops = troops / fmax(ticks->count, 1);
    result->cost = nanoseconds / fmax(troops, 1);
    result->median_ms = samples_quantile(&times, 0.5);
    result->p99_ms = samples_quantile(&times, 0.99);
    result->worst_ms = samples_quantile(&times, 1);
    result->spike = worst_spike(ticks);
    samples_free(&times);
    result->costs.processor = ticks->processor_seconds * 1e9 / fmax(ticks->troops, 1);
    for (int phase = 0; phase < PHASE_COUNT_OF; phase++) {
        result->phases[phase] *= result->cost;
    }
    result->players *= result->cost;
}

/* Plays the scene for the first time, with the probe on, for the work and each phase's share. */
static void watch_phases(Run *run, Trace *trace, Ticks *ticks, Result *result) {
    Watch watch = {.probe = {watch_enter}, .trace = trace};
    phase_timer_reset(&watch.timer);
    sim_use_probe(run_sim(run), &watch.probe);
    time_ticks(run, ticks, 0);
    sim_use_probe(run_sim(run), NULL);
    double total = 1;
    for (int i = 0; i < ticks->count; i++) {
        total += ticks->items[i].nanoseconds;
    }
    for (int phase = 0; phase < PHASE_COUNT_OF; phase++) {
        result->phases[phase] = (double)watch.timer.nanoseconds[phase] / total;
    }
    result->players = 1 - (double)phase_timer_total(&watch.timer) / total;
}

/* Takes one sample. A staged scene is played once to warm its memory, and then over and over for a
 * while, and its sample is the median playing. */
static void measure_ticks(Run *run, Trace *trace, Ticks *ticks, Result *result, Error *error) {
    bool staged = result->which.scene < SCENE_MATCH;
    bool first = result->costs.samples.count == 0;
    if (staged) {
        while (run_tick(run)) {
        }
        result->work = sim_work(run_sim(run));
        run_rewind(run, error);
    }
    int enough = ticks->count + 5;
    if (first) {
        watch_phases(run, trace, ticks, result);
    } else {
        time_ticks(run, ticks, staged ? ticks->count : 0);
    }
    for (double until = clock_seconds() + 0.4;
         staged && (ticks->count < enough || clock_seconds() < until);) {
        run_rewind(run, error);
        time_ticks(run, ticks, ticks->count);
    }
    if (!staged) {
        result->work = sim_work(run_sim(run));
    }
    samples_add(&result->costs.samples, samples_median(&ticks->playings));
    samples_free(&ticks->playings);
}

/* Our pass is charged for its upkeep too. One that fells half as many as make a tick close
 * the gaps pays for half a closing. */
static bool measure_collision(Sim *sim, const Crowd *crowd, Result *result, Error *error) {
    Samples samples = samples_start();
    while (samples_wanted(&samples)) {
        crowd_stage(crowd, sim);
        int64_t began = clock_nanoseconds();
        state_builder_collide(sim);
        int64_t passed = clock_nanoseconds();
        int64_t fallen = crowd->count - sim_troops_alive(sim);
        state_builder_close_gaps(sim);
        double share = fmin((double)fallen * TROOPS_A_GAP / crowd->count, 1);
        samples_add(&samples,
                    (double)(passed - began) + share * (double)(clock_nanoseconds() - passed));
    }
    result->collision = samples_quantile(&samples, 0.5) / crowd->count;
    samples_free(&samples);
    return !stage_enemies_touch(sim) ||
           error_set(error, NULL, 0, "%s: enemies still touch after our pass",
                     scene_name(crowd->kind));
}

static bool measure_staged(const Options *options, Sim *sim, const Crowd *crowd, Result *result,
                           Error *error) {
    if (!measure_collision(sim, crowd, result, error)) {
        return false;
    }
    bool alone = result->which.threads == 1;
    for (int peer = 0; peer < PEER_KINDS; peer++) {
        /* The targets ask for the slow peers at a million only, and at ten they take minutes. */
        bool wanted = options->peers && alone &&
                      !(options->targets && peer > PEER_TEXTBOOK && crowd->count > 1000000);
        if (peer == PEER_FLOOR || wanted) {
            result->peers[peer] = peer_measure((PeerKind)peer, crowd);
        }
    }
    return true;
}

/* Sets a case up anew and takes a sample. What has no samples is measured in the first repeat. */
static bool measure_repeat(const Options *options, Trace *trace, Ticks *ticks, Result *result,
                           Error *error) {
    Case which = result->which;
    bool staged = which.scene < SCENE_MATCH;
    Crowd crowd = crowd_create(which.scene, staged ? which.troops : 0, options->seed);
    malloc_trim(0);
    int64_t bytes_before = resident_bytes();
    Run *run = run_create(options, which, &crowd, error);
    bool sound = run;
    if (run) {
        Sim *sim = run_sim(run);
        bool first = result->costs.samples.count == 0;
        if (first) {
            trace_track(trace, which);
        }
        measure_ticks(run, trace, ticks, result, error);
        if (first) {
            result->path = result_path_name(sim_simd(sim));
            result->simd = sim_simd(sim);
            result->swarm = sim->swarm;
            result->peak_bytes = resident_bytes() - bytes_before;
            sound = !staged || crowd.maze || measure_staged(options, sim, &crowd, result, error);
        }
        if (sound && staged && !crowd.maze && options->draw && which.threads == 1) {
            sound = drawing_measure(sim, &crowd, result, error);
        }
        run_destroy(run);
    }
    crowd_free(&crowd);
    return sound;
}

bool measure_all(const Options *options, Results *results, Trace *trace, Error *error) {
    Ticks *ticks = memory_new(results->count, sizeof *ticks);
    ProgressBar bar = progress_bar_start("samples");
    int samples = results->count * options->repeats;
    bool sound = true;
    for (int i = 0; sound && i < samples; i++) {
        progress_bar_show(&bar, i, samples);
        int turn = i % results->count;
        sound = measure_repeat(options, trace, &ticks[turn], &results->items[turn], error);
    }
    progress_bar_show(&bar, samples, samples);
    for (int i = 0; i < results->count; i++) {
        sum_up(&ticks[i], &results->items[i]);
        free(ticks[i].items);
    }
    free(ticks);
    return sound;
}
