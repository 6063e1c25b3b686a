/* The limits of a hub, and of real connections on loopback. */
#include <stdio.h>

#include "net/hub.h"
#include "platform/socket.h"
#include "support/check.h"

enum { NOT_REFUSED = -1 };

static int refusals[MOST_PEERS];

static void note_refusal(void *context, int peer, const uint8_t *data, size_t size) {
    (void)context;
    if (size == 2 && data[0] == ENVELOPE_REFUSED) {
        refusals[peer] = data[1];
    }
}

static void ignore(void *context, int peer) {
    (void)context;
    (void)peer;
}

static int greet(Hub *hub, int peer, Envelope kind, int room) {
    char code[16];
    snprintf(code, sizeof code, "%d", room);
    Bytes bytes = {0};
    bytes_put_u8(&bytes, (uint8_t)kind);
    bytes_put_u16(&bytes, ENVELOPE_VERSION);
    bytes_put_text(&bytes, code);
    bytes_put_u8(&bytes, 0);
    refusals[peer] = NOT_REFUSED;
    hub_connect(hub, peer, 0);
    hub_receive(hub, peer, bytes.data, bytes.size, 0);
    bytes_free(&bytes);
    return refusals[peer];
}

static void rooms_and_their_people_are_counted(void **state) {
    (void)state;
    Hub *hub = hub_create((HubOutput){NULL, note_refusal, ignore}, -1);
    int peer = 0;
    for (; peer < MOST_ROOMS; peer++) {
        assert_int_equal(greet(hub, peer, ENVELOPE_OPEN, peer), NOT_REFUSED);
    }
    assert_int_equal(greet(hub, peer, ENVELOPE_OPEN, peer), REFUSAL_BUSY);
    for (int people = 1; people < ROOM_PEOPLE; people++) {
        assert_int_equal(greet(hub, peer++, ENVELOPE_ENTER, 0), NOT_REFUSED);
    }
    assert_int_equal(greet(hub, peer, ENVELOPE_ENTER, 0), REFUSAL_FULL);
    hub_disconnect(hub, 0, 0);
    assert_int_equal(refusals[peer - 1], REFUSAL_HOST_GONE);
    assert_int_equal(greet(hub, peer, ENVELOPE_OPEN, peer), NOT_REFUSED);
    hub_destroy(hub);
}

static void a_room_that_nobody_comes_to_is_closed(void **state) {
    (void)state;
    Hub *hub = hub_create((HubOutput){NULL, note_refusal, ignore}, -1);
    greet(hub, 0, ENVELOPE_OPEN, 0);
    for (int now = 0; now <= EMPTY_ROOM_SECONDS + 5; now += 5) {
        assert_int_equal(hub_room_count(hub), 1);
        hub_receive(hub, 0, &(uint8_t){ENVELOPE_PULSE}, 1, now);
        hub_update(hub, now);
    }
    assert_int_equal(refusals[0], REFUSAL_EMPTY);
    hub_destroy(hub);
}

static void a_desktop_keeps_no_room_for_a_stranger(void **state) {
    (void)state;
    Hub *hub = hub_create((HubOutput){NULL, note_refusal, ignore}, 0);
    assert_int_equal(greet(hub, 1, ENVELOPE_OPEN, 1), REFUSAL_CONDUCT);
    assert_int_equal(greet(hub, 0, ENVELOPE_OPEN, 0), NOT_REFUSED);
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
                          .largest_message = GUEST_MESSAGE_BYTES,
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
        .host = "127.0.0.1", .port = sockets_port(server->sockets), .path = "/"};
    client->sockets = sockets_connect(&address, events_of(client), &error);
    assert_non_null(client->sockets);
    serve_until(server, client, &client->opened);
}

static uint8_t zeros[GUEST_MESSAGE_BYTES + 1];

static void a_message_that_is_too_large_closes_its_connection(void **state) {
    (void)state;
    End server = {0}, client = {0};
    connect_ends(&server, &client);
    sockets_send(client.sockets, 0, zeros, GUEST_MESSAGE_BYTES);
    sockets_send(client.sockets, 0, zeros, GUEST_MESSAGE_BYTES + 1);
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
        sockets_send(server.sockets, 0, zeros, GUEST_MESSAGE_BYTES);
        sockets_serve(server.sockets, sent > 200 ? 0.001 : 0);
    }
    assert_in_range(sent, 200, 1999);
    sockets_destroy(client.sockets);
    sockets_destroy(server.sockets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_and_their_people_are_counted),
        cmocka_unit_test(a_room_that_nobody_comes_to_is_closed),
        cmocka_unit_test(a_desktop_keeps_no_room_for_a_stranger),
        cmocka_unit_test(a_message_that_is_too_large_closes_its_connection),
        cmocka_unit_test(whoever_does_not_read_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
