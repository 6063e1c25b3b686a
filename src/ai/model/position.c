#include "ai/model/position.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPENDS_WITHIN = 20, /* ticks from a star at which the middle of a fleet has landed */
    GUARDS_WITHIN = 75,
    LANE = 120,     /* enemies that pass this near start to fight, */
    HEAD_ON = 40,   /* and this near, all of them do */
    ONE_FLEET = 60, /* fleets this near, with one goal, are counted as one */
};

void position_totals(const Position *position, Totals totals[FACTION_SLOTS]) {
    for (int32_t faction = 0; faction <= MAX_FACTIONS; faction++) {
        totals[faction] = position->sides[faction].beyond;
    }
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        Totals *owner = &totals[position->stars[star].owner];
        owner->production += position->stars[star].level;
        owner->stars++;
        owner->crowns += position->chart->stars[star].crown;
    }
    for (int32_t force = 0; force < position->force_count; force++) {
        totals[position->forces[force].owner].troops += position->forces[force].count;
    }
}

void position_copy(Position *to, const Position *from) {
    memcpy(to, from,
           (size_t)((const char *)&from->times[from->force_count - from->chart->star_count] -
                    (const char *)from));
}

static Times *times_of(Position *position, int32_t fleet) {
    return &position->times[fleet - position->chart->star_count];
}

static uint8_t nearest_star(const StarChart *chart, const Times *times) {
    int32_t least = INT32_MAX;
    for (int32_t star = 0; star < chart->star_count; star++) {
        least = min_i32(least, times->ticks[star] * CHART_STARS + star);
    }
    return (uint8_t)(least % CHART_STARS);
}

bool position_add_fleet(Position *position, Force fleet, const Times *times) {
    if (position->force_count - position->chart->star_count == MOST_FLEETS) {
        return false;
    }
    fleet.near = nearest_star(position->chart, times);
    *times_of(position, position->force_count) = *times;
    position->forces[position->force_count++] = fleet;
    return true;
}

/* Novas take their toll as it sets out. */
void position_move(Position *position, Move move) {
    const StarChart *chart = position->chart;
    Force *force = &position->forces[move.force];
    if (force->goal == move.place && force->spends == move.spends) {
        return;
    }
    int32_t sent = min_i32(move.count, force->count);
    int32_t toll = chart->tolls[move.place][force->near];
    Force fleet = {sent - sent * toll / 100, force->owner, move.place, force->near, move.spends};
    if (sent == force->count && position_is_fleet(position, move.force)) {
        *force = fleet;
    } else if (position_add_fleet(position, fleet, position_times(position, move.force))) {
        force->count -= sent;
    }
}

static void annihilate(Force *a, Force *b) {
    int32_t pairs = min_i32(a->count, b->count);
    a->count -= pairs;
    b->count -= pairs;
}

static void graze(Force *a, Force *b, int32_t apart) {
    int32_t pairs = (int32_t)((int64_t)min_i32(a->count, b->count) *
                              clamp_i32(LANE - apart, 0, LANE - HEAD_ON) / (LANE - HEAD_ON));
    a->count -= pairs;
    b->count -= pairs;
}

static void join_garrison(Force *garrison, Force *troops) {
    if (garrison->owner != troops->owner) {
        annihilate(garrison, troops);
    }
    if (garrison->count == 0 || garrison->owner == troops->owner) {
        garrison->owner = troops->owner;
        garrison->count += troops->count;
    }
    troops->count = 0;
}

static void produce(Position *position, int32_t beats) {
    const StarChart *chart = position->chart;
    int32_t end = position->beat + beats;
    for (int32_t i = 0; i < chart->star_count; i++) {
        Holding *star = &position->stars[i];
        const ChartStar *charted = &chart->stars[i];
        if (star->owner) {
            join_garrison(&position->forces[i],
                          &(Force){.count = star->level * beats, .owner = (uint8_t)star->owner});
            star->damage -= clamp_i32(end - position->heals_at[i], 0, min_i32(beats, star->damage));
            position->sides[star->owner].points += charted->crown * beats;
        }
        int32_t since = end - charted->emptied_at;
        if (charted->emptied_at && since >= 0 &&
            (charted->emptied_every ? since % charted->emptied_every : since) < beats) {
            *star = (Holding){0};
            position->forces[i].count = 0;
        }
    }
    for (Standing *side = position->sides + 1; side <= position->sides + MAX_FACTIONS; side++) {
        side->beyond.troops += side->beyond.production * beats;
        side->points += side->beyond.crowns * beats;
    }
    position->beat = end;
}

static void land(Position *position, Force *fleet) {
    int32_t at = fleet->goal;
    Force *garrison = &position->forces[at];
    if (garrison->owner != fleet->owner) {
        annihilate(garrison, fleet);
    }
    if (fleet->spends && fleet->count > 0) {
        Spending spending = spend_troops(position->stars[at], position->chart->stars[at].max_level,
                                         STAR_COST, fleet->owner, fleet->count);
        position->stars[at] = spending.star;
        position->heals_at[at] =
            spending.hits > 0 ? position->beat + HEAL_DELAY_BEATS : position->heals_at[at];
        fleet->count = spending.left;
        for (int32_t i = 0; i < position->force_count && spending.finished; i++) {
            Force *other = &position->forces[i];
            other->spends &= other->goal != at || other->owner != fleet->owner;
        }
    }
    if (fleet->count > 0) {
        join_garrison(garrison, fleet);
    }
}

/* Lands, soonest first, the fleets that reach their stars in that time. */
static void land_fleets(Position *position, int32_t ticks) {
    int32_t due[MOST_FLEETS], count = 0;
    for (int32_t i = position->chart->star_count; i < position->force_count; i++) {
        const Force *fleet = &position->forces[i];
        if (fleet->goal >= position->chart->star_count) {
            continue;
        }
        int32_t left = times_of(position, i)->ticks[fleet->goal] -
                       (fleet->spends ? SPENDS_WITHIN : GUARDS_WITHIN);
        if (left <= ticks) {
            int32_t place = count++, key = (left + GUARDS_WITHIN) * MOST_FORCES + i;
            for (; place > 0 && due[place - 1] > key; place--) {
                due[place] = due[place - 1];
            }
            due[place] = key;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        land(position, &position->forces[due[i] % MOST_FORCES]);
    }
}

/* Stewart's theorem gives the distance to each star from a point part of the way to the goal. Waits
 * and detours are no part of that line, or a fleet at a gate would draw near to every star. */
static void fly(const StarChart *chart, Force *fleet, Times *times, int32_t ticks) {
    const Times *goal = &chart->times[fleet->goal];
    int32_t way = chart_flight(chart, times, fleet->goal);
    if (way <= ticks) {
        *times = *goal;
    } else {
        int32_t line = ticks_apart(chart->at[fleet->near], chart->at[fleet->goal]);
        line = way > line + times->ticks[fleet->near] + TICKS_PER_BEAT ? line : way;
        int32_t part = ticks * 1024 / way;
        int32_t sag = (int32_t)((int64_t)ticks * (way - ticks) * line / way * line / way / 16);
        for (int32_t star = 0; star < chart->lanes; star++) {
            int32_t from = times->ticks[star] >> 2, to = goal->ticks[star] >> 2;
            int32_t square = from * from + ((to * to - from * from) / 16 * part >> 6) - sag;
            int32_t flown = 4 * small_root(max_i32(square, 0)) + 2;
            times->ticks[star] = (int16_t)max_i32(flown, times->ticks[star] - ticks);
        }
        if (fleet->goal < chart->star_count) {
            times->ticks[fleet->goal] = (int16_t)(way - ticks);
        }
    }
    fleet->near = nearest_star(chart, times);
}

/* Two fleets are at least as far apart as their flights to any star differ. */
static int32_t fleets_apart(const StarChart *chart, const Times *a, const Times *b) {
    int16_t most = 0;
    for (int32_t star = 0; star < chart->lanes; star++) {
        int16_t apart = (int16_t)abs(a->ticks[star] - b->ticks[star]);
        most = apart > most ? apart : most;
    }
    return most;
}

/* Fights or joins whatever is near it, among the garrisons and the fleets before it. */
static void meet(Position *position, int32_t index) {
    const StarChart *chart = position->chart;
    Force *fleet = &position->forces[index];
    const Times *times = times_of(position, index);
    int32_t near = fleet->near;
    if (near != fleet->goal && position->forces[near].owner != fleet->owner) {
        graze(fleet, &position->forces[near], times->ticks[near]);
    }
    for (int32_t i = chart->star_count; i < index && fleet->count > 0; i++) {
        Force *other = &position->forces[i];
        const Times *there = times_of(position, i);
        if (abs(there->ticks[near] - times->ticks[near]) >= LANE) {
            continue;
        }
        if (other->owner != fleet->owner) {
            graze(fleet, other, fleets_apart(chart, times, there));
        } else if (other->goal == fleet->goal && other->spends == fleet->spends &&
                   fleets_apart(chart, times, there) < ONE_FLEET) {
            other->count += fleet->count;
            fleet->count = 0;
        }
    }
}

void position_advance(Position *position, int32_t beats) {
    const StarChart *chart = position->chart;
    produce(position, beats);
    land_fleets(position, beats * TICKS_PER_BEAT);
    int32_t kept = chart->star_count;
    for (int32_t i = chart->star_count; i < position->force_count; i++) {
        if (position->forces[i].count == 0) {
            continue;
        }
        if (kept != i) {
            position->forces[kept] = position->forces[i];
            *times_of(position, kept) = *times_of(position, i);
        }
        fly(chart, &position->forces[kept], times_of(position, kept), beats * TICKS_PER_BEAT);
        meet(position, kept);
        kept += position->forces[kept].count > 0;
    }
    position->force_count = kept;
}
