#include "ai/judge.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    LEAST_MATERIAL =
        1500,        /* troops: added to all that there is, so that the first few count less */
    HELP_LAG = 80,   /* ticks by which help may trail an attack */
    MOST_GROUND = 2, /* times all troops and levels: more than that is too far off to count */
    RAID_RANGE = 600,
    LANDING_STEPS = 8,
    LANDING_STEP = 4, /* beats */
    RACE_BEATS = 400,
    SPRINT_BEATS = 60,
    HOPELESS = 24 * SCORE_ONE,
};

typedef struct Sums {
    int64_t of[FACTION_SLOTS][FEATURE_SUMS];
    int32_t levels, most_levels;
} Sums;

/* From 0 to STAR_COST: how surely an enemy could destroy the star, if both sent all they had. */
static int32_t danger_from(const Position *position, const StarReach *reach, int32_t star,
                           int32_t enemy) {
    const Holding *holding = &position->stars[star];
    Comers theirs = reach_comers(reach, star, enemy),
           ours = reach_comers(reach, star, holding->owner);
    int32_t excess = holding->damage - STAR_COST / 2, worst = 0;
    for (; theirs.first < theirs.end && theirs.first->ticks < RAID_RANGE; theirs.first++) {
        excess += position->forces[theirs.first->force].count;
        for (; ours.first < ours.end && ours.first->ticks <= theirs.first->ticks + HELP_LAG;
             ours.first++) {
            excess -= position->forces[ours.first->force].count;
        }
        worst = max_i32(worst, excess - holding->level * theirs.first->ticks / TICKS_PER_BEAT);
    }
    return min_i32(worst / 2, STAR_COST);
}

static void add_star(Sums *sums, const Position *position, const StarReach *reach, int32_t star) {
    const Holding *holding = &position->stars[star];
    int32_t owner = holding->owner, most = position->chart->stars[star].max_level;
    int32_t room = (most - holding->level) * STAR_COST - (owner ? holding->progress : 0);
    int32_t lesser = WHOLE_SWAY, danger = 0;
    sums->levels += holding->level;
    sums->most_levels += most;
    sums->of[owner ? owner : holding->claimant][FEATURE_PROGRESS] += holding->progress;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        int32_t sway = reach->sway[faction][star],
                levels = holding->level * STAR_COST * sway / WHOLE_SWAY;
        if (owner == 0 || owner == faction) {
            /* A star goes to whoever has the most sway, more surely than the sway says. */
            int32_t sure = sway * sway * (3 * WHOLE_SWAY - 2 * sway) / (WHOLE_SWAY * WHOLE_SWAY) *
                           reach->presence[star] / WHOLE_SWAY;
            sums->of[faction][owner ? FEATURE_ROOM : FEATURE_GROUND] += room * sure / WHOLE_SWAY;
            continue;
        }
        sums->of[faction][FEATURE_PREY] += levels;
        sums->of[owner][FEATURE_PERIL] += levels;
        lesser = min_i32(lesser, sway);
        danger = max_i32(danger, danger_from(position, reach, star, faction));
    }
    sums->of[owner][FEATURE_PINCER] += holding->level * STAR_COST * lesser / WHOLE_SWAY;
    sums->of[owner][FEATURE_FALLING] += holding->level * danger;
}

/* A region's troops count by the share of its chart that is its own. */
static void add_landings(Sums *sums, const Position *position) {
    const StarChart *chart = position->chart;
    Position later;
    position_copy(&later, position);
    for (int step = 0; step < LANDING_STEPS; step++) {
        position_advance(&later, LANDING_STEP);
    }
    for (int32_t star = 0; star < chart->core_count; star++) {
        const Holding *now = &position->stars[star], *then = &later.stars[star];
        sums->of[now->owner][FEATURE_LANDING] -= now->level * STAR_COST;
        sums->of[then->owner][FEATURE_LANDING] += then->level * STAR_COST;
    }
    Totals now[FACTION_SLOTS], then[FACTION_SLOTS];
    position_totals(position, now);
    position_totals(&later, then);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        int64_t lost = (int64_t)now[faction].troops - then[faction].troops +
                       now[faction].production * LANDING_STEPS * LANDING_STEP;
        sums->of[faction][FEATURE_COST] += lost * chart->core_count / chart->star_count;
    }
}

/* From SCORE_ONE at the finish, by way of half of that at so many beats from it. */
static int32_t nearness(const Position *position, int32_t faction, int32_t crowns, int32_t beats) {
    int64_t lacking = max_i32(0, position->chart->points - position->sides[faction].points);
    int64_t scored = (int64_t)beats * crowns + beats / 4;
    return (int32_t)(SCORE_ONE * scored / (scored + lacking));
}

static Evidence weigh(Sums *sums, const Position *position) {
    Evidence evidence = {.fullness = sums->levels * SCORE_ONE / max_i32(sums->most_levels, 1)};
    Totals totals[FACTION_SLOTS];
    position_totals(position, totals);
    int64_t material[FACTION_SLOTS] = {0}, all = LEAST_MATERIAL;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        int64_t *of = sums->of[faction];
        of[FEATURE_TROOPS] = totals[faction].troops;
        of[FEATURE_LEVELS] = (int64_t)totals[faction].production * STAR_COST;
        of[FEATURE_STARS] = (int64_t)totals[faction].stars * STAR_COST;
        material[faction] = of[FEATURE_TROOPS] + of[FEATURE_LEVELS] + of[FEATURE_PROGRESS];
        all += material[faction];
    }
    int64_t ground =
        sums->of[1][FEATURE_GROUND] + sums->of[2][FEATURE_GROUND] + sums->of[3][FEATURE_GROUND];
    for (int32_t faction = 1; faction <= MAX_FACTIONS && ground > 0 && ground > MOST_GROUND * all;
         faction++) {
        sums->of[faction][FEATURE_GROUND] =
            sums->of[faction][FEATURE_GROUND] * MOST_GROUND * all / ground;
    }
    int32_t crowns = totals[0].crowns + totals[1].crowns + totals[2].crowns + totals[3].crowns;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        int32_t *features = evidence.features[faction];
        evidence.playing[faction] = position->sides[faction].playing;
        for (int feature = 0; feature < FEATURE_SUMS; feature++) {
            features[feature] = (int32_t)(sums->of[faction][feature] * SCORE_ONE / all);
        }
        int64_t a = material[faction % MAX_FACTIONS + 1],
                b = material[(faction + 1) % MAX_FACTIONS + 1];
        features[FEATURE_LEAD] =
            max_i32(0, (int32_t)((material[faction] - (a > b ? a : b)) * SCORE_ONE / all));
        if (position->chart->points > 0) {
            int32_t held = totals[faction].crowns;
            features[FEATURE_CROWNS] = held * SCORE_ONE / max_i32(crowns, 1);
            features[FEATURE_RACE] = nearness(position, faction, held, RACE_BEATS);
            features[FEATURE_SPRINT] = nearness(position, faction, held, SPRINT_BEATS);
        }
    }
    return evidence;
}

Evidence judge_position(const Position *position, const StarReach *reach) {
    Sums sums = {0};
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        add_star(&sums, position, reach, star);
    }
    add_landings(&sums, position);
    return weigh(&sums, position);
}

Evidence judge_match(Atlas *atlas, const Sim *sim, const GroupList *groups) {
    Sums sums = {0};
    StarReach *reach = memory_resize(NULL, 1, sizeof *reach);
    const Position *position = NULL;
    int32_t region = 0;
    do {
        position = &atlas_survey(atlas, sim, groups, region, 0)->position;
        reach_find(reach, position);
        for (int32_t star = 0; star < position->chart->core_count; star++) {
            add_star(&sums, position, reach, star);
        }
        add_landings(&sums, position);
    } while (++region < atlas_regions(atlas));
    free(reach);
    Evidence evidence = weigh(&sums, position);
    /* A region's edge blurs who has sway over far stars, so that ground counts for half. */
    for (int32_t faction = 1; faction <= MAX_FACTIONS && region > 1; faction++) {
        evidence.features[faction][FEATURE_GROUND] /= 2;
    }
    return evidence;
}

static int32_t score_of(const Evidence *evidence, int32_t faction) {
    bool three = evidence->playing[1] && evidence->playing[2] && evidence->playing[3];
    const int32_t(*weights)[FEATURE_COUNT] = judge_weights.of[three];
    int64_t score = 0;
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        score += evidence->features[faction][feature] *
                 ((int64_t)weights[0][feature] * (SCORE_ONE - evidence->fullness) +
                  (int64_t)weights[1][feature] * evidence->fullness);
    }
    return (int32_t)(score / SCORE_ONE / SCORE_ONE);
}

/* Two to the power of minus so much, out of CERTAIN. The cubic is right to 1 part in 5,000. */
static int32_t halved(int32_t score) {
    int64_t part = score % SCORE_ONE;
    int64_t power =
        CERTAIN - part * (45324 - part * (15147 - part * 2591 / SCORE_ONE) / SCORE_ONE) / SCORE_ONE;
    return (int32_t)(power >> min_i32(score / SCORE_ONE, 31));
}

/* The logarithm of one and a fraction that is out of CERTAIN, to 1 part in 1,000. */
static int32_t log_one_and(int64_t part) {
    return (int32_t)(part * (5827 - part * (2382 - part * 651 / CERTAIN) / CERTAIN) / CERTAIN);
}

int32_t judge_odds(const Evidence *evidence, int32_t faction) {
    int32_t a = faction % MAX_FACTIONS + 1, b = a % MAX_FACTIONS + 1;
    if (!evidence->playing[faction] || !(evidence->playing[a] || evidence->playing[b])) {
        return evidence->playing[faction] ? HOPELESS : -HOPELESS;
    }
    int32_t first = score_of(evidence, evidence->playing[a] ? a : b);
    if (!evidence->playing[a] || !evidence->playing[b]) {
        return score_of(evidence, faction) - first;
    }
    int32_t second = score_of(evidence, b);
    return score_of(evidence, faction) - max_i32(first, second) -
           log_one_and(halved(abs(first - second)));
}

int32_t judge_chance(const Evidence *evidence, int32_t faction) {
    int32_t odds = judge_odds(evidence, faction);
    int64_t lesser = halved(abs(odds));
    return (int32_t)((odds < 0 ? lesser : CERTAIN) * CERTAIN / (CERTAIN + lesser));
}
