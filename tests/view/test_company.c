/* Several people at one screen, with SDL's virtual controllers. */
#include <stdlib.h>

#include "base/memory.h"
#include "flow/match_flow.h"
#include "map/map.h"
#include "menus/start_match.h"
#include "menus/visitor.h"
#include "support/check.h"

enum { BLUE = 1, GOLD, ROSE };

/* The homes are stars 0 to 2, and can be upgraded. Rose cannot afford that yet. */
static const char map_text[] =
    "[map]\nformat = 1\nname = Sofa\n"
    "[star blue]\nx = -400\ny = 0\nowner = 1\ntroops = 200\nmax_level = 3\n"
    "[star gold]\nx = 400\ny = -200\nowner = 2\ntroops = 160\nmax_level = 3\n"
    "[star rose]\nx = 400\ny = 200\nowner = 3\ntroops = 40\nmax_level = 3\n";

typedef struct Sofa {
    App *app;
    Screen *screen;
    Match *match;
    SDL_Joystick *pads[FACTION_SLOTS];
} Sofa;

static void unplug(Sofa *sofa, int faction) {
    SDL_JoystickID id = SDL_JoystickInstanceID(sofa->pads[faction]);
    SDL_JoystickClose(sofa->pads[faction]);
    sofa->pads[faction] = NULL;
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == id) {
            SDL_JoystickDetachVirtual(device);
        }
    }
    visitor_settle(sofa->app);
}

static void hold(Sofa *sofa, int faction, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(sofa->pads[faction], button, down);
    visitor_settle(sofa->app);
}

static void push(Sofa *sofa, int faction, SDL_GameControllerButton button) {
    hold(sofa, faction, button, true);
    hold(sofa, faction, button, false);
}

static void click(Sofa *sofa, int button) {
    visitor_send_mouse((SDL_Point){240, 144}, button, true);
    visitor_send_mouse((SDL_Point){240, 144}, button, false);
    visitor_settle(sofa->app);
}

static void find_match(Sofa *sofa) {
    visitor_settle(sofa->app);
    assert_string_equal(visitor_screen(sofa->app), "match");
    sofa->screen = app_top(sofa->app);
    sofa->match = match_flow_match(sofa->screen);
}

static bool runs(Sofa *sofa) {
    visitor_settle(sofa->app);
    return sofa->app->in_motion;
}

/* Blue has the mouse. */
static void take_seats(Sofa *sofa) {
    click(sofa, SDL_BUTTON_LEFT);
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_A);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_A);
}

static void take_seats_and_pause(Sofa *sofa) {
    take_seats(sofa);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_BACK);
    assert_false(runs(sofa));
}

static int open_sofa(void **state) {
    Sofa *sofa = memory_new(1, sizeof *sofa);
    Error error;
    Map *map = map_parse(map_text, sizeof map_text - 1, "sofa", &error);
    assert_non_null(map);
    sofa->app = visitor_open(true);
    sofa->pads[ROSE] = visitor_plug_in(sofa->app);
    sofa->pads[GOLD] = visitor_plug_in(sofa->app);
    start_match(sofa->app,
                (MatchSetup){.map = map, .seed = 1, .players = {NULL, "human", "human", "human"}},
                1);
    map_destroy(map);
    find_match(sofa);
    *state = sofa;
    return 0;
}

static int close_sofa(void **state) {
    Sofa *sofa = *state;
    for (int faction = BLUE; faction <= ROSE; faction++) {
        if (sofa->pads[faction]) {
            unplug(sofa, faction);
        }
    }
    app_destroy(sofa->app);
    free(sofa);
    return 0;
}

static int32_t garrison(const Sofa *sofa, int faction) {
    return match_sim(sofa->match)->stars[faction - 1].garrison[faction];
}

static int32_t sent(Sofa *sofa, int faction) {
    const GroupList *groups = match_groups(sofa->match);
    int32_t troops = 0;
    for (int i = 0; i < groups->count; i++) {
        troops += groups->groups[i].owner == faction ? groups->groups[i].count : 0;
    }
    return troops;
}

static void the_match_waits_until_each_seat_has_its_own_device(void **state) {
    Sofa *sofa = *state;
    for (int again = 0; again < 2; again++) {
        click(sofa, SDL_BUTTON_LEFT);
        push(sofa, GOLD, SDL_CONTROLLER_BUTTON_A);
        assert_false(runs(sofa));
    }
    assert_int_equal(match_sim(sofa->match)->tick, 0);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_A);
    assert_true(runs(sofa));
    assert_false(visitor_sees(sofa->app, "Run ahead"));
}

static void three_controllers_leave_the_mouse_no_troops(void **state) {
    Sofa *sofa = *state;
    sofa->pads[BLUE] = visitor_plug_in(sofa->app);
    for (int faction = BLUE; faction <= ROSE; faction++) {
        push(sofa, faction, SDL_CONTROLLER_BUTTON_A);
    }
    assert_true(runs(sofa));
    visitor_press(sofa->app, SDL_SCANCODE_SPACE);
    for (int faction = BLUE; faction <= ROSE; faction++) {
        push(sofa, faction, SDL_CONTROLLER_BUTTON_Y);
        click(sofa, SDL_BUTTON_RIGHT);
        assert_int_equal(sent(sofa, faction), 0);
        push(sofa, faction, SDL_CONTROLLER_BUTTON_X);
        assert_true(sent(sofa, faction) > 0);
    }
}

static void each_has_their_own_selection_and_held_buttons(void **state) {
    Sofa *sofa = *state;
    take_seats_and_pause(sofa);
    int32_t blue = garrison(sofa, BLUE), gold = garrison(sofa, GOLD), rose = garrison(sofa, ROSE);
    visitor_press(sofa->app, SDL_SCANCODE_E);
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_A);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(sent(sofa, BLUE) + sent(sofa, GOLD) + sent(sofa, ROSE), 0);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_B);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_Y);

    hold(sofa, GOLD, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    click(sofa, SDL_BUTTON_RIGHT);
    visitor_send_key(SDL_SCANCODE_LCTRL, true, 0);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_X);
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(sent(sofa, BLUE), blue);
    assert_in_range(sent(sofa, GOLD), gold / 2, (gold + 1) / 2);
    assert_int_equal(sent(sofa, ROSE), rose);
}

static void a_stick_moves_one_cursor(void **state) {
    Sofa *sofa = *state;
    take_seats_and_pause(sofa);
    SDL_JoystickSetVirtualAxis(sofa->pads[GOLD], SDL_CONTROLLER_AXIS_LEFTX, INT16_MIN);
    visitor_settle(sofa->app);
    for (float seconds = 0; seconds < 0.3f;) {
        SDL_Delay(20);
        app_frame(sofa->app);
        seconds += sofa->app->elapsed;
    }
    for (int faction = GOLD; faction <= ROSE; faction++) {
        push(sofa, faction, SDL_CONTROLLER_BUTTON_Y);
        push(sofa, faction, SDL_CONTROLLER_BUTTON_X);
        assert_true(sent(sofa, faction) > 0);
    }
    const GroupList *groups = match_groups(sofa->match);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        assert_int_equal(group->to.star == group->owner - 1, group->owner == ROSE);
    }
}

static void a_seat_waits_for_its_controller_and_is_found_as_it_was(void **state) {
    Sofa *sofa = *state;
    take_seats(sofa);
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_Y);
    click(sofa, SDL_BUTTON_LEFT);
    unplug(sofa, GOLD);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_A);
    sofa->pads[GOLD] = visitor_plug_in(sofa->app);
    assert_false(runs(sofa));
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_A);
    assert_true(runs(sofa));
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_BACK);
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_X);
    assert_true(sent(sofa, GOLD) >= 160);
    assert_int_equal(sent(sofa, ROSE), 0);
}

static void a_save_keeps_the_seats_and_their_plans(void **state) {
    Sofa *sofa = *state;
    take_seats_and_pause(sofa);
    hold(sofa, ROSE, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_DPAD_UP);
    hold(sofa, ROSE, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, false);
    visitor_press(sofa->app, SDL_SCANCODE_X);
    visitor_press(sofa->app, SDL_SCANCODE_ESCAPE);
    visitor_click(sofa->app, "Save and quit");
    visitor_click(sofa->app, "Continue");
    find_match(sofa);
    assert_int_equal(match_people(sofa->match), 3);
    assert_int_equal(match_plans(sofa->match, ROSE)->count, 1);
    take_seats(sofa);
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_BACK);
    for (int i = 0; i < 3; i++) {
        push(sofa, GOLD, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    const Sim *sim = match_sim(sofa->match);
    while (sim->tick < 59 * TICKS_PER_BEAT) {
        match_tick(sofa->match);
    }
    while (sim->stars[ROSE - 1].progress == 0 && sim->tick < 90 * TICKS_PER_BEAT) {
        assert_true(runs(sofa));
    }
    assert_true(sim->stars[ROSE - 1].progress > 0 || sim->stars[ROSE - 1].level == 2);
}

static void resign(Sofa *sofa, int faction) {
    visitor_click(sofa->app, "Resign");
    visitor_click(sofa->app, "Resign");
    while (!match_sim(sofa->match)->factions[faction].out) {
        assert_true(runs(sofa));
        assert_true(match_sim(sofa->match)->tick < 20 * TICKS_PER_BEAT);
    }
}

static void whoever_opened_the_menu_resigns_and_the_rest_play_on(void **state) {
    Sofa *sofa = *state;
    take_seats(sofa);
    visitor_press(sofa->app, SDL_SCANCODE_ESCAPE);
    resign(sofa, BLUE);
    push(sofa, ROSE, SDL_CONTROLLER_BUTTON_START);
    assert_true(visitor_sees(sofa->app, "Save and quit"));
    resign(sofa, ROSE);
    while (match_sim(sofa->match)->outcome == OUTCOME_PLAYING) {
        assert_true(runs(sofa));
    }
    assert_int_equal(match_sim(sofa->match)->winner, GOLD);
    push(sofa, GOLD, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(visitor_screen(sofa->app), "results");
    visitor_click(sofa->app, "Replay");
    assert_string_equal(visitor_screen(sofa->app), "replay");
}

static void the_skirmish_screen_seats_a_friend_and_remembers(void **state) {
    (void)state;
    for (int visit = 0; visit < 2; visit++) {
        App *app = visit ? visitor_reopen() : visitor_open(true);
        visitor_click(app, "Skirmish");
        if (visit == 0) {
            visitor_send_mouse(visitor_place(app, "Gold"), SDL_BUTTON_LEFT, false);
            visitor_press(app, SDL_SCANCODE_LEFT);
        }
        visitor_click(app, "Play");
        assert_int_equal(match_people(match_flow_match(app_top(app))), 2);
        app_destroy(app);
    }
}

#define ON_SOFA(test) cmocka_unit_test_setup_teardown(test, open_sofa, close_sofa)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_SOFA(the_match_waits_until_each_seat_has_its_own_device),
        ON_SOFA(three_controllers_leave_the_mouse_no_troops),
        ON_SOFA(each_has_their_own_selection_and_held_buttons),
        ON_SOFA(a_stick_moves_one_cursor),
        ON_SOFA(a_seat_waits_for_its_controller_and_is_found_as_it_was),
        ON_SOFA(a_save_keeps_the_seats_and_their_plans),
        ON_SOFA(whoever_opened_the_menu_resigns_and_the_rest_play_on),
        cmocka_unit_test(the_skirmish_screen_seats_a_friend_and_remembers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
