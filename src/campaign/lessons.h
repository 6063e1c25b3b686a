/* The short lessons that follow the tutorial. Each is a small map, rivals that follow a script, and
 * one thing to learn by doing it. Like the tutorial's, its step follows from the match alone. */
#pragma once

#include "campaign/lesson_panel.h"
#include "map/map.h"

typedef enum Topic {
    TOPIC_ENOUGH,
    TOPIC_DEFENCE,
    TOPIC_PLANS,
    TOPIC_RAID,
    TOPIC_THIRD_PARTY,
    TOPIC_COUNT,
} Topic;

typedef enum Grade { GRADE_PENDING, GRADE_PASSED, GRADE_FAILED } Grade;

const char *topic_title(Topic topic);

/* What it teaches, in a sentence. */
const char *topic_moral(Topic topic);

/* A live match, or NULL and the reason. */
Match *topic_match(Topic topic, Error *error);

/* Call after every tick: it moves the rivals, and says how the player has done. */
Grade topic_tick(Topic topic, Match *match);

/* Draws what to do now. */
void topic_draw(Topic topic, LessonPanel *panel, const Learner *learner);
