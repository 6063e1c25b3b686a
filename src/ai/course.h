/* Where the troops of a move are told to go for now, which need not be its place: they may wait for
 * a nova, go round a gate, lead an orbit, or name a false target. */
#pragma once

#include "ai/deal/hand.h"
#include "ai/model/survey.h"

typedef struct Course {
    Place to;
    bool spends;
    bool waits; /* for a nova */
} Course;

Course course_for(const Sim *sim, const Survey *survey, const Deal *deal, Move move);
