/* What the cursor foretells, held against the simulation in seeded random skies. Each case sends
 * either just enough or the most that is called too few, so every one tests an edge of the range.
 * Give a number of cases as the argument for a longer run, which prints its figures. */
#include <stdlib.h>

#include "base/text.h"
#include "command/order_words.h"
#include "command/planner.h"
#include "map/map.h"
#include "support/check.h"

enum { STARS = 7, ME = 1 };

static int64_t case_count = 200;
static bool verbose;

static void print_ends(FILE *out, Random *random, int32_t reach) {
    int32_t x = random_between(random, -500, 500), y = random_between(random, -500, 500);
    fprintf(out, "x1 = %d\ny1 = %d\nx2 = %d\n", x, y, x + random_between(random, -reach, reach));
    fprintf(out, "y2 = %d\n", y + random_between(random, -reach, reach));
}

static void print_terrain(FILE *out, Random *random) {
    if (random_below(random, 3)) {
        fputs("[wall w]\n", out);
        print_ends(out, random, 450);
        fputs(random_below(random, 2) ? "open = 8\nshut = 12\n" : "", out);
    }
    if (random_below(random, 3) == 0) {
        fputs("[wormhole h]\n", out);
        print_ends(out, random, 700);
    }
    if (random_below(random, 2)) {
        fprintf(out, "[nova n]\nx = %d\nradius = 250\n", random_between(random, -400, 400));
        fprintf(out, "y = 0\nevery = %d\n", random_between(random, 8, 50));
        fputs((const char *[]){"", "kills = 30\n", "empties = yes\n"}[random_below(random, 3)],
              out);
    }
}

/* Each faction has a star far away too, so that none goes out. */
static Map *try_sky(Random *random, bool terrain) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fprintf(out, "[map]\nformat = %d\nname = Sky\n", terrain ? 2 : 1);
    for (int i = 0; i < STARS; i++) {
        int32_t owner = i < 2 ? ME : random_below(random, FACTION_SLOTS);
        fprintf(out, "[star s%d]\nmax_level = 4\nx = %d\n", i, random_between(random, -700, 700));
        fprintf(out, "y = %d\n", random_between(random, -600, 600));
        if (owner) {
            fprintf(out, "owner = %d\nlevel = %d\n", owner, random_between(random, 1, 3));
            fprintf(out, "troops = %d\n", random_between(random, 0, i < 2 ? 700 : 260));
        }
        if (terrain && random_below(random, 8) == 0) {
            fputs("orbit = 480\n", out);
        }
    }
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        fprintf(out, "[star far%d]\nx = %d\ny = 2500\nowner = %d\n", faction, faction * 400,
                faction);
    }
    if (terrain) {
        print_terrain(out, random);
    }
    char *text = text_stream_end(&stream);
    Error error;
    Map *map = map_parse(text, stream.size, "sky", &error);
    free(text);
    return map;
}

static Match *open_match(Map *map, uint64_t seed, int32_t swarm) {
    Error error;
    MatchSetup setup = {map, seed, swarm, .threads = 1, .players = {NULL, "human", "idle", "idle"}};
    Match *match = match_create(&setup, &error);
    assert_non_null(match);
    map_destroy(map);
    return match;
}

static void stir(Match *match, Random *random, int32_t target) {
    const Sim *sim = match_sim(match);
    for (int32_t orders = random_below(random, 5); orders > 0; orders--) {
        Order order = {.star = random_between(random, 2, STARS - 1)};
        order.faction = sim->stars[order.star].owner;
        order.kind = random_below(random, 8) ? ORDER_SEND_GARRISON : ORDER_RALLY;
        order.to = place_star(random_below(random, 2) ? target : random_below(random, STARS));
        order.count = random_between(random, 20, 260) * sim->swarm;
        order.guard = random_below(random, 4) == 0;
        match_order(match, &order);
        for (int32_t ticks = random_below(random, 150); ticks > 0; ticks--) {
            match_tick(match);
        }
    }
}

static void make_preview(OrderPreview *preview, Match *match, const Selection *selection,
                         int32_t target, SendOptions options, const Path *path) {
    order_preview_make(preview, match_sim(match), match_groups(match), match_plans(match, ME),
                       selection, place_star(target), options, path);
}

typedef struct Upshot {
    int32_t peak, done; /* the highest level that the player raised it to, and when */
    bool fell, razed;   /* to anything; and to troops */
} Upshot;

static bool is_settled(Match *match, int32_t target) {
    const GroupList *groups = match_groups(match);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        if (group->to.star == target && group->spends) {
            return false;
        }
    }
    return match_plans(match, ME)->count == 0;
}

static Upshot play_out(Match *match, int32_t target) {
    const Sim *sim = match_sim(match);
    Upshot upshot = {0};
    while (sim->tick % TICKS_PER_BEAT || !is_settled(match, target)) {
        assert_true(match_tick(match));
        assert_in_range(sim->tick, 0, 20000);
        planner_run(match, ME);
        for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
            bool raised = event->kind == EVENT_BUILD || event->kind == EVENT_UPGRADE;
            if (event->star == target && raised && event->faction == ME) {
                upshot.peak = max_i32(upshot.peak, event->count);
                upshot.done = sim->tick;
            }
            upshot.fell |= event->star == target && event->kind == EVENT_DESTROY;
            upshot.razed |= event->star == target && event->kind == EVENT_DESTROY && event->faction;
        }
    }
    return upshot;
}

typedef struct Tally {
    int told[VERDICT_TOO_FEW + 1], wrong;
    int narrow; /* ranges of no more than two fifths of a star */
    int timed, late_or_early, worst_ticks;
} Tally;

static void run_case(Tally *tally, uint64_t seed, bool terrain) {
    Random random = {seed};
    Map *map = NULL;
    while (!map) {
        map = try_sky(&random, terrain);
    }
    Match *match = open_match(map, seed, seed % 16 ? 1 : 10);
    const Sim *sim = match_sim(match);
    int32_t target = random_between(&random, 1, STARS - 1);
    stir(match, &random, target);
    Selection selection = {.faction = ME, .stars = {true, random_below(&random, 2)}};
    Path path = {.count = random_below(&random, 5) == 0, .turns = {{0, 760 * UNIT}}};
    path.turns[0] =
        sim_routes(sim) ? routes_nearest(sim_routes(sim), path.turns[0]) : path.turns[0];
    SendOptions options = {random_below(&random, 4) ? SEND_PLAIN : SEND_TOGETHER, .enough = true};
    OrderPreview preview = {0};
    make_preview(&preview, match, &selection, target, options, &path);
    bool raid = false;
    if (preview.waits || random_below(&random, 2)) {
        options = (SendOptions){options.mode, .percent = 101};
        raid = random_below(&random, 2) && preview.verb == VERB_ATTACK;
        do {
            options.percent--;
            make_preview(&preview, match, &selection, target, options, &path);
        } while (options.percent > 1 &&
                 order_preview_verdict(&preview, raid ? preview.ruin : preview.need) !=
                     VERDICT_TOO_FEW);
    }
    Need need = raid ? preview.ruin : preview.need;
    Verdict verdict = order_preview_verdict(&preview, need);
    if (preview.verb != VERB_NONE && (verdict == VERDICT_ENOUGH || verdict == VERDICT_TOO_FEW)) {
        assert_null(planner_accept(match, &preview, &selection));
        Upshot upshot = play_out(match, target);
        bool done = raid            ? upshot.razed
                    : preview.level ? upshot.peak >= preview.level
                                    : !upshot.fell;
        tally->told[verdict]++;
        tally->narrow += need.most - need.least <= sim->cost * 2 / 5;
        if (done != (verdict == VERDICT_ENOUGH)) {
            OrderWords words = order_words(&preview);
            print_message("seed %d: %s; %s; %s; %s (raid %d, path %d)\n", (int)seed,
                          words.action.text, words.detail.text, words.verdict.text,
                          words.warning.text, raid, path.count);
            tally->wrong++;
        }
        /* With no doubt about the count, the last troop to land is the one that finishes the job.
         */
        if (options.enough && done && need.least == sim->cost && need.most == sim->cost) {
            int32_t off = abs(upshot.done - preview.lands);
            tally->timed++;
            tally->late_or_early += off > 3 * TICKS_PER_SECOND;
            tally->worst_ticks = max_i32(tally->worst_ticks, off);
        }
    }
    order_preview_free(&preview);
    match_destroy(match);
}

static void run_cases(bool terrain) {
    Tally tally = {0};
    for (int64_t seed = 1; seed <= case_count; seed++) {
        run_case(&tally, (uint64_t)seed, terrain);
    }
    int told = tally.told[VERDICT_ENOUGH] + tally.told[VERDICT_TOO_FEW];
    if (verbose) {
        print_message("%d enough, %d too few, %d wrong, %d narrow; %d of %d over 3 s off, at worst "
                      "%d ticks\n",
                      tally.told[VERDICT_ENOUGH], tally.told[VERDICT_TOO_FEW], tally.wrong,
                      tally.narrow, tally.late_or_early, tally.timed, tally.worst_ticks);
    }
    assert_true(tally.told[VERDICT_ENOUGH] > case_count / 6);
    assert_true(tally.told[VERDICT_TOO_FEW] > case_count / 6);
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.narrow > told / 2);
    assert_true(tally.timed > 0 && tally.late_or_early <= tally.timed / 10);
}

static void it_comes_true_under_an_empty_sky(void **state) {
    (void)state;
    run_cases(false);
}

static void it_comes_true_on_terrain(void **state) {
    (void)state;
    run_cases(true);
}

static void it_counts_what_a_star_makes_during_the_flight(void **state) {
    (void)state;
    static const char text[] = "[map]\nformat = 1\nname = Forecast\n"
                               "[star mine]\nx = -350\ny = 0\nowner = 1\ntroops = 280\n"
                               "[star theirs]\nx = 350\ny = 0\nowner = 2\nlevel = 4\n"
                               "max_level = 4\ntroops = 100\n";
    Error error;
    Match *match = open_match(map_parse(text, sizeof text - 1, "forecast", &error), 1, 1);
    Selection selection = {.faction = ME, .stars = {true}};
    OrderPreview preview = {0};
    make_preview(&preview, match, &selection, 1, (SendOptions){0}, &(Path){0});
    OrderWords words = order_words(&preview);
    assert_string_equal(words.detail.text, "280 troops go, there in 0:15");
    assert_memory_equal(words.verdict.text, "too few by ", 11);
    assert_null(planner_accept(match, &preview, &selection));
    assert_false(play_out(match, 1).fell);
    order_preview_free(&preview);
    match_destroy(match);
}

int main(int argc, char **argv) {
    verbose = argc > 1 && text_number(argv[1], 1, 1000000, &case_count);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_counts_what_a_star_makes_during_the_flight),
        cmocka_unit_test(it_comes_true_under_an_empty_sky),
        cmocka_unit_test(it_comes_true_on_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
