/* The first level, which teaches by doing: select, send, build, upgrade, attack. Its step follows
 * from the state of the match alone, so it copes with any order of play, and with being saved. */
#pragma once

#include "map/map.h"
#include "play/match_screen.h"

typedef enum LessonStep {
    LESSON_SELECT,
    LESSON_SEND,
    LESSON_BUILD,
    LESSON_UPGRADE,
    LESSON_ATTACK,
    LESSON_STEPS,
} LessonStep;

/* What has been shown so far. Start from zero. */
typedef struct Lesson {
    bool begun;
    LessonStep step, furthest;
    double since;  /* the beat on which this step came */
    bool straying; /* the prompt is about troops in the open sky */
} Lesson;

Map *lesson_map(void);
MatchSetup lesson_setup(const Map *map);

/* Whether a match is on that map. Its tag alone, which comes from a file, does not prove it. */
bool lesson_suits(const Sim *sim);

/* Draws the prompt, and points at the star that it is about. */
void lesson_draw(Lesson *lesson, App *app, Match *match, const MatchView *view);
