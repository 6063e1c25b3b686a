/* Matches in a room, on a made-up network. */
#include <stdlib.h>
#include <string.h>

#include "match/order_bytes.h"
#include "net/capacity.h"
#include "net/host.h"
#include "room.h"
#include "support/check.h"

static const SessionSetup windowed = {.keeps_time = true};

static int32_t tick_of(const Machine *machine) {
    return match_sim(machine->match)->tick;
}

static Presence presence_of(const Room *room, const Machine *machine) {
    return room->machines[0].session->lobby.members[machine->session->self].presence;
}

static bool is_held(const Room *room, int32_t faction) {
    return room->machines[0].session->host.held[faction];
}

/* Two guests with windows, in factions 2 and 3, who have played for three seconds. */
static Room *begin(int32_t beats) {
    Room *room = room_open(true, 1);
    room->delay = 0.1;
    room->jitter = 0.05;
    room_join(room, windowed);
    room_join(room, windowed);
    host_begin_round(room->machines[0].session, 5, beats);
    room_run(room, 3);
    return room;
}

static void assert_agrees(const Room *room, const Machine *machine) {
    assert_int_equal(machine->session->ending, ENDING_AGREED);
    assert_int_equal(sim_hash(match_sim(machine->match)),
                     sim_hash(match_sim(room->machines[0].match)));
    assert_int_equal(match_log(machine->match)->order_count,
                     match_log(room->machines[0].match)->order_count);
}

static void assert_closed_for(const Machine *machine, Refusal why) {
    assert_int_equal(machine->session->phase, SESSION_CLOSED);
    assert_string_equal(machine->session->failure.text, refusal_text(why));
}

static void without_windows_it_is_the_match_that_one_machine_plays(void **state) {
    (void)state;
    Room *room = room_open(false, 1);
    room->delay = 0.03;
    room_join(room, (SessionSetup){.player = "hard"});
    room_join(room, (SessionSetup){.player = "easy"});
    host_begin_round(room->machines[0].session, 5, 200);
    room_run(room, 40);
    Error error;
    Match *alone = match_create(&(MatchSetup){.map = room->machines[0].session->map,
                                              .seed = 5,
                                              .threads = 1,
                                              .players = {NULL, "normal", "hard", "easy"}},
                                &error);
    while (match_sim(alone)->tick < 200 * TICKS_PER_BEAT && match_tick(alone)) {
    }
    assert_true(match_sim(alone)->factions[2].spent > 0);
    assert_int_equal(sim_hash(match_sim(alone)), sim_hash(match_sim(room->machines[0].match)));
    assert_agrees(room, &room->machines[1]);
    assert_agrees(room, &room->machines[2]);
    match_destroy(alone);
    room_close(room);
}

static void delay_and_jitter_never_stop_the_picture_and_traffic_is_small(void **state) {
    (void)state;
    for (int trial = 0; trial < 8; trial++) {
        Room *room = room_open(true, trial == 0 ? 30 : 1);
        room->random = (uint64_t)trial;
        room->delay = 0.1;
        room->jitter = 0.1; /* 50 ms either side, each way */
        room->machines[0].music = trial / 8.0;
        host_set_speed(room->machines[0].session, trial == 7 ? 4 : 1);
        room_join(room, (SessionSetup){.keeps_time = true, .player = "hard"});
        room_join(room, (SessionSetup){.keeps_time = true, .player = "hard"});
        host_begin_round(room->machines[0].session, 5, 0);
        room_run(room, 30);
        for (const Machine *machine = room->machines; machine < room->machines + 3; machine++) {
            assert_int_equal(machine->stutters, 0);
            assert_in_range(tick_of(room->machines) - tick_of(machine), 0,
                            48 * machine->session->lobby.speed);
            assert_in_range(machine->traffic / 30, 1, 1000 * machine->session->lobby.speed);
        }
        assert_true(match_log(room->machines[1].match)->order_count > 0);
        room_close(room);
    }
}

static void hidden_tabs_play_on_for_two_minutes(void **state) {
    (void)state;
    Room *room = begin(250);
    room->machines[0].hidden = room->machines[1].hidden = true;
    room_run(room, 120);
    assert_in_range(tick_of(&room->machines[2]), 121 * TICKS_PER_SECOND, 123 * TICKS_PER_SECOND);
    assert_int_equal(presence_of(room, &room->machines[1]), PRESENCE_HERE);
    room_run(room, 6);
    assert_agrees(room, &room->machines[1]);
    room_close(room);
}

static void a_stalled_guest_stops_nobody_and_only_its_token_brings_it_back(void **state) {
    (void)state;
    Room *room = begin(60);
    Machine *stalled = &room->machines[1];
    assert_false(is_held(room, 2));
    stalled->frozen = true;
    room_run(room, 12);
    assert_true(is_held(room, 2) && !stalled->connected);
    assert_int_equal(room->machines[2].stutters, 0);
    assert_closed_for(room_join(room, (SessionSetup){.token_count = 1}), REFUSAL_FULL);
    Machine *watcher = room_join(room, (SessionSetup){.watches = true});
    stalled->frozen = false;
    room_run(room, 1);
    assert_int_equal(stalled->session->phase, SESSION_CUT_OFF);
    room_reconnect(room, stalled);
    room_run(room, 3);
    assert_false(is_held(room, 2));
    room_cut(room, &room->machines[2]);
    Machine *restarted = room_join(
        room, (SessionSetup){.tokens = {room->machines[2].session->token}, .token_count = 1});
    room_run(room, 12);
    assert_int_equal(match_human(restarted->match), 3);
    assert_true(match_sim(stalled->match)->factions[2].spent > 0); /* by the AI that held it */
    assert_agrees(room, stalled);
    assert_agrees(room, watcher);
    assert_agrees(room, restarted);
    room_close(room);
}

static void a_host_that_stalls_gives_no_seat_to_the_ai(void **state) {
    (void)state;
    Room *room = begin(0);
    room->machines[0].frozen = true;
    room_run(room, 5);
    room->machines[0].frozen = false;
    for (int i = 0; i < 60; i++) {
        room_run(room, 0.02);
        assert_false(is_held(room, 2) || is_held(room, 3));
    }
    room_close(room);
}

static void a_slow_machine_is_named_and_a_weak_one_foreseen(void **state) {
    (void)state;
    Room *room = begin(0);
    room->machines[1].slowness = 2;
    room_run(room, 10);
    Lobby lobby = room->machines[2].session->lobby;
    assert_int_equal(lobby.members[0].presence, PRESENCE_HERE);
    assert_int_equal(lobby.members[1].presence, PRESENCE_SLOW);
    assert_int_equal(lobby.members[2].presence, PRESENCE_HERE);
    room->machines[0].slowness = 2;
    room_run(room, 9);
    assert_int_equal(room->machines[2].session->lobby.members[0].presence, PRESENCE_SLOW);
    lobby.members[2].capacity = 100000;
    assert_int_equal(capacity_weakest(&lobby, room->machines[0].session->map), NOBODY);
    lobby.swarm = 1000;
    assert_int_equal(capacity_weakest(&lobby, room->machines[0].session->map), 2);
    room_close(room);
}

static void when_the_host_goes_a_guest_carries_on(void **state) {
    (void)state;
    Room *room = begin(0);
    Machine *guest = &room->machines[1];
    room->machines[0].frozen = true;
    room_run(room, 12);
    assert_closed_for(guest, REFUSAL_HOST_GONE);
    assert_true(session_is_stranded(guest->session) && tick_of(guest) > 2 * TICKS_PER_SECOND);
    Error error;
    assert_true(session_carry_on(guest->session, &error));
    while (tick_of(guest) < 200 * TICKS_PER_BEAT && match_tick(guest->match)) {
    }
    const Faction *factions = match_sim(guest->match)->factions;
    assert_int_equal(match_human(guest->match), 2);
    assert_true(factions[1].spent > 0 && factions[2].spent == 0 && factions[3].spent > 0);
    room_close(room);
}

static void a_hash_that_differs_stops_everyone_unless_it_is_a_watchers(void **state) {
    (void)state;
    Room *room = begin(0);
    Machine *watcher = room_join(room, (SessionSetup){.watches = true});
    match_tune(watcher->match)->factions[1].made++;
    room_run(room, 1);
    assert_int_equal(watcher->session->ending, ENDING_DIFFERS);
    assert_int_equal(room->machines[0].session->ending, ENDING_NONE);
    match_tune(room->machines[1].match)->factions[1].made++;
    room_run(room, 1);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(room->machines[i].session->ending, ENDING_DIFFERS);
    }
    room_close(room);
}

static void only_the_seated_pause_and_a_rematch_keeps_the_room(void **state) {
    (void)state;
    Room *room = begin(0);
    Session *host = room->machines[0].session;
    Machine *watcher =
        room_join(room, (SessionSetup){.watches = true, .name = " \033[%s\xc2\x9b\xff"});
    assert_string_equal(host->lobby.members[3].name, "[%s ");
    session_pause(watcher->session, true);
    session_signal(watcher->session, SIGNAL_HELP, (Point){3, 4});
    room_run(room, 1);
    assert_int_equal(host->lobby.paused_by, NOBODY);
    assert_int_equal(room->machines[1].session->signals[3].at.y, 4);
    session_pause(room->machines[2].session, true);
    room_run(room, 1);
    int32_t tick = tick_of(room->machines);
    room_run(room, 15);
    assert_int_equal(tick_of(room->machines), tick);
    assert_int_equal(watcher->session->lobby.paused_by, 2);
    session_pause(room->machines[1].session, false);
    room_run(room, 1);
    char *notice = session_take_notice(watcher->session);
    assert_string_equal(notice, "Guest 1 has resumed");
    free(notice);

    host_return_to_lobby(host);
    host_set_player(host, 2, 2, NULL);
    host_set_player(host, 3, 0, "easy");
    host_begin_round(host, 6, 10);
    room_run(room, 2);
    assert_int_equal(room->machines[1].session->signals[3].count, 0);
    for (int i = 1; i <= 2; i++) {
        assert_null(match_order(room->machines[i].match,
                                &(Order){.faction = 2, .to = place_star(i), .count = 1}));
    }
    room_run(room, 6);
    int shared = 0;
    for (int i = 0; i < match_log(watcher->match)->order_count; i++) {
        shared += match_log(watcher->match)->orders[i].order.faction == 2;
    }
    assert_int_equal(shared, 2);
    assert_agrees(room, watcher);
    room_close(room);
}

static void post_orders(Session *session, int32_t faction, int count) {
    Bytes *bytes = session_message(session, 0, MESSAGE_REPORT);
    bytes_put_u8(bytes, session->lobby.round);
    bytes_put_i32(bytes, 0);
    for (int i = 0; i < count; i++) {
        order_write(bytes, &(Order){.kind = ORDER_RESIGN, .faction = faction});
    }
    session_post(session);
}

static void misbehave(Session *session, int way) {
    if (way == 0) {
        post_orders(session, 3, 1);
    } else if (way == 1) {
        post_orders(session, 2, 2 * ORDERS_AT_ONCE + 1);
    } else if (way == 2) {
        memset(bytes_extend(session_message(session, 0, MESSAGE_NAME), GUEST_MESSAGE_BYTES), 0,
               GUEST_MESSAGE_BYTES);
    } else if (way == 3) {
        bytes_put_u8(session_message(session, 2, MESSAGE_TURN), 0);
    } else if (way == 4) {
        bytes_put(session_envelope(session, ENVELOPE_EVICT), "\2\0\0", 3);
    }
    for (int i = 0; way == 5 && i < 1000; i++) {
        session_envelope(session, ENVELOPE_PULSE);
        session_post(session);
    }
    if (way >= 2) {
        session_post(session);
    }
}

static void whoever_passes_a_limit_is_dropped_and_the_others_play_on(void **state) {
    (void)state;
    for (int way = 0; way < 6; way++) {
        Room *room = begin(10);
        misbehave(room->machines[1].session, way);
        room_run(room, 5);
        assert_closed_for(&room->machines[1], REFUSAL_CONDUCT);
        assert_agrees(room, &room->machines[2]);
        assert_false(match_sim(room->machines[0].match)->factions[3].resigned);
        room_close(room);
    }
}

static void nobody_enters_without_the_code_or_with_another_version(void **state) {
    (void)state;
    Room *room = room_open(true, 1);
    assert_closed_for(room_join(room, (SessionSetup){.code = "tes"}), REFUSAL_NO_ROOM);
    Machine *newer = &room->machines[room->count++];
    newer->session = session_create_guest(&(SessionSetup){.code = ROOM_CODE});
    room_reconnect(room, newer);
    newer->session->outbox.data[4 + 1 + 2 + 4 + strlen(ROOM_CODE) + 1]++;
    room_run(room, 1);
    assert_closed_for(newer, REFUSAL_VERSION);
    Machine *idle = &room->machines[room->count++];
    idle->session = session_create_guest(&(SessionSetup){.code = ROOM_CODE});
    room_reconnect(room, idle);
    idle->session->outbox.size = 0;
    room_run(room, GREETING_SECONDS + 1);
    assert_closed_for(idle, REFUSAL_SILENT);
    room_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_windows_it_is_the_match_that_one_machine_plays),
        cmocka_unit_test(delay_and_jitter_never_stop_the_picture_and_traffic_is_small),
        cmocka_unit_test(hidden_tabs_play_on_for_two_minutes),
        cmocka_unit_test(a_stalled_guest_stops_nobody_and_only_its_token_brings_it_back),
        cmocka_unit_test(a_host_that_stalls_gives_no_seat_to_the_ai),
        cmocka_unit_test(a_slow_machine_is_named_and_a_weak_one_foreseen),
        cmocka_unit_test(when_the_host_goes_a_guest_carries_on),
        cmocka_unit_test(a_hash_that_differs_stops_everyone_unless_it_is_a_watchers),
        cmocka_unit_test(only_the_seated_pause_and_a_rematch_keeps_the_room),
        cmocka_unit_test(whoever_passes_a_limit_is_dropped_and_the_others_play_on),
        cmocka_unit_test(nobody_enters_without_the_code_or_with_another_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
