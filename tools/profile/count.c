#include "count.h"

#include <stdio.h>

#include "drawing.h"
#include "result.h"
#include "ticks.h"

#if __has_include(<valgrind/callgrind.h>)
#include <valgrind/callgrind.h>
#else
#define CALLGRIND_START_INSTRUMENTATION
#define CALLGRIND_STOP_INSTRUMENTATION
#define CALLGRIND_ZERO_STATS
#define CALLGRIND_DUMP_STATS_AT(label)
#endif

/* Of a match, only this many last beats are counted. */
enum { COUNTED_BEATS = 4 };

typedef struct Counter {
    Probe probe;
    Phase phase;
    /* `SCENE TROOPS PHASE steady`, or `beat` for a tick that may make troops or give orders */
    char labels[2][PHASE_COUNT_OF + 1][64];
    bool on_beat;
} Counter;

static void counter_enter(Probe *probe, Phase phase) {
    Counter *counter = (Counter *)probe;
    CALLGRIND_DUMP_STATS_AT(counter->labels[counter->on_beat][counter->phase]);
    counter->phase = phase;
}

static void write_labels(Counter *counter, Case which) {
    for (int beat = 0; beat < 2; beat++) {
        for (int phase = 0; phase <= PHASE_IDLE; phase++) {
            snprintf(counter->labels[beat][phase], sizeof counter->labels[0][0], "%s %d %s %s",
                     scene_name(which.scene), which.troops, ticks_part_name(phase),
                     beat ? "beat" : "steady");
        }
    }
}

void count_print_build(const Options *options) {
    Sim *sim = crowd_stage_create(NULL, 1);
    if (options->simd != SIMD_COUNT) {
        sim_use_simd(sim, options->simd);
    }
    printf("build %s-%s-%s-%s\n", COMPILER, BUILD_TYPE, PROCESSOR, result_path_name(sim_simd(sim)));
    sim_destroy(sim);
}

static int64_t troops_fought(const Sim *sim) {
    return sim->factions[1].fought + sim->factions[2].fought + sim->factions[3].fought;
}

static void count_ticks(Run *run, Case which) {
    Counter counter = {.probe = {counter_enter}, .phase = PHASE_IDLE};
    write_labels(&counter, which);
    Sim *sim = run_sim(run);
    int64_t before = sim_work(sim).moved;
    int64_t fought = troops_fought(sim);
    sim_use_probe(sim, &counter.probe);
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_ZERO_STATS;
    do {
        counter.on_beat = which.scene >= SCENE_MATCH && (sim->tick + 1) % TICKS_PER_BEAT <= 2;
    } while (run_tick(run));
    CALLGRIND_STOP_INSTRUMENTATION;
    sim_use_probe(sim, NULL);
    printf("played %s %d %lld %lld\n", scene_name(which.scene), which.troops,
           (long long)(sim_work(sim).moved - before), (long long)(troops_fought(sim) - fought));
}

static void mark_frame(const char *label) {
    if (label) {
        CALLGRIND_DUMP_STATS_AT(label);
        CALLGRIND_STOP_INSTRUMENTATION;
    } else {
        CALLGRIND_START_INSTRUMENTATION;
        CALLGRIND_ZERO_STATS;
    }
}

static bool count_frame(Run *run, const Crowd *crowd, Error *error) {
    char label[64];
    snprintf(label, sizeof label, "draw %d frame", crowd->count);
    printf("played draw %d %d 0\n", crowd->count, crowd->count);
    return drawing_count(run_sim(run), crowd, mark_frame, label, error);
}

bool count_case(const Options *options, Case which, Error *error) {
    bool staged = which.scene < SCENE_MATCH;
    Crowd crowd = crowd_create(which.scene, staged ? which.troops : 0, options->seed);
    Run *run = run_create(options, which, &crowd, error);
    bool sound = run;
    if (run && staged && options->draw) {
        sound = count_frame(run, &crowd, error);
    } else if (run) {
        /* A staged scene is played once before, so that its blocks are already allocated. */
        int32_t lead_in = staged ? INT32_MAX : (options->beats - COUNTED_BEATS) * TICKS_PER_BEAT;
        while (lead_in-- > 0 && run_tick(run)) {
        }
        sound = !staged || run_rewind(run, error);
        count_ticks(run, which);
    }
    if (run) {
        run_destroy(run);
    }
    crowd_free(&crowd);
    return sound;
}
