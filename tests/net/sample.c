#include "sample.h"

#include "base/memory.h"
#include "net/host.h"
#include "support/check.h"
#include "world.h"

const char *const sample_files[SAMPLE_WAYS] = {"from-host.wire", "to-host.wire", "from-guest.wire",
                                               "to-guest.wire"};

static const char map_text[] = "[map]\nformat = 1\nname = Duel\n"
                               "[star a]\nx = -100\ny = 0\nowner = 1\ntroops = 9\n"
                               "[star b]\nx = 100\ny = 0\nowner = 2\ntroops = 9\n";

static const Order orders[] = {
    {.kind = ORDER_SEND_GARRISON, .faction = 2, .star = 1, .to = {.star = 0}, .count = 3},
    {.kind = ORDER_SEND_CIRCLE,
     .faction = 2,
     .centre = {100 * UNIT, 0},
     .radius = 60 * UNIT,
     .to = {.star = NO_STAR, .at = {0, 50 * UNIT}},
     .count = 2},
    {.kind = ORDER_SEND_GROUP,
     .faction = 2,
     .centre = {100 * UNIT, 0},
     .radius = 60 * UNIT,
     .bound = {.star = 0},
     .to = {.star = 1},
     .count = 1,
     .guard = true},
    {.kind = ORDER_RALLY, .faction = 2, .star = 1, .to = {.star = 0}},
};

static void copy_lane(const Lane *lane, Bytes *out) {
    for (Reader all = reader_of(lane->bytes.data, lane->bytes.size); all.left;) {
        reader_u64(&all);
        Reader one = reader_block(&all);
        bytes_put_block(out, one.data, one.left);
    }
}

void sample_record(Bytes ways[SAMPLE_WAYS]) {
    World *world = world_open(true, 2);
    Session *host = world->machines[0].session;
    Error error;
    Map *map = map_parse(map_text, sizeof map_text - 1, "map", &error);
    host_set_map(host, map, &error);
    map_destroy(map);
    host_set_player(host, 1, 0, "idle");
    Machine *guest = world_join(world, (SessionSetup){.name = "Ann", .capacity = 70000});
    world_join(world, (SessionSetup){0}); /* who finds the room full */
    session_rename(guest->session, "Añn");
    session_sit(guest->session, 2);
    host_begin_round(host, 7, 0);
    world_run(world, 0.3);
    session_pause(guest->session, true);
    session_signal(guest->session, (Signal){SIGNAL_ATTACK, {-5, 6}});
    for (int i = 0; i < COUNT_OF(orders); i++) {
        assert_null(match_order(guest->match, &orders[i]));
    }
    world_run(world, 0.5);
    session_pause(guest->session, false);
    world_run(world, 0.3);
    assert_null(match_order(guest->match, &(Order){.kind = ORDER_RESIGN, .faction = 2}));
    world_run(world, 0.5);
    assert_int_equal(guest->session->ending, ENDING_AGREED);
    for (int i = 0; i < 2; i++) {
        copy_lane(&world->machines[i].up, ways++);
        copy_lane(&world->machines[i].down, ways++);
    }
    world_close(world);
}
