/* After any slips, a person who only does what the prompts say comes to the end of the lesson. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/lessons.h"
#include "campaign/tutorial.h"
#include "flow/match_flow.h"
#include "menus/visitor.h"
#include "support/check.h"

enum { TUTORIAL = LESSON_COUNT, MOST_PROMPTS = 150 };

typedef struct Pupil {
    App *app;
    int lesson;
    bool touches;
    Match *match;
    MatchView *view;
    Tutorial tutorial; /* whose panel the lessons use too */
    Grade grade;
} Pupil;

static int stuck;

static void draw_prompt(void *context, MatchView *view) {
    Pupil *pupil = context;
    Learner learner = learner_of(view);
    pupil->view = view;
    if (pupil->lesson == TUTORIAL) {
        tutorial_draw(&pupil->tutorial, &learner);
    } else {
        lesson_draw((Lesson)pupil->lesson, &pupil->tutorial.panel, &learner);
    }
}

/* The match stays paused, so that only this moves it. */
static void let_run(Pupil *pupil, int beats) {
    for (int i = 0; i < beats * TICKS_PER_BEAT && !pupil->grade && match_tick(pupil->match); i++) {
        people_observe(&pupil->view->people);
        const Sim *sim = match_sim(pupil->match);
        pupil->grade = sim->winner == 1       ? GRADE_PASSED
                       : sim->factions[1].out ? GRADE_FAILED
                       : pupil->lesson == TUTORIAL
                           ? GRADE_PENDING
                           : lesson_tick((Lesson)pupil->lesson, pupil->match);
    }
    app_frame(pupil->app);
}

static SDL_Point on_screen(const Pupil *pupil, Point place) {
    Vec at = camera_project(&pupil->view->display.camera_control.camera, place);
    return app_window_point(pupil->app, at.x, at.y);
}

static SDL_Point star_place(const Pupil *pupil, int32_t star) {
    return on_screen(pupil, match_sim(pupil->match)->stars[star].at);
}

static void point(const Pupil *pupil, SDL_Point from, SDL_Point to, int button) {
    if (pupil->touches) {
        visitor_send_finger(pupil->app, from, 1, SDL_FINGERDOWN);
        visitor_send_finger(pupil->app, to, 1, SDL_FINGERUP);
    } else {
        visitor_send_mouse(to, button, true);
        visitor_send_mouse(to, button, false);
    }
    visitor_settle(pupil->app);
}

static void press_bar(const Pupil *pupil, const char *button) {
    SDL_Point at = visitor_place(pupil->app, button);
    point(pupil, at, at, SDL_BUTTON_LEFT);
}

static void obey(Pupil *pupil) {
    Prompt prompt = pupil->tutorial.panel.prompt;
    const char *deed = prompt.deed.text;
    static const char *const buttons[] = {"Upgrade", "Select all", "Enough", "More",
                                          "Guard",   "Rally",      "Half",   "Deselect"};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (strstr(deed, format_text(" %s, below", buttons[i]).text)) {
            press_bar(pupil, buttons[i]);
            return;
        }
    }
    const Group *strays = lesson_strays(pupil->match);
    SDL_Point sky = strays ? on_screen(pupil, strays->at) : (SDL_Point){0};
    SDL_Point target = prompt.star == NO_STAR ? sky : star_place(pupil, prompt.star);
    const Bindings *keys = &pupil->app->settings.bindings;
    if (prompt.waits || strstr(deed, "run ahead")) {
        let_run(pupil, 10);
    } else if (strstr(deed, "Drag a box")) {
        visitor_press(pupil->app, keys->keys[ACTION_SELECT_ALL][0]);
    } else if (strstr(deed, "Hold ")) {
        Action held =
            strstr(deed, bindings_label(keys, ACTION_ADD).text) ? ACTION_ADD : ACTION_RALLY;
        visitor_send_key(keys->keys[held][0], true, 0);
        point(pupil, target, target, SDL_BUTTON_RIGHT);
        visitor_send_key(keys->keys[held][0], false, 0);
    } else {
        SDL_Point from = strstr(deed, "Drag them")   ? sky
                         : strstr(deed, "Drag from") ? star_place(pupil, 0)
                                                     : target;
        point(pupil, from, target,
              strstr(deed, "Right-click") ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT);
    }
}

/* Selects a star, perhaps presses a button of the bar, and sends to any star or to the sky. */
static void slip(Pupil *pupil, uint64_t dice) {
    static const char *const buttons[] = {"Half", "Guard", "Rally", "Enough", "", "", ""};
    const Sim *sim = match_sim(pupil->match);
    SDL_Point home = star_place(pupil, 0);
    int32_t star = (int32_t)(dice % (uint64_t)(sim->star_count + 2));
    if (!pupil->view->people.players[0].selection.stars[0]) {
        point(pupil, home, home, SDL_BUTTON_LEFT);
    }
    const char *button = buttons[(dice >> 16) % COUNT_OF(buttons)];
    if (strchr("GR", button[0]) && button[0] && !visitor_sees(pupil->app, button) &&
        visitor_sees(pupil->app, "More")) {
        press_bar(pupil, "More");
    }
    if (button[0] && visitor_sees(pupil->app, button)) {
        press_bar(pupil, button);
    }
    point(pupil, home,
          star < sim->star_count ? star_place(pupil, star)
                                 : on_screen(pupil, (Point){-200 * UNIT, -90 * UNIT}),
          SDL_BUTTON_RIGHT);
    let_run(pupil, (int)(dice >> 32 & 15));
}

static void take_lesson(App *app, int lesson, uint64_t seed) {
    Error error;
    Map *map = tutorial_map();
    MatchSetup setup = tutorial_setup(map);
    Pupil pupil = {app, lesson, .touches = seed % 3 > 0};
    pupil.match = lesson == TUTORIAL ? match_flow_new_match(app, setup)
                                     : lesson_match((Lesson)lesson, &error);
    map_destroy(map);
    match_pause(pupil.match, true);
    app->device = pupil.touches ? DEVICE_TOUCH : DEVICE_MOUSE;
    GameMode mode = {.practice = true, .teaches = true, .context = &pupil, .draw = draw_prompt};
    app_push(app, match_flow_create(app, pupil.match, &mode));
    visitor_settle(app);
    int slips_from = (int)(hash_mix(seed, 0) % 5), slips = (int)(seed / 3 % 3);
    for (int turn = 0; turn < MOST_PROMPTS && !pupil.grade; turn++) {
        if (turn >= slips_from && turn < slips_from + slips) {
            slip(&pupil, hash_mix(seed, (uint64_t)turn + 1));
        } else {
            obey(&pupil);
            let_run(&pupil, 2);
        }
    }
    if (pupil.grade == GRADE_PENDING || (slips == 0 && pupil.grade != GRADE_PASSED)) {
        print_error("lesson %d, seed %d, is left at: %s\n", lesson, (int)seed,
                    pupil.tutorial.panel.prompt.deed.text);
        stuck++;
    }
    app_pop(app);
}

static void following_the_prompts_ends_every_lesson(void **state) {
    (void)state;
    const char *asked = getenv("PROMPT_CASES");
    int cases = asked ? (int)strtol(asked, NULL, 10) : 6;
    App *app = visitor_open(true);
    for (int lesson = 0; lesson <= TUTORIAL; lesson++) {
        for (int seed = 0; seed < (lesson == TUTORIAL ? 3 : 1) * cases; seed++) {
            take_lesson(app, lesson, (uint64_t)seed);
        }
    }
    /* Slips with the bar's buttons and with plans, which few seeds make. */
    static const int rare[][2] = {{LESSON_ENOUGH, 50}, {LESSON_PLANS, 14}, {LESSON_PLANS, 35},
                                  {LESSON_PLANS, 40},  {LESSON_PLANS, 78}, {LESSON_RAID, 35},
                                  {LESSON_RAID, 62},   {LESSON_RAID, 78},  {TUTORIAL, 96},
                                  {TUTORIAL, 132},     {TUTORIAL, 141},    {TUTORIAL, 210},
                                  {TUTORIAL, 267}};
    for (int i = 0; i < COUNT_OF(rare); i++) {
        take_lesson(app, rare[i][0], (uint64_t)rare[i][1]);
    }
    app_destroy(app);
    assert_int_equal(stuck, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(following_the_prompts_ends_every_lesson)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
