/* Matches in a room, on a made-up network. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "match/order_bytes.h"
#include "net/capacity.h"
#include "net/host.h"
#include "support/check.h"
#include "world.h"

static const SessionSetup windowed = {.keeps_time = true};

static const Lobby *lobby_of(const World *world, int machine) {
    return &world->machines[machine].session->lobby;
}

/* Two guests with windows, in factions 2 and 3, who have played for three seconds. */
static World *begin(int32_t beats) {
    World *world = world_open(true, 1);
    world->delay = 0.1;
    world->jitter = 0.05;
    world_join(world, windowed);
    world_join(world, windowed);
    host_begin_round(world->machines[0].session, 5, beats);
    world_run(world, 3);
    return world;
}

static void assert_agree(const Machine *a, const Machine *b) {
    assert_int_equal(a->session->ending, ENDING_AGREED);
    assert_int_equal(b->session->ending, ENDING_AGREED);
    assert_int_equal(sim_hash(match_sim(a->match)), sim_hash(match_sim(b->match)));
    assert_int_equal(match_log(a->match)->order_count, match_log(b->match)->order_count);
}

static void assert_closed_for(const Machine *machine, Refusal why) {
    assert_int_equal(machine->session->phase, SESSION_CLOSED);
    assert_string_equal(machine->session->failure.text, refusal_text(why));
}

static void delay_and_jitter_never_stop_the_picture_and_traffic_is_small(void **state) {
    (void)state;
    for (int trial = 0; trial < 8; trial++) {
        World *world = world_open(true, trial == 0 ? 30 : 1);
        int32_t speed = trial == 7 ? 4 : 1;
        world->random = (uint64_t)trial;
        world->delay = world->jitter = 0.1; /* 50 ms either side, each way */
        host_set_speed(world->machines[0].session, speed);
        world_join(world, (SessionSetup){.keeps_time = true, .player = "hard"});
        world_join(world, (SessionSetup){.keeps_time = true, .player = "hard"});
        host_begin_round(world->machines[0].session, 5, 0);
        world_run(world, 3);
        for (int i = 0; i < 3; i++) {
            world->machines[i].stutters = world->machines[i].traffic = 0;
        }
        world_run(world, 30);
        for (const Machine *machine = world->machines; machine < world->machines + 3; machine++) {
            assert_in_range(machine->stutters, 0, 1);
            assert_in_range(machine->traffic / 30, 1, 1000 * speed);
        }
        assert_true(match_sim(world->machines[1].match)->factions[2].spent > 0);
        world_close(world);
    }
}

/* From a click until the order takes hold on the same screen. */
static double time_an_order(World *world, Machine *machine) {
    int32_t faction = match_human(machine->match);
    double began = world->now;
    assert_null(match_order(machine->match, &(Order){ORDER_SEND_CIRCLE, faction, .count = 1}));
    while (match_awaits_orders(machine->match, faction)) {
        world_run(world, 0);
    }
    return world->now - began;
}

static void all_orders_take_the_slowest_round_trip_and_a_little(void **state) {
    (void)state;
    for (int trial = 0; trial < 4; trial++) {
        World *world = world_open(true, 1);
        double trip = 0.1 * trial, sums[3] = {0}, worst = 0;
        host_set_player(world->machines[0].session, 1, 1, NULL);
        session_sit(world->machines[0].session, 1);
        world_join(world, windowed)->delay = trip / 8;
        world_join(world, windowed)->delay = trip / 2;
        host_begin_round(world->machines[0].session, 5, 0);
        world_run(world, 10);
        for (int i = 0; i < 60; i++) {
            world_run(world, world_random(world) / 4);
            double seconds = time_an_order(world, &world->machines[i % 3]);
            sums[i % 3] += seconds / 20;
            worst = fmax(worst, seconds);
        }
        print_message("a round trip of %.0f ms: %.0f, %.0f and %.0f ms, and %.0f at worst\n",
                      trip * 1000, sums[0] * 1000, sums[1] * 1000, sums[2] * 1000, worst * 1000);
        assert_true(worst <= trip + 0.15);
        assert_true(fabs(sums[0] - sums[2]) < 0.02 && fabs(sums[1] - sums[2]) < 0.02);
        world_close(world);
    }
}

static void hidden_tabs_play_on_for_two_minutes(void **state) {
    (void)state;
    World *world = begin(250);
    world->machines[0].hidden = world->machines[1].hidden = true;
    world_run(world, 120);
    assert_in_range(machine_tick(&world->machines[2]), 121 * TICKS_PER_SECOND,
                    123 * TICKS_PER_SECOND);
    assert_int_equal(lobby_of(world, 2)->members[1].presence, PRESENCE_HERE);
    world_run(world, 6);
    assert_agree(&world->machines[0], &world->machines[1]);
    world_close(world);
}

static void a_stalled_guest_stops_nobody_and_only_its_token_brings_it_back(void **state) {
    (void)state;
    World *world = begin(80);
    Machine *stalled = &world->machines[1], *other = &world->machines[2];
    assert_false(lobby_of(world, 0)->held[2]);
    stalled->frozen = true;
    other->stutters = 0;
    world_run(world, 24);
    assert_true(lobby_of(world, 0)->held[2]);
    assert_int_equal(other->stutters, 0);
    assert_closed_for(world_join(world, windowed), REFUSAL_FULL);
    stalled->frozen = false;
    world_run(world, 4);
    assert_false(lobby_of(world, 0)->held[2]);
    world_run(world, 10);
    assert_true(match_sim(stalled->match)->factions[2].spent > 0); /* by the AI that held it */
    assert_agree(stalled, other);
    world_close(world);
}

static void the_lead_passes_on_and_comes_back(void **state) {
    (void)state;
    World *world = begin(0);
    Machine *host = &world->machines[0], *guest = &world->machines[1];
    host->frozen = true;
    guest->stutters = 0;
    world_run(world, 5);
    assert_true(session_leads(guest->session));
    world_run(world, 40);
    assert_int_equal(guest->stutters, 0);
    assert_true(match_sim(guest->match)->factions[1].spent > 0);
    host->frozen = false;
    world_run(world, 4);
    assert_true(session_leads(host->session) && !session_leads(guest->session));
    world_close(world);
}

static void a_match_that_everyone_has_left_waits_with_their_plans(void **state) {
    (void)state;
    World *world = begin(0);
    Machine *guest = &world->machines[2];
    plans_add(match_plans(guest->match, 3),
              &(Plan){.to = place_star(4), .waiting = true, .level = 1});
    session_rename(guest->session, "Bea");
    world_run(world, 1);
    int32_t tick = machine_tick(guest);
    for (int i = 0; i < 3; i++) {
        world_kill(world, &world->machines[i]);
    }
    world_run(world, 2 * AWAY_SECONDS);
    world_restart(guest);
    world_run(world, 2);
    assert_true(session_leads(guest->session));
    assert_in_range(machine_tick(guest) - tick, 1, 3 * TICKS_PER_SECOND);
    assert_int_equal(match_human(guest->match), 3);
    assert_string_equal(match_name_in_room(guest->match, 3), "Bea");
    assert_int_equal(match_plans(guest->match, 3)->count, 1);
    assert_int_equal(match_plans(guest->match, 3)->plans[0].to.star, 4);
    world_close(world);
}

static void in_lockstep_a_player_who_stays_away_is_stood_in_for_and_all_are_told(void **state) {
    (void)state;
    World *world = world_open(false, 1);
    Machine *gone =
        world_join(world, (SessionSetup){.player = SOURCE_DIR "/data/personalities/easy.ini"});
    Machine *other = world_join(world, (SessionSetup){.player = "easy"});
    host_begin_round(world->machines[0].session, 5, 100);
    world_run(world, 0.5);
    world_kill(world, gone);
    world_run(world, RETURN_SECONDS - 2);
    assert_true(machine_tick(other) < 50 * TICKS_PER_BEAT);
    world_run(world, 10);
    assert_agree(other, &world->machines[0]);
    assert_int_equal(other->session->lobby.stood_in, 2);
    world_close(world);
}

static void a_slow_machine_is_named_and_a_weak_one_foreseen(void **state) {
    (void)state;
    World *world = begin(0);
    world->machines[1].slowness = 2;
    world_run(world, 10);
    Lobby lobby = *lobby_of(world, 2);
    assert_int_equal(lobby.members[0].presence, PRESENCE_HERE);
    assert_int_equal(lobby.members[1].presence, PRESENCE_SLOW);
    assert_int_equal(lobby.members[2].presence, PRESENCE_HERE);
    world->machines[0].slowness = world->machines[2].slowness = 2;
    world_run(world, 60);
    assert_int_equal(lobby_of(world, 2)->members[0].presence, PRESENCE_SLOW); /* and not away */
    lobby.members[2].capacity = 100000;
    assert_int_equal(capacity_weakest(&lobby, world->machines[0].session->map), NOBODY);
    lobby.swarm = 1000;
    assert_int_equal(capacity_weakest(&lobby, world->machines[0].session->map), 2);
    world_close(world);
}

static void without_a_room_a_guest_carries_on(void **state) {
    (void)state;
    World *world = begin(0);
    Machine *guest = &world->machines[1];
    guest->unplugged = true;
    world_run(world, 6);
    assert_true(session_is_stranded(guest->session) && machine_tick(guest) > 2 * TICKS_PER_SECOND);
    Error error;
    assert_true(session_carry_on(guest->session, &error));
    while (machine_tick(guest) < 200 * TICKS_PER_BEAT && match_tick(guest->match)) {
    }
    const Faction *factions = match_sim(guest->match)->factions;
    assert_int_equal(match_human(guest->match), 2);
    assert_true(factions[1].spent > 0 && factions[2].spent == 0 && factions[3].spent > 0);
    world_close(world);
}

static void whoever_differs_from_the_others_stops_alone(void **state) {
    (void)state;
    for (int odd = 0; odd < 4; odd++) {
        World *world = begin(30);
        world_join(world, (SessionSetup){.watches = true});
        match_tune(world->machines[odd].match)->factions[1].made++;
        world_run(world, 14);
        assert_closed_for(&world->machines[odd], REFUSAL_DIFFERS);
        assert_int_equal(world->machines[odd].session->ending, ENDING_DIFFERS);
        assert_agree(&world->machines[(odd + 1) % 4], &world->machines[(odd + 2) % 4]);
        world_close(world);
    }
}

static void only_the_seated_pause_and_a_rematch_keeps_the_room(void **state) {
    (void)state;
    World *world = begin(0);
    Session *host = world->machines[0].session;
    Machine *watcher =
        world_join(world, (SessionSetup){.watches = true, .name = " \033[%s\xc2\x9b\xff"});
    assert_string_equal(host->lobby.members[3].name, "[%s ");
    session_pause(watcher->session, true);
    session_signal(watcher->session, (Signal){SIGNAL_HELP, {3, 4}});
    world_run(world, 1);
    assert_int_equal(host->lobby.paused_by, NOBODY);
    assert_int_equal(world->machines[1].session->signals[3].latest.at.y, 4);
    session_pause(world->machines[2].session, true);
    world_run(world, 1);
    int32_t tick = machine_tick(world->machines);
    assert_true(time_an_order(world, &world->machines[1]) < 0.5);
    world_run(world, 15);
    assert_int_equal(machine_tick(world->machines), tick);
    assert_int_equal(watcher->session->lobby.paused_by, 2);
    watcher->session->notices.size = 0;
    session_pause(world->machines[1].session, false);
    world_run(world, 1);
    char *notice = session_take_notice(watcher->session);
    assert_string_equal(notice, "Guest 1 has resumed");
    free(notice);

    host_return_to_lobby(host);
    world_run(world, 1);
    assert_true(session_is_called_off(watcher->session));
    host_set_player(host, 2, 2, NULL);
    host_set_player(host, 3, 0, "easy");
    host_begin_round(host, 6, 10);
    world_run(world, 2);
    assert_int_equal(world->machines[1].session->signals[3].count, 0);
    assert_int_equal(match_human(world->machines[2].match), 2);
    assert_null(match_order(world->machines[1].match, &(Order){ORDER_RESIGN, .faction = 2}));
    world_run(world, 6);
    assert_agree(watcher, &world->machines[1]);
    assert_false(match_sim(watcher->match)->factions[2].resigned); /* the other plays on */
    assert_int_equal(match_human(world->machines[1].match), 0);
    world_close(world);
}

static void post_orders(Session *session, int32_t faction, int count) {
    Bytes *bytes = session_message(session, MESSAGE_ORDERS);
    bytes_put_u32(bytes, session->lobby.round);
    bytes_put_i32(bytes, 0);
    for (int i = 0; i < count; i++) {
        order_write(bytes, &(Order){.kind = ORDER_RESIGN, .faction = faction});
    }
}

enum { WAYS_OF_ANYONE = 5, WAYS = 9 };

/* The later ways claim the lead. */
static void misbehave(Session *session, int way) {
    if (way == 0) {
        post_orders(session, 9, 1);
    } else if (way == 1) {
        post_orders(session, 2, 100000);
    } else if (way == 2) {
        memset(bytes_extend(session_message(session, MESSAGE_NAME), MESSAGE_BYTES), 0,
               MESSAGE_BYTES);
    } else if (way == 3) {
        bytes_put_u8(session_message(session, MESSAGE_TURN), 0);
    } else if (way == 4) {
        for (int i = 0; i < 1000; i++) {
            bytes_put_text(session_message(session, MESSAGE_NAME), "again");
            session_post(session);
        }
    } else if (way == 5 || way == 6) {
        post_orders(session, way == 5 ? 1 : 3, 1);
    } else if (way == 7) {
        session_message(session, MESSAGE_STOP);
    } else {
        bytes_put_i32(session_message(session, MESSAGE_SPEED), 8);
    }
    session_post(session);
}

static void whoever_passes_a_limit_is_dropped_and_the_others_play_on(void **state) {
    (void)state;
    for (int trial = 0; trial < WAYS + WAYS_OF_ANYONE; trial++) {
        World *world = begin(14);
        int culprit = trial < WAYS;
        misbehave(world->machines[culprit].session, trial % WAYS);
        world_run(world, 6);
        assert_closed_for(&world->machines[culprit], REFUSAL_CONDUCT);
        assert_agree(&world->machines[!culprit], &world->machines[2]);
        for (int f = 1; f <= MAX_FACTIONS; f++) {
            assert_false(match_sim(world->machines[2].match)->factions[f].resigned);
        }
        world_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(delay_and_jitter_never_stop_the_picture_and_traffic_is_small),
        cmocka_unit_test(all_orders_take_the_slowest_round_trip_and_a_little),
        cmocka_unit_test(hidden_tabs_play_on_for_two_minutes),
        cmocka_unit_test(a_stalled_guest_stops_nobody_and_only_its_token_brings_it_back),
        cmocka_unit_test(the_lead_passes_on_and_comes_back),
        cmocka_unit_test(a_match_that_everyone_has_left_waits_with_their_plans),
        cmocka_unit_test(in_lockstep_a_player_who_stays_away_is_stood_in_for_and_all_are_told),
        cmocka_unit_test(a_slow_machine_is_named_and_a_weak_one_foreseen),
        cmocka_unit_test(without_a_room_a_guest_carries_on),
        cmocka_unit_test(whoever_differs_from_the_others_stops_alone),
        cmocka_unit_test(only_the_seated_pause_and_a_rematch_keeps_the_room),
        cmocka_unit_test(whoever_passes_a_limit_is_dropped_and_the_others_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
