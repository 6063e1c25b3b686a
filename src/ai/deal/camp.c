#include "ai/deal/camp.h"

enum {
    MOST_CAMPS = 3,
    RANGE = 128,     /* the range of a camp, in the steps in which it is weighed */
    MARKED = 1500,   /* the pull of a marked star */
    MOST_TOLL = 25,  /* percent: no march to a camp is worth more */
    LEAST_CAMP = 80, /* troops: fewer are not worth a camp of their own */
};

/* What draws an army to each star: how much, and the flight within which it is content. */
typedef struct Pulls {
    int16_t weight[CHART_STARS], content[CHART_STARS];
    int16_t range; /* ticks */
    uint16_t scale;
} Pulls;

typedef struct Camp {
    int32_t place, gain, room;
} Camp;

/* An attack too small to destroy a star wastes itself, if nobody is at home. */
static bool is_dodging(const Deal *deal, int32_t star) {
    return deal->stance->traits->dodge && deal->besieged[star] >= SMALLEST_SWARM &&
           deal->besieged[star] + deal->position->stars[star].damage < STAR_COST;
}

static int32_t pull_of(const Deal *deal, int32_t star, int32_t idle) {
    const Tuning *tuning = deal->tuning;
    const Holding *holding = &deal->position->stars[star];
    int32_t sway = deal->reach->sway[deal->me][star];
    int32_t stake = 100 * holding->level + tuning->pull_star +
                    (deal->position->chart->stars[star].crown ? deal->stance->crown_worth / 2 : 0);
    int32_t pull = tuning->pull_empty * sway * (WHOLE_SWAY - sway) / (WHOLE_SWAY * WHOLE_SWAY / 4);
    if (holding->owner == deal->me) {
        int32_t horizon = tuning->fear_near + tuning->fear_fade;
        pull = tuning->pull_alarm * max_i32(0, horizon - deal->alarm[star]) / horizon +
               tuning->pull_front * (WHOLE_SWAY - sway) / WHOLE_SWAY;
        pull = deal->lost[star] ? 0 : pull;
    } else if (holding->owner) {
        pull = percent_of(tuning->pull_enemy, deal->trust) * deal->stance->enmity[holding->owner] *
               (sway + tuning->pull_far) / (50 * WHOLE_SWAY);
        pull = idle < tuning->pull_army ? pull * idle / tuning->pull_army : pull;
    }
    pull += deal->aimed[star] && holding->owner != deal->me ? tuning->pull_aimed : 0;
    pull = hand_scale(deal, star, URGE_PULL, 70, pull) + hand_urge(deal, star, URGE_PULL, 12);
    pull = pull * stake / 100 + (deal->stance->intents[star].mark == MARK_CAMP ? MARKED : 0);
    return clamp_i32(pull, 0, 2000);
}

static void find_pulls(const Deal *deal, Pulls *pulls, int32_t idle) {
    const StarChart *chart = deal->position->chart;
    *pulls = (Pulls){.range = (int16_t)clamp_i32(
                         percent_of(chart->spacing, deal->tuning->camp_range), 300, 4000)};
    pulls->scale = (uint16_t)(65535 * RANGE / pulls->range);
    for (int32_t star = 0; star < chart->star_count; star++) {
        pulls->weight[star] = (int16_t)pull_of(deal, star, idle);
        pulls->content[star] =
            (int16_t)(deal->alarm[star] < FAR
                          ? percent_of(deal->alarm[star], deal->tuning->alarm_slack)
                          : 0);
    }
}

/* From RANGE squared for a star that is covered to 0 for one out of range. */
static inline int16_t coverage(const Pulls *pulls, const Times *times, int32_t star) {
    int16_t late = (int16_t)(times->ticks[star] - pulls->content[star]);
    late = late < 0 ? 0 : late;
    late = late < pulls->range ? late : pulls->range;
    int16_t steps = (int16_t)((uint32_t)(uint16_t)late * pulls->scale >> 16);
    return (int16_t)(RANGE * RANGE - steps * steps);
}

/* Even out of range, nearer is better. */
static int32_t gain_at(const StarChart *chart, const Pulls *pulls, int32_t place) {
    const Times *times = &chart->times[place];
    int32_t gain = 0;
    for (int32_t star = 0; star < (chart->lanes & ~7); star++) {
        gain += pulls->weight[star] *
                (int16_t)((coverage(pulls, times, star) >> 1) + 512 - (times->ticks[star] >> 5));
    }
    return gain >> 8;
}

/* The percent of its gain that a place is worth, which is 0 if no army should wait there. */
static int32_t fitness(const Deal *deal, int32_t place, const int32_t *bound, int32_t idle) {
    const Position *position = deal->position;
    const StarChart *chart = position->chart;
    const uint8_t *ends = chart->ends[place];
    bool wary = deal->stance->traits->wary;
    if (place < chart->star_count) {
        int32_t owner = position->stars[place].owner;
        if ((wary ? hand_is_enemy(deal, owner) : owner != deal->me) || deal->lost[place] ||
            hand_doom(deal, place) < 100 ||
            (owner == deal->me ? is_dodging(deal, place) : deal->besieged[place] > 0)) {
            return 0;
        }
    }
    for (int end = 0; end < 2 && place >= chart->star_count; end++) {
        int32_t owner = position->stars[ends[end]].owner;
        if (!wary || (owner == deal->me ? is_dodging(deal, ends[end])
                                        : owner && chart->times[place].ticks[ends[end]] <
                                                       deal->tuning->camp_gap)) {
            return 0;
        }
    }
    const int32_t *sway = deal->reach->sway[deal->me];
    int32_t hostile = 2 * WHOLE_SWAY - sway[ends[0]] - sway[ends[1]];
    return max_i32(1,
                   (place < chart->star_count ? 100 : deal->tuning->camp_open) -
                       deal->tuning->camp_shy * hostile * hostile / (2 * WHOLE_SWAY * WHOLE_SWAY) +
                       deal->tuning->camp_stick * min_i32(3 * bound[place], idle) / idle);
}

static int32_t toll_to(const Deal *deal, int32_t force, int32_t place) {
    return deal->position->chart->tolls[place][deal->position->forces[force].near];
}

/* Whether an army would run into one of those garrisons on its march. */
static bool is_barred(const Deal *deal, int32_t army, int32_t place, int32_t march,
                      uint64_t barriers) {
    const Times *from = position_times(deal->position, army),
                *to = &deal->position->chart->times[place];
    for (; barriers && march > 0; barriers &= barriers - 1) {
        int star = __builtin_ctzll(barriers);
        if (chart_lies_beside(from->ticks[star], to->ticks[star], march)) {
            return true;
        }
    }
    return false;
}

/* Each camp takes the pull off the stars that it covers, and the next serves the others. */
static int32_t choose_camps(const Deal *deal, Camp *camps, const int32_t *bound, int32_t idle) {
    const StarChart *chart = deal->position->chart;
    int32_t fit[CHART_PLACES], count = 0;
    Pulls pulls;
    find_pulls(deal, &pulls, idle);
    int32_t army = 0;
    for (int32_t i = 0; i < deal->position->force_count; i++) {
        army = deal->left[i] > deal->left[army] ? i : army;
    }
    uint64_t barriers = 0;
    for (int32_t star = 0; star < chart->star_count; star++) {
        const Force *garrison = &deal->position->forces[star];
        barriers |=
            (uint64_t)(garrison->owner != deal->me && garrison->count >= deal->tuning->camp_barrier)
            << star;
    }
    for (int32_t place = 0; place < chart->place_count; place++) {
        fit[place] = fitness(deal, place, bound, idle);
        int32_t march =
            fit[place] ? chart_flight(chart, position_times(deal->position, army), place) : 0;
        fit[place] = is_barred(deal, army, place, march, barriers)
                         ? 0
                         : percent_of(fit[place], 100 - toll_to(deal, army, place));
    }
    for (; count < MOST_CAMPS && count * LEAST_CAMP < idle; count++) {
        Camp best = {.gain = -1};
        for (int32_t place = 0; place < chart->place_count; place++) {
            int32_t gain = fit[place] ? gain_at(chart, &pulls, place) * fit[place] : -1;
            best = gain > best.gain ? (Camp){place, gain, 0} : best;
        }
        if (best.gain < 0 ||
            (count > 0 && best.gain <= percent_of(camps[0].gain, deal->tuning->camp_split))) {
            break;
        }
        camps[count] = best;
        fit[best.place] = 0;
        for (int32_t star = 0; star < chart->star_count; star++) {
            int32_t covered = coverage(&pulls, &chart->times[best.place], star);
            pulls.weight[star] =
                (int16_t)(pulls.weight[star] * (RANGE * RANGE - covered) / (RANGE * RANGE));
        }
    }
    return count;
}

static bool must_move(const Deal *deal, int32_t force) {
    const Traits *traits = deal->stance->traits;
    if (position_is_fleet(deal->position, force) ||
        deal->position->stars[force].owner != deal->me) {
        return true;
    }
    if (deal->lost[force] || is_dodging(deal, force)) {
        return traits->dodge || deal->besieged[force] == 0;
    }
    return (traits->advance || deal->stance->dominant) &&
           deal->left[force] >= hand_packet(deal, deal->tuning->camp_packet);
}

/* To the nearest camp that has room, or failing that to the nearest. */
static void assign(Deal *deal, Camp *camps, int32_t count, int32_t force) {
    const Position *position = deal->position;
    while (deal->left[force] > 0) {
        Camp *best = NULL;
        int32_t least = INT32_MAX;
        for (Camp *camp = camps; camp < camps + count; camp++) {
            int32_t ticks = count == 1 ? 0
                                       : chart_flight(position->chart,
                                                      position_times(position, force), camp->place);
            ticks += camp->room > 0 ? 0 : FAR;
            if (ticks < least && toll_to(deal, force, camp->place) <= MOST_TOLL) {
                best = camp;
                least = ticks;
            }
        }
        if (!best) {
            int32_t near = position->forces[force].near;
            hand_send(deal, force, near, deal->held[0] >> near & 1 ? 0 : deal->left[force], false);
            return;
        }
        int32_t left = deal->left[force];
        bool splits = count > 1 && best->room > 0 && left > best->room + LEAST_CAMP;
        int32_t sent = hand_send(deal, force, best->place, splits ? best->room : left, false);
        best->room -= sent;
        if (sent == 0) {
            return;
        }
    }
}

void camp_the_rest(Deal *deal) {
    const Position *position = deal->position;
    int32_t bound[CHART_PLACES] = {0}, idle = 0;
    for (int32_t i = 0; i < position->force_count; i++) {
        if (i < position->chart->star_count && !deal->lost[i] && !is_dodging(deal, i)) {
            int32_t share = deal->stance->traits->wary ? deal->tuning->home_share : 100;
            hand_hold(deal, i,
                      max_i32(percent_of(deal->kept[i], share), deal->stance->traits->reserve));
        }
        bound[position->forces[i].goal] += deal->left[i];
        idle += deal->left[i];
    }
    Camp camps[MOST_CAMPS];
    int32_t count = idle > 0 ? choose_camps(deal, camps, bound, idle) : 0;
    int64_t gains = 1;
    for (int32_t i = 0; i < count; i++) {
        gains += camps[i].gain;
    }
    /* Those bound for a camp stay so, unless it has far too many. */
    for (Camp *camp = camps; camp < camps + count; camp++) {
        camp->room = (int32_t)((int64_t)idle * camp->gain / gains);
        for (int32_t i = 0; i < position->force_count; i++) {
            if (position->forces[i].goal == camp->place) {
                int32_t most = count == 1 ? idle : camp->room + LEAST_CAMP + idle / 8;
                camp->room -= hand_send(deal, i, camp->place, most, false);
            }
        }
    }
    for (int32_t i = position->force_count - 1; i >= 0 && count > 0; i--) {
        if (deal->left[i] > 0 && must_move(deal, i)) {
            assign(deal, camps, count, i);
        }
    }
}
