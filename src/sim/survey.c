#include "sim/survey.h"

#include <stdlib.h>
#include <string.h>

#include "sim/engine.h"

enum { BUCKETS = 1024 };

typedef struct Tally {
    Flock flock;
    int32_t owner;
    int32_t next; /* in its bucket, plus one */
} Tally;

typedef struct SurveyScratch {
    Tally *tallies;
    int32_t capacity;
    int32_t buckets[BUCKETS];
} SurveyScratch;

static bool make_room(Survey *survey) {
    SurveyScratch *scratch = survey->scratch;
    if (survey->count < scratch->capacity) {
        return true;
    }
    size_t capacity = (size_t)scratch->capacity * 2 + 256;
    Tally *tallies = realloc(scratch->tallies, capacity * sizeof *tallies);
    scratch->tallies = tallies ? tallies : scratch->tallies;
    Group *groups = tallies ? realloc(survey->groups, capacity * sizeof *groups) : NULL;
    if (!groups) {
        return false;
    }
    survey->groups = groups;
    scratch->capacity = (int32_t)capacity;
    return true;
}

static bool file_flock(Survey *survey, int32_t owner, Flock flock) {
    if (flock.count == 0) {
        return true;
    }
    SurveyScratch *scratch = survey->scratch;
    int32_t *bucket = &scratch->buckets[(flock.goal * 0x9E3779B1U >> 16) % BUCKETS];
    for (int32_t link = *bucket; link; link = scratch->tallies[link - 1].next) {
        Tally *tally = &scratch->tallies[link - 1];
        if (tally->owner == owner && flock_admits(&tally->flock, flock.goal, flock.first)) {
            flock_join(&tally->flock, flock);
            return true;
        }
    }
    if (!make_room(survey)) {
        return false;
    }
    scratch->tallies[survey->count++] = (Tally){flock, owner, *bucket};
    *bucket = survey->count;
    return true;
}

/* Troops that follow each other in age mostly fly together, so they are first summed in flocks, and
 * only whole flocks are sorted into groups. */
static bool survey_faction(Survey *survey, const Engine *engine, int32_t faction) {
    const Army *army = &engine->armies[faction];
    Flock flock = {0};
    for (int32_t b = 0; b < army->block_count; b++) {
        const Block *block = &army->blocks[b];
        for (int32_t i = 0; (i = engine->kernels->gather(block, i, &flock)) < block->count;) {
            if (!file_flock(survey, faction, flock)) {
                return false;
            }
            Point at = {block->troops->x[i], block->troops->y[i]};
            flock = (Flock){.goal = block->troops->goal[i], .first = at, .least = at, .most = at};
        }
    }
    return file_flock(survey, faction, flock);
}

static Group group_from(const Sim *sim, const Tally *tally) {
    const Flock *flock = &tally->flock;
    Point at = {(int32_t)(flock->sum_x / flock->count), (int32_t)(flock->sum_y / flock->count)};
    Point farthest = {max_i32(at.x - flock->least.x, flock->most.x - at.x),
                      max_i32(at.y - flock->least.y, flock->most.y - at.y)};
    Place to = place_point(goal_point(flock->goal));
    if (goal_duty(flock->goal) != DUTY_GATHER) {
        to.star = engine_star_of(sim, flock->goal);
        to.at = sim->stars[to.star].at;
    }
    return (Group){tally->owner, flock->count,
                   at,           point_distance(farthest, (Point){0, 0}) + 1,
                   to,           goal_duty(flock->goal) == DUTY_SPEND};
}

bool survey_take(Survey *survey, const Sim *sim) {
    survey->count = 0;
    if (!survey->scratch) {
        survey->scratch = calloc(1, sizeof *survey->scratch);
    }
    if (!survey->scratch || !make_room(survey)) {
        return false;
    }
    memset(survey->scratch->buckets, 0, sizeof survey->scratch->buckets);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (!survey_faction(survey, sim->engine, faction)) {
            survey->count = 0;
            return false;
        }
    }
    for (int32_t i = 0; i < survey->count; i++) {
        survey->groups[i] = group_from(sim, &survey->scratch->tallies[i]);
    }
    return true;
}

void survey_free(Survey *survey) {
    if (survey->scratch) {
        free(survey->scratch->tallies);
    }
    free(survey->scratch);
    free(survey->groups);
    *survey = (Survey){0};
}
