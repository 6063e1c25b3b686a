#include "match/bout.h"

#include <string.h>

#include "replay/recorder.h"

const char BOUT_MAP[] = "[map]\nformat = 1\nsymmetry = rotate3\n"
                        "[star home]\nx = 0\ny = 300\nowner = 1\ntroops = 150\n"
                        "[star side]\nx = 0\ny = -260\n"
                        "[star hub]\nx = 0\ny = 0\nmax_level = 3\n";

Match *bout_start(const char *one, const char *two, const char *three, int32_t swarm) {
    scratch_folder();
    Error error;
    Map *map = map_parse(BOUT_MAP, strlen(BOUT_MAP), "bout.ini", &error);
    assert_non_null(map);
    design_set_text(&map->name, "bout");
    MatchSetup setup = {.map = map,
                        .seed = 7,
                        .swarm = swarm,
                        .threads = 1,
                        .players = {NULL, one, two, three},
                        .live = true,
                        .commands_allowed = true,
                        .tag = "level 3"};
    Match *match = match_create(&setup, &error);
    map_destroy(map);
    assert_non_null(match);
    return match;
}

void bout_play(Match *match, int32_t tick) {
    while (match_sim(match)->tick < tick && match_tick(match)) {
    }
}

const char *bout_record(Match *match, const char *name) {
    Error error;
    Recorder *recorder = recorder_create(match, scratch_path(name), &error);
    assert_true(recorder && recorder_finish(recorder, &error));
    recorder_destroy(recorder);
    return scratch_path(name);
}

static Point random_point(Random *random) {
    int32_t x = random_between(random, -400 * UNIT, 400 * UNIT);
    return (Point){x, random_between(random, -400 * UNIT, 400 * UNIT)};
}

static Place random_place(const Sim *sim, Random *random) {
    int32_t star = random_between(random, NO_STAR, sim->star_count - 1);
    return star == NO_STAR ? place_point(random_point(random)) : place_star(star);
}

Order bout_random_order(const Sim *sim, Random *random) {
    Order order = {.kind = (OrderKind)random_below(random, ORDER_RESIGN)};
    order.faction = random_between(random, 1, MAX_FACTIONS);
    order.star = random_below(random, sim->star_count);
    order.centre = random_point(random);
    order.radius = random_below(random, 500 * UNIT);
    order.bound = random_place(sim, random);
    order.to = random_place(sim, random);
    order.count = random_below(random, 3) ? random_between(random, 1, sim->cost) : ALL_TROOPS;
    order.guard = random_below(random, 4) == 0;
    return order;
}
