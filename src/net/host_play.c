#include "net/host_play.h"

#include <math.h>
#include <string.h>

#include "match/order_bytes.h"

static const double TURN_SECONDS = 0.115; /* a sixteenth, once it is rounded up to a frame */
static const double PATIENCE_SECONDS = 3, LONGEST_FRAME_SECONDS = 1;
static const double MEASURE_SECONDS = 4, SLOW_SHARE = 0.85;

/* How far behind a guest is, in seconds of play. */
static const double HERE_BEHIND = 2, SLOW_BEHIND = 3, AWAY_BEHIND = 8;

static bool is_running(const Session *session) {
    return session->match && !session->ending;
}

static int32_t tick_of(const Session *session) {
    return match_sim(session->match)->tick;
}

void host_play_measure_afresh(Session *session) {
    session->host.measured = session->now;
    session->host.measured_tick = session->match ? tick_of(session) : 0;
}

static void choose_pace(Session *session) {
    Lobby *lobby = &session->lobby;
    lobby->clocked = session->setup.keeps_time;
    for (int i = 1; i < ROOM_PEOPLE; i++) {
        lobby->clocked |= lobby->members[i].faction && session->host.guests[i].keeps_time;
    }
}

void host_play_begin(Session *session) {
    HostState *host = &session->host;
    session_detach(session);
    session->ending = ENDING_NONE;
    host->sent = (TurnCursor){0};
    memset(host->held, 0, sizeof host->held);
    host->ticks_due = host->waiting_since = 0;
    for (Guest *guest = host->guests; guest < host->guests + ROOM_PEOPLE; guest++) {
        guest->tick = -1;
        guest->heard = guest->advanced = session->now;
    }
    choose_pace(session);
    host_play_measure_afresh(session);
}

static void send_turns(Session *session, uint16_t to, TurnCursor *cursor) {
    const OrderLog *log = match_log(session->match);
    while (turns_remain(cursor, log)) {
        turn_write(cursor, log, session_message(session, to, MESSAGE_TURN));
        session_post(session);
    }
}

static void send_end(Session *session, uint16_t to) {
    bytes_put_u8(session_message(session, to, MESSAGE_END), session->ending == ENDING_DIFFERS);
    bytes_put_u64(&session->message, session->host.last_hash);
    session_post(session);
}

void host_play_flush(Session *session) {
    /* Guests must have heard of a round before its turns. */
    if (is_running(session) && session->host.published.round == session->lobby.round) {
        session->host.flushed = session->now;
        send_turns(session, 0, &session->host.sent);
    }
}

void host_play_catch_up(Session *session, uint16_t to) {
    if (session->match) {
        send_turns(session, to, &(TurnCursor){0});
    }
    if (session->match && session->ending) {
        send_end(session, to);
    }
}

static void end(Session *session, Ending ending) {
    host_play_flush(session);
    session->ending = ending;
    session->host.last_hash = sim_hash(match_sim(session->match));
    send_end(session, 0);
}

bool host_play_hear(Session *session, int member, Message kind, Reader *reader) {
    Guest *guest = &session->host.guests[member];
    int32_t faction = session->lobby.members[member].faction;
    if (reader_u8(reader) != session->lobby.round || !session->match) {
        return !reader->failed;
    }
    if (kind == MESSAGE_DIFFERS) {
        /* A watcher stops alone, so that no watcher can stop a match. */
        if (faction && session->ending != ENDING_DIFFERS) {
            end(session, ENDING_DIFFERS);
        }
        return reader_done(reader);
    }
    int32_t tick = reader_between(reader, -1, tick_of(session));
    if (tick >= 0 && (guest->tick < 0 || tick / TICKS_PER_BEAT > guest->tick / TICKS_PER_BEAT)) {
        guest->advanced = session->now;
    }
    guest->tick = max_i32(guest->tick, tick);
    while (reader->left && !reader->failed) {
        Order order = order_read(reader);
        if (reader->failed || !faction || order.faction != faction ||
            !allowance_spend(&guest->orders, 1)) {
            return false;
        }
        if (!session->ending) {
            match_receive(session->match, &order);
        }
    }
    return !reader->failed;
}

static Presence judge(const Session *session, const Guest *guest, Presence was) {
    const Lobby *lobby = &session->lobby;
    if (!guest->number) {
        return PRESENCE_AWAY;
    }
    if (!lobby->clocked) {
        bool moves = session->now < guest->advanced + PATIENCE_SECONDS;
        double since = session->host.waiting_since;
        bool late =
            since > 0 && guest->tick < tick_of(session) && session->now > since + PATIENCE_SECONDS;
        return moves ? PRESENCE_HERE : late ? PRESENCE_AWAY : was;
    }
    double behind = (double)(tick_of(session) - guest->tick) / (TICKS_PER_SECOND * lobby->speed);
    if (session->now > guest->heard + PATIENCE_SECONDS || behind > AWAY_BEHIND) {
        return PRESENCE_AWAY;
    }
    return behind < HERE_BEHIND                           ? PRESENCE_HERE
           : behind > SLOW_BEHIND && was == PRESENCE_HERE ? PRESENCE_SLOW
                                                          : was;
}

static void judge_self(Session *session) {
    HostState *host = &session->host;
    Lobby *lobby = &session->lobby;
    double seconds = session->now - host->measured;
    if (!lobby->clocked || lobby->paused_by != NOBODY) {
        host_play_measure_afresh(session);
    } else if (seconds >= MEASURE_SECONDS) {
        double share =
            (tick_of(session) - host->measured_tick) / (seconds * TICKS_PER_SECOND * lobby->speed);
        lobby->members[0].presence = share < SLOW_SHARE ? PRESENCE_SLOW : PRESENCE_HERE;
        host_play_measure_afresh(session);
    }
}

/* The AI plays each faction of people while none of them is here. */
static void hold_seats(Session *session) {
    bool attended[FACTION_SLOTS] = {0};
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        const Member *member = &session->lobby.members[i];
        attended[member->faction] |= member->presence && member->presence != PRESENCE_AWAY;
    }
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        bool held = session->lobby.seats[f] && !attended[f];
        Error error;
        if (held != session->host.held[f] &&
            !match_seat(session->match, f, held ? "normal" : "idle", &error)) {
            session_notify(session, "%s", error.text);
        }
        session->host.held[f] = held;
    }
}

/* Time in which the host itself stood still is not counted against a guest. */
static void excuse_guests(HostState *host, double seconds) {
    for (Guest *guest = host->guests; guest < host->guests + ROOM_PEOPLE; guest++) {
        guest->heard += seconds;
        guest->advanced += seconds;
    }
    host->waiting_since += host->waiting_since > 0 ? seconds : 0;
}

void host_play_update(Session *session, double elapsed) {
    HostState *host = &session->host;
    Lobby *lobby = &session->lobby;
    if (!is_running(session)) {
        return;
    }
    excuse_guests(host, fmax(elapsed - LONGEST_FRAME_SECONDS, 0));
    choose_pace(session);
    judge_self(session);
    for (int i = 1; i < ROOM_PEOPLE; i++) {
        Member *member = &lobby->members[i];
        if (member->presence) {
            member->presence = judge(session, &host->guests[i], member->presence);
        }
    }
    hold_seats(session);
    /* With no window, nobody would be left to end the pause. */
    if (lobby->paused_by > 0 && !host->guests[lobby->paused_by].number &&
        (!session->setup.keeps_time || !lobby->members[lobby->paused_by].presence)) {
        lobby->paused_by = NOBODY;
    }
    if (lobby->paused_by != NOBODY) {
        match_settle(session->match);
    } else {
        host->ticks_due = fmin(host->ticks_due + elapsed * TICKS_PER_SECOND * lobby->speed,
                               TICKS_PER_BEAT * lobby->speed);
    }
    if (session->now >= host->flushed + TURN_SECONDS) {
        host_play_flush(session);
    }
}

static bool awaits_a_guest(const Session *session) {
    const Sim *sim = match_sim(session->match);
    for (int i = 1; i < ROOM_PEOPLE && sim->tick % TICKS_PER_BEAT == 0; i++) {
        const Member *member = &session->lobby.members[i];
        if (member->faction && member->presence != PRESENCE_AWAY &&
            session->host.guests[i].tick < sim->tick) {
            return true;
        }
    }
    return false;
}

static bool may_tick(void *context) {
    Session *session = context;
    HostState *host = &session->host;
    if (!is_running(session) || session->lobby.paused_by != NOBODY ||
        host->published.round != session->lobby.round) {
        return false;
    }
    if (!session->lobby.clocked && awaits_a_guest(session)) {
        host->waiting_since = host->waiting_since > 0 ? host->waiting_since : session->now;
        host_play_flush(session);
        return false;
    }
    host->waiting_since = 0;
    return !session->lobby.clocked || session->setup.keeps_time || host->ticks_due >= 1;
}

static void ticked(void *context) {
    Session *session = context;
    session->host.ticks_due = fmax(session->host.ticks_due - 1, 0);
    for (int i = 1; i < ROOM_PEOPLE && tick_of(session) % TICKS_PER_BEAT == 0; i++) {
        allowance_earn(&session->host.guests[i].orders, 2 * ORDERS_A_BEAT);
    }
    if (match_is_finished(session->match)) {
        end(session, ENDING_AGREED);
    }
}

bool host_play_attach(Session *session, Match *match, MatchPeers *peers, Error *error) {
    peers->may_tick = may_tick;
    peers->ticked = ticked;
    if (session->lobby.beats) {
        match_stop_after(match, session->lobby.beats);
    }
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        const char *who = session->host.players[f];
        if (session->map->present[f] && who && !match_seat(match, f, who, error)) {
            return false;
        }
    }
    return true;
}

bool host_play_is_followed(const Session *session) {
    for (int i = 1; i < ROOM_PEOPLE; i++) {
        const Guest *guest = &session->host.guests[i];
        if (guest->number && guest->tick < tick_of(session)) {
            return false;
        }
    }
    return true;
}
