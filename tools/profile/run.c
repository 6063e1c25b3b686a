#include "run.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/memory.h"
#include "map/map.h"
#include "platform/file.h"
#include "platform/thread_pool.h"
#include "replay/replay.h"
#include "replay/replay_format.h"
#include "script.h"

struct Run {
    const Options *options;
    Case which;
    Input input;
    int32_t ticks_left;
    Sim *sim;
    const Crowd *crowd; /* a staged scene has these two, */
    Workers *pool;
    Map *map; /* a match these four, */
    int32_t swarm;
    bool scripted;
    Match *match;
    Replay *replay; /* and a replay this, and the match that follows it */
};

static bool rewind_match(Run *run, Error *error) {
    match_destroy(run->match);
    const char *who = run->scripted ? "idle" : NULL;
    /* A live match hashes every beat, as one in a window does. */
    run->match = match_create(&(MatchSetup){.map = run->map,
                                            .seed = run->options->seed,
                                            .swarm = run->swarm,
                                            .threads = run->which.threads,
                                            .players = {NULL, who, who, who},
                                            .live = run->scripted},
                              error);
    run->sim = run->match ? match_tune(run->match) : NULL;
    run->ticks_left = run->input.beats * TICKS_PER_BEAT;
    return run->match;
}

static bool rewind_replay(Run *run, Error *error) {
    match_destroy(run->match);
    run->match = replay_follow(run->replay, run->which.threads, error);
    run->sim = run->match ? match_tune(run->match) : NULL;
    run->ticks_left = INT32_MAX;
    return run->match;
}

bool run_rewind(Run *run, Error *error) {
    if (run->crowd) {
        crowd_stage(run->crowd, run->sim);
        run->ticks_left = scene_ticks(run->which.scene);
    } else if (!(run->map ? rewind_match(run, error) : rewind_replay(run, error))) {
        return false;
    }
    if (run->options->simd != SIMD_COUNT) {
        sim_use_simd(run->sim, run->options->simd);
    }
    return true;
}

bool run_tick(Run *run) {
    if (run->ticks_left <= 0) {
        return false;
    }
    run->ticks_left--;
    if (run->scripted && run->sim->tick % TICKS_PER_BEAT == 0) {
        script_give_orders(run->match);
    }
    if (run->crowd && !sim_tick(run->sim)) {
        memory_exhausted();
    }
    return run->crowd || match_tick(run->match);
}

static double play_for_mean_troops(Run *run) {
    while (run_tick(run)) {
    }
    return (double)run->sim->troop_ticks / run->sim->tick;
}

/* Scales the match at swarm 1 so that its mean is the troops asked for. A scripted one stays near
 * the count that it starts with. */
static bool choose_swarm(Run *run, Error *error) {
    run->swarm = 1;
    if (!rewind_match(run, error)) {
        return false;
    }
    double mean = run->scripted ? (double)sim_troops_alive(run->sim) : play_for_mean_troops(run);
    run->swarm = (int32_t)fmin(fmax(round(run->which.troops / mean), 1), MAX_SWARM);
    return true;
}

static bool load_replay(Run *run, Error *error) {
    const char *path = run->options->replay;
    size_t size = 0;
    char *bytes = file_read(path, REPLAY_SIZE_LIMIT, &size, error);
    if (bytes) {
        run->replay = replay_parse(bytes, size, path, error);
        snprintf(run->input.replay, sizeof run->input.replay, "%016" PRIx64, XXH64(bytes, size, 0));
        free(bytes);
    }
    return run->replay;
}

/* Counts must not change with the AI, so a counted match is always scripted. */
static bool load_map(Run *run, Error *error) {
    Script script = script_of(run->which.scene);
    run->scripted = run->which.scene != SCENE_MATCH || run->options->count;
    run->map = map_load(run->scripted ? script.map : run->options->map, error);
    if (run->map) {
        snprintf(run->input.map, sizeof run->input.map, "%016" PRIx64,
                 XXH64(run->map->text, run->map->size, 0));
        run->input.beats = run->scripted ? script.beats : run->options->beats;
    }
    return run->map;
}

Run *run_create(const Options *options, Case which, const Crowd *crowd, Error *error) {
    Run *run = memory_new(1, sizeof *run);
    *run = (Run){.options = options, .which = which};
    if (which.scene != SCENE_REPLAY) {
        snprintf(run->input.seed, sizeof run->input.seed, "%" PRIu64, options->seed);
    }
    bool ready = true;
    if (which.scene == SCENE_REPLAY) {
        ready = load_replay(run, error);
    } else if (which.scene >= SCENE_MATCH) {
        ready = load_map(run, error) && choose_swarm(run, error);
    } else {
        run->crowd = crowd;
        run->sim = crowd_stage_create(crowd->maze, options->seed);
        run->pool = thread_pool_create(which.threads);
        sim_use_workers(run->sim, run->pool);
    }
    if (!ready || !run_rewind(run, error)) {
        run_destroy(run);
        return NULL;
    }
    return run;
}

void run_destroy(Run *run) {
    if (run->crowd) {
        sim_destroy(run->sim);
    }
    thread_pool_destroy(run->pool);
    match_destroy(run->match);
    replay_destroy(run->replay);
    map_destroy(run->map);
    free(run);
}

bool run_ended_well(const Run *run, Error *error) {
    return !run->replay || (replay_agrees(run->replay, run->match, error) &&
                            (run->sim->tick > 0 ||
                             error_set(error, run->options->replay, 0, "it has no tick to time")));
}

Input run_input(const Run *run) {
    return run->input;
}

Sim *run_sim(const Run *run) {
    return run->sim;
}
