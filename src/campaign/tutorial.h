/* The first level, which teaches by doing: select, send, build, upgrade, attack. Its step follows
 * from the state of the match alone, so it copes with any order of play, and with being saved. */
#pragma once

#include "campaign/lesson_panel.h"
#include "map/map.h"

/* What has been shown so far. Start from zero. */
typedef struct Tutorial {
    LessonPanel panel;
    bool straying; /* the prompt is about troops in the open sky */
} Tutorial;

/* Its map, which the caller destroys, and the match on it. */
Map *tutorial_map(void);
MatchSetup tutorial_setup(const Map *map);

/* Whether a match is on that map. Its tag alone, which comes from a file, does not prove it. */
bool tutorial_suits(const Sim *sim);

/* Draws the prompt, and points at the star that it is about. */
void tutorial_draw(Tutorial *tutorial, const Learner *learner);
