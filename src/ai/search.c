#include "ai/search.h"

#include <stdlib.h>
#include <string.h>

#include "ai/instinct.h"
#include "ai/judge.h"
#include "base/memory.h"

enum {
    WORK_A_PLAN = 200, /* for each that a script allows: see work_of */
    FEWEST_PLAYS = 4,  /* that the budget must pay for, by looking less far if need be */

    /* In beats. */
    STEP = 4,      /* between deals in the model */
    SHORTEST = 24, /* a play that must end sooner tells nothing */
    LONGEST = 120,
    TICKS_A_SIGHT = 10, /* it looks a beat further for so many ticks between stars */
    NEAR_SIGHT = 30,

    /* In percent. */
    MARKED = 60, /* of a play, for which the marks hold */
    CAMPS = 40,  /* of the changes tried */
    SHUNS = 25,
    BOLD_NERVE = 70,
    BOLD_WHIM = 30,

    JUDGED = 3,       /* times, toward the end of a play, */
    JUDGED_APART = 3, /* so many steps apart */
    MODEL_PAUSE = 60, /* ticks: troops in the model set out on the step nearest to their time */
    TRIES = 100,      /* at drawing a change that makes sense */
    UNPLAYED = INT32_MIN,
};

/* The enemies as they are likely to be, and as they might be instead. */
enum { LIKELY, BOLD, CASTS };

struct Search {
    const Position *start;
    const StarReach *start_reach;
    Traits enemy_traits;
    Stance casts[CASTS][FACTION_SLOTS];
    int32_t horizon, work;

    /* Of the play under way. */
    Position position;
    StarReach reach;
    Stance stances[FACTION_SLOTS];
    Deal deal;
    Move moves[MAX_FACTIONS * MOST_MOVES];
    int32_t move_count;
};

Search *search_create(void) {
    return memory_new(1, sizeof(Search));
}

void search_destroy(Search *search) {
    free(search);
}

/* What a step costs. */
static int32_t work_of(const Position *position) {
    int32_t forces = position->force_count;
    return forces * (position->chart->star_count + forces / 4 + 8) / 40 + 1;
}

/* The enemies are taken to be as able as we are, and to have no truce. */
static void cast_enemies(Search *search, const Tunings *tunings, const Stance *ours,
                         Random *random) {
    search->enemy_traits = *ours->traits;
    search->enemy_traits.truce = search->enemy_traits.lead = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        Stance *bold = &search->casts[BOLD][faction];
        stance_take(bold, search->start, &search->enemy_traits, tunings, faction, 0);
        instinct_urge(search->start, search->start_reach, bold);
        search->casts[LIKELY][faction] = *bold;
        bold->nerve = max_i32(bold->nerve, BOLD_NERVE);
        for (int32_t star = 0; star < search->start->chart->star_count; star++) {
            bold->intents[star].taste =
                (int16_t)random_between(random, 100 - BOLD_WHIM, 100 + BOLD_WHIM);
        }
    }
}

static void deal_side(Search *search, const StarReach *reach, Stance *stance) {
    Deal *deal = &search->deal;
    stance->pause = MODEL_PAUSE;
    deal_begin(deal, &search->position, reach, stance);
    deal_finish(deal);
    for (int32_t star = 0; star < search->position.chart->star_count; star++) {
        stance->intents[star].aimed = deal->aimed[star];
    }
    memcpy(search->moves + search->move_count, deal->moves, deal->move_count * sizeof(Move));
    search->move_count += deal->move_count;
}

/* Everyone looks before anyone moves. */
static void play_step(Search *search, const StarReach *reach) {
    Position *position = &search->position;
    search->move_count = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (position->sides[faction].playing) {
            deal_side(search, reach, &search->stances[faction]);
        }
    }
    for (int32_t i = 0; i < search->move_count; i++) {
        position_move(position, search->moves[i]);
    }
    search->work += work_of(position);
    position_advance(position, STEP);
    reach_find(&search->reach, position);
}

/* A mark is spent once its star has changed. */
static void drop_marks(const Search *search, Stance *stance, bool all) {
    for (int32_t star = 0; star < search->start->chart->star_count; star++) {
        const Holding *now = &search->position.stars[star], *then = &search->start->stars[star];
        if (all || now->owner != then->owner || now->level != then->level) {
            stance->intents[star].mark = MARK_NONE;
        }
    }
}

/* Our odds after playing a plan out against a cast. */
static int32_t play_out(Search *search, const Stance *plan, int cast) {
    position_copy(&search->position, search->start);
    memcpy(search->stances, search->casts[cast], sizeof search->stances);
    search->stances[plan->me] = *plan;
    int64_t odds = 0, judged = 0;
    for (int32_t beats = 0; beats < search->horizon; beats += STEP) {
        drop_marks(search, &search->stances[plan->me], beats * 100 >= search->horizon * MARKED);
        play_step(search, beats == 0 ? search->start_reach : &search->reach);
        int32_t left = (search->horizon - beats - 1) / STEP;
        if (left % JUDGED_APART == 0 && left < JUDGED * JUDGED_APART) {
            Evidence evidence = judge_position(&search->position, &search->reach);
            odds += judge_odds(&evidence, plan->me);
            judged++;
        }
    }
    return judged ? (int32_t)(odds / judged) : 0;
}

/* It presses where it has sway, and camps where that is in doubt. Growth is left to the dealer: it
 * pays back beyond the horizon, and the search only learns to be greedy. */
static bool makes_sense(const Search *search, const Stance *plan, int32_t star, PlanMark mark,
                        Random *random) {
    int32_t owner = search->start->stars[star].owner;
    int32_t sway = search->start_reach->sway[plan->me][star];
    if (plan->intents[star].mark != MARK_NONE) {
        return false;
    }
    if (mark == MARK_CAMP) {
        return random_below(random, WHOLE_SWAY * WHOLE_SWAY / 4) < sway * (WHOLE_SWAY - sway);
    }
    if (!owner || owner == plan->me || plan->at_peace) {
        return false;
    }
    return mark == MARK_SHUN ? plan->intents[star].aimed
                             : random_below(random, WHOLE_SWAY / 2) < sway;
}

/* Adds a mark. A plan presses one star, and camps by one. */
static void vary(const Search *search, Stance *plan, Random *random) {
    const StarChart *chart = search->start->chart;
    for (int try = 0; try < TRIES; try++) {
        int32_t star = random_below(random, chart->core_count), draw = random_below(random, 100);
        PlanMark mark = draw < CAMPS ? MARK_CAMP : draw < CAMPS + SHUNS ? MARK_SHUN : MARK_PRESS;
        if (makes_sense(search, plan, star, mark, random)) {
            for (Intent *other = plan->intents; other < plan->intents + chart->star_count;
                 other++) {
                other->mark = other->mark == mark && mark != MARK_SHUN ? MARK_NONE : other->mark;
            }
            plan->intents[star].mark = (uint8_t)mark;
            return;
        }
    }
}

/* Takes a mark out. False if there is none. */
static bool simplify(const Search *search, Stance *plan, Random *random) {
    int32_t chosen = NO_STAR, seen = 0;
    for (int32_t star = 0; star < search->start->chart->core_count; star++) {
        if (plan->intents[star].mark != MARK_NONE && random_below(random, ++seen) == 0) {
            chosen = star;
        }
    }
    if (chosen != NO_STAR) {
        plan->intents[chosen].mark = MARK_NONE;
    }
    return chosen != NO_STAR;
}

/* A mark goes as soon as it is no help. One play is partly luck, so a new mark must be clearly
 * better against both casts. `odds` are those of the plan that stands. */
static void challenge(Search *search, Stance *stance, int32_t odds[CASTS], bool first,
                      Random *random) {
    Stance plan = *stance;
    bool simpler = first && simplify(search, &plan, random);
    if (!simpler) {
        vary(search, &plan, random);
    }
    int32_t likely = play_out(search, &plan, LIKELY), bold = UNPLAYED;
    if (likely < odds[LIKELY] + (simpler ? 0 : stance->tuning->search_gain)) {
        return;
    }
    if (!simpler) {
        odds[BOLD] = odds[BOLD] == UNPLAYED ? play_out(search, stance, BOLD) : odds[BOLD];
        bold = play_out(search, &plan, BOLD);
        if (bold < odds[BOLD] + stance->tuning->search_again) {
            return;
        }
    }
    odds[LIKELY] = likely;
    odds[BOLD] = bold;
    *stance = plan;
}

/* The factions search on different turns, so that no frame waits for all three. */
void search_improve(Search *search, const Position *position, const StarReach *reach,
                    const Tunings *tunings, uint64_t seed, Stance *stance) {
    int32_t budget = stance->traits->search * WORK_A_PLAN;
    search->horizon =
        min_i32(min_i32(NEAR_SIGHT + position->chart->spacing / TICKS_A_SIGHT, LONGEST),
                budget / FEWEST_PLAYS / work_of(position) * STEP);
    if ((position->beat / stance->traits->pause + stance->me) % SEARCH_TURNS ||
        search->horizon < SHORTEST) {
        return;
    }
    Random random = {hash_mix(seed, (uint64_t)position->beat)};
    search->start = position;
    search->start_reach = reach;
    search->work = 0;
    cast_enemies(search, tunings, stance, &random);
    int32_t odds[CASTS] = {play_out(search, stance, LIKELY), UNPLAYED}, cost = search->work;
    for (bool first = true; first || search->work + cost <= budget; first = false) {
        challenge(search, stance, odds, first, &random);
    }
}
