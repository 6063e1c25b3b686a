/* Usage: golden-make FOLDER NAME
 * Records a golden replay or save, or both, on the maps in FOLDER/maps. The orders come from a
 * seeded script and not from the AI, which is free to change. A release's files are made once. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "match/bout.h"
#include "net/sample.h"
#include "platform/file.h"
#include "replay/recorder.h"
#include "replay/save.h"

typedef struct Script {
    const char *name, *map;
    int32_t swarm, ticks;
    int32_t order_gap; /* ticks, on average */
    int32_t save_tick; /* or 0 */
    int32_t resigner;  /* resigns in the last tick, or 0 */
} Script;

/* The swarm is large enough for the worker threads to take part. */
static const Script scripts[] = {
    {"long", "whorl", 1, 9000, 12, 1000, 0},
    {"duel", "duel", 3, 1501, 8, 0, 2},
    {"swarm", "whorl", 100, 520, 20, 0, 0},
    {"terrain", "terrain", 2, 4000, 12, 1300, 0},
};

static void insist(bool done, const Error *error) {
    if (!done) {
        error_print(error);
        exit(1);
    }
}

static Match *start(const char *name, int32_t swarm, const char *second, const char *third) {
    Error error;
    char *path = text_format("maps/%s.ini", name);
    Map *map = map_load(path, &error);
    insist(map, &error);
    MatchSetup setup = {.map = map,
                        .seed = 1000 + (uint64_t)swarm,
                        .swarm = swarm,
                        .players = {NULL, "human", second, third},
                        .live = true};
    Match *match = match_create(&setup, &error);
    insist(match, &error);
    map_destroy(map);
    free(path);
    return match;
}

static void save(const Match *match, const char *name) {
    Error error;
    char *path = text_format("%s.sbsave", name);
    insist(save_write(match, strcmp(name, "automatic") ? SAVE_DELIBERATE : SAVE_AUTOMATIC, path,
                      &error),
           &error);
    free(path);
}

static void record(const Script *script) {
    Error error;
    Match *match = start(script->map, script->swarm, "idle", "idle");
    const Sim *sim = match_sim(match);
    char *path = text_format("%s" REPLAY_SUFFIX, script->name);
    Recorder *recorder = recorder_create(match, path, &error);
    insist(recorder, &error);
    for (int32_t home = 0; home < MAX_FACTIONS; home++) {
        match_order(match, &(Order){.faction = sim->stars[home].owner,
                                    .star = home,
                                    .to = place_star(sim->star_count - 1),
                                    .count = sim->cost * 3 / 2});
    }
    Random random = {sim->seed};
    while (sim->tick < script->ticks && match_tick(match)) {
        if (sim->tick == script->save_tick) {
            save(match, script->name);
        }
        Order order = bout_random_order(sim, &random);
        if (sim->tick > 200 && random_below(&random, script->order_gap) == 0) {
            match_order(match, &order);
        }
        if (sim->tick == script->ticks - 1) {
            match_order(match, &(Order){.kind = ORDER_RESIGN, .faction = script->resigner});
        }
    }
    insist(recorder_finish(recorder, &error), &error);
    recorder_destroy(recorder);
    match_destroy(match);
    free(path);
}

/* A handicap, and one plan of each kind. */
static void save_plans(void) {
    Error error;
    Match *plain = start("whorl", 1, "idle", "idle");
    MatchSetup setup = match_setup(plain);
    setup.extra_troops[1] = 250;
    setup.extra_troops[3] = 50;
    Match *match = match_create(&setup, &error);
    insist(match, &error);
    bout_play(match, 100);
    Plans *plans = match_plans(match, 1);
    plans_add(plans, &(Plan){.to = place_star(3),
                             .waiting = true,
                             .level = 1,
                             .launches = &(Launch){0},
                             .launch_count = 1});
    plans_add(plans, &(Plan){.to = place_star(1),
                             .path = {1, {{100 * UNIT, -200 * UNIT}}},
                             .guard = true,
                             .owner = 2,
                             .launches = &(Launch){0, 40, 130},
                             .launch_count = 1});
    save(match, "plans");
    match_destroy(match);
    match_destroy(plain);
}

static void record_wire(void) {
    Bytes ways[SAMPLE_WAYS] = {0};
    sample_record(ways);
    for (int way = 0; way < SAMPLE_WAYS; way++) {
        Error error;
        insist(file_write(sample_files[way], ways[way].data, ways[way].size, &error), &error);
        bytes_free(&ways[way]);
    }
}

int main(int argc, char **argv) {
    if (argc != 3 || chdir(argv[1]) != 0) {
        fputs("Usage: golden-make FOLDER NAME\n", stderr);
        return 2;
    }
    for (int i = 0; i < COUNT_OF(scripts); i++) {
        if (strcmp(argv[2], scripts[i].name) == 0) {
            record(&scripts[i]);
            return 0;
        }
    }
    if (strcmp(argv[2], "wire") == 0) {
        record_wire();
        return 0;
    }
    Match *match = start("whorl", 1, "normal", "hard");
    bout_play(match, 700);
    match_set_speed(match, strcmp(argv[2], "speed") == 0 ? 4 : 1);
    save(match, argv[2]);
    match_destroy(match);
    save_plans();
    return 0;
}
