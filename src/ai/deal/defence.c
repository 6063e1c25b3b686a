#include "ai/deal/defence.h"

enum {
    MOST_CALLS = 256,
    FLEEING_BEATS = 25, /* before a nova empties a star, from which it is given up */
};

/* Troops of one force that a star counts on, and the ticks that they have to spare. */
typedef struct Call {
    int32_t slack, count;
    uint8_t force, star;
} Call;

/* A star's help, drawn from the nearest outward as the need grows. */
typedef struct Help {
    const Deal *deal;
    int32_t star;
    Comers comers;
    int32_t drawn, drawn_here; /* in all, and from the first of the comers */
    int32_t rate, rate_ticks;  /* of the stars drawn on, and that weighted by their flights */
    bool shared;               /* it may count on troops that other stars do */
    Call *calls;
    int32_t call_count;
} Help;

static Help help_for(const Deal *deal, int32_t star, bool shared, Call *calls) {
    return (Help){deal, star, reach_comers(deal->reach, star, deal->me), .shared = shared,
                  .calls = calls};
}

/* Finds so many troops that can be there in time, and returns how many it lacks. */
static int32_t help_draw(Help *help, int32_t need, int32_t ticks, int32_t lag) {
    const Deal *deal = help->deal;
    for (;;) {
        int32_t lacking =
            need - help->drawn - (help->rate * ticks - help->rate_ticks) / TICKS_PER_BEAT;
        const Comer *comer = help->comers.first;
        if (lacking <= 0 || comer == help->comers.end || comer->ticks > ticks + lag) {
            return lacking;
        }
        int32_t force = comer->force;
        int32_t there = help->shared ? deal->position->forces[force].count
                                     : deal->left[force] - deal->promised[force];
        int32_t count = min_i32(lacking, there - help->drawn_here);
        if (count > 0 && help->drawn_here == 0) {
            help->calls[help->call_count++] =
                (Call){ticks + lag - comer->ticks, 0, (uint8_t)force, (uint8_t)help->star};
        }
        if (count > 0) {
            help->calls[help->call_count - 1].count += count;
            help->drawn += count;
            help->drawn_here += count;
        }
        if (count < lacking) {
            int32_t rate = force == help->star ? 0 : deal->reach->rates[force];
            help->rate += rate;
            help->rate_ticks += rate * comer->ticks;
            help->drawn_here = 0;
            help->comers.first++;
        }
    }
}

/* Both enemies' forces in one order. */
typedef struct Enemies {
    Comers lists[2];
} Enemies;

static Enemies enemies_of(const Deal *deal, int32_t star) {
    int32_t first = deal->me % MAX_FACTIONS + 1;
    return (Enemies){{reach_comers(deal->reach, star, first),
                      reach_comers(deal->reach, star, first % MAX_FACTIONS + 1)}};
}

static const Comer *enemies_next(Enemies *enemies, int *which) {
    Comers *a = &enemies->lists[0], *b = &enemies->lists[1];
    *which = a->first == a->end || (b->first < b->end && b->first->ticks < a->first->ticks);
    Comers *list = &enemies->lists[*which];
    return list->first < list->end ? list->first++ : NULL;
}

/* Sends the troops if they must go now, and returns how many went. */
static int32_t answer(Deal *deal, Call call, int32_t hurry) {
    hurry += deal->stance->pause;
    hurry += hand_is_bound(deal, call.force, call.star) ? deal->tuning->hold_on : 0;
    bool may = call.force == call.star || deal->stance->traits->defend;
    return may && call.slack <= hurry ? hand_send(deal, call.force, call.star, call.count, false)
                                      : 0;
}

static void meet_attack(Deal *deal, int32_t star) {
    const Position *position = deal->position;
    const Holding *holding = &position->stars[star];
    const Tuning *tuning = deal->tuning;
    Call calls[MOST_FORCES];
    Help help = help_for(deal, star, false, calls);
    if (!deal->stance->traits->defend) {
        help.comers.end = help.comers.first + (help.comers.first < help.comers.end);
    }
    Enemies enemies = enemies_of(deal, star);
    int32_t soak = max_i32(0, tuning->soak - holding->damage), coming = 0;
    int which;
    for (const Comer *comer;
         coming < deal->besieged[star] && (comer = enemies_next(&enemies, &which));) {
        if (position->forces[comer->force].goal != star) {
            continue;
        }
        coming += position->forces[comer->force].count;
        int32_t need = coming - soak - made_in(holding->level, comer->ticks);
        if (help_draw(&help, need, comer->ticks, tuning->lag) >
            STAR_COST - holding->damage - soak + tuning->give_up +
                hand_urge(deal, star, URGE_SIZE, 50)) {
            deal->lost[star] = true;
            return;
        }
    }
    for (const Call *call = calls; call < calls + help.call_count; call++) {
        deal->promised[call->force] +=
            call->count - answer(deal, *call, hand_scale(deal, star, URGE_SIZE, 50, tuning->hurry));
    }
}

void defence_meet_attacks(Deal *deal) {
    const Position *position = deal->position;
    for (int32_t level = MAX_LEVEL + 1; level > 0; level--) {
        for (int32_t star = 0; star < position->chart->star_count; star++) {
            const Holding *holding = &position->stars[star];
            if (holding->owner != deal->me ||
                level != (position->chart->stars[star].crown ? MAX_LEVEL + 1 : holding->level)) {
                continue;
            }
            deal->lost[star] = hand_doom(deal, star) < FLEEING_BEATS + deal->stance->traits->pause;
            if (deal->besieged[star] > 0 && !deal->lost[star] &&
                !deal->stance->intents[star].unseen) {
                meet_attack(deal, star);
            }
        }
    }
}

/* The percent of an enemy's force that is expected at a star. One that is not wary believes what a
 * fleet is told. */
static int32_t fear_of(const Deal *deal, int32_t star, const Comer *comer, int32_t scale) {
    const Tuning *tuning = deal->tuning;
    const Force *force = &deal->position->forces[comer->force];
    if (force->goal == star) {
        return 100;
    }
    int32_t fear = tuning->fear_garrison;
    if (position_is_fleet(deal->position, comer->force)) {
        fear = hand_is_busy(deal, comer) ? tuning->fear_busy : tuning->fear_fleet;
        fear = deal->stance->traits->wary ? fear : 0;
    }
    int32_t left = min_i32(tuning->fear_near + tuning->fear_fade - comer->ticks, tuning->fear_fade);
    return min_i32(100, (int32_t)((int64_t)fear * left * scale >> 16));
}

/* Adds the star's calls, and returns how many. */
static int32_t cover(Deal *deal, int32_t star, Call *calls) {
    const Position *position = deal->position;
    const Holding *holding = &position->stars[star];
    const Tuning *tuning = deal->tuning;
    int32_t stake = holding->level - 1 + (position->chart->stars[star].crown ? 3 : 0);
    int32_t scale = percent_of(deal->fear, 100 + tuning->fear_level * stake) * 655 /
                    max_i32(tuning->fear_fade, 1);
    scale = hand_scale(deal, star, URGE_CARE, 60, scale);
    Help help = help_for(deal, star, true, calls);
    Enemies enemies = enemies_of(deal, star);
    int32_t soak = tuning->fear_soak - tuning->fear_stake * stake - holding->damage;
    int32_t lag = tuning->fear_lag - tuning->fear_early * stake;
    int32_t threats[2] = {0}, rate = 0, rate_ticks = 0, worthwhile = 0;
    int which;
    for (const Comer *comer; (comer = enemies_next(&enemies, &which)) &&
                             comer->ticks < tuning->fear_near + tuning->fear_fade;) {
        int32_t fear = fear_of(deal, star, comer, scale);
        threats[which] += position->forces[comer->force].count * fear / 100;
        int32_t feared_rate = deal->reach->rates[comer->force] * fear * tuning->fear_made / 100;
        rate += feared_rate;
        rate_ticks += feared_rate * comer->ticks;
        int32_t need = max_i32(threats[0], threats[1]) +
                       min_i32(threats[0], threats[1]) * tuning->fear_both / 100 +
                       (rate * comer->ticks - rate_ticks) / (100 * TICKS_PER_BEAT) - soak -
                       made_in(holding->level, comer->ticks);
        if (need <= 0) {
            continue;
        }
        deal->alarm[star] = min_i32(deal->alarm[star], comer->ticks);
        if (help_draw(&help, need, comer->ticks, lag) * 100LL >
            (int64_t)need * tuning->fear_futile) {
            break;
        }
        worthwhile = help.call_count;
    }
    return worthwhile;
}

void defence_cover(Deal *deal) {
    const Position *position = deal->position;
    Call urgent[MOST_CALLS];
    int32_t urgent_count = 0;
    int32_t most_slack = deal->tuning->fear_hurry + deal->stance->pause + deal->tuning->hold_on;
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        Call calls[MOST_FORCES];
        bool held = position->stars[star].owner == deal->me && !deal->lost[star] &&
                    !deal->stance->intents[star].unseen;
        for (int32_t i = 0, count = held ? cover(deal, star, calls) : 0; i < count; i++) {
            deal->kept[calls[i].force] = max_i32(deal->kept[calls[i].force], calls[i].count);
            if (deal->stance->traits->wary && calls[i].slack <= most_slack &&
                urgent_count < MOST_CALLS) {
                int32_t place = urgent_count++;
                for (; place > 0 && urgent[place - 1].slack > calls[i].slack; place--) {
                    urgent[place] = urgent[place - 1];
                }
                urgent[place] = calls[i];
            }
        }
    }
    for (const Call *call = urgent; call < urgent + urgent_count; call++) {
        /* What has gone to one star is on its way to its neighbours too. */
        Call rest = *call;
        rest.count -= position->forces[call->force].count - deal->left[call->force];
        answer(deal, rest, deal->tuning->fear_hurry);
    }
    for (int32_t i = 0; i < position->force_count; i++) {
        deal->kept[i] = max_i32(0, deal->kept[i] - (position->forces[i].count - deal->left[i]));
    }
}
