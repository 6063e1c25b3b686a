#include "fuzz.h"
#include "map/map.h"
#include "match/seek.h"
#include "replay/replay.h"

/* A follower stops at the first wrong hash, so this gives the orders with no regard for hashes. */
static void play_regardless(const Replay *replay) {
    const Map *map = replay->map;
    Sim *sim =
        sim_create(&(SimSetup){map->stars, map->star_count, replay->info.seed, replay->info.swarm});
    for (int i = 0; i < replay->log.order_count && i < 40; i++) {
        order_give(sim, &replay->log.orders[i].order);
        assert(sim_tick(sim));
    }
    assert(sim_books_balance(sim));
    sim_destroy(sim);
}

static void play(const Replay *replay) {
    Error error;
    Match *follower = replay_follow(replay, 1, &error);
    if (!follower) {
        return;
    }
    match_seek(follower, 40, 1e9);
    match_seek(follower, 2, 1e9);
    match_destroy(follower);
    play_regardless(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    ReplayInfo info;
    replay_parse_info(data, size, "fuzz", &info, &error);
    replay_info_free(&info);

    uint8_t *sealed = memcpy(malloc(size + 1), data, size);
    fuzz_reseal(sealed, size);
    Replay *replay = replay_parse(sealed, size, "fuzz", &error);
    if (replay && fuzz_is_small(replay->map, replay->info.swarm)) {
        play(replay);
    }
    replay_destroy(replay);
    free(sealed);
    return 0;
}
