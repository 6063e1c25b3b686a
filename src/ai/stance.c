#include "ai/stance.h"

enum {
    ANY_PRICE = 1 << 28,
    ENDGAME_BEATS = 360, /* how long the turn from the stronger enemy to the weaker takes */
    MASTERS_MARGIN = 66,
    MASTERS_BALANCE = 500,
    LEAST_ENMITY = 5,
    MOST_ENMITY = 115,

    NO_FINISH = 1 << 24,
    MOST_CROWN = 1600, /* in troops */
    LONG_RACE = 1500,  /* beats: a race longer than this is likely to be settled by arms */
    ALARM = 400,       /* beats from the finish at which the race starts to matter more */
    LAST_CHANCE = 70,  /* and at which it storms whoever leads it */
};

/* From -100 to 100: how far `a` is ahead of `b`. */
static int32_t edge(int64_t a, int64_t b) {
    return (int32_t)((a - b) * 100 / (a + b + 1));
}

/* From 0 to 100: how far it is into its endgame. */
static int32_t lateness(const Stance *stance, const Position *position) {
    return clamp_i32(position->beat - stance->traits->endgame, 0, ENDGAME_BEATS) * 100 /
           ENDGAME_BEATS;
}

/* What it can lose and still match the bystander, with an allowance that grows as the match drags
 * on. One that cares little for the balance allows itself much more. */
static int32_t purse_for(const Stance *stance, const Position *position, int64_t ours,
                         int64_t bystanders) {
    int32_t allowance =
        stance->nerve * (MASTERS_BALANCE - stance->traits->balance) / MASTERS_BALANCE +
        clamp_i32(position->beat - stance->traits->endgame, 0, LONG_RACE * 4) *
            stance->tuning->allowance / 1000;
    int64_t purse = ours - bystanders + ours * allowance / 100;
    return purse < 0 ? 0 : purse < ANY_PRICE ? (int32_t)purse : ANY_PRICE;
}

/* With three sides an even trade helps the bystander, so a blow is worth little unless it checks
 * the stronger enemy, or we are far enough ahead of the bystander to afford it. Three sides that
 * always check the strongest never end a match, so late on it turns on the weaker, as far as its
 * purse allows. But the runner-up does not let a leader run away. */
static void weigh_enemy(Stance *stance, const Position *position, const int64_t *strength,
                        int32_t enemy) {
    const Tuning *tuning = stance->tuning;
    int32_t third = third_of(stance->me, enemy), enmity = tuning->enmity;
    stance->purse[enemy] = ANY_PRICE;
    if (position->sides[third].playing) {
        int64_t ours = strength[stance->me], theirs = strength[enemy], bystanders = strength[third];
        int32_t tilt = tuning->enmity_tilt * stance->traits->balance / MASTERS_BALANCE;
        enmity += percent_of(edge(theirs, bystanders), tilt) +
                  percent_of(max_i32(edge(ours, bystanders), 0), tuning->enmity_lead);
        enmity = clamp_i32(enmity, LEAST_ENMITY, MOST_ENMITY);
        bool chases = (theirs * 2 > ours * 3 && ours > bystanders) ||
                      (bystanders * 2 > ours * 3 && ours > theirs);
        bool prey = (theirs <= bystanders) != chases;
        int32_t purse = purse_for(stance, position, ours, bystanders);
        int32_t last = !prey ? tuning->enmity_spared : purse > 0 ? MOST_ENMITY : enmity;
        enmity += percent_of(last - enmity, lateness(stance, position));
        stance->purse[enemy] = prey || position->beat <= stance->traits->endgame ? purse : 0;
    }
    stance->enmity[enemy] = enmity + percent_of(tuning->nerve_enmity, stance->nerve);
}

/* Who will win on points as things stand, or 0, and in how many beats. We come last in a tie, and
 * the enemies in turn from us, so that all seats see alike. */
static int32_t race_leader(const Position *position, const Totals *totals, int32_t me,
                           int32_t *finish) {
    int32_t leader = 0;
    *finish = NO_FINISH;
    for (int32_t i = 0; i < MAX_FACTIONS; i++) {
        int32_t faction = (me + i) % MAX_FACTIONS + 1, crowns = totals[faction].crowns;
        int32_t lacking = max_i32(0, position->chart->points - position->sides[faction].points);
        if (crowns > 0 && lacking / crowns < *finish) {
            *finish = lacking / crowns;
            leader = faction;
        }
    }
    return leader;
}

static void weigh_crowns(Stance *stance, const Position *position, const Totals *totals) {
    int32_t finish, leader = race_leader(position, totals, stance->me, &finish);
    int32_t crowns = totals[0].crowns + totals[1].crowns + totals[2].crowns + totals[3].crowns;
    int32_t length = min_i32(finish, position->chart->points / max_i32(1, crowns / 2));
    int32_t urgency = 100 - min_i32(finish, ALARM) * 100 / ALARM;
    stance->crown_worth = stance->tuning->crown_worth * LONG_RACE / max_i32(length, LONG_RACE) +
                          MOST_CROWN * max_i32(0, ALARM - length) / ALARM;
    if (leader == 0 || leader == stance->me || urgency == 0) {
        return;
    }
    int32_t *other = &stance->enmity[third_of(stance->me, leader)];
    *other = max_i32(LEAST_ENMITY, percent_of(*other, 100 - urgency));
    stance->enmity[leader] = max_i32(stance->enmity[leader], min_i32(100, 2 * urgency));
    stance->nerve = max_i32(stance->nerve, finish < LAST_CHANCE ? 100 : urgency);
    stance->purse[leader] = finish < LAST_CHANCE ? ANY_PRICE : stance->purse[leader];
    stance->at_peace &= urgency < 50;
}

void stance_take(Stance *stance, const Position *position, const Traits *traits,
                 const Tunings *tunings, int32_t me, int32_t nerve) {
    bool duel = position_sides(position) < MAX_FACTIONS;
    *stance = (Stance){.traits = traits,
                       .tuning = &tunings->by_sides[!duel],
                       .me = me,
                       .pause = traits->pause * TICKS_PER_BEAT,
                       .fear = trait_scale(traits->margin, MASTERS_MARGIN)};
    stance->nerve = max_i32(nerve, lateness(stance, position));
    Totals totals[FACTION_SLOTS];
    int64_t strength[FACTION_SLOTS] = {0};
    position_totals(position, totals);
    int32_t horizon = stance->tuning->horizon +
                      percent_of(min_i32(position->beat, LONG_RACE), stance->tuning->horizon_late);
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        strength[faction] = totals[faction].troops + (int64_t)horizon * totals[faction].production;
    }
    int32_t a = me % MAX_FACTIONS + 1, b = third_of(me, a);
    weigh_enemy(stance, position, strength, a);
    weigh_enemy(stance, position, strength, b);
    int64_t theirs = strength[a] + strength[b];
    stance->dread = strength[me] * 100 / max_i32(1, stance->tuning->dread) + 1;
    stance->dominant = strength[me] * 2 > theirs * 3;
    stance->at_peace =
        position->beat < traits->truce || (!duel && strength[me] * 100 < theirs * traits->lead);
    if (position->chart->points > 0) {
        weigh_crowns(stance, position, totals);
    }
    for (int32_t star = 0; star < position->chart->star_count; star++) {
        stance->intents[star].taste = 100;
    }
    for (int32_t i = position->chart->star_count; i < position->force_count; i++) {
        const Force *fleet = &position->forces[i];
        if (fleet->owner == me && fleet->spends) {
            stance->intents[fleet->goal].aimed = true;
        }
    }
}

bool stance_is_hopeless(const Position *position, int32_t me) {
    Totals totals[FACTION_SLOTS];
    position_totals(position, totals);
    int32_t finish;
    int64_t odds = position_sides(position) < MAX_FACTIONS ? 3 : 6;
    bool hopeless = false;
    for (const Totals *enemy = totals + 1; enemy <= totals + MAX_FACTIONS; enemy++) {
        hopeless |= enemy->production > odds * totals[me].production &&
                    enemy->troops > odds * totals[me].troops + STAR_COST;
    }
    return hopeless && race_leader(position, totals, me, &finish) != me;
}
