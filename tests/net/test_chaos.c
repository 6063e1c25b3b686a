/* Seeded matches in which any machine may be delayed, cut off, unplugged, frozen, killed or started
 * again at any moment. $CHAOS_MATCHES says how many. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "net/host.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "support/check.h"
#include "world.h"

enum {
    USUAL_MATCHES = 24,
    MACHINES = 4,
    MOST_MARKS = 1024,
    FIRST_MARK = 1000000,
    ROUGH_SECONDS = 45
};

typedef struct Chaos {
    World *world;
    double mended[MACHINES]; /* when its trouble ends */
    double fit_since[MACHINES];
    int lives[MACHINES];

    /* Each order of a person's is marked by its count. */
    struct {
        int machine, life;
    } marks[MOST_MARKS];
    int mark_count;
    double leaderless; /* since when a fit player has had no fit leader, or 0 */
    int leader;
} Chaos;

typedef struct ChaosTally {
    int faults, changes, orders, like_sim;
    double longest_change;
} ChaosTally;

static ChaosTally tally;

static bool is_troubled(const Machine *machine) {
    return !machine->session || machine->frozen || machine->unplugged;
}

static void trouble(Chaos *chaos, int index) {
    World *world = chaos->world;
    Machine *machine = &world->machines[index];
    double kind = world_random(world);
    if (is_troubled(machine) || machine->session->phase == SESSION_ENTERING) {
        return;
    }
    tally.faults++;
    chaos->fit_since[index] = world->now;
    chaos->mended[index] = world->now + 30 * pow(world_random(world), 3);
    if (kind < 0.15) {
        machine->delay = 0.3 * world_random(world);
        machine->jitter = machine->delay * world_random(world);
    } else if (kind < 0.35) {
        world_cut(world, machine);
    } else if (kind < 0.55) {
        machine->unplugged = true;
    } else if (kind < 0.75) {
        machine->frozen = true;
    } else {
        machine->unplugged = kind < 0.85; /* as when the power goes */
        world_kill(world, machine);
        chaos->lives[index]++;
    }
}

static void mend(Chaos *chaos, int index) {
    Machine *machine = &chaos->world->machines[index];
    machine->frozen = machine->unplugged = false;
    if (!machine->session) {
        world_restart(machine);
    }
}

static void give_order(Chaos *chaos, int index) {
    Machine *machine = &chaos->world->machines[index];
    int32_t faction = machine->match && !machine->frozen ? match_human(machine->match) : 0;
    Order order = {ORDER_SEND_CIRCLE, faction, .radius = WORLD_LIMIT * UNIT,
                   .to = place_star(chaos->mark_count % 7),
                   .count = FIRST_MARK + chaos->mark_count};
    if (faction && chaos->mark_count < MOST_MARKS && !match_order(machine->match, &order)) {
        chaos->marks[chaos->mark_count].machine = index;
        chaos->marks[chaos->mark_count++].life = chaos->lives[index];
    }
}

/* Times how long a player who has been fit for a while goes without word of a leader who is. */
static void watch_the_lead(Chaos *chaos) {
    const World *world = chaos->world;
    const Machine *witness = NULL;
    for (int i = 0; i < MACHINES; i++) {
        const Machine *machine = &world->machines[i];
        chaos->fit_since[i] = is_troubled(machine) ? world->now : chaos->fit_since[i];
        witness = i < MACHINES - 1 && world->now > chaos->fit_since[i] + 8 ? machine : witness;
    }
    int leader = witness ? witness->session->lobby.leader : chaos->leader;
    bool lacking = witness && lobby_is_running(&witness->session->lobby) &&
                   (leader == NOBODY || is_troubled(&world->machines[leader]));
    bool same = leader == chaos->leader || leader == NOBODY;
    chaos->leaderless = !lacking                        ? 0
                        : chaos->leaderless > 0 && same ? chaos->leaderless
                                                        : world->now;
    tally.longest_change = fmax(tally.longest_change, lacking ? world->now - chaos->leaderless : 0);
    tally.changes += !same;
    chaos->leader = same ? chaos->leader : leader;
}

static void stir(Chaos *chaos, bool rough) {
    World *world = chaos->world;
    for (int i = 0; i < MACHINES; i++) {
        bool leads = world->machines[i].session && session_leads(world->machines[i].session);
        if (rough && world_random(world) < (leads ? 0.02 : 0.007)) {
            trouble(chaos, i);
        } else if (world->now >= chaos->mended[i]) {
            mend(chaos, i);
        }
        if (rough && world_random(world) < 0.2) {
            give_order(chaos, i);
        }
    }
    world_run(world, 0.1);
    watch_the_lead(chaos);
}

static bool has_ended(const World *world) {
    bool ended = true;
    for (int i = 0; i < MACHINES; i++) {
        ended &= world->machines[i].session && world->machines[i].session->ending;
    }
    return ended;
}

/* Only an order whose machine has died since may be missing. */
static void check_orders(const Chaos *chaos, const Match *match) {
    int seen[MOST_MARKS] = {0};
    const OrderLog *log = match_log(match);
    for (int i = 0; i < log->order_count; i++) {
        int32_t mark = log->orders[i].order.count - FIRST_MARK;
        if (mark >= 0 && mark < MOST_MARKS) {
            seen[mark]++;
        }
    }
    for (int i = 0; i < chaos->mark_count; i++) {
        int index = chaos->marks[i].machine;
        int32_t faction = match_human(chaos->world->machines[index].match);
        bool owed = chaos->marks[i].life == chaos->lives[index] &&
                    !match_sim(match)->factions[faction].out &&
                    match_sim(match)->outcome == OUTCOME_PLAYING;
        assert_in_range(seen[i], owed, 1);
        tally.orders += seen[i];
    }
}

static void check_replay(const Match *match) {
    Error error;
    char *path = text_format("%s/chaos.sbreplay", scratch_folder());
    assert_true(recorder_write_whole(match, path, &error));
    Replay *replay = replay_load(path, &error);
    Match *again = replay_follow(replay, 1, &error);
    while (match_tick(again)) {
    }
    assert_null(match_fault(again));
    assert_int_equal(sim_hash(match_sim(again)), sim_hash(match_sim(match)));
    match_destroy(again);
    replay_destroy(replay);
    free(path);
}

static void check_against_sim(const Match *match, int32_t beats) {
    Error error;
    Match *alone = match_create(&(MatchSetup){.map = match_map(match),
                                              .seed = match_setup(match).seed,
                                              .threads = 1,
                                              .players = {NULL, "normal", "rusher", "easy"}},
                                &error);
    match_stop_after(alone, beats);
    while (match_tick(alone)) {
    }
    assert_int_equal(sim_hash(match_sim(alone)), sim_hash(match_sim(match)));
    match_destroy(alone);
    tally.like_sim++;
}

/* The host, two guests and a watcher. In every third match nobody has a window. */
static void play(uint64_t seed) {
    bool windows = seed % 3 != 0;
    int32_t beats = windows ? 180 : 300;
    Chaos chaos = {.world = world_open(windows, 1)};
    World *world = chaos.world;
    Session *host = world->machines[0].session;
    world->random = seed * 7919;
    world->delay = 0.02;
    if (windows) {
        host_set_player(host, 1, 1, NULL);
        host_set_player(host, 3, seed % 2, "easy");
        host_set_player(host, 2, 2 - seed % 2, NULL);
        session_sit(host, 1);
    }
    world_join(world, (SessionSetup){.keeps_time = windows, .player = windows ? NULL : "rusher"});
    world_join(world, (SessionSetup){.keeps_time = windows, .player = windows ? NULL : "easy"});
    world_join(world, (SessionSetup){.keeps_time = windows, .watches = true});
    host_begin_round(host, seed, beats);
    world_run(world, 0.05);
    for (double began = world->now; !has_ended(world);) {
        assert_true(world->now < began + 600);
        stir(&chaos, world->now < began + ROUGH_SECONDS);
    }
    const Match *first = world->machines[0].match;
    for (int i = 0; i < MACHINES; i++) {
        assert_int_equal(world->machines[i].session->ending, ENDING_AGREED);
        assert_int_equal(world->machines[i].session->self, i);
        assert_int_equal(sim_hash(match_sim(world->machines[i].match)), sim_hash(match_sim(first)));
        check_replay(world->machines[i].match);
    }
    check_orders(&chaos, first);
    if (!windows) {
        assert_int_equal(world->machines[0].session->lobby.stood_in, 0);
        check_against_sim(first, beats);
    }
    world_close(world);
}

static void every_survivor_ends_on_one_hash(void **state) {
    (void)state;
    int64_t matches = USUAL_MATCHES;
    const char *asked = getenv("CHAOS_MATCHES");
    assert_true(!asked || text_number(asked, 1, 1000000, &matches));
    for (int64_t seed = 1; seed <= matches; seed++) {
        play((uint64_t)seed);
    }
    print_message("%d matches, %d of them as in `sim`: %d faults, %d orders, and %d changes of "
                  "leader, the slowest in %.1f s\n",
                  (int)matches, tally.like_sim, tally.faults, tally.orders, tally.changes,
                  tally.longest_change);
    assert_true(tally.changes > matches && tally.orders > matches && tally.longest_change < 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_survivor_ends_on_one_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
