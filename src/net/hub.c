#include "net/hub.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "net/link.h"
#include "net/room/room.h"

/* Traffic is counted in bytes. It is earned with time and with each message from the room, so that
 * a match in lockstep may go as fast as its beats are answered. */
enum {
    MESSAGE_COST = 256,
    TRAFFIC_AT_ONCE = 4 << 20,
    TRAFFIC_A_SECOND = 64 << 10,
    ANSWER_EARNS = MESSAGE_BYTES,
};

/* With more connections than this, turns are twice as long and half as many. */
enum { BUSY_PEERS = 1500 };

/* A longer gap between two calls is the server's own stall, and is not made up. */
static const double STALL_SECONDS = 1;

typedef struct NamedRoom {
    char code[CODE_BYTES + 1];
    Room *room;
} NamedRoom;

typedef struct Peer {
    bool connected;
    Room *room; /* NULL until it has greeted */
    double heard;
    Allowance traffic;
} Peer;

struct Hub {
    HubOutput output;
    char only_code[CODE_BYTES + 1];
    Peer peers[MOST_PEERS];
    NamedRoom rooms[MOST_ROOMS];
    int room_count;
    size_t log_bytes;
    double now, turned; /* the second keeps to a steady grid */
    int turns;          /* in each round of them */
};

Hub *hub_create(HubOutput output, const char *only_code) {
    Hub *hub = memory_new(1, sizeof *hub);
    hub->output = output;
    hub->turns = 1;
    snprintf(hub->only_code, sizeof hub->only_code, "%s", only_code ? only_code : "");
    return hub;
}

static void close_room(Hub *hub, NamedRoom *named, Refusal why) {
    hub->log_bytes -= room_log_bytes(named->room);
    room_destroy(named->room, why);
    *named = hub->rooms[--hub->room_count];
}

void hub_destroy(Hub *hub) {
    while (hub->room_count) {
        close_room(hub, hub->rooms, REFUSAL_CLOSED);
    }
    free(hub);
}

int hub_room_count(const Hub *hub) {
    return hub->room_count;
}

size_t hub_log_bytes(const Hub *hub) {
    return hub->log_bytes;
}

static void send_message(void *context, int peer, const Bytes *message) {
    Hub *hub = context;
    allowance_earn(&hub->peers[peer].traffic, ANSWER_EARNS);
    hub->output.send(hub->output.context, peer, message->data, message->size);
}

static void dismiss(void *context, int peer, Refusal why) {
    Hub *hub = context;
    const uint8_t message[] = {MESSAGE_REFUSED, (uint8_t)why};
    hub->output.send(hub->output.context, peer, message, sizeof message);
    hub->output.close(hub->output.context, peer);
    hub->peers[peer] = (Peer){0};
}

/* A stall must be excused before anything that came during it is heard. */
static void keep_time(Hub *hub, double now) {
    if (now > hub->now + STALL_SECONDS) {
        for (int i = 0; i < hub->room_count; i++) {
            room_excuse(hub->rooms[i].room, now - hub->now);
        }
        hub->turned = now;
    }
    hub->now = now;
}

/* `before` is what the room's log took before it was last called. */
static void count_log(Hub *hub, Room *room, size_t before) {
    size_t others = hub->log_bytes - before, after = room_log_bytes(room);
    if (after > before) {
        room_shorten_log(room, others + after > ALL_LOG_BYTES ? LOG_SHARE_BYTES : ROOM_LOG_BYTES);
    }
    hub->log_bytes = others + room_log_bytes(room);
}

/* It takes as long however much of a code is right. */
static bool is_same_code(const char a[CODE_BYTES + 1], const char b[CODE_BYTES + 1]) {
    int difference = 0;
    for (int at = 0; at < CODE_BYTES; at++) {
        difference |= a[at] ^ b[at];
    }
    return !difference;
}

/* A server that is full gives up the room that has been deserted longest. NULL if there is none. */
static NamedRoom *open_room(Hub *hub, const char *code) {
    NamedRoom *oldest = hub->rooms;
    for (int i = 1; i < MOST_ROOMS && hub->room_count == MOST_ROOMS; i++) {
        bool older = room_last_heard(hub->rooms[i].room) < room_last_heard(oldest->room);
        oldest = older ? &hub->rooms[i] : oldest;
    }
    if (hub->room_count == MOST_ROOMS) {
        if (hub->now < room_last_heard(oldest->room) + AWAY_SECONDS) {
            return NULL;
        }
        close_room(hub, oldest, REFUSAL_EMPTY);
    }
    NamedRoom *named = &hub->rooms[hub->room_count++];
    *named = (NamedRoom){.room = room_create((RoomPost){hub, send_message, dismiss}, hub->now)};
    snprintf(named->code, sizeof named->code, "%s", code);
    return named;
}

static Refusal greet(Hub *hub, int peer, Reader *reader) {
    uint8_t kind = reader_u8(reader);
    bool opens = kind == MESSAGE_OPEN, greets = opens || kind == MESSAGE_ENTER;
    if (!greets || reader_u16(reader) != WIRE_VERSION) {
        return greets ? REFUSAL_VERSION : REFUSAL_CONDUCT;
    }
    char *text = reader_text(reader), code[CODE_BYTES + 1] = "";
    snprintf(code, sizeof code, "%s", link_is_code(text) ? text : "");
    free(text);
    NamedRoom *named = NULL;
    for (int i = 0; i < hub->room_count; i++) {
        named = is_same_code(hub->rooms[i].code, code) ? &hub->rooms[i] : named;
    }
    if (!named &&
        (!opens || !code[0] || (*hub->only_code && !is_same_code(hub->only_code, code)))) {
        return opens ? REFUSAL_CONDUCT : REFUSAL_NO_ROOM;
    }
    named = named ? named : open_room(hub, code);
    if (!named) {
        return REFUSAL_BUSY;
    }
    size_t before = room_log_bytes(named->room);
    hub->peers[peer].room = named->room;
    Refusal refusal = room_admit(named->room, peer, opens, reader, hub->now);
    count_log(hub, named->room, before);
    return refusal;
}

void hub_connect(Hub *hub, int peer, double now) {
    assert(peer >= 0 && peer < MOST_PEERS && !hub->peers[peer].connected);
    hub->peers[peer] =
        (Peer){.connected = true, .heard = now, .traffic = allowance_full(TRAFFIC_AT_ONCE)};
}

void hub_receive(Hub *hub, int peer, const uint8_t *data, size_t size, double now) {
    Peer *from = &hub->peers[peer];
    Room *room = from->room;
    if (!from->connected) {
        return;
    }
    keep_time(hub, now);
    allowance_earn(&from->traffic, (now - from->heard) * TRAFFIC_A_SECOND);
    from->heard = now;
    Reader reader = reader_of(data, size);
    if (size > MESSAGE_BYTES || !allowance_spend(&from->traffic, (double)size + MESSAGE_COST)) {
        hub_disconnect(hub, peer);
        dismiss(hub, peer, REFUSAL_CONDUCT);
    } else if (room) {
        size_t before = room_log_bytes(room);
        room_receive(room, peer, &reader, now);
        count_log(hub, room, before);
    } else {
        Refusal refusal = greet(hub, peer, &reader);
        if (refusal != REFUSAL_NONE) {
            dismiss(hub, peer, refusal);
        }
    }
}

void hub_disconnect(Hub *hub, int peer) {
    if (hub->peers[peer].room) {
        room_disconnect(hub->peers[peer].room, peer);
    }
    hub->peers[peer] = (Peer){0};
}

/* Returns how many connections there are. */
static int drop_strangers(Hub *hub) {
    int count = 0;
    for (int i = 0; i < MOST_PEERS; i++) {
        const Peer *peer = &hub->peers[i];
        count += peer->connected;
        if (peer->connected && !peer->room && hub->now > peer->heard + GREETING_SECONDS) {
            dismiss(hub, i, REFUSAL_SILENT);
        }
    }
    return count;
}

double hub_update(Hub *hub, double now) {
    keep_time(hub, now);
    int turns = (int)floor((now - hub->turned) * TURNS_A_SECOND);
    if (turns >= hub->turns) {
        hub->turned += (double)turns / TURNS_A_SECOND;
        hub->turns = drop_strangers(hub) > BUSY_PEERS ? 2 : 1;
        for (int i = hub->room_count - 1; i >= 0; i--) {
            Room *room = hub->rooms[i].room;
            size_t before = room_log_bytes(room);
            Refusal why = room_turn(room, turns, now);
            count_log(hub, room, before);
            if (why != REFUSAL_NONE && !(why == REFUSAL_EMPTY && *hub->only_code)) {
                close_room(hub, &hub->rooms[i], why);
            }
        }
    }
    return hub->turned + (double)hub->turns / TURNS_A_SECOND;
}
