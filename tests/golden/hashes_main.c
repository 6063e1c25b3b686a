/* Usage: PROGRAM PERSONALITIES_FOLDER FILE...
 * The headless core alone, for tests/golden/everywhere. It verifies each replay on both paths and
 * with threads, plays on from each save, and plays AI matches on generated maps, and prints every
 * hash so that builds can be compared. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/generate/generate.h"
#include "replay/replay.h"
#include "replay/save.h"

static Error error;

static void insist(bool done) {
    if (!done) {
        error_print(&error);
        exit(1);
    }
}

static void print_hash(const char *name, const Match *match) {
    const Sim *sim = match_sim(match);
    printf("%s, tick %d: %016" PRIx64 "\n", name, sim->tick, sim_hash(sim));
}

static void verify(const char *path, bool vector, int threads) {
    Replay *replay = replay_load(path, &error);
    Match *follower = replay ? replay_follow(replay, threads, &error) : NULL;
    insist(follower);
    sim_use_simd(match_tune(follower), vector ? simd_best() : SIMD_SCALAR);
    insist(replay_verify(replay, follower, &error));
    print_hash(path, follower);
    match_destroy(follower);
    replay_destroy(replay);
}

static void play_on(const char *name, Match *match) {
    insist(match);
    for (int tick = 0; tick < 100 * TICKS_PER_BEAT; tick++) {
        match_tick(match);
    }
    print_hash(name, match);
    match_destroy(match);
}

int main(int argc, char **argv) {
    for (int i = 2; i < argc; i++) {
        if (strstr(argv[i], REPLAY_SUFFIX)) {
            verify(argv[i], false, 1);
            verify(argv[i], true, 3);
        } else {
            play_on(argv[i], save_load(argv[i], 1, &error));
        }
    }
    char *normal = text_format("%s/normal.ini", argv[1]);
    char *hard = text_format("%s/hard.ini", argv[1]);
    char *master = text_format("%s/master.ini", argv[1]);
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Map *map = generate_map((Recipe){.seed = seed, .stars = 20, .terrain = seed > 1});
        MatchSetup setup = {.map = map, .seed = seed, .players = {NULL, normal, hard, master}};
        play_on(map->name, match_create(&setup, &error));
        map_destroy(map);
    }
    free(normal);
    free(hard);
    free(master);
    return 0;
}
