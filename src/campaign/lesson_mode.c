#include "campaign/lesson_mode.h"

#include <stdlib.h>

#include "base/memory.h"
#include "flow/match_flow.h"
#include "ui/dialog.h"

/* The player sees how it turned out for this long before being told. */
static const double AFTERGLOW_BEATS = 3;

typedef struct LessonMode {
    Screen *flow;
    Lesson lesson;
    Grade grade;
    const char *mistake; /* if it has failed */
    double graded;       /* the beat of the music */
    bool told;
    bool alone; /* it leads to no other */
    LessonPanel panel;
} LessonMode;

static void go_on_to(const LessonMode *mode, App *app, int lesson) {
    Screen *next =
        lesson < LESSON_COUNT ? lesson_flow_create(app, (Lesson)lesson, mode->alone) : NULL;
    if (next) {
        match_flow_replace(mode->flow, app, next);
    } else {
        match_flow_answer(mode->flow, app, REQUEST_LEAVE);
    }
}

static void answer_grade(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    const LessonMode *mode = context;
    bool passed = mode->grade == GRADE_PASSED;
    go_on_to(mode, app,
             choice == 0 && !(passed && mode->alone) ? (int)mode->lesson + passed : LESSON_COUNT);
}

static void tell_grade(LessonMode *mode, App *app) {
    bool passed = mode->grade == GRADE_PASSED;
    bool last = passed && (mode->alone || mode->lesson == LESSON_COUNT - 1);
    Error error;
    if (passed &&
        !lesson_store_done(mode->lesson, match_sim(match_flow_match(mode->flow))->tick, &error)) {
        app_report(app, &error);
    }
    mode->told = true;
    audio_cue(app->audio, passed ? CUE_PRAISE : CUE_REFUSE, 0);
    app_trace(app, "lesson %s", passed ? "passed" : "failed");
    ShortText text = passed ? format_text("%s", lesson_moral(mode->lesson))
                            : format_text("%s %s", mode->mistake, lesson_moral(mode->lesson));
    dialog_open(app, &(Dialog){.title = passed ? "Well played" : "Not this time",
                               .text = text.text,
                               .choices = {last     ? "Done"
                                           : passed ? "Next lesson"
                                                    : "Try again",
                                           last ? NULL : "Leave"},
                               .answer = answer_grade,
                               .context = mode});
    app_interrupt(app);
}

static bool answer(void *context, App *app, Screen *flow, MatchRequest request) {
    (void)flow;
    LessonMode *mode = context;
    if (request == REQUEST_RESULTS) {
        tell_grade(mode, app);
    } else if (request == REQUEST_RESTART) {
        go_on_to(mode, app, (int)mode->lesson);
    } else if (request == REQUEST_REWOUND) {
        mode->grade = GRADE_PENDING;
    }
    return request == REQUEST_RESULTS || request == REQUEST_RESTART;
}

static void ticked(void *context, Match *match) {
    LessonMode *mode = context;
    Grade grade = lesson_tick(mode->lesson, match);
    if (mode->grade == GRADE_PENDING) {
        mode->grade = match_sim(match)->winner == match_human(match) ? GRADE_PASSED : grade;
        const Faction *own = &match_sim(match)->factions[match_human(match)];
        mode->mistake = own->resigned           ? "You resigned."
                        : own->out              ? "Your last star has gone dark."
                        : grade == GRADE_FAILED ? lesson_mistake(mode->lesson, match)
                                                : "";
    }
}

static void draw(void *context, MatchView *view) {
    LessonMode *mode = context;
    App *app = view->display.app;
    if (mode->grade == GRADE_PENDING) {
        Learner learner = learner_of(view);
        lesson_draw(mode->lesson, &mode->panel, &learner);
        mode->graded = app->beat;
    } else if (!mode->told && app->beat > mode->graded + AFTERGLOW_BEATS) {
        tell_grade(mode, app);
    }
}

static void release(void *context, Screen *flow) {
    (void)flow;
    free(context);
}

Screen *lesson_flow_create(App *app, Lesson lesson, bool alone) {
    Error error;
    Match *match = lesson_match(lesson, &error);
    if (!match) {
        app_report(app, &error);
        return NULL;
    }
    LessonMode *mode = memory_new(1, sizeof *mode);
    mode->lesson = lesson;
    mode->alone = alone;
    mode->flow = match_flow_create(app, match,
                                   &(GameMode){.practice = true,
                                               .teaches = true,
                                               .context = mode,
                                               .answer = answer,
                                               .ticked = ticked,
                                               .draw = draw,
                                               .release = release});
    return mode->flow;
}
