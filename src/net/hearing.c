#include "net/hearing.h"

#include <stdio.h>
#include <string.h>

#include "match/order_bytes.h"
#include "net/capacity.h"

static void drop_taken_wishes(Wishes *wishes, uint32_t taken) {
    Reader left = reader_of(wishes->waiting.data, wishes->waiting.size);
    for (; wishes->taken != taken && left.left; wishes->taken++) {
        reader_block(&left);
    }
    size_t dropped = wishes->waiting.size - left.left;
    if (dropped) {
        memmove(wishes->waiting.data, left.data, left.left);
    }
    wishes->waiting.size = left.left;
    wishes->sent = wishes->sent > dropped ? wishes->sent - dropped : 0;
    wishes->taken = taken;
}

static bool hear_welcome(Session *session, Reader *reader) {
    SessionSetup *setup = &session->setup;
    uint8_t self = reader_u8(reader), token = reader_u8(reader);
    uint32_t taken = reader_u32(reader);
    if (reader->failed || self >= ROOM_PEOPLE || session->welcomed ||
        (token != NEWCOMER && token >= setup->token_count)) {
        return false;
    }
    if (session->self != NOBODY && token == NEWCOMER) { /* the room has forgotten this person */
        session_clear_round(session);
        session->wishes.waiting.size = 0;
        session->lobby.round = 0;
    }
    if (session->self == NOBODY) {
        session->wishes.taken = taken;
        bytes_put(&session->kept_plans, reader->data, reader->left);
    }
    setup->tokens[0] = setup->tokens[token == NEWCOMER ? 0 : token];
    setup->token_count = 1;
    session->self = self;
    session->opens = false;
    session->welcomed = true;
    session->reported = 0;
    session->round.plans.size = 0;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        session->round.parts[f].answered = false;
    }
    session->wishes.sent = 0;
    drop_taken_wishes(&session->wishes, taken);
    session_send_wishes(session);
    return true;
}

static bool hear_map(Session *session, const Reader *reader) {
    Error error;
    Map *map = reader->left <= SHARED_MAP_BYTES
                   ? map_parse_stored((const char *)reader->data, reader->left, "map", &error)
                   : NULL;
    if (map) {
        map_destroy(session->map);
        session->map = map;
    }
    return map != NULL;
}

static void notify_of_member(Session *session, const Member *was, const Member *is) {
    bool held =
        is->faction && lobby_is_running(&session->lobby) && session->lobby.held[is->faction];
    if (was->presence && !is->presence) {
        session_notify(session, "%s has left", was->name);
    } else if (is->presence && !was->presence) {
        session_notify(session, "%s has joined%s", is->name, is->faction ? "" : " to watch");
    } else if (member_is_present(was) && !member_is_present(is) && !session->lobby.end.final) {
        session_notify(session, "%s is away%s", is->name, held ? ", and their seat is held" : "");
    } else if (member_is_present(is) && !member_is_present(was)) {
        session_notify(session, "%s is back", is->name);
    } else if (was->faction && !is->faction && session->lobby.playing) {
        session_notify(session, "%s has resigned, and their partner plays on", is->name);
    }
}

static void notify_of_changes(Session *session, const Lobby *before) {
    const Lobby *lobby = &session->lobby;
    if (before->paused_by != NOBODY && lobby->paused_by == NOBODY && lobby->resumed_by != NOBODY) {
        session_notify(session, "%s has resumed", lobby->members[lobby->resumed_by].name);
    }
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        if (i != session->self) {
            notify_of_member(session, &before->members[i], &lobby->members[i]);
        }
    }
    if (lobby->leader != before->leader && lobby_is_running(lobby) && lobby->leader != NOBODY) {
        session_notify(session, "%s now runs the room", lobby->members[lobby->leader].name);
    }
    int32_t was = before->members[session->self].faction,
            is = lobby->members[session->self].faction;
    if (was != is && !lobby->playing && is != session->asked_seat) {
        session_notify(session, !is   ? "Your seat has gone, so you watch until there is one"
                                : was ? "You have been moved to another seat"
                                      : "You have a seat again");
    }
    session->asked_seat = was == is ? session->asked_seat : NOBODY;
}

/* They outlast the people's leaving, for the results. */
static void note_names(Round *round, const Lobby *lobby) {
    const char *first[FACTION_SLOTS] = {0};
    for (const Member *member = lobby->members; member < lobby->members + ROOM_PEOPLE; member++) {
        const char **other = &first[member->faction];
        if (member->presence) {
            snprintf(round->names[member->faction], sizeof *round->names, "%s%s%s",
                     *other ? *other : "", *other ? " & " : "", member->name);
            *other = member->name;
        }
    }
}

static bool hear_lobby(Session *session, Reader *reader) {
    Lobby before = session->lobby, lobby = lobby_read(reader);
    if (!reader_done(reader) || !session->map) {
        return false;
    }
    session->lobby = lobby;
    if (lobby.round != before.round) {
        session_clear_round(session);
        session->match_due = true;
        int weakest = capacity_weakest(&lobby, session->map);
        if (weakest != NOBODY && lobby.leader == session->self) {
            session_notify(session, CAPACITY_WARNING, lobby.members[weakest].name);
        }
    }
    session->match_due &= lobby.playing;
    if (lobby_is_running(&lobby) || session->match_due) {
        note_names(&session->round, &lobby);
    }
    if (session->phase != SESSION_ENTERING) {
        notify_of_changes(session, &before);
    }
    session->phase = SESSION_INSIDE;
    return true;
}

static bool read_log(Round *round) {
    Reader log = reader_of(round->unread.data, round->unread.size);
    while (log.left && !log.failed) {
        int32_t tick = reader_between(&log, round->horizon, INT32_MAX);
        for (Reader orders = reader_block(&log); orders.left && !log.failed;) {
            Order order = order_read(&orders);
            log.failed |= orders.failed || order.faction < 1 || order.faction > MAX_FACTIONS;
            if (!log.failed) {
                order_log_add_order(&round->agreed, tick, &order);
            }
        }
    }
    round->unread.size = 0;
    return !log.failed;
}

static bool hear_turn(Session *session, Reader *reader) {
    Round *round = &session->round;
    session->stamp = (uint16_t)(reader_u16(reader) - stamp_of(session->heard));
    session->delay = reader_u16(reader) / 1000.0;
    uint32_t taken = reader_u32(reader);
    int32_t horizon = reader_between(reader, -1, (MOST_ROOM_BEATS + 100) * TICKS_PER_BEAT);
    if (reader->failed || session->phase != SESSION_INSIDE) {
        return false;
    }
    drop_taken_wishes(&session->wishes, taken);
    bytes_put(&round->unread, reader->data, reader->left);
    round->log_bytes += reader->left;
    bool sound = horizon < 0 || read_log(round);
    round->horizon = sound ? max_i32(round->horizon, horizon) : round->horizon;
    round->horizon_known |= horizon >= 0;
    return sound;
}

static bool hear_signal(Session *session, Reader *reader) {
    uint8_t member = reader_u8(reader);
    Signal signal = signal_read(reader);
    if (member >= ROOM_PEOPLE || !reader_done(reader)) {
        return false;
    }
    session->signals[member] = (MemberSignal){session->signals[member].count % 1000000 + 1, signal};
    return true;
}

bool hearing_take(Session *session, Message kind, Reader *reader) {
    if (kind == MESSAGE_WELCOME || !session->welcomed) {
        return kind == MESSAGE_WELCOME && hear_welcome(session, reader);
    }
    return kind == MESSAGE_MAP     ? hear_map(session, reader)
           : kind == MESSAGE_LOBBY ? hear_lobby(session, reader)
           : kind == MESSAGE_TURN  ? hear_turn(session, reader)
                                   : kind == MESSAGE_SIGNAL && hear_signal(session, reader);
}
