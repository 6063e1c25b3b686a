#include "ai/search.h"

#include <stdlib.h>
#include <string.h>

#include "ai/judge.h"
#include "base/memory.h"

enum {
    UNPLAYED = INT32_MIN,
    STEP = 4,         /* beats between deals in the model */
    WORK_A_PLAN = 200, /* forces moved for each plan that a script allows, on each turn */
    TRIES = 12,       /* at drawing a change that makes sense */
};

struct Search {
    Position position;
    Reach reach;
    Deal deal;
    Stance stances[FACTION_SLOTS];
    Traits traits[FACTION_SLOTS];
    int32_t work;
};

Search *search_create(void) {
    return memory_new(1, sizeof(Search));
}

void search_destroy(Search *search) {
    free(search);
}

/* The enemies are taken to be as able as we are, and to have no truce. */
static void take_stances(Search *search, const Position *position, const Tunings *tunings,
                         const Stance *ours, Stance *stances) {
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        Traits *traits = &search->traits[faction];
        *traits = *ours->traits;
        traits->truce = traits->lead = 0;
        stance_take(&stances[faction], position, traits, tunings, faction, 0);
    }
}

static void deal_side(Search *search, const Reach *reach, Stance *stance, Move *moves, int32_t *count) {
    Deal *deal = &search->deal;
    stance->pause = stance->tuning->search_pause;
    deal_begin(deal, &search->position, reach, stance);
    deal_finish(deal);
    for (int32_t star = 0; star < search->position.chart->star_count; star++) {
        stance->intents[star].aimed = deal->aimed[star];
    }
    for (int32_t i = 0; i < deal->move_count; i++) {
        moves[(*count)++] = deal->moves[i];
    }
}

static void drop_spent_marks(Stance *stance, const Position *now, const Position *start, bool all) {
    for (int32_t star = 0; star < now->chart->star_count; star++) {
        if (all || now->stars[star].owner != start->stars[star].owner ||
            now->stars[star].level != start->stars[star].level) {
            stance->intents[star].mark = MARK_NONE;
        }
    }
}

/* Our odds after playing a plan out. The enemies keep to their orders at first. */
static int32_t play_out(Search *search, const Position *start, const Reach *reach,
                        const Stance *enemies, const Stance *plan) {
    const Tuning *tuning = plan->tuning;
    Position *position = &search->position;
    position_copy(position, start);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        search->stances[faction] = faction == plan->me ? *plan : enemies[faction];
    }
    int32_t horizon = tuning->search_beats * (start->chart->spacing + tuning->search_scale) / (300 + tuning->search_scale);
    int64_t odds = 0, weight = 0;
    for (int32_t beats = 0; beats < horizon; beats += STEP) {
        Move moves[MAX_FACTIONS * MOST_MOVES];
        int32_t count = 0;
        drop_spent_marks(&search->stances[plan->me], position, start, beats * 100 >= horizon * tuning->search_marked);
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            if (position->sides[faction].playing && (faction == plan->me || beats >= tuning->search_react)) {
                deal_side(search, reach, &search->stances[faction], moves, &count);
            }
        }
        for (int32_t i = 0; i < count; i++) {
            position_move(position, moves[i]);
        }
        search->work += position->force_count;
        position_advance(position, STEP);
        reach_find(&search->reach, position);
        reach = &search->reach;
        if ((beats + STEP) * 100 >= horizon * tuning->search_judged) {
            Evidence evidence = judge_position(position, reach);
            odds += judge_odds(&evidence, plan->me);
            weight++;
        }
    }
    return (int32_t)(odds / (weight + !weight));
}

static bool makes_sense(const Position *position, const Reach *reach, const Stance *plan,
                        int32_t star, Mark mark, Random *random) {
    const Holding *holding = &position->stars[star];
    const Intent *intent = &plan->intents[star];
    int32_t sway = reach->sway[plan->me][star];
    bool ours = holding->owner == plan->me;
    if (intent->mark != MARK_NONE) {
        return false;
    }
    switch (mark) {
    case MARK_PRESS:
        return (!ours || holding->level < position->chart->stars[star].max_level) &&
               random_below(random, WHOLE_SWAY / 2) < sway && !(plan->at_peace && holding->owner && !ours);
    case MARK_SHUN:
        return intent->aimed;
    default:
        return random_below(random, WHOLE_SWAY * WHOLE_SWAY / 4) < sway * (WHOLE_SWAY - sway);
    }
}

/* Changes one thing in a plan. */
static void vary(const Position *position, const Reach *reach, Stance *plan, Random *random) {
    const Tuning *tuning = plan->tuning;
    for (int try = 0; try < 8 * TRIES; try++) {
        int32_t star = random_below(random, position->chart->core_count);
        int32_t draw = random_below(random, 100);
        Mark mark = draw < tuning->search_camps ? MARK_CAMP : draw < tuning->search_camps + tuning->search_shuns ? MARK_SHUN : MARK_PRESS;
        if (makes_sense(position, reach, plan, star, mark, random)) {
            for (int32_t other = 0; other < position->chart->star_count && mark != MARK_SHUN; other++) {
                Intent *intent = &plan->intents[other];
                intent->mark = intent->mark == mark ? MARK_NONE : intent->mark;
            }
            plan->intents[star].mark = (uint8_t)mark;
            return;
        }
    }
}

/* Takes one mark out of a plan. False if it has none. */
static bool simplify(const Position *position, Stance *plan, Random *random) {
    int32_t chosen = NO_STAR, seen = 0;
    for (int32_t star = 0; star < position->chart->core_count; star++) {
        if (plan->intents[star].mark != MARK_NONE && random_below(random, ++seen) == 0) {
            chosen = star;
        }
    }
    if (chosen != NO_STAR) {
        plan->intents[chosen].mark = MARK_NONE;
    }
    return seen > 0;
}

/* The enemies as they might be instead: bolder, and with tastes of their own. */
static void embolden(const Position *position, const Tuning *tuning, Stance *enemies, Random *random) {
    for (Stance *enemy = enemies + 1; enemy <= enemies + MAX_FACTIONS; enemy++) {
        enemy->nerve = max_i32(enemy->nerve, tuning->search_nerve);
        for (int32_t star = 0; star < position->chart->star_count; star++) {
            enemy->intents[star].taste =
                (int16_t)random_between(random, 100 - tuning->search_whim, 100 + tuning->search_whim);
        }
    }
}

/* One play is partly luck, so a plan that looks better must do so against other enemies too. */
void search_improve(Search *search, const Position *position, const Reach *reach,
                    const Tunings *tunings, uint64_t seed, Stance *stance) {
    const Tuning *tuning = stance->tuning;
    Random random = {hash_mix(seed, (uint64_t)position->beat)};
    if (stance->traits->search < 2 || (position->beat + stance->me) % max_i32(1, tuning->search_every)) {
        return;
    }
    Stance enemies[2][FACTION_SLOTS];
    take_stances(search, position, tunings, stance, enemies[0]);
    memcpy(enemies[1], enemies[0], sizeof enemies[0]);
    embolden(position, tuning, enemies[1], &random);
    search->work = 0;
    int32_t best[2] = {play_out(search, position, reach, enemies[0], stance), UNPLAYED};
    int32_t cost = search->work;
    for (bool first = true; first || search->work + cost <= stance->traits->search * WORK_A_PLAN; first = false) {
        Stance plan = *stance;
        bool simpler = first && simplify(position, &plan, &random);
        if (!simpler) {
            vary(position, reach, &plan, &random);
        }
        int32_t bar = simpler ? -tuning->search_keep : tuning->search_gain;
        int32_t odds[2] = {play_out(search, position, reach, enemies[0], &plan), UNPLAYED};
        if (odds[0] <= best[0] + bar) {
            continue;
        }
        if (!simpler && tuning->search_again > -9000) {
            best[1] = best[1] == UNPLAYED ? play_out(search, position, reach, enemies[1], stance) : best[1];
            odds[1] = play_out(search, position, reach, enemies[1], &plan);
            if (odds[1] <= best[1] + tuning->search_again) {
                continue;
            }
        }
        memcpy(best, odds, sizeof best);
        *stance = plan;
    }
}
