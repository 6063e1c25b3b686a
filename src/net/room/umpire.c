#include "net/room/umpire.h"

#include <math.h>
#include <string.h>

#include "match/order_bytes.h"
#include "net/room/presence.h"
#include "net/room/telling.h"

enum {
    TICKS_A_TURN = TICKS_PER_SECOND / TURNS_A_SECOND,
    LEEWAY_TICKS = 2 * TICKS_PER_SECOND, /* by which the horizon may lead the best machine */
    STUCK_SECONDS = 60,                  /* for a machine that talks, and never plays its beat */
};

/* An order's delay is the slowest round trip, a turn, and the margin that a machine plays with. */
static const double MARGIN_SECONDS = 0.03, LONGEST_TRIP_SECONDS = 1;

static void clear_answers(Room *room) {
    for (Answer *answer = room->answers; answer < room->answers + FACTION_SLOTS; answer++) {
        bytes_free(&answer->orders);
        *answer = (Answer){0};
    }
}

void umpire_begin(Room *room, uint64_t seed, int32_t beats) {
    Lobby *lobby = &room->lobby;
    lobby->round++;
    lobby->playing = true;
    lobby->clocked = false;
    lobby->seed = seed;
    lobby->beats = beats;
    lobby->end = room->verdict = (Claim){0};
    lobby->stood_in = 0;
    bytes_free(&room->log);
    clear_answers(room);
    room->forgotten = 0;
    room->horizon = 0;
    room->moved = room->now;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        Person *person = &room->people[i];
        int32_t faction = lobby->members[i].faction;
        person->told.log = person->log = 0;
        person->told.horizon = person->last_order = person->gave_up = 0;
        person->tick = -1;
        person->behind = 0;
        person->claim = (Claim){0};
        bytes_free(&person->plans);
        lobby->clocked |= room_is_player(room, i) && person->keeps_time;
        if (faction && lobby_seated(lobby, faction) == 1 && person->player[0]) {
            memcpy(lobby->players[faction], person->player, sizeof person->player);
        }
    }
}

/* Orders that are on their way take hold first. */
void umpire_pause(Room *room, int member, bool paused) {
    Lobby *lobby = &room->lobby;
    if (paused || lobby->paused_by != NOBODY) {
        lobby->resumed_by = paused ? NOBODY : member;
    }
    lobby->paused_by = paused ? member : NOBODY;
    for (int i = 0; i < ROOM_PEOPLE && paused; i++) {
        room->horizon = max_i32(room->horizon, room->people[i].last_order);
    }
}

static void log_orders(Room *room, int32_t tick, const uint8_t *orders, size_t size) {
    if (size > 0) {
        bytes_put_i32(&room->log, tick);
        bytes_put_block(&room->log, orders, size);
    }
}

static bool votes(const Room *room, int member) {
    return room_is_player(room, member) && member_is_present(&room->lobby.members[member]);
}

/* A claim stands if most players make it. If all have got as far and none does, the leader's does.
 */
static bool stands(const Room *room, int member) {
    Claim claim = room->people[member].claim;
    int voters = 0, same = 0, as_far = 0;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        Claim other = room->people[i].claim;
        voters += votes(room, i);
        same += votes(room, i) && claim_equals(claim, other);
        as_far += votes(room, i) && (other.tick == claim.tick || (other.final && claim.final));
    }
    return 2 * same > voters || (member == room->lobby.leader && as_far == voters);
}

static void judge_claims(Room *room) {
    int chosen = NOBODY;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        if (room->people[i].claim.tick > room->verdict.tick && votes(room, i) &&
            (chosen == NOBODY || chosen == room->lobby.leader) && stands(room, i)) {
            chosen = i;
        }
    }
    room->verdict = chosen == NOBODY ? room->verdict : room->people[chosen].claim;
    room->lobby.end = room->verdict.final ? room->verdict : room->lobby.end;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        Person *person = &room->people[i];
        bool comparable = person->claim.tick == room->verdict.tick ||
                          (person->claim.final && person->claim.tick < room->verdict.tick);
        if (comparable && !claim_equals(person->claim, room->verdict)) {
            person->claim = (Claim){0};
            person->said_goodbye = true;
            telling_dismiss(room, i, REFUSAL_DIFFERS);
        }
    }
}

bool umpire_take_report(Room *room, int member, Reader *reader) {
    Person *person = &room->people[member];
    int32_t tick = reader_between(reader, -1, room->horizon);
    person->log = reader_u64(reader);
    uint16_t stamp = reader_u16(reader), trip = (uint16_t)(stamp_of(room->now) - stamp);
    Claim claim = claim_read(reader);
    if (!reader_done(reader) || claim.tick > max_i32(tick, 0) || person->log > person->told.log) {
        return false;
    }
    /* It follows the slow trips more readily than the quick ones. */
    double longer = fmin(trip / 1000.0, LONGEST_TRIP_SECONDS) - person->round_trip;
    if (stamp && trip < SILENCE_SECONDS * 1000) {
        person->round_trip += longer / (person->round_trip == 0 ? 1 : longer > 0 ? 3 : 6);
    }
    person->advanced = tick > person->tick ? room->now : person->advanced;
    person->tick = tick;
    person->behind = (double)(room->horizon - tick) / (TICKS_PER_SECOND * room->lobby.speed);
    person->claim = claim;
    return true;
}

static bool plays(const Room *room, int member, int32_t faction) {
    const Lobby *lobby = &room->lobby;
    return faction == lobby->members[member].faction ||
           (member == lobby->leader && lobby->held[faction]);
}

/* A machine that has led may send orders for others before it hears that it no longer does. */
static bool may_order(const Room *room, int member, int32_t faction) {
    const Person *person = &room->people[member];
    return faction >= 1 && faction <= MAX_FACTIONS &&
           (faction == room->lobby.members[member].faction || faction == person->gave_up ||
            person->has_led);
}

/* Of two who share a faction, the one who resigns leaves it to the other. */
static bool steps_aside(Room *room, int member, const Order *order) {
    Member *listed = &room->lobby.members[member];
    bool steps = order->kind == ORDER_RESIGN && order->faction == listed->faction &&
                 lobby_seated(&room->lobby, listed->faction) > 1;
    if (steps) {
        room->people[member].gave_up = listed->faction;
        listed->faction = 0;
    }
    return steps;
}

bool umpire_take_orders(Room *room, int member, Reader *reader) {
    const Lobby *lobby = &room->lobby;
    Person *person = &room->people[member];
    int32_t latest = room->horizon + (lobby->paused_by == NOBODY) * LEEWAY_TICKS * lobby->speed;
    int32_t tick = clamp_i32(reader_i32(reader), room->horizon, latest);
    Bytes *kept = &room->message;
    kept->size = 0;
    while (reader->left) {
        Order order = order_read(reader);
        if (reader->failed || !may_order(room, member, order.faction) ||
            !allowance_spend(&person->orders, 1)) {
            return false;
        }
        if (lobby_is_running(lobby) && lobby->clocked && plays(room, member, order.faction) &&
            !steps_aside(room, member, &order)) {
            order_write(kept, &order);
        }
    }
    if (kept->size > 0) {
        person->last_order = max_i32(person->last_order, tick);
        log_orders(room, person->last_order, kept->data, kept->size);
    }
    return !reader->failed;
}

bool umpire_take_answer(Room *room, int member, Reader *reader) {
    Lobby *lobby = &room->lobby;
    int32_t tick = reader_between(reader, 0, room->horizon);
    uint8_t faction = reader_u8(reader), flags = reader_u8(reader);
    Reader orders = *reader;
    for (int count = 0; reader->left && !reader->failed; count++) {
        reader->failed |= order_read(reader).faction != faction || count == MAX_ORDERS_PER_BEAT;
    }
    if (reader->failed || !may_order(room, member, faction)) {
        return false;
    }
    Answer *answer = &room->answers[faction];
    uint32_t givers = faction == lobby->members[member].faction ? 1U << member : UINT32_MAX;
    if (!lobby->clocked && tick == room->horizon && plays(room, member, faction) &&
        !(answer->givers & givers)) {
        answer->givers |= givers;
        answer->by_bot |= flags & ANSWER_BY_BOT;
        bytes_put(&answer->orders, orders.data, orders.left);
        lobby->stood_in = !lobby->stood_in && flags & ANSWER_STANDS_IN ? faction : lobby->stood_in;
    }
    return true;
}

/* Whether the beat still needs something from that member. */
static bool owes_answer(const Room *room, int member) {
    const Lobby *lobby = &room->lobby;
    int32_t own = lobby->members[member].faction;
    bool owes =
        own && presence_is_awaited(room, member) && !(room->answers[own].givers >> member & 1);
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        owes |= member == lobby->leader && lobby->held[f] && !room->answers[f].givers;
    }
    return owes;
}

static int32_t beat_once_answered(Room *room) {
    bool answered = room->lobby.leader != NOBODY;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        Person *person = &room->people[i];
        bool owes = owes_answer(room, i);
        answered &= !owes;
        if (owes && room->now > fmax(person->advanced, room->moved) + STUCK_SECONDS) {
            person->said_goodbye = true;
            telling_dismiss(room, i, REFUSAL_CONDUCT);
        }
    }
    for (int bots = 0; bots < 2 && answered; bots++) {
        for (const Answer *one = room->answers; one < room->answers + FACTION_SLOTS; one++) {
            log_orders(room, room->horizon, one->orders.data,
                       one->by_bot == bots ? one->orders.size : 0);
        }
    }
    if (answered) {
        clear_answers(room);
    }
    return answered ? TICKS_PER_BEAT : 0;
}

/* It gives everyone a moment to start together. */
static int32_t ticks_by_the_clock(Room *room, int turns) {
    int32_t best = -1, speed = room->lobby.speed;
    bool starting = false;
    double slowest = 0;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        const Person *person = &room->people[i];
        if (votes(room, i)) {
            best = max_i32(best, person->tick);
            starting |= person->tick < 0 && room->horizon == 0;
            slowest = fmax(slowest, room->lobby.members[i].faction ? person->round_trip : 0);
        }
    }
    room->delay = turns ? slowest + (double)turns / TURNS_A_SECOND + MARGIN_SECONDS : room->delay;
    if (best < 0 || (starting && room->now < room->moved + PATIENCE_SECONDS)) {
        return 0;
    }
    return min_i32(turns * TICKS_A_TURN * speed, best + LEEWAY_TICKS * speed - room->horizon);
}

void umpire_advance(Room *room, int turns) {
    const Lobby *lobby = &room->lobby;
    if (lobby->playing) {
        judge_claims(room);
    }
    if (!lobby_is_running(lobby) || lobby->paused_by != NOBODY) {
        room->moved = room->now;
        return;
    }
    int32_t last = (lobby->beats ? lobby->beats : MOST_ROOM_BEATS) * TICKS_PER_BEAT;
    int32_t ticks = lobby->clocked ? ticks_by_the_clock(room, turns) : beat_once_answered(room);
    ticks = min_i32(ticks, last - room->horizon);
    if (ticks > 0) {
        room->horizon += ticks;
        room->moved = room->now;
    }
    for (int i = 0; i < ROOM_PEOPLE && ticks > 0; i++) {
        allowance_earn(&room->people[i].orders, 2.0 * ORDERS_A_BEAT * ticks / TICKS_PER_BEAT);
    }
}
