#include "league/league.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/thread_pool.h"

bool league_open(League *league, const char *folder, Error *error) {
    FileList files = folder_list(folder, ".ini");
    league->maps = memory_new(files.count + 1, sizeof(Map *));
    bool ok = files.count > 0 || error_set(error, folder, 0, "there are no maps here");
    for (int i = 0; ok && i < files.count; i++) {
        Map *map = map_load(files.paths[i], error);
        league->maps[league->map_count++] = map;
        ok = map != NULL;
    }
    file_list_free(&files);
    return ok;
}

void league_close(League *league) {
    for (int i = 0; i < league->map_count; i++) {
        map_destroy(league->maps[i]);
    }
    free(league->maps);
}

MatchSetup league_draw(const League *league, int number) {
    Random random = {hash_mix(0, (uint64_t)number)};
    MatchSetup setup = {.map = league->maps[number % league->map_count],
                        .seed = (uint64_t)number,
                        .threads = 1,
                        .commands_allowed = true};
    int player = random_below(&random, league->player_count);
    bool alike = random_below(&random, 3) > 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        setup.players[faction] = league->players[player];
        player = alike ? player : random_below(&random, league->player_count);
    }
    return setup;
}

Match *league_start(const MatchSetup *setup) {
    Error error;
    Match *match = match_create(setup, &error);
    if (!match) {
        error_print(&error);
        exit(EXIT_FAILURE);
    }
    match_stop_after(match, MATCH_DEFAULT_BEATS);
    return match;
}

bool league_play_beat(Match *match) {
    bool playing = true;
    for (int tick = 0; tick < TICKS_PER_BEAT && playing; tick++) {
        playing = match_tick(match);
    }
    return playing && !match_is_finished(match);
}

Bout league_enter(const League *league, int number, const Personality *personality) {
    MatchSetup setup = league_draw(league, number);
    int32_t seat = number / league->map_count % MAX_FACTIONS + 1;
    seat = setup.map->present[seat] ? seat : seat % MAX_FACTIONS + 1;
    setup.players[seat] = "idle";
    Match *match = league_start(&setup);
    return (Bout){match, ai_create(personality, match_sim(match), seat, setup.seed), seat};
}

void league_leave(Bout bout) {
    ai_destroy(bout.ai);
    match_destroy(bout.match);
}

void league_play_out(Bout bout, int beats) {
    const Sim *sim = match_sim(bout.match);
    do {
        AiOrders answer = ai_think(bout.ai, sim, match_groups(bout.match));
        for (int i = 0; i < answer.count; i++) {
            match_order(bout.match, &answer.orders[i]);
        }
    } while (league_play_beat(bout.match) && !sim->factions[bout.seat].out && --beats > 0);
}

typedef struct SharedWork {
    void (*work)(void *context, int number);
    void *context;
    atomic_int next;
    int end;
} SharedWork;

static void take_work(void *job, int worker) {
    (void)worker;
    SharedWork *shared = job;
    for (int number; (number = atomic_fetch_add(&shared->next, 1)) < shared->end;) {
        shared->work(shared->context, number);
    }
}

void league_share(void (*work)(void *context, int number), void *context, int first, int end) {
    Workers *workers = thread_pool_create(thread_pool_cores());
    workers->run(workers, take_work, &(SharedWork){work, context, first, end});
    thread_pool_destroy(workers);
}
