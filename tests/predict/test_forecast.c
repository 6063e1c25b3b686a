/* What the cursor foretells, held against the simulation in seeded random skies. Each case asks
 * about an order of a random size, which shows how often the forecast commits. Then it plays that
 * order, or one at an edge of the range: the fewest that are called enough, or the most that are
 * called too few. For a longer run that prints its figures, give the number of cases of each kind
 * of sky, and perhaps the first seed. */
#include <stdlib.h>

#include "base/text.h"
#include "command/order_words.h"
#include "command/planner.h"
#include "command/rehearsal.h"
#include "map/map.h"
#include "support/check.h"

enum { STARS = 7, ME = 1, LONGEST_PLAY = 700 * TICKS_PER_BEAT };

static int64_t case_count = 200, first_seed = 1;
static bool verbose;

/* In whole units. */
static Point near_to(Random *random, Point at, int32_t reach) {
    int32_t x = at.x + random_between(random, -reach, reach);
    return (Point){x, at.y + random_between(random, -reach, reach)};
}

static void print_piece(FILE *out, const char *title, Point from, Point to) {
    fprintf(out, "[%s]\nx1 = %d\ny1 = %d\nx2 = %d\ny2 = %d\n", title, from.x, from.y, to.x, to.y);
}

static void print_gate(FILE *out, Random *random, const char *title, Point from, Point to) {
    print_piece(out, title, from, to);
    bool even = random_below(random, 2);
    fprintf(out, "open = %d\n", even ? 8 : random_between(random, 4, 24));
    fprintf(out, "shut = %d\n", even ? 8 : random_between(random, 1, 40));
    fprintf(out, "shift = %d\n", even ? 8 * random_below(random, 2) : random_below(random, 40));
}

/* A wall, a gate, or two gates that cross, touch end to end, or touch side by side. */
static void print_walls(FILE *out, Random *random, Point middle) {
    Point arm = near_to(random, (Point){0, 0}, 250), other = near_to(random, (Point){0, 0}, 250);
    Point from = point_minus(middle, arm), to = point_plus(middle, arm);
    Point aside = near_to(random, (Point){0, 0}, 50);
    int32_t kind = random_below(random, 8);
    if (kind < 2) {
        print_piece(out, "wall w", from, to);
    } else if (kind < 7) {
        print_gate(out, random, "wall g", from, kind == 5 ? middle : to);
    }
    if (kind == 4) {
        print_gate(out, random, "wall h", point_minus(middle, other), point_plus(middle, other));
    } else if (kind == 5) {
        print_gate(out, random, "wall h", middle, point_plus(middle, other));
    } else if (kind == 6) {
        print_gate(out, random, "wall h", point_plus(from, aside), point_plus(to, aside));
    }
}

static void print_nova(FILE *out, Random *random, const char *name, Point at) {
    static const int kills[] = {100, 100, 50, 20};
    bool minefield = random_below(random, 8) == 0;
    fprintf(out, "[nova %s]\nx = %d\ny = %d\n", name, at.x, at.y);
    fprintf(out, "radius = %d\n", random_between(random, 60, 300));
    fprintf(out, "every = %d\n", minefield ? 1 : random_between(random, 8, 50));
    fprintf(out, "kills = %d\n", minefield ? 3 : kills[random_below(random, 4)]);
    fprintf(out, "shift = %d\n", random_below(random, 50));
    fputs(random_below(random, 5) == 0 ? "empties = yes\n" : "", out);
}

/* It is laid about the way between two stars, so that it matters. */
static void print_terrain(FILE *out, Random *random, Point from, Point to) {
    Point middle = point_scaled(point_plus(from, to), 1, 2);
    print_walls(out, random, near_to(random, middle, 120));
    if (random_below(random, 3) == 0) {
        Point mouths[2] = {near_to(random, from, 200)};
        mouths[1] = near_to(random, to, 200);
        print_piece(out, "wormhole h", mouths[0], mouths[1]);
        if (random_below(random, 2)) {
            Point lid = near_to(random, mouths[random_below(random, 2)], 20);
            Point arm = near_to(random, (Point){0, 0}, 80);
            print_gate(out, random, "wall lid", point_minus(lid, arm), point_plus(lid, arm));
        }
    }
    if (random_below(random, 2)) {
        print_nova(out, random, "n", near_to(random, middle, 300));
    }
    if (random_below(random, 6) == 0) {
        print_nova(out, random, "m", near_to(random, to, 200));
    }
}

/* Each faction has a star far away too, so that none goes out. */
static Map *try_sky(Random *random, bool terrain, int32_t target) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fprintf(out, "[map]\nformat = %d\nname = Sky\n", terrain ? 2 : 1);
    Point places[STARS];
    for (int i = 0; i < STARS; i++) {
        int32_t owner = i < 2 ? ME : random_below(random, FACTION_SLOTS);
        places[i] = near_to(random, (Point){0, 0}, 650);
        fprintf(out, "[star s%d]\nmax_level = 4\nx = %d\ny = %d\n", i, places[i].x, places[i].y);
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
        print_terrain(out, random, places[0], places[target]);
    }
    char *text = text_stream_end(&stream);
    Error error;
    Map *map = map_parse(text, stream.size, "sky", &error);
    if (map && verbose && case_count == 1) {
        print_message("%s", text);
    }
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
    for (int32_t ticks = random_below(random, 100); ticks > 0; ticks--) {
        match_tick(match);
    }
    for (int32_t orders = random_between(random, -2, 4); orders > 0; orders--) {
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
    int32_t peak;   /* the highest level that the player raised it to */
    bool razed;     /* by troops */
    int32_t halved; /* the beat's tick by which half of the player's troops were out of the sky */
} Upshot;

static int32_t spenders_for(Match *match, int32_t target, int32_t faction) {
    const GroupList *groups = match_groups(match);
    int32_t troops = 0;
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        bool counts = faction ? group->owner == faction : group->spends;
        troops += counts && group->to.star == target ? group->count : 0;
    }
    return troops;
}

static Upshot play_out(Match *match, int32_t target) {
    const Sim *sim = match_sim(match);
    Upshot upshot = {0};
    int32_t sent = spenders_for(match, target, ME);
    for (int32_t end = sim->tick + LONGEST_PLAY; sim->tick < end;) {
        assert_true(match_tick(match));
        planner_run(match, ME);
        for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
            bool raised = event->kind == EVENT_BUILD || event->kind == EVENT_UPGRADE;
            if (event->star == target && raised && event->faction == ME) {
                upshot.peak = max_i32(upshot.peak, event->count);
            }
            upshot.razed |= event->star == target && event->kind == EVENT_DESTROY && event->faction;
        }
        if (sim->tick % TICKS_PER_BEAT != 0) {
            continue;
        }
        if (!upshot.halved && 2 * spenders_for(match, target, ME) <= sent) {
            upshot.halved = sim->tick;
        }
        if (spenders_for(match, target, 0) == 0 && match_plans(match, ME)->count == 0) {
            break;
        }
    }
    return upshot;
}

typedef struct Tally {
    int asked[2], undecided[2]; /* by whether a rival swarm was in flight */
    int told[VERDICT_TOO_FEW + 1], edges, rehearsed, overturned, planned, wrong;
    int asked_large, undecided_large; /* with none in flight, at swarm 10 or 100 */
    int timed, late_or_early, worst_ticks;
    int64_t ticks_off;
} Tally;

static bool rivals_fly(Match *match) {
    const GroupList *groups = match_groups(match);
    bool any = false;
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        any |= group->owner != ME;
    }
    return any;
}

/* Keeps just so many of the preview's troops, as it would draw them. */
static void trim(OrderPreview *preview, int32_t troops) {
    preview->troops = troops;
    for (int i = 0; i < preview->sender_count; i++) {
        preview->senders[i].troops = min_i32(preview->senders[i].troops, troops);
        troops -= preview->senders[i].troops;
    }
}

/* A flight that nothing thins is timed by its middle. */
static void time_flight(Tally *tally, const OrderPreview *preview, Upshot upshot, bool alone) {
    const Sender *sender = &preview->senders[0];
    if (alone && preview->sender_count == 1 && sender->flight.landed == 1000 &&
        sender->flight.ambush.rivals == 0 && preview->path.count == 0 && upshot.halved &&
        preview->verb != VERB_ATTACK) {
        int32_t off = abs(upshot.halved - TICKS_PER_BEAT / 2 - preview->lands);
        tally->timed++;
        tally->ticks_off += off;
        tally->late_or_early += off > 2 * TICKS_PER_SECOND;
        tally->worst_ticks = max_i32(tally->worst_ticks, off);
    }
}

static void play_case(Tally *tally, Match *match, const OrderPreview *preview,
                      const Selection *selection, bool raid) {
    Need need = raid ? preview->ruin : preview->need;
    Verdict verdict = order_preview_verdict(preview, need);
    bool alone = match_groups(match)->count == 0;
    assert_null(planner_accept(match, preview, selection));
    Upshot upshot = play_out(match, preview->to.star);
    bool done = raid             ? upshot.razed
                : preview->level ? upshot.peak >= preview->level
                                 : !upshot.razed;
    tally->told[verdict]++;
    tally->edges += preview->troops == need.most || preview->troops == need.least - 1;
    time_flight(tally, preview, upshot, alone);
    if (done != (verdict == VERDICT_ENOUGH)) {
        OrderWords words = order_words(preview);
        print_message("seed %d: star %d: %s; %s; %s; %s (%d to %d, raid %d, path %d, alone %d)\n",
                      (int)match_sim(match)->seed, preview->to.star, words.action.text,
                      words.detail.text, words.verdict.text, words.warning.text, need.least,
                      need.most, raid, preview->path.count, alone);
        tally->wrong++;
    }
}

/* Lets the cursor rest there until it has had its last word. */
static Verdict settle(Match *match, OrderPreview *preview, bool raid) {
    Rehearsal rehearsal = {0};
    rehearsal_begin(&rehearsal, match, preview, false);
    while (rehearsal_continue(&rehearsal, preview)) {
    }
    return order_preview_verdict(preview, raid ? preview->ruin : preview->need);
}

/* Makes it a job, if that goes now, or in a quiet sky waits only for a safe moment. */
static bool is_just_enough(OrderPreview *preview, Match *match, const Selection *selection,
                           SendOptions options) {
    OrderPreview job = {0};
    make_preview(&job, match, selection, preview->to.star,
                 (SendOptions){options.mode, .enough = true}, &preview->path);
    bool goes = job.verb != VERB_NONE && !job.follows &&
                order_preview_verdict(&job, job.need) == VERDICT_ENOUGH &&
                (!job.waits || match_groups(match)->count == 0);
    order_preview_free(goes ? preview : &job);
    *preview = goes ? job : *preview;
    return goes;
}

static void run_case(Tally *tally, uint64_t seed, bool terrain) {
    Random random = {seed};
    int32_t target = random_between(&random, 1, STARS - 1);
    Map *map = NULL;
    while (!map) {
        map = try_sky(&random, terrain, target);
    }
    Match *match = open_match(map, seed, seed % 16 ? 1 : seed % 256 ? 10 : 100);
    const Sim *sim = match_sim(match);
    stir(match, &random, target);
    Selection selection = {.faction = ME, .stars = {true, random_below(&random, 2)}};
    Path path = {.count = random_below(&random, 5) == 0, .turns = {{0, 760 * UNIT}}};
    path.turns[0] =
        sim_routes(sim) ? routes_nearest(sim_routes(sim), path.turns[0]) : path.turns[0];
    bool job = random_below(&random, 4) == 0 || seed % 8 == 1;
    SendOptions options = {.percent =
                               random_below(&random, 2) ? 0 : random_between(&random, 10, 90)};
    OrderPreview preview = {0};
    make_preview(&preview, match, &selection, target, options, &path);
    if (preview.lacking > 0) {
        options.mode = SEND_GUARD;
        make_preview(&preview, match, &selection, target, options, &path);
    }
    bool raid = random_below(&random, 2) && preview.verb == VERB_ATTACK;
    Need need = raid ? preview.ruin : preview.need;
    if (job && is_just_enough(&preview, match, &selection, options)) {
        tally->planned += preview.waits;
        play_case(tally, match, &preview, &selection, false);
    } else if (preview.verb != VERB_NONE && order_preview_verdict(&preview, need) != VERDICT_NONE) {
        Need ranges[2] = {preview.need, preview.ruin};
        bool close = settle(match, &preview, raid) == VERDICT_CLOSE, quiet = !rivals_fly(match);
        tally->asked[!quiet]++;
        tally->undecided[!quiet] += close;
        tally->asked_large += sim->swarm > 1 && quiet;
        tally->undecided_large += sim->swarm > 1 && quiet && close;
        int32_t edge = close ? 0 : random_below(&random, 3);
        int32_t troops = edge == 0 ? need.least - 1 : edge == 1 ? need.most : 0;
        if (troops > 0 && troops <= preview.troops) {
            preview.need = ranges[0];
            preview.ruin = ranges[1];
            trim(&preview, troops);
            close = settle(match, &preview, raid) == VERDICT_CLOSE;
        }
        Verdict by_range = order_preview_verdict(&preview, need);
        tally->rehearsed += by_range == VERDICT_CLOSE && !close;
        tally->overturned +=
            by_range != VERDICT_CLOSE &&
            by_range != order_preview_verdict(&preview, raid ? preview.ruin : preview.need);
        if (!close) {
            play_case(tally, match, &preview, &selection, raid);
        }
    }
    order_preview_free(&preview);
    match_destroy(match);
}

static void run_cases(bool terrain) {
    Tally tally = {0};
    for (int64_t seed = first_seed; seed < first_seed + case_count; seed++) {
        run_case(&tally, (uint64_t)seed, terrain);
    }
    if (verbose) {
        print_message("played %d called enough and %d called too few: %d wrong\n",
                      tally.told[VERDICT_ENOUGH], tally.told[VERDICT_TOO_FEW], tally.wrong);
        print_message("%d were at an edge, %d rehearsed, and %d waited for a safe moment\n",
                      tally.edges, tally.rehearsed, tally.planned);
        print_message("a rehearsal overturned the range %d times\n", tally.overturned);
        print_message("undecided: %d of %d with no rival swarm in flight (%d of %d above swarm 1), "
                      "and %d of %d with one\n",
                      tally.undecided[0], tally.asked[0], tally.undecided_large, tally.asked_large,
                      tally.undecided[1], tally.asked[1]);
        print_message("of %d flights, %d were over 2 s off; mean %d ticks, worst %d\n", tally.timed,
                      tally.late_or_early, (int)(tally.ticks_off / max_i32(tally.timed, 1)),
                      tally.worst_ticks);
    }
    assert_int_equal(tally.wrong, 0);
    assert_true(tally.overturned <= case_count / 500);
    assert_true(tally.told[VERDICT_ENOUGH] > case_count / 6);
    assert_true(tally.told[VERDICT_TOO_FEW] > case_count / 6);
    assert_true(tally.undecided[0] <= tally.asked[0] / 10);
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
    assert_string_equal(words.detail.text, "280 troops go, there in 0:14");
    assert_memory_equal(words.verdict.text, "too few by ", 11);
    assert_null(planner_accept(match, &preview, &selection));
    assert_false(play_out(match, 1).razed);
    order_preview_free(&preview);
    match_destroy(match);
}

int main(int argc, char **argv) {
    verbose = argc > 1 && text_number(argv[1], 1, 1000000, &case_count);
    verbose &= argc < 3 || text_number(argv[2], 1, 1000000000, &first_seed);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_counts_what_a_star_makes_during_the_flight),
        cmocka_unit_test(it_comes_true_under_an_empty_sky),
        cmocka_unit_test(it_comes_true_on_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
