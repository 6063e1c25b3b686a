/* Coming, going and sitting down between matches, on a made-up network. */
#include <stdlib.h>
#include <string.h>

#include "net/host.h"
#include "net/identity.h"
#include "platform/file_lock.h"
#include "support/check.h"
#include "world.h"

static const SessionSetup windowed = {.keeps_time = true}, watching = {.watches = true};

static int32_t seat_of(const Machine *machine) {
    assert_int_equal(machine->session->phase, SESSION_INSIDE);
    return machine->session->lobby.members[machine->session->self].faction;
}

static void assert_closed_for(const Machine *machine, Refusal why) {
    assert_int_equal(machine->session->phase, SESSION_CLOSED);
    assert_string_equal(machine->session->failure.text, refusal_text(why));
}

static void assert_told(const Machine *machine, const char *words) {
    bool told = false;
    for (char *notice; (notice = session_take_notice(machine->session)); free(notice)) {
        told |= strstr(notice, words) != NULL;
    }
    assert_true(told);
}

static void a_lobby_waits_ten_minutes_for_its_host(void **state) {
    (void)state;
    World *world = world_open(true, 7);
    Machine *host = world->machines;
    world_kill(world, host);
    world_run(world, AWAY_SECONDS - 10);
    Machine *guest = world_join(world, windowed);
    assert_int_equal(seat_of(guest), 2);
    world_restart(host);
    world_run(world, 1);
    assert_true(session_leads(host->session) && host->session->lobby.swarm == 7);
    world_kill(world, host);
    world_run(world, AWAY_SECONDS + 1);
    assert_closed_for(guest, REFUSAL_CLOSED);
    assert_int_equal(hub_room_count(world->hub), 0);
    world_close(world);
}

static void after_a_match_the_room_goes_on_without_its_host(void **state) {
    (void)state;
    World *world = world_open(true, 1);
    Machine *guest = world_join(world, windowed);
    host_begin_round(world->machines[0].session, 1, 2);
    world_run(world, 3);
    session_leave(world->machines[0].session);
    world_run(world, 1);
    host_begin_round(guest->session, 2, 40);
    world_run(world, 22);
    assert_int_equal(guest->session->ending, ENDING_AGREED);
    assert_int_equal(match_setup(guest->match).seed, 2);
    session_leave(guest->session);
    world_run(world, 1);
    assert_int_equal(hub_room_count(world->hub), 0);
    world_close(world);
}

static void a_reload_comes_back_to_the_same_place(void **state) {
    (void)state;
    World *world = world_open(true, 1);
    Machine *watcher = world_join(world, windowed), *player = world_join(world, windowed);
    session_sit(watcher->session, 0);
    world_run(world, 1);
    for (Machine *machine = watcher; machine <= player; machine++) {
        machine->unplugged = true; /* so that the room still counts on the old connection */
        world_kill(world, machine);
        machine->unplugged = false;
        world_restart(machine);
    }
    world_run(world, 1);
    assert_int_equal(seat_of(watcher), 0);
    assert_int_equal(seat_of(player), 3);
    world_close(world);
}

static void watchers_never_take_the_places_of_players(void **state) {
    (void)state;
    World *world = world_open(true, 1);
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        host_set_player(world->machines[0].session, f, SEATS_A_FACTION, NULL);
    }
    for (int i = 0; i < MOST_WATCHERS; i++) {
        assert_int_equal(seat_of(world_join(world, watching)), 0);
    }
    assert_closed_for(world_join(world, watching), REFUSAL_FULL);
    for (int i = 0; i < MAX_FACTIONS * SEATS_A_FACTION; i++) {
        assert_int_equal(seat_of(world_join(world, windowed)), 1 + i % MAX_FACTIONS);
    }
    world_close(world);
}

static void a_seat_that_comes_back_is_given_back(void **state) {
    (void)state;
    static const char duel[] = "[map]\nformat = 1\nname = Duel\n[star a]\nx = -100\ny = 0\n"
                               "owner = 1\n[star b]\nx = 100\ny = 0\nowner = 2\n";
    World *world = world_open(true, 1);
    Session *host = world->machines[0].session;
    world_join(world, windowed);
    Machine *guest = world_join(world, windowed);
    Error error;
    Map *maps[] = {map_parse(duel, sizeof duel - 1, "map", &error), map_copy(host->map)};
    for (int step = 0; step < 4; step++) {
        if (step < 2) {
            host_set_player(host, 3, step, "easy");
        } else {
            host_set_map(host, maps[step - 2], &error);
            map_destroy(maps[step - 2]);
        }
        world_run(world, 1);
        assert_int_equal(seat_of(guest), step % 2 * 3);
        assert_told(guest, step % 2 ? "a seat again" : "seat has gone");
    }
    world_close(world);
}

static void a_seat_is_kept_for_a_minute_even_if_there_is_no_other(void **state) {
    (void)state;
    World *world = world_open(true, 1);
    world_join(world, windowed);
    Machine *away = world_join(world, windowed);
    away->frozen = true;
    world_run(world, 50);
    assert_closed_for(world_join(world, windowed), REFUSAL_FULL);
    world_run(world, 15);
    assert_int_equal(seat_of(world_join(world, windowed)), 3);
    away->frozen = false;
    world_run(world, 2);
    assert_told(away, "seat has gone");
    world_close(world);
}

static void nobody_enters_without_the_code(void **state) {
    (void)state;
    World *world = world_open(true, 1);
    assert_closed_for(world_join(world, (SessionSetup){.code = "tes"}), REFUSAL_NO_ROOM);
    world_close(world);
}

static SessionSetup take_identity(const char *text, bool watches, int *lock) {
    Link link;
    SessionSetup setup = {.watches = watches};
    assert_true(link_parse(&link, text));
    *lock = identity_take(&link, &setup);
    return setup;
}

static void each_room_and_each_copy_has_a_token(void **state) {
    (void)state;
    scratch_folder();
    int locks[5];
    SessionSetup first = take_identity("ws://a/den", false, &locks[0]);
    SessionSetup second = take_identity("ws://a/den", false, &locks[1]);
    SessionSetup elsewhere = take_identity("ws://b/den", false, &locks[2]);
    SessionSetup watcher = take_identity("ws://a/den", true, &locks[3]);
    assert_memory_not_equal(&first.tokens[0], &second.tokens[0], TOKEN_BYTES);
    assert_memory_not_equal(&first.tokens[0], &elsewhere.tokens[0], TOKEN_BYTES);
    assert_int_equal(elsewhere.token_count + watcher.token_count, 2);
    file_lock_release(locks[0]);
    SessionSetup again = take_identity("ws://a/den", false, &locks[4]);
    assert_memory_equal(&first.tokens[0], &again.tokens[0], TOKEN_BYTES);
    for (int i = 1; i < 5; i++) {
        file_lock_release(locks[i]);
    }
}

static void copies_that_start_again_in_another_order_keep_their_tokens(void **state) {
    (void)state;
    Link link;
    assert_true(link_parse(&link, "ws://a/order"));
    SessionSetup setups[] = {
        {.player = "easy"}, {.player = "hard"}, {.player = "hard"}, {.player = "easy"}};
    for (int i = 0; i < 4; i += 2) {
        int first = identity_take(&link, &setups[i]);
        file_lock_release(identity_take(&link, &setups[i + 1]));
        file_lock_release(first);
    }
    assert_memory_equal(setups[0].tokens, setups[3].tokens, TOKEN_BYTES);
    assert_memory_equal(setups[1].tokens, setups[2].tokens, TOKEN_BYTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lobby_waits_ten_minutes_for_its_host),
        cmocka_unit_test(after_a_match_the_room_goes_on_without_its_host),
        cmocka_unit_test(a_reload_comes_back_to_the_same_place),
        cmocka_unit_test(watchers_never_take_the_places_of_players),
        cmocka_unit_test(a_seat_that_comes_back_is_given_back),
        cmocka_unit_test(a_seat_is_kept_for_a_minute_even_if_there_is_no_other),
        cmocka_unit_test(copies_that_start_again_in_another_order_keep_their_tokens),
        cmocka_unit_test(nobody_enters_without_the_code),
        cmocka_unit_test(each_room_and_each_copy_has_a_token),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
