#include "sample.h"

#include <string.h>

#include "base/memory.h"
#include "net/host.h"
#include "room.h"
#include "support/check.h"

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
        if (one.data[0] == ENVELOPE_PULSE) {
            continue;
        }
        bytes_put_block(out, one.data, one.left);
        if ((one.data[0] == ENVELOPE_TO || one.data[0] == ENVELOPE_FROM) &&
            one.data[3] == MESSAGE_WELCOME) {
            memset(out->data + out->size - TOKEN_BYTES, 0, TOKEN_BYTES);
        }
    }
}

void sample_record(Bytes ways[SAMPLE_WAYS]) {
    Room *room = room_open(false, 2);
    Session *host = room->machines[0].session;
    Error error;
    Map *map = map_parse(map_text, sizeof map_text - 1, "map", &error);
    host_set_map(host, map, &error);
    map_destroy(map);
    host_set_player(host, 1, 0, "idle");
    Machine *guest = room_join(room, (SessionSetup){.name = "Ann", .capacity = 70000});
    room_join(room, (SessionSetup){0}); /* who finds the room full */
    session_rename(guest->session, "Añn");
    session_sit(guest->session, 2);
    host_begin_round(host, 7, 0);
    room_run(room, 0.1);
    session_pause(guest->session, true);
    session_signal(guest->session, SIGNAL_ATTACK, (Point){-5, 6});
    for (int i = 0; i < COUNT_OF(orders); i++) {
        assert_null(match_order(guest->match, &orders[i]));
    }
    room_run(room, 0.2);
    session_pause(guest->session, false);
    room_run(room, 0.1);
    assert_null(match_order(guest->match, &(Order){.kind = ORDER_RESIGN, .faction = 2}));
    room_run(room, 0.2);
    assert_int_equal(guest->session->ending, ENDING_AGREED);
    for (int i = 0; i < 2; i++) {
        copy_lane(&room->machines[i].up, ways++);
        copy_lane(&room->machines[i].down, ways++);
    }
    room_close(room);
}
