#include "menus/lessons_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "campaign/lessons.h"
#include "menus/match_flow.h"
#include "ui/dialog.h"
#include "ui/page.h"

/* The player sees how it turned out for this long before being told. */
static const double AFTERGLOW_BEATS = 3;

typedef struct Sitting {
    Screen *screen;
    Topic topic;
    Grade grade;
    double graded; /* the beat of the music */
    bool told;
    int step;
} Sitting;

static Screen *lesson_screen(App *app, Topic topic);

static void go_on_to(const Sitting *sitting, App *app, int topic) {
    Screen *next = topic < TOPIC_COUNT ? lesson_screen(app, (Topic)topic) : NULL;
    app_pop_to(app, sitting->screen);
    if (next) {
        app_replace(app, next);
    } else {
        app_pop(app);
    }
}

static void answer_grade(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    const Sitting *sitting = context;
    go_on_to(sitting, app,
             choice == 0 ? (int)sitting->topic + (sitting->grade == GRADE_PASSED) : TOPIC_COUNT);
}

static void tell_grade(void *context, App *app, Screen *screen) {
    (void)screen;
    Sitting *sitting = context;
    bool passed = sitting->grade == GRADE_PASSED;
    bool last = passed && sitting->topic == TOPIC_COUNT - 1;
    sitting->told = true;
    audio_cue(app->audio, passed ? CUE_PRAISE : CUE_REFUSE, 0);
    app_trace(app, "lesson %s", passed ? "passed" : "failed");
    dialog_open(app, &(Dialog){.title = passed ? "Well played" : "Not this time",
                               .text = topic_moral(sitting->topic),
                               .choices = {last     ? "Done"
                                           : passed ? "Next lesson"
                                                    : "Try again",
                                           last ? NULL : "Leave"},
                               .answer = answer_grade,
                               .context = sitting});
}

static void answer_menu(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    const Sitting *sitting = context;
    if (choice > 0) {
        go_on_to(sitting, app, choice == 1 ? (int)sitting->topic : TOPIC_COUNT);
    }
}

static void on_menu(void *context, App *app, Screen *screen) {
    (void)screen;
    dialog_open(app, &(Dialog){.title = topic_title(((Sitting *)context)->topic),
                               .choices = {"Resume", "Restart", "Leave"},
                               .answer = answer_menu,
                               .context = context});
}

static void on_tick(void *context, Match *match) {
    Sitting *sitting = context;
    Grade grade = topic_tick(sitting->topic, match);
    if (sitting->grade == GRADE_PENDING) {
        sitting->grade = match_sim(match)->winner == match_human(match) ? GRADE_PASSED : grade;
    }
}

static void on_draw(void *context, App *app, const MatchView *view) {
    Sitting *sitting = context;
    if (sitting->grade == GRADE_PENDING) {
        int step = topic_draw(sitting->topic, app, match_screen_match(sitting->screen), view);
        if (step > sitting->step) {
            audio_cue(app->audio, CUE_PRAISE, 0);
            sitting->step = step;
        }
        sitting->graded = app->beat;
    } else if (!sitting->told && app->beat > sitting->graded + AFTERGLOW_BEATS) {
        tell_grade(sitting, app, sitting->screen);
    }
}

static Screen *lesson_screen(App *app, Topic topic) {
    Error error;
    Match *match = topic_match(topic, &error);
    if (!match) {
        app_report(app, &error);
        return NULL;
    }
    Sitting *sitting = memory_new(1, sizeof *sitting);
    sitting->topic = topic;
    sitting->screen = match_screen_create(app, match,
                                          &(MatchHost){.throwaway = true,
                                                       .no_hints = true,
                                                       .context = sitting,
                                                       .menu = on_menu,
                                                       .finished = tell_grade,
                                                       .draw = on_draw,
                                                       .release = free,
                                                       .tick = on_tick});
    return sitting->screen;
}

static bool draw_row(App *app, Box row, const char *title, const char *moral) {
    Box words = page_aside(app, &row, row.w - 218, 30, app_is_upright(app) ? 0 : 18);
    bool chosen = widget_button(app->widgets, row, title, BUTTON_PLAIN);
    page_text(app->canvas, words, app_is_upright(app) ? 13 : 15, COLOUR_TEXT_DIM,
              app_is_upright(app) ? ALIGN_CENTRE : ALIGN_LEFT, moral);
    return chosen;
}

static void lessons_draw(Screen *screen, App *app) {
    (void)screen;
    Box room = page_begin(app, "Lessons");
    float row = app_is_upright(app) ? 80 : 44;
    Vec size = {float_min(room.w, 760), (TOPIC_COUNT + 1) * (row + 12) + 28};
    room = (Box){box_centre(room).x - size.x / 2, room.y + (room.h - size.y) / 3, size.x, size.y};
    widget_panel(app->widgets, room);
    room = box_inset(room, 20);
    widgets_prefer_next(app->widgets);
    if (draw_row(app, cut_top(&room, row, 12), "First steps",
                 "Select, send, build, upgrade and attack: all that you need to play.")) {
        match_flow_start_tutorial(app);
    }
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        bool chosen =
            draw_row(app, cut_top(&room, row, 12), topic_title(topic), topic_moral(topic));
        Screen *lesson = chosen ? lesson_screen(app, topic) : NULL;
        if (lesson) {
            app_push(app, lesson);
        }
    }
}

static const ScreenType lessons_type = {.name = "lessons",
                                        .overlay = true,
                                        .menu = true,
                                        .input = page_input,
                                        .draw = lessons_draw,
                                        .destroy = page_destroy};

Screen *lessons_screen_create(void) {
    Screen *screen = memory_new(1, sizeof *screen);
    screen->type = &lessons_type;
    return screen;
}
