#include "net/hub.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "net/link.h"

/* Traffic is counted in bytes. It is earned with time and with each message from the other side, so
 * that a match with no window may go as fast as its beats are answered. */
enum {
    MESSAGE_COST = 256,
    ANSWER_EARNS = 8 * 1024,
    GUEST_BURST = 128 * 1024,
    GUEST_A_SECOND = 16 * 1024,
    HOST_BURST = 16 * 1024 * 1024,
    HOST_A_SECOND = 128 * 1024,
};

static const double PULSE_SECONDS = 1, QUICK_PULSE_SECONDS = 0.1, SWEEP_SECONDS = 0.025;

typedef struct Room {
    char code[CODE_BYTES + 1];
    int peers[ROOM_PEOPLE]; /* the host first */
    int count;
    uint16_t last_number;
    double empty_since;
} Room;

typedef struct Peer {
    bool connected, quick_pulses;
    Room *room;
    uint16_t number; /* in its room; the host's is 0 */
    double heard, told;
    Allowance traffic;
} Peer;

struct Hub {
    HubOutput output;
    int own;
    Peer peers[MOST_PEERS + 1];
    Room *rooms[MOST_ROOMS];
    int room_count;
    double now, swept;
    Bytes message;
};

Hub *hub_create(HubOutput output, int own) {
    Hub *hub = memory_new(1, sizeof *hub);
    hub->output = output;
    hub->own = own;
    return hub;
}

void hub_destroy(Hub *hub) {
    for (int i = 0; i < hub->room_count; i++) {
        free(hub->rooms[i]);
    }
    bytes_free(&hub->message);
    free(hub);
}

int hub_room_count(const Hub *hub) {
    return hub->room_count;
}

static Bytes *begin(Hub *hub, Envelope kind) {
    hub->message.size = 0;
    bytes_put_u8(&hub->message, (uint8_t)kind);
    return &hub->message;
}

static void tell(Hub *hub, int peer) {
    hub->peers[peer].told = hub->now;
    hub->output.send(hub->output.context, peer, hub->message.data, hub->message.size);
}

static void dismiss(Hub *hub, int peer, Refusal why) {
    bytes_put_u8(begin(hub, ENVELOPE_REFUSED), (uint8_t)why);
    tell(hub, peer);
    hub->output.close(hub->output.context, peer);
    hub->peers[peer] = (Peer){0};
}

static void close_room(Hub *hub, Room *room) {
    for (int i = 1; i < room->count; i++) {
        dismiss(hub, room->peers[i], REFUSAL_HOST_GONE);
    }
    int at = 0;
    while (hub->rooms[at] != room) {
        at++;
    }
    hub->rooms[at] = hub->rooms[--hub->room_count];
    free(room);
}

/* Where a guest is among the room's peers, or 0. */
static int find_guest(const Hub *hub, const Room *room, uint16_t number) {
    int at = room->count - 1;
    while (at > 0 && hub->peers[room->peers[at]].number != number) {
        at--;
    }
    return at;
}

static void leave_room(Hub *hub, const Peer *peer) {
    Room *room = peer->room;
    if (room && peer->number == 0) {
        close_room(hub, room);
    } else if (room) {
        int at = find_guest(hub, room, peer->number);
        room->peers[at] = room->peers[--room->count];
        room->empty_since = hub->now;
        bytes_put_u16(begin(hub, ENVELOPE_LEFT), peer->number);
        tell(hub, room->peers[0]);
    }
}

static void drop(Hub *hub, int peer, Refusal why) {
    leave_room(hub, &hub->peers[peer]);
    dismiss(hub, peer, why);
}

/* It takes as long however much of a code is right. */
static Room *find_room(const Hub *hub, const char code[CODE_BYTES + 1]) {
    for (int i = 0; i < hub->room_count; i++) {
        int difference = 0;
        for (int at = 0; at < CODE_BYTES; at++) {
            difference |= hub->rooms[i]->code[at] ^ code[at];
        }
        if (!difference) {
            return hub->rooms[i];
        }
    }
    return NULL;
}

/* Passes the rest of a message to the host, or from it to one guest or with 0 to all. */
static void pass_on(Hub *hub, const Peer *sender, uint16_t to, const Reader *rest) {
    const Room *room = sender->room;
    bytes_put_u16(begin(hub, ENVELOPE_FROM), sender->number);
    bytes_put(&hub->message, rest->data, rest->left);
    for (int i = 0; i < room->count; i++) {
        Peer *peer = &hub->peers[room->peers[i]];
        if (sender->number ? i == 0 : i > 0 && (!to || peer->number == to)) {
            allowance_earn(&peer->traffic, ANSWER_EARNS);
            tell(hub, room->peers[i]);
        }
    }
}

static void open_room(Hub *hub, int peer, const char code[CODE_BYTES + 1], bool quick_pulses) {
    Room *room = hub->rooms[hub->room_count++] = memory_new(1, sizeof *room);
    *room = (Room){.peers = {peer}, .count = 1, .empty_since = hub->now};
    memcpy(room->code, code, sizeof room->code);
    hub->peers[peer].room = room;
    hub->peers[peer].quick_pulses = quick_pulses;
    hub->peers[peer].traffic = allowance_full(HOST_BURST);
    begin(hub, ENVELOPE_OPENED);
    tell(hub, peer);
}

static void enter_room(Hub *hub, int peer, Room *room, const Reader *hello) {
    do {
        room->last_number++;
    } while (!room->last_number || find_guest(hub, room, room->last_number));
    hub->peers[peer].room = room;
    hub->peers[peer].number = room->last_number;
    room->peers[room->count++] = peer;
    pass_on(hub, &hub->peers[peer], 0, hello);
}

static void greet(Hub *hub, int peer, Reader *reader) {
    uint8_t kind = reader_u8(reader);
    uint16_t version = reader_u16(reader);
    char *text = reader_text(reader), code[CODE_BYTES + 1] = "";
    bool is_code = link_is_code(text);
    snprintf(code, sizeof code, "%s", is_code ? text : "");
    free(text);
    Room *room = find_room(hub, code);
    if ((kind == ENVELOPE_OPEN || kind == ENVELOPE_ENTER) && version != ENVELOPE_VERSION) {
        dismiss(hub, peer, REFUSAL_VERSION);
    } else if (kind == ENVELOPE_ENTER && room && room->count < ROOM_PEOPLE) {
        enter_room(hub, peer, room, reader);
    } else if (kind == ENVELOPE_ENTER) {
        dismiss(hub, peer, room ? REFUSAL_FULL : REFUSAL_NO_ROOM);
    } else if (kind != ENVELOPE_OPEN || !is_code || (hub->own >= 0 && peer != hub->own)) {
        dismiss(hub, peer, REFUSAL_CONDUCT);
    } else if (room || hub->room_count == MOST_ROOMS) {
        dismiss(hub, peer, room ? REFUSAL_CODE_TAKEN : REFUSAL_BUSY);
    } else {
        open_room(hub, peer, code, reader_u8(reader) != 0);
    }
}

/* False if it is not allowed. */
static bool route(Hub *hub, const Peer *peer, Reader *reader) {
    uint8_t kind = reader_u8(reader);
    if (kind == ENVELOPE_PULSE) {
        return reader_done(reader);
    }
    uint16_t to = reader_u16(reader);
    if (kind == ENVELOPE_TO && !reader->failed && (!peer->number || !to)) {
        pass_on(hub, peer, to, reader);
        return true;
    }
    uint8_t why = reader_u8(reader);
    if (kind != ENVELOPE_EVICT || peer->number || why >= REFUSAL_COUNT || !reader_done(reader)) {
        return false;
    }
    int at = find_guest(hub, peer->room, to);
    if (at) {
        drop(hub, peer->room->peers[at], (Refusal)why);
    }
    return true;
}

void hub_connect(Hub *hub, int peer, double now) {
    assert(peer >= 0 && peer <= MOST_PEERS && !hub->peers[peer].connected);
    hub->peers[peer] = (Peer){
        .connected = true, .heard = now, .told = now, .traffic = allowance_full(GUEST_BURST)};
}

void hub_receive(Hub *hub, int peer, const uint8_t *data, size_t size, double now) {
    Peer *from = &hub->peers[peer];
    if (!from->connected) {
        return;
    }
    bool hosts = from->room && !from->number;
    allowance_earn(&from->traffic, (now - from->heard) * (hosts ? HOST_A_SECOND : GUEST_A_SECOND));
    hub->now = from->heard = now;
    bool within_limits =
        peer == hub->own || (size <= (hosts ? HOST_MESSAGE_BYTES : GUEST_MESSAGE_BYTES) &&
                             allowance_spend(&from->traffic, (double)size + MESSAGE_COST));
    Reader reader = reader_of(data, size);
    if (within_limits && !from->room) {
        greet(hub, peer, &reader);
    } else if (!within_limits || !route(hub, from, &reader)) {
        drop(hub, peer, REFUSAL_CONDUCT);
    }
}

void hub_disconnect(Hub *hub, int peer, double now) {
    hub->now = now;
    leave_room(hub, &hub->peers[peer]);
    hub->peers[peer] = (Peer){0};
}

void hub_update(Hub *hub, double now) {
    hub->now = now;
    if (now < hub->swept + SWEEP_SECONDS) {
        return;
    }
    hub->swept = now;
    for (int i = 0; i <= MOST_PEERS; i++) {
        const Peer *peer = &hub->peers[i];
        const Room *room = peer->room;
        if (!peer->connected || i == hub->own) {
            continue;
        }
        if (now > peer->heard + (room ? SILENCE_SECONDS : GREETING_SECONDS)) {
            drop(hub, i, REFUSAL_SILENT);
        } else if (room && room->count == 1 && now > room->empty_since + EMPTY_ROOM_SECONDS) {
            drop(hub, i, REFUSAL_EMPTY);
        } else if (room &&
                   now >= peer->told + (peer->quick_pulses ? QUICK_PULSE_SECONDS : PULSE_SECONDS)) {
            begin(hub, ENVELOPE_PULSE);
            tell(hub, i);
        }
    }
}
