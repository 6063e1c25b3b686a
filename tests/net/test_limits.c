/* The limits of a hub, and of real connections on loopback. */
#include <stdio.h>
#include <stdlib.h>

#include "by_hand.h"
#include "net/hub.h"
#include "platform/file.h"
#include "platform/socket.h"
#include "support/check.h"

enum { NOT_REFUSED = -1, LARGEST_BYTES = 40000 };

static int refusals[MOST_PEERS];

static void note_refusal(void *context, int peer, const uint8_t *data, size_t size) {
    (void)context;
    if (size == 2 && data[0] == MESSAGE_REFUSED) {
        refusals[peer] = data[1];
    }
}

static void ignore(void *context, int peer) {
    (void)context;
    (void)peer;
}

static Bytes message;
static double now;

static int post(Hub *hub, int peer) {
    refusals[peer] = NOT_REFUSED;
    hub_receive(hub, peer, message.data, message.size, now);
    bytes_free(&message);
    return refusals[peer];
}

static int greet(Hub *hub, int peer, Message kind, int room) {
    char code[16];
    snprintf(code, sizeof code, "%d", room);
    hub_connect(hub, peer, now);
    write_greeting(&message, kind, code, (uint64_t)peer);
    int refusal = post(hub, peer);
    if (kind == MESSAGE_OPEN && refusal == NOT_REFUSED) {
        write_map(&message, 1);
        post(hub, peer);
        write_report(&message, 0, -1, 0);
        post(hub, peer);
    }
    return refusal;
}

static Hub *create(const char *only_code) {
    now = 0;
    return hub_create((HubOutput){NULL, note_refusal, ignore}, only_code);
}

static void pass_time(Hub *hub, double seconds) {
    for (double until = now + seconds; now < until;) {
        hub_update(hub, now += 0.5);
    }
}

static void rooms_are_counted(void **state) {
    (void)state;
    Hub *hub = create(NULL);
    int peer = 0;
    for (; peer < MOST_ROOMS; peer++) {
        assert_int_equal(greet(hub, peer, MESSAGE_OPEN, peer), NOT_REFUSED);
        write_begin(&message);
        post(hub, peer);
    }
    assert_int_equal(greet(hub, peer, MESSAGE_OPEN, 0), REFUSAL_CODE_TAKEN);
    assert_int_equal(greet(hub, peer, MESSAGE_OPEN, peer), REFUSAL_BUSY);
    pass_time(hub, AWAY_SECONDS + 1);
    assert_int_equal(hub_room_count(hub), MOST_ROOMS);
    assert_int_equal(greet(hub, peer, MESSAGE_OPEN, peer), NOT_REFUSED); /* for a deserted one */
    hub_destroy(hub);
}

static void a_room_that_nobody_comes_to_is_closed(void **state) {
    (void)state;
    Hub *hub = create(NULL);
    greet(hub, 0, MESSAGE_OPEN, 0);
    while (now <= EMPTY_ROOM_SECONDS) {
        assert_int_equal(hub_room_count(hub), 1);
        write_report(&message, 0, -1, 0);
        post(hub, 0);
        pass_time(hub, 5);
    }
    assert_int_equal(refusals[0], REFUSAL_EMPTY);
    hub_destroy(hub);
}

static void a_desktop_keeps_no_room_for_a_stranger(void **state) {
    (void)state;
    Hub *hub = create("0");
    assert_int_equal(greet(hub, 1, MESSAGE_OPEN, 1), REFUSAL_CONDUCT);
    assert_int_equal(greet(hub, 0, MESSAGE_OPEN, 0), NOT_REFUSED);
    hub_connect(hub, 1, now);
    pass_time(hub, GREETING_SECONDS + 1);
    assert_int_equal(refusals[1], REFUSAL_SILENT);
    hub_destroy(hub);
}

static void the_last_release_is_told_that_the_versions_differ(void **state) {
    (void)state;
    Hub *hub = create(NULL);
    for (int peer = 0; peer < 2; peer++) {
        size_t size = 0;
        char *bytes = file_read(peer ? SOURCE_DIR "/tests/golden/2/wire/from-guest.wire"
                                     : SOURCE_DIR "/tests/golden/2/wire/from-host.wire",
                                1 << 20, &size, &(Error){0});
        Reader all = reader_of(bytes, size), greeting = reader_block(&all);
        bytes_put(&message, greeting.data, greeting.left);
        hub_connect(hub, peer, now);
        assert_int_equal(post(hub, peer), 2); /* its number for that */
        free(bytes);
    }
    hub_destroy(hub);
}

/* Every room gives all the orders that it may, and nobody reads them. */
static void logs_keep_within_their_memory(void **state) {
    (void)state;
    enum { ROOMS = 200 };
    Hub *hub = create(NULL);
    for (int room = 0; room < ROOMS; room++) {
        greet(hub, room, MESSAGE_OPEN, room);
        write_begin(&message);
        post(hub, room);
    }
    int dropped = 0;
    while (dropped == 0 && now < 100) {
        pass_time(hub, 0.5);
        for (int room = 0; room < ROOMS; room++) {
            write_orders(&message, 1, 2 * ORDERS_A_BEAT);
            post(hub, room);
            write_report(&message, 1, 0, 0);
            post(hub, room);
        }
        assert_in_range(hub_log_bytes(hub), 1, ALL_LOG_BYTES + ROOMS * LOG_SHARE_BYTES);
        for (int room = 0; room < ROOMS && hub_log_bytes(hub) > ALL_LOG_BYTES * 3 / 4; room += 50) {
            dropped += greet(hub, ROOMS + room, MESSAGE_ENTER, room) == REFUSAL_TOO_LATE;
            hub_disconnect(hub, ROOMS + room);
        }
    }
    assert_true(dropped > 0);
    hub_destroy(hub);
}

typedef struct End {
    Sockets *sockets;
    int opened, received, closed;
} End;

static void on_opened(void *context, int id) {
    (void)id;
    ((End *)context)->opened++;
}

static void on_received(void *context, int id, const uint8_t *data, size_t size) {
    (void)id, (void)data, (void)size;
    ((End *)context)->received++;
}

static void on_closed(void *context, int id, const char *why) {
    (void)id, (void)why;
    ((End *)context)->closed++;
}

static SocketEvents events_of(End *end) {
    return (SocketEvents){.context = end,
                          .largest_message = LARGEST_BYTES,
                          .opened = on_opened,
                          .received = on_received,
                          .closed = on_closed};
}

static void serve_until(End *server, End *client, const int *count) {
    for (int round = 0; round < 20000 && !*count; round++) {
        sockets_serve(server->sockets, 0.002);
        sockets_serve(client->sockets, 0);
    }
    assert_int_equal(*count, 1);
}

static void connect_ends(End *server, End *client) {
    Error error;
    server->sockets = sockets_listen("127.0.0.1", 0, 2, events_of(server), &error);
    assert_non_null(server->sockets);
    SocketAddress address = {
        .host = "127.0.0.1",
        .port = sockets_port(server->sockets),
    };
    client->sockets = sockets_connect(&address, events_of(client), &error);
    assert_non_null(client->sockets);
    serve_until(server, client, &client->opened);
}

static uint8_t zeros[LARGEST_BYTES + 1];

static void a_message_that_is_too_large_closes_its_connection(void **state) {
    (void)state;
    End server = {0}, client = {0};
    connect_ends(&server, &client);
    sockets_send(client.sockets, 0, zeros, LARGEST_BYTES);
    sockets_send(client.sockets, 0, zeros, LARGEST_BYTES + 1);
    serve_until(&server, &client, &server.closed);
    assert_int_equal(server.received, 1);
    sockets_destroy(client.sockets);
    sockets_destroy(server.sockets);
}

static void whoever_does_not_read_is_cut_off(void **state) {
    (void)state;
    End server = {0}, client = {0};
    connect_ends(&server, &client);
    int sent = 0;
    for (; sent < 2000 && !server.closed; sent++) {
        sockets_send(server.sockets, 0, zeros, LARGEST_BYTES);
        sockets_serve(server.sockets, sent > 200 ? 0.001 : 0);
    }
    assert_in_range(sent, 200, 1999);
    sockets_destroy(client.sockets);
    sockets_destroy(server.sockets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_are_counted),
        cmocka_unit_test(the_last_release_is_told_that_the_versions_differ),
        cmocka_unit_test(logs_keep_within_their_memory),
        cmocka_unit_test(a_room_that_nobody_comes_to_is_closed),
        cmocka_unit_test(a_desktop_keeps_no_room_for_a_stranger),
        cmocka_unit_test(a_message_that_is_too_large_closes_its_connection),
        cmocka_unit_test(whoever_does_not_read_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
