/* The short lessons that follow the tutorial. Each is a small map, rivals that follow a script, and
 * one thing to learn by doing it. Like the tutorial's, its step follows from the match alone. */
#pragma once

#include "campaign/lesson_panel.h"
#include "map/map.h"
#include "review/findings.h"

typedef enum Lesson {
    LESSON_ENOUGH,
    LESSON_DEFENCE,
    LESSON_PLANS,
    LESSON_RAID,
    LESSON_THIRD_PARTY,
    LESSON_COUNT,
} Lesson;

typedef enum Grade { GRADE_PENDING, GRADE_PASSED, GRADE_FAILED } Grade;

const char *lesson_title(Lesson lesson);

/* What it teaches, in a sentence. */
const char *lesson_moral(Lesson lesson);

/* The one that mends a mistake, or LESSON_COUNT. */
Lesson lesson_for(CauseKind mistake);

/* A bit for each that the player has passed, and one for the tutorial. */
enum { TUTORIAL_DONE = 1 << LESSON_COUNT };
uint32_t lessons_done(void);
bool lesson_store_done(Lesson lesson, int32_t ticks, Error *error);

/* A live match, or NULL and the reason. */
Match *lesson_match(Lesson lesson, Error *error);

/* Call after every tick: it moves the rivals, and says how the player has done. */
Grade lesson_tick(Lesson lesson, Match *match);

/* What went wrong, in a sentence, as of the tick in which it failed. */
const char *lesson_mistake(Lesson lesson, Match *match);

/* Draws what to do now. */
void lesson_draw(Lesson lesson, LessonPanel *panel, const Learner *learner);
