/* Just enough, shares, plans, groups and running ahead, by mouse, keys, touch and controller. */
#include <stdlib.h>

#include "command/planner.h"
#include "command/run_ahead.h"
#include "map/generate/generate.h"
#include "replay/save_slots.h"
#include "support/check.h"
#include "view/table.h"

enum { LEFT = SDL_BUTTON_LEFT, RIGHT = SDL_BUTTON_RIGHT };

static Plans *plans_of(const Table *table) {
    return match_plans(table->match, 1);
}

static void give_job(Table *table, int star) {
    table_click_with(table, SDL_SCANCODE_LSHIFT, table_star(table, star), RIGHT);
}

/* Gives the reason why a plan stopped, or NULL. */
static const char *run_plans(Match *match, int ticks) {
    const char *stopped = NULL;
    for (int i = 0; i < ticks; i++) {
        match_tick(match);
        const char *reason = planner_run(match, 1);
        stopped = reason ? reason : stopped;
    }
    return stopped;
}

static void jobs_take_just_enough_from_the_nearest_and_then_queue(void **state) {
    Table *table = *state;
    const Star *stars = table->sim->stars;
    visitor_press(table->app, SDL_SCANCODE_E);
    give_job(table, SPARE);
    assert_int_equal(stars[OUTPOST].garrison[1], 0);
    assert_int_equal(stars[HOME].garrison[1], 160);
    assert_int_equal(table->view.selected_troops, 160);
    table_click_with(table, SDL_SCANCODE_LSHIFT, table_place(table, 100, 200), RIGHT);
    assert_int_equal(table->view.selected_troops, 160);
    give_job(table, SPARE);
    give_job(table, HOME);
    assert_int_equal(plans_of(table)->count, 1);
    assert_int_equal(table_bound_for(table, HOME), 100);
    assert_null(run_plans(table->match, 400));
    assert_int_equal(stars[HOME].level, 2);
    assert_int_equal(plans_of(table)->plans[0].launch_count, 2);
    while (stars[SPARE].owner == 0) {
        run_plans(table->match, 1);
    }
    assert_int_equal(plans_of(table)->plans[plans_of(table)->count - 1].launch_count, 3);
    assert_null(run_plans(table->match, 1100));
    assert_int_equal(stars[SPARE].level, 2);
    assert_int_equal(stars[HOME].level, 2);
    assert_int_equal(table->sim->factions[1].spent, 300);
    assert_int_equal(plans_of(table)->count, 0);
}

static void select_all_goes_on_meaning_all(void **state) {
    Table *table = *state;
    visitor_press(table->app, SDL_SCANCODE_E);
    give_job(table, SPARE);
    Selection selection = {.faction = 1};
    selection_add_all(&selection, table->sim, match_groups(table->match));
    Selection some = {.faction = 1, .stars = {true, true}};
    while (table->sim->stars[SPARE].owner == 0) {
        run_plans(table->match, 1);
        selection_prune(&selection, table->sim);
        selection_prune(&some, table->sim);
    }
    assert_true(selection.stars[SPARE]);
    assert_false(some.stars[SPARE]);
    selection_free(&selection);
}

static void a_job_for_a_star_in_danger_is_to_hold_it(void **state) {
    Table *table = *state;
    table_run(table, 160 * TICKS_PER_BEAT);
    match_order(table->match, &(Order){.faction = 1,
                                       .star = OUTPOST,
                                       .to = place_star(HOME),
                                       .count = ALL_TROOPS,
                                       .guard = true});
    table_run(table, 20 * TICKS_PER_BEAT);
    match_order(table->match,
                &(Order){.faction = 2, .star = RIVAL, .to = place_star(OUTPOST), .count = 200});
    table_click(table, table_star(table, HOME), LEFT);
    give_job(table, OUTPOST);
    assert_in_range(table_bound_for(table, OUTPOST), 50, 70);
    table_run(table, 900);
    assert_int_equal(table->sim->stars[OUTPOST].owner, 1);
    assert_int_equal(table->sim->factions[1].spent, 0);
}

static void plans_are_cancelled_and_stop_when_they_make_no_sense(void **state) {
    Table *table = *state;
    table_run(table, 80 * TICKS_PER_BEAT);
    table_click(table, table_star(table, OUTPOST), LEFT);
    give_job(table, OUTPOST);
    for (int i = 0; i < 2; i++) {
        give_job(table, SPARE);
    }
    give_job(table, RIVAL);
    give_job(table, HOME);
    assert_int_equal(plans_of(table)->count, 4);
    visitor_press(table->app, SDL_SCANCODE_X);
    visitor_tap(table->app, "Cancel plan 3");
    assert_int_equal(plans_of(table)->count, 2);
    assert_int_equal(plans_of(table)->plans[1].level, 2);
    match_order(table->match,
                &(Order){.faction = 2, .star = RIVAL, .to = place_star(SPARE), .count = 100});
    assert_non_null(run_plans(table->match, 600));
    assert_int_equal(plans_of(table)->count, 0);
    assert_int_equal(table->sim->factions[1].spent, 100);
}

static void draw_path(Table *table) {
    table_click(table, table_star(table, HOME), LEFT);
    table_drag(table, table_place(table, -100, -70), table_star(table, RIVAL), RIGHT);
}

static void a_swarm_follows_a_path(void **state) {
    Table *table = *state;
    SDL_Point spare = table_star(table, SPARE);
    table_click(table, table_star(table, HOME), LEFT);
    visitor_send_finger(table->app, table_star(table, HOME), 1, SDL_FINGERDOWN);
    visitor_send_finger(table->app, table_place(table, -420, 250), 1, SDL_FINGERMOTION);
    visitor_send_finger(table->app, table_place(table, 100, 260), 1, SDL_FINGERMOTION);
    visitor_send_finger(table->app, spare, 1, SDL_FINGERUP);
    visitor_settle(table->app);
    assert_int_equal(plans_of(table)->plans[0].path.count, 2);
    run_plans(table->match, 500);
    const Group *swarm = match_groups(table->match)->groups;
    assert_in_range(swarm->at.y / UNIT, 200, 280);
    run_plans(table->match, 700);
    assert_int_equal(table->sim->stars[SPARE].owner, 1);
    assert_int_equal(match_groups(table->match)->count, 0);
    assert_int_equal(plans_of(table)->count, 0);

    /* A click that slips is no path. */
    table_click(table, table_star(table, HOME), LEFT);
    table_drag(table, (SDL_Point){spare.x - 30, spare.y}, spare, RIGHT);
    assert_int_equal(plans_of(table)->count, 0);
    assert_true(table_bound_for(table, SPARE) > 0);
}

/* By then it takes both stars. */
static void send_together(Table *table) {
    table_run(table, 40 * TICKS_PER_BEAT);
    visitor_press(table->app, SDL_SCANCODE_E);
    table_click_with(table, SDL_SCANCODE_LSHIFT, table_star(table, RIVAL), RIGHT);
}

static void stars_are_timed_to_land_together(void **state) {
    Table *table = *state;
    send_together(table);
    int32_t first = table_bound_for(table, RIVAL);
    assert_in_range(first, 100, 240);
    run_plans(table->match, 500);
    assert_int_equal(table_bound_for(table, RIVAL), first + 100);
    const GroupList *groups = match_groups(table->match);
    for (const Group *group = groups->groups; group < groups->groups + groups->count; group++) {
        assert_in_range(point_distance(group->at, group->to.at) / UNIT, 338 - 24, 338 + 24);
    }
}

/* Both matches go on by their plans alone. */
static void plans_survive_a_save(void **state) {
    Table *table = *state;
    send_together(table);
    run_plans(table->match, 48);
    draw_path(table);
    table_click(table, table_star(table, HOME), LEFT);
    give_job(table, SPARE);
    assert_int_equal(plans_of(table)->count, 3);
    visitor_press(table->app, SDL_SCANCODE_F5);
    visitor_await_word(table->app, "Saved");
    Error error;
    char *path = save_path();
    Match *loaded = save_load(path, 1, &error);
    free(path);
    assert_non_null(loaded);
    run_plans(loaded, 700);
    run_plans(table->match, 700);
    assert_int_equal(sim_hash(match_sim(loaded)), sim_hash(table->sim));
    assert_int_equal(match_plans(loaded, 1)->count, 1);
    match_destroy(loaded);
}

static void any_share_goes_by_wheel_or_by_the_bar(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, HOME), LEFT);
    float zoom = table->view.camera->zoom;
    visitor_send_key(SDL_SCANCODE_LCTRL, true, 0);
    for (int i = 0; i < 3; i++) {
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1, .preciseY = -1}});
    }
    table_click_with(table, SDL_SCANCODE_LCTRL, table_star(table, SPARE), RIGHT);
    assert_int_equal(table_bound_for(table, SPARE), 40);
    assert_float_equal(table->view.camera->zoom, zoom, 0.0001);
    visitor_click(table->app, "Half");
    visitor_click(table->app, "90%");
    SDL_Point clear = app_window_point(table->app, 0, table->app->height - table->view.bar_height);
    assert_true(clear.y < visitor_place(table->app, "90%").y);
    table_click(table, table_star(table, RIVAL), RIGHT);
    assert_int_equal(table_bound_for(table, RIVAL), 144);
}

static void keys_upgrade_keep_groups_and_resign(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, OUTPOST), LEFT);
    visitor_send_key(SDL_SCANCODE_6, true, KMOD_LCTRL);
    visitor_send_key(SDL_SCANCODE_6, false, 0);
    visitor_press(table->app, SDL_SCANCODE_E);
    visitor_press(table->app, SDL_SCANCODE_U);
    assert_int_equal(table_bound_for(table, HOME), 100);
    assert_int_equal(plans_of(table)->count, 1);
    visitor_press(table->app, SDL_SCANCODE_6);
    assert_int_equal(table->view.selected_troops, 60);
    visitor_press(table->app, SDL_SCANCODE_Q);
    visitor_click(table->app, "Group 2");
    assert_int_equal(table->view.selected_troops, 60);
    visitor_press(table->app, SDL_SCANCODE_F10);
    assert_false(table->sim->factions[1].resigned);
    visitor_click(table->app, "Resign");
    assert_true(table->sim->factions[1].resigned);
}

static void a_great_many_stars_are_upgraded_over_several_frames(void **state) {
    (void)state;
    Error error;
    Map *map = generate_map((Recipe){.seed = 5, .stars = 200});
    int32_t ready = 0;
    for (StarSetup *star = map->stars; star < map->stars + map->star_count; star++) {
        if (star->owner <= 1) {
            *star =
                (StarSetup){.at = star->at, .owner = 1, .level = 1, .max_level = 2, .troops = 150};
            ready++;
        }
    }
    MatchSetup setup = {.map = map, .players = {NULL, "human", "idle", "idle"}, .live = true};
    Match *match = match_create(&setup, &error);
    map_destroy(map);
    match_pause(match, true);
    App *app = visitor_open(false);
    app_push(app, match_flow_create(app, match, &(GameMode){.practice = true}));
    visitor_settle(app);
    visitor_press(app, SDL_SCANCODE_E);
    visitor_send_key(SDL_SCANCODE_U, true, 0);
    app_frame(app);
    assert_in_range(match_log(match)->order_count, 1, ready / 4);
    for (int frame = 0; frame < ready / 10; frame++) {
        app_frame(app);
    }
    assert_int_equal(match_log(match)->order_count, ready);
    app_destroy(app);
}

static void chord(Table *table, SDL_Joystick *pad, int shoulder, int button) {
    const int steps[][2] = {{shoulder, 1}, {button, 1}, {button, 0}, {shoulder, 0}};
    for (int i = 0; i < 4; i++) {
        SDL_JoystickSetVirtualButton(pad, steps[i][0], (Uint8)steps[i][1]);
        visitor_settle(table->app);
    }
}

static void a_controller_does_it_all_with_its_shoulders(void **state) {
    enum { LB = SDL_CONTROLLER_BUTTON_LEFTSHOULDER, RB = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER };
    Table *table = *state;
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    table_click(table, table_star(table, HOME), LEFT);
    table_click(table, table_star(table, SPARE), SDL_BUTTON_MIDDLE);
    chord(table, pad, LB, SDL_CONTROLLER_BUTTON_Y);
    chord(table, pad, RB, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(table_bound_for(table, SPARE), 100);
    chord(table, pad, RB, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(plans_of(table)->count, 1);
    chord(table, pad, RB, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(plans_of(table)->count, 0);
    chord(table, pad, LB, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    chord(table, pad, LB, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(table_bound_for(table, SPARE), 160);
    assert_int_equal(match_clock(table->match).speed, 1);
    chord(table, pad, RB, SDL_CONTROLLER_BUTTON_DPAD_UP);
    assert_int_equal(plans_of(table)->count, 1);
    assert_int_equal(table->view.selected_troops, 0);
    chord(table, pad, RB, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(table->view.selected_troops, 40);
    chord(table, pad, RB, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_false(match_clock(table->match).paused);
    SDL_JoystickClose(pad);
}

static const char *run_on(Table *table, RunAhead *ahead) {
    const char *reason = NULL;
    while (!reason && table->sim->tick < 9000) {
        run_plans(table->match, 1);
        reason = run_ahead_reason(ahead, table->match, 1);
    }
    return reason;
}

static const char *run_ahead(Table *table) {
    RunAhead ahead;
    run_ahead_start(&ahead, table->match, 1);
    return run_on(table, &ahead);
}

static void raid(Table *table, int star, int32_t troops) {
    match_order(table->match,
                &(Order){.faction = 2, .star = RIVAL, .to = place_star(star), .count = troops});
}

static void running_ahead_names_the_job_and_passes_over_a_harmless_raid(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, HOME), LEFT);
    table_click(table, table_star(table, RIVAL), RIGHT);
    assert_string_equal(run_ahead(table), "You have the troops to upgrade a star");
    assert_int_equal(table->sim->tick, 20 * TICKS_PER_BEAT);
    raid(table, HOME, 10);
    assert_string_equal(run_ahead(table), "A faction is out");
}

static void running_ahead_stops_once_for_a_star_in_danger(void **state) {
    Table *table = *state;
    table_run(table, 200 * TICKS_PER_BEAT);
    table_click(table, table_star(table, OUTPOST), LEFT);
    table_click_with(table, SDL_SCANCODE_G, table_star(table, HOME), RIGHT);
    RunAhead ahead;
    run_ahead_start(&ahead, table->match, 1);
    raid(table, OUTPOST, ALL_TROOPS);
    assert_string_equal(run_on(table, &ahead), "A star of yours is in danger");
    assert_int_equal(table->sim->tick, 201 * TICKS_PER_BEAT);
    assert_string_equal(run_ahead(table), "You have lost a star");
}

static void running_ahead_stops_for_a_planned_attack_and_not_for_its_later_launches(void **state) {
    Table *table = *state;
    visitor_press(table->app, SDL_SCANCODE_E);
    visitor_send_key(SDL_SCANCODE_C, true, 0);
    give_job(table, RIVAL);
    assert_true(plans_of(table)->plans[0].waiting);
    assert_string_equal(run_ahead(table), "Your attack has set out");
    assert_int_equal(plans_of(table)->plans[0].launch_count, 1);
    assert_string_not_equal(run_ahead(table), "Your attack has set out");
    assert_int_equal(plans_of(table)->count, 0);
}

static void a_job_says_when_an_attack_holds_it_back(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, OUTPOST), LEFT);
    give_job(table, OUTPOST);
    run_plans(table->match, TICKS_PER_BEAT);
    assert_false(plans_of(table)->plans[0].besieged);
    raid(table, OUTPOST, 10);
    run_plans(table->match, TICKS_PER_BEAT);
    assert_true(plans_of(table)->plans[0].besieged);
}

static void tags_stay_clear_of_the_bar(void **state) {
    Table *table = *state;
    table_click(table, table_star(table, HOME), LEFT);
    table_click(table, table_star(table, OUTPOST), RIGHT);
    table_click(table, table_star(table, HOME), LEFT);
    give_job(table, SPARE);
    give_job(table, SPARE);
    SDL_Point bar = app_window_point(table->app, 0, table->app->height - table->view.bar_height);
    SDL_Point spare = table_star(table, SPARE);
    table_drag(table, spare, (SDL_Point){spare.x, bar.y - 30}, SDL_BUTTON_MIDDLE);
    assert_in_range(table_star(table, SPARE).y, bar.y - 32, bar.y - 28);
    SDL_Point first = visitor_place(table->app, "Cancel plan 1");
    SDL_Point second = visitor_place(table->app, "Cancel plan 2");
    assert_true(first.y < second.y && second.y < bar.y - 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TABLE(jobs_take_just_enough_from_the_nearest_and_then_queue),
        AT_TABLE(select_all_goes_on_meaning_all),
        AT_TABLE(a_job_for_a_star_in_danger_is_to_hold_it),
        AT_TABLE(plans_are_cancelled_and_stop_when_they_make_no_sense),
        AT_TABLE(a_swarm_follows_a_path),
        AT_TABLE(stars_are_timed_to_land_together),
        AT_TABLE(plans_survive_a_save),
        AT_TABLE(any_share_goes_by_wheel_or_by_the_bar),
        AT_TABLE(keys_upgrade_keep_groups_and_resign),
        cmocka_unit_test(a_great_many_stars_are_upgraded_over_several_frames),
        AT_TABLE(running_ahead_names_the_job_and_passes_over_a_harmless_raid),
        AT_TABLE(running_ahead_stops_once_for_a_star_in_danger),
        AT_TABLE(running_ahead_stops_for_a_planned_attack_and_not_for_its_later_launches),
        AT_TABLE(a_job_says_when_an_attack_holds_it_back),
        AT_TABLE(tags_stay_clear_of_the_bar),
        AT_TABLE(a_controller_does_it_all_with_its_shoulders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
