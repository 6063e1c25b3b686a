#include "count.h"

#include <stdio.h>

#include "drawing.h"
#include "match/order_log.h"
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
enum { COUNTED_BEATS = 3 };

/* What a match does after the tick that is hashed goes by a name of its own. */
enum { PART_HASH = PARTS };

typedef struct Counter {
    Probe probe;
    int part;
    /* `SCENE TROOPS PHASE steady`, or `beat` for a tick that may make troops or give orders */
    char labels[2][PART_HASH + 1][64];
    bool on_beat;
} Counter;

static void counter_enter(Probe *probe, Phase phase) {
    Counter *counter = (Counter *)probe;
    CALLGRIND_DUMP_STATS_AT(counter->labels[counter->on_beat][counter->part]);
    counter->part = (int)phase;
}

static void write_labels(Counter *counter, Case which) {
    for (int beat = 0; beat < 2; beat++) {
        for (int part = 0; part <= PART_HASH; part++) {
            snprintf(counter->labels[beat][part], sizeof counter->labels[0][0], "%s %d %s %s",
                     scene_name(which.scene), which.troops,
                     part == PART_HASH ? "hash" : ticks_part_name(part), beat ? "beat" : "steady");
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

/* Running totals. Here a troop is charged to the tick that it starts, even if it falls in it. */
typedef struct Totals {
    long long troop_ticks, fought, spent;
} Totals;

static Totals totals_of(const Sim *sim) {
    Totals totals = {.troop_ticks = sim->troop_ticks - sim_troops_alive(sim)};
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        totals.fought += sim->factions[faction].fought;
        totals.spent += sim->factions[faction].spent;
    }
    return totals;
}

static void count_ticks(Run *run, Case which) {
    Counter counter = {.probe = {counter_enter}, .part = PART_PLAYERS};
    write_labels(&counter, which);
    Sim *sim = run_sim(run);
    bool match = which.scene >= SCENE_MATCH;
    Totals before = totals_of(sim);
    sim_use_probe(sim, &counter.probe);
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_ZERO_STATS;
    do {
        counter.on_beat = match && (sim->tick + 1) % TICKS_PER_BEAT <= 1;
        if (match && sim->tick % TICKS_PER_BEAT == LOG_HASH_PHASE) {
            counter.part = PART_HASH;
        }
    } while (run_tick(run));
    CALLGRIND_STOP_INSTRUMENTATION;
    sim_use_probe(sim, NULL);
    Totals after = totals_of(sim);
    printf("played %s %d %lld %lld %lld\n", scene_name(which.scene), which.troops,
           after.troop_ticks - before.troop_ticks, after.fought - before.fought,
           after.spent - before.spent);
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
        int32_t lead_in =
            staged ? INT32_MAX : (run_input(run).beats - COUNTED_BEATS) * TICKS_PER_BEAT;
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
