/* Usage: PROGRAM MAP SAVE REPLAY
 * A program written against the first release, and never brought up to date. It plays a match by
 * its own orders and records it, verifies the replay, opens a save, and prints what it finds. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/crew.h"
#include "map/map.h"
#include "match/odds.h"
#include "match/playback.h"
#include "match/save.h"
#include "sim/kernels.h"
#include "sim/staging.h"
#include "sim/survey.h"

static Error error;

static void insist(bool done) {
    if (!done) {
        error_print(&error);
        exit(1);
    }
}

/* The troops come oldest first, so the order in which they are read is part of the digest. */
static void describe(const char *name, Match *match) {
    const Sim *sim = match_sim(match);
    const Survey *survey = match_survey(match);
    uint64_t digest = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        for (int32_t index = 0; index < troops_span_count(sim, faction); index++) {
            TroopSpan span = troops_span(sim, faction, index);
            for (int32_t i = 0; i < span.count; i++) {
                if (span.goal[i] != GOAL_FALLEN) {
                    digest = hash_mix(hash_mix(digest, span.trait[i]), (uint32_t)span.x[i]);
                }
            }
        }
    }
    printf("%s: tick %d, hash %016" PRIx64 ", troops %016" PRIx64 ", %d groups\n", name, sim->tick,
           sim_hash(sim), digest, survey->count);
}

static void play(const char *map_path, const char *replay_path) {
    Map *map = map_load(map_path, &error);
    insist(map);
    MatchSetup setup = {
        .map = map, .seed = 7, .swarm = 300, .players = {NULL, "human", "human", "human"}};
    Match *match = match_create(&setup, &error);
    insist(match && match_record(match, replay_path, &error));
    for (int tick = 0; tick < 900; tick++) {
        for (int32_t star = 0; tick % 240 == 0 && star < map->star_count; star++) {
            match_order(match, &(Order){.kind = ORDER_SEND_GARRISON,
                                        .faction = match_sim(match)->stars[star].owner,
                                        .star = star,
                                        .to = place_point((Point){0, 0}),
                                        .count = 20000 + star});
        }
        match_tick(match);
    }
    describe("played", match);
    match_destroy(match);
    map_destroy(map);
}

static void verify(const char *path) {
    Replay *replay = replay_load(path, &error);
    Playback *playback = replay ? playback_create(replay, crew_cores(), &error) : NULL;
    insist(playback && playback_verify(playback, &error));
    const Journal *journal = &replay->journal;
    printf("%d orders\n", journal->order_count);
    describe("replayed", playback_match(playback));
    playback_destroy(playback);
    replay_destroy(replay);
}

static void fly_a_block(void) {
    static Columns troops;
    static Goal lures[TILE_COUNT];
    troops.goal[0] = goal_make((Point){900 * UNIT, 0}, DUTY_GATHER);
    Block block = {.troops = &troops, .ahead = &troops, .count = 1};
    kernels_portable()->fly(&block, 0, lures, (Point){0, 0});
    printf("flew to %d, %d\n", troops.x[0], troops.y[0]);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        return 2;
    }
    play(argv[1], argv[3]);
    verify(argv[3]);
    Match *saved = save_load(argv[2], 1, &error);
    insist(saved);
    describe("saved", saved);
    match_destroy(saved);
    fly_a_block();
    Odds odds = odds_of(30, 40);
    printf("%.3f to %.3f\n", odds.low, odds.high);
    return 0;
}
