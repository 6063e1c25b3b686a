#include "net/room/telling.h"

#include <string.h>

/* A turn is small enough for a slow link to bring it well within PATIENCE_SECONDS. */
enum { TURN_LOG_BYTES = 32 * 1024, KEPT_MESSAGE_BYTES = 4096 };

/* However little there is to say. A hidden tab has no other clock. */
static const double QUIET_SECONDS = 0.5;

static Bytes *begin(Room *room, Message kind) {
    room->message.size = 0;
    bytes_put_u8(&room->message, (uint8_t)kind);
    return &room->message;
}

static void post(const Room *room, const Person *person, const Bytes *message) {
    room->post.send(room->post.context, person->peer, message);
}

void telling_welcome(Room *room, int member, uint8_t token) {
    Person *person = &room->people[member];
    Bytes *bytes = begin(room, MESSAGE_WELCOME);
    bytes_put_u8(bytes, (uint8_t)member);
    bytes_put_u8(bytes, token);
    bytes_put_u32(bytes, person->wishes);
    bytes_put(bytes, person->plans.data, person->plans.size);
    post(room, person, bytes);
}

void telling_pass_signal(Room *room, int member, Signal signal) {
    bytes_put_u8(begin(room, MESSAGE_SIGNAL), (uint8_t)member);
    signal_write(signal, &room->message);
    for (const Person *person = room->people; person < room->people + ROOM_PEOPLE; person++) {
        if (person->peer != NO_PEER) {
            post(room, person, &room->message);
        }
    }
}

void telling_dismiss(Room *room, int member, Refusal why) {
    int peer = room->people[member].peer;
    room->people[member].peer = NO_PEER;
    if (peer != NO_PEER) {
        room->post.dismiss(room->post.context, peer, why);
    }
}

static void publish(Room *room) {
    Bytes *fresh = begin(room, MESSAGE_LOBBY), *published = &room->published;
    lobby_write(&room->lobby, fresh);
    if (fresh->size != published->size || memcmp(fresh->data, published->data, fresh->size) != 0) {
        published->size = 0;
        bytes_put(published, fresh->data, fresh->size);
        room->lobby_edition++;
    }
}

static void tell_turn(Room *room, Person *person) {
    Told *told = &person->told;
    uint64_t lacking = room->forgotten + room->log.size - told->log;
    bool waits = told->log > person->log + UNREPORTED_BYTES ||
                 (!room->lobby.playing && (told->log == 0 || told->log < room->forgotten));
    size_t size = waits ? 0 : lacking < TURN_LOG_BYTES ? (size_t)lacking : TURN_LOG_BYTES;
    int32_t horizon = size < lacking ? -1 : room->horizon;
    bool news = size > 0 || horizon > told->horizon || person->wishes != told->wishes;
    if (!news && room->now < told->when + QUIET_SECONDS) {
        return;
    }
    Bytes *bytes = begin(room, MESSAGE_TURN);
    bytes_put_u16(bytes, stamp_of(room->now));
    bytes_put_u16(bytes, stamp_of(room->delay));
    bytes_put_u32(bytes, person->wishes);
    bytes_put_i32(bytes, horizon);
    if (size > 0) {
        bytes_put(bytes, room->log.data + (told->log - room->forgotten), size);
    }
    post(room, person, bytes);
    told->log += size;
    told->horizon = max_i32(told->horizon, horizon);
    told->wishes = person->wishes;
    told->when = room->now;
}

static void tell(Room *room, int member) {
    Person *person = &room->people[member];
    Told *told = &person->told;
    if (room->lobby.playing && told->log < room->forgotten) {
        telling_dismiss(room, member, REFUSAL_TOO_LATE);
        return;
    }
    if (told->map != room->map_edition) {
        post(room, person, &room->map);
    }
    if (told->lobby != room->lobby_edition) {
        post(room, person, &room->published);
    }
    told->map = room->map_edition;
    told->lobby = room->lobby_edition;
    person->has_led |= room->lobby.leader == member;
    tell_turn(room, person);
}

void telling_catch_up(Room *room) {
    publish(room);
    for (int member = 0; member < ROOM_PEOPLE && room->open; member++) {
        if (room->people[member].peer != NO_PEER) {
            tell(room, member);
        }
    }
    if (room->message.capacity > KEPT_MESSAGE_BYTES) {
        bytes_free(&room->message);
    }
}
