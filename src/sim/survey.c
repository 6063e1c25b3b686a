#include "sim/survey.h"

#include <stdlib.h>
#include <string.h>

#include "sim/engine.h"

/* Troops that follow each other in age mostly fly together, so they are first summed in runs, and
 * only whole runs are sorted into groups. */
enum { GROUP_REACH = 150 * UNIT, BUCKETS = 1024 };

typedef struct Tally {
    Goal goal;
    int32_t owner, count;
    Point first, least, most;
    int64_t sum_x, sum_y;
    int32_t next; /* in its bucket, plus one */
} Tally;

typedef struct SurveyScratch {
    Tally *tallies;
    int32_t capacity;
    int32_t buckets[BUCKETS];
} SurveyScratch;

static bool within_reach(Point a, Point b) {
    return abs(a.x - b.x) <= GROUP_REACH && abs(a.y - b.y) <= GROUP_REACH;
}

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

static void widen(Tally *tally, Point least, Point most) {
    tally->least = (Point){min_i32(tally->least.x, least.x), min_i32(tally->least.y, least.y)};
    tally->most = (Point){max_i32(tally->most.x, most.x), max_i32(tally->most.y, most.y)};
}

static bool file_run(Survey *survey, Tally run) {
    if (run.count == 0) {
        return true;
    }
    SurveyScratch *scratch = survey->scratch;
    int32_t *bucket = &scratch->buckets[(run.goal * 0x9E3779B1U >> 16) % BUCKETS];
    for (int32_t link = *bucket; link; link = scratch->tallies[link - 1].next) {
        Tally *tally = &scratch->tallies[link - 1];
        if (tally->goal == run.goal && tally->owner == run.owner &&
            within_reach(tally->first, run.first)) {
            tally->count += run.count;
            tally->sum_x += run.sum_x;
            tally->sum_y += run.sum_y;
            widen(tally, run.least, run.most);
            return true;
        }
    }
    if (!make_room(survey)) {
        return false;
    }
    run.next = *bucket;
    scratch->tallies[survey->count++] = run;
    *bucket = survey->count;
    return true;
}

static bool survey_faction(Survey *survey, const Sim *sim, int32_t faction) {
    Tally run = {0};
    for (int32_t s = 0; s < troops_span_count(sim, faction); s++) {
        TroopSpan span = troops_span(sim, faction, s);
        for (int32_t i = 0; i < span.count; i++) {
            Goal goal = span.goal[i];
            /* This passes over the fallen too. */
            if (goal_duty(goal) == DUTY_GARRISON) {
                continue;
            }
            Point at = {span.x[i], span.y[i]};
            if (goal != run.goal || !within_reach(at, run.first)) {
                if (!file_run(survey, run)) {
                    return false;
                }
                run = (Tally){.goal = goal, .owner = faction, .first = at, .least = at, .most = at};
            }
            run.count++;
            run.sum_x += at.x;
            run.sum_y += at.y;
            widen(&run, at, at);
        }
    }
    return file_run(survey, run);
}

static Group group_from(const Sim *sim, const Tally *tally) {
    Point at = {(int32_t)(tally->sum_x / tally->count), (int32_t)(tally->sum_y / tally->count)};
    Point farthest = {max_i32(at.x - tally->least.x, tally->most.x - at.x),
                      max_i32(at.y - tally->least.y, tally->most.y - at.y)};
    Place to = place_point(goal_point(tally->goal));
    if (goal_duty(tally->goal) != DUTY_GATHER) {
        to.star = engine_star_of(sim, tally->goal);
        to.at = sim->stars[to.star].at;
    }
    return (Group){tally->owner, tally->count,
                   at,           point_distance(farthest, (Point){0, 0}) + 1,
                   to,           goal_duty(tally->goal) == DUTY_SPEND};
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
        if (!survey_faction(survey, sim, faction)) {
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
