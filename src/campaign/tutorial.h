/* The first level, which teaches by doing: select, send, build, upgrade, attack. Its step follows
 * from the state of the match alone, so it copes with any order of play, and with being saved. */
#pragma once

#include "campaign/lesson_panel.h"
#include "map/map.h"

typedef enum TutorialStep {
    TUTORIAL_SELECT,
    TUTORIAL_SEND,
    TUTORIAL_BUILD,
    TUTORIAL_UPGRADE,
    TUTORIAL_ATTACK,
    TUTORIAL_STEPS,
} TutorialStep;

/* What has been shown so far. Start from zero. */
typedef struct Tutorial {
    bool begun;
    TutorialStep step, furthest;
    double since;  /* the beat on which this step came */
    bool straying; /* the prompt is about troops in the open sky */
} Tutorial;

Map *tutorial_map(void);
MatchSetup tutorial_setup(const Map *map);

/* Whether a match is on that map. Its tag alone, which comes from a file, does not prove it. */
bool tutorial_suits(const Sim *sim);

/* Draws the prompt, and points at the star that it is about. */
void tutorial_draw(Tutorial *tutorial, App *app, Match *match, const Learner *learner);
