#include "ai/strategy.h"

#include "ai/crowns.h"

enum {
    STRENGTH_BEATS = 140, /* a faction's strength is its troops, and this long of its production */
    OPENING_BEATS = 12,   /* how long a star stays open after its garrison leaves or is spent */
    DESPAIR_BEATS = 30,
    HOARD_BEATS = 20,    /* an army under this much production is too small to be restless */
    ENDGAME_BEATS = 360, /* how long the turn from the stronger enemy to the weaker takes */

    /* Enmity, in percent. */
    BASE_ENMITY = 25,
    ENDGAME_ENMITY = 10,
    LEAD_ENMITY = 260, /* of our lead over the bystander */
    RIVAL_ENMITY = 3,  /* keeps it to one front while the two enemies are alike */

    /* The stake in both enemies together, in percent. */
    BASE_STAKE = 85,
    ENDGAME_STAKE = 90,
    LEAD_STAKE = 540, /* of our lead over their mean */
    TILT = 5, /* times one's edge over the other, by which its part of that grows from half */
    MOST_TILT = 40,
    SEARCH_DELAY = 250, /* beats by which a search's endgame follows the script's */
};

static void note_star(AiTurn *turn, int32_t star) {
    const Outlook *now = &turn->forecast->now[star];
    Note *note = &turn->notes[star];
    int32_t garrison = now->garrison[now->owner];
    if (now->owner != note->owner) {
        note->changed_at = turn->beat;
        if (note->owner == turn->me) {
            note->fed = min_i32(note->fed + STAR_COST, MAX_FED);
        }
    }
    if (now->level > note->level) {
        note->paid_until = turn->beat + OPENING_BEATS;
    } else if (note->garrison - garrison > max_i32(STAR_COST / 3, garrison)) {
        note->left_until = turn->beat + OPENING_BEATS;
    }
    note->owner = now->owner;
    note->level = now->level;
    note->garrison = garrison;
    note->fed = max_i32(0, note->fed - turn->traits->pause);
}

static void count_standings(AiTurn *turn) {
    const Forecast *forecast = turn->forecast;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        turn->standings[forecast->now[star].owner].production += forecast->now[star].level;
    }
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &turn->sim->factions[id];
        Standing *standing = &turn->standings[id];
        standing->playing = faction->present && !faction->out;
        standing->troops = (int32_t)(faction->alive / turn->sim->swarm);
        standing->strength = standing->troops + STRENGTH_BEATS * standing->production;
    }
}

/* From -100 to 100: how far `a` is ahead of `b`. */
static int32_t edge(int64_t a, int64_t b) {
    return (int32_t)((a - b) * 100 / (a + b + 1));
}

static int32_t lateness(const AiTurn *turn, int32_t delay) {
    return clamp_i32(turn->beat - turn->traits->endgame - delay, 0, ENDGAME_BEATS) * 100 /
           ENDGAME_BEATS;
}

/* From 0 to 100: how far it has gone from checking the stronger enemy to finishing the weaker.
 * Three sides that always check the strongest never end a match. But the runner-up does not let a
 * leader run away. */
static int32_t ruthlessness(const AiTurn *turn, int32_t a, int32_t b, int32_t delay) {
    int64_t ours = turn->standings[turn->me].strength;
    if (max_i32(a, b) * 2LL > ours * 3 && ours > min_i32(a, b)) {
        return 0;
    }
    return lateness(turn, delay);
}

/* With three sides an even trade helps the bystander, so a blow is worth little unless it checks
 * the stronger enemy, or we are far enough ahead of the bystander to afford it. */
static int32_t enmity_toward(const AiTurn *turn, int32_t enemy) {
    const Standing *bystander = &turn->standings[turn_third(turn, enemy)];
    if (!bystander->playing) {
        return 100;
    }
    int32_t theirs = turn->standings[enemy].strength;
    int32_t lead = edge(turn->standings[turn->me].strength, bystander->strength);
    int32_t ruthless = ruthlessness(turn, theirs, bystander->strength, 0);
    int32_t balance = percent_of(turn->traits->balance, 100 - ruthless) - ruthless;
    int32_t enmity = BASE_ENMITY + percent_of(ENDGAME_ENMITY, ruthless) +
                     percent_of(edge(theirs, bystander->strength), balance) +
                     percent_of(max_i32(lead, 0), LEAD_ENMITY);
    if (turn->memory->rival != 0) {
        enmity += turn->memory->rival == enemy ? RIVAL_ENMITY : -RIVAL_ENMITY;
    }
    return clamp_i32(enmity + turn_taste(turn, TASTE_ENEMY + enemy, -2, 2), 5, 100);
}

/* Nearly all of it is in the stronger enemy, however slight its edge: two enemies that are alike
 * keep each other busy, and blows at the weaker only feed the other. It turns to the weaker late.
 */
static int32_t stake_in(const AiTurn *turn, int32_t enemy) {
    const Standing *bystander = &turn->standings[turn_third(turn, enemy)];
    if (!bystander->playing) {
        return 100;
    }
    int32_t theirs = turn->standings[enemy].strength;
    int32_t lead =
        edge(2LL * turn->standings[turn->me].strength, (int64_t)theirs + bystander->strength);
    int32_t total = BASE_STAKE + percent_of(ENDGAME_STAKE, lateness(turn, SEARCH_DELAY)) +
                    percent_of(max_i32(lead, 0), LEAD_STAKE);
    int32_t tilt = clamp_i32(edge(theirs, bystander->strength) * TILT, -MOST_TILT, MOST_TILT);
    tilt -= percent_of(tilt, ruthlessness(turn, theirs, bystander->strength, SEARCH_DELAY) * 3 / 2);
    return min_i32(100, percent_of(total, 50 + tilt));
}

/* Caution wears off while its share of the map fails to grow. */
static void find_nerve(AiTurn *turn) {
    const Standing *standings = turn->standings;
    Memory *memory = turn->memory;
    int32_t all = standings[1].production + standings[2].production + standings[3].production;
    int32_t ours = standings[turn->me].production;
    int32_t share = ours * 1000 / max_i32(all, 1);
    if (share > memory->best_share || standings[turn->me].troops < STAR_COST + HOARD_BEATS * ours) {
        memory->restless_from = turn->beat;
    }
    memory->best_share = max_i32(memory->best_share, share);
    int32_t patience =
        percent_of(turn->traits->patience, turn_taste(turn, TASTE_PATIENCE, 75, 125));
    int32_t waited = clamp_i32(turn->beat - memory->restless_from, 0, patience);
    turn->nerve = waited * 100 / patience;
}

static bool is_hopeless(const AiTurn *turn, const Standing *enemy) {
    const Standing *ours = &turn->standings[turn->me];
    int64_t odds = turn->duel ? 3 : 6;
    return enemy->production > odds * ours->production &&
           enemy->troops > odds * ours->troops + STAR_COST;
}

void strategy_take(AiTurn *turn) {
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        note_star(turn, star);
    }
    count_standings(turn);
    int32_t a = turn->me % MAX_FACTIONS + 1, b = a % MAX_FACTIONS + 1;
    Standing *first = &turn->standings[a], *second = &turn->standings[b];
    first->enmity = enmity_toward(turn, a);
    second->enmity = enmity_toward(turn, b);
    first->stake = stake_in(turn, a);
    second->stake = stake_in(turn, b);
    find_nerve(turn);

    int64_t ours = turn->standings[turn->me].strength;
    int64_t theirs = (int64_t)first->strength + second->strength;
    turn->duel = !first->playing || !second->playing;
    turn->dominant = ours * 2 > theirs * 3;
    turn->at_peace = turn->beat < turn->traits->truce ||
                     (!turn->duel && ours * 100 < theirs * turn->traits->lead);
    crowns_weigh(turn);
    bool hopeless = !turn->leads_race && (is_hopeless(turn, first) || is_hopeless(turn, second));
    turn->memory->hopeless_for =
        hopeless ? min_i32(turn->memory->hopeless_for + turn->traits->pause, DESPAIR_BEATS) : 0;
}

bool strategy_is_lost(const AiTurn *turn) {
    return turn->memory->hopeless_for >= DESPAIR_BEATS;
}
