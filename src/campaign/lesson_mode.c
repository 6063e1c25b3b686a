#include "campaign/lesson_mode.h"

#include <stdlib.h>

#include "base/memory.h"
#include "flow/match_flow.h"
#include "ui/dialog.h"

/* The player sees how it turned out for this long before being told. */
static const double AFTERGLOW_BEATS = 3;

typedef struct LessonMode {
    Screen *flow;
    Topic topic;
    Grade grade;
    double graded; /* the beat of the music */
    bool told;
    LessonPanel panel;
} LessonMode;

static void go_on_to(const LessonMode *lesson, App *app, int topic) {
    Screen *next = topic < TOPIC_COUNT ? lesson_flow_create(app, (Topic)topic) : NULL;
    if (next) {
        match_flow_replace(lesson->flow, app, next);
    } else {
        match_flow_answer(lesson->flow, app, REQUEST_LEAVE);
    }
}

static void answer_grade(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    const LessonMode *lesson = context;
    go_on_to(lesson, app,
             choice == 0 ? (int)lesson->topic + (lesson->grade == GRADE_PASSED) : TOPIC_COUNT);
}

static void tell_grade(LessonMode *lesson, App *app) {
    bool passed = lesson->grade == GRADE_PASSED;
    bool last = passed && lesson->topic == TOPIC_COUNT - 1;
    lesson->told = true;
    audio_cue(app->audio, passed ? CUE_PRAISE : CUE_REFUSE, 0);
    app_trace(app, "lesson %s", passed ? "passed" : "failed");
    dialog_open(app, &(Dialog){.title = passed ? "Well played" : "Not this time",
                               .text = topic_moral(lesson->topic),
                               .choices = {last     ? "Done"
                                           : passed ? "Next lesson"
                                                    : "Try again",
                                           last ? NULL : "Leave"},
                               .answer = answer_grade,
                               .context = lesson});
}

static bool answer(void *context, App *app, Screen *flow, MatchRequest request) {
    (void)flow;
    LessonMode *lesson = context;
    if (request == REQUEST_RESULTS) {
        tell_grade(lesson, app);
    } else if (request == REQUEST_RESTART) {
        go_on_to(lesson, app, (int)lesson->topic);
    }
    return request == REQUEST_RESULTS || request == REQUEST_RESTART;
}

static void ticked(void *context, Match *match) {
    LessonMode *lesson = context;
    Grade grade = topic_tick(lesson->topic, match);
    if (lesson->grade == GRADE_PENDING) {
        lesson->grade = match_sim(match)->winner == match_human(match) ? GRADE_PASSED : grade;
    }
}

static void draw(void *context, MatchView *view) {
    LessonMode *lesson = context;
    App *app = view->display.app;
    if (lesson->grade == GRADE_PENDING) {
        Learner learner = learner_of(view);
        topic_draw(lesson->topic, &lesson->panel, &learner);
        lesson->graded = app->beat;
    } else if (!lesson->told && app->beat > lesson->graded + AFTERGLOW_BEATS) {
        tell_grade(lesson, app);
    }
}

static void release(void *context, Screen *flow) {
    (void)flow;
    free(context);
}

Screen *lesson_flow_create(App *app, Topic topic) {
    Error error;
    Match *match = topic_match(topic, &error);
    if (!match) {
        app_report(app, &error);
        return NULL;
    }
    LessonMode *lesson = memory_new(1, sizeof *lesson);
    lesson->topic = topic;
    lesson->flow = match_flow_create(app, match,
                                     &(GameMode){.practice = true,
                                                 .teaches = true,
                                                 .context = lesson,
                                                 .answer = answer,
                                                 .ticked = ticked,
                                                 .draw = draw,
                                                 .release = release});
    return lesson->flow;
}
