#include "ai/stance.h"

#include "ai/knob.h"

enum {
    STRENGTH_BEATS = 120, /* a faction's strength is its troops, and this long of its production */
    OPENING_BEATS = 12,   /* how long a star stays open after its garrison leaves or is spent */
    DESPAIR_BEATS = 30,
    TASTE_PATIENCE = 3 * MAX_STARS,
    TASTE_ENEMY,
};

static void note_star(Turn *turn, int32_t star) {
    const Outlook *now = &turn->ai->forecast.now[star];
    Note *note = &turn->ai->notes[star];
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

static void count_standings(Turn *turn) {
    const Forecast *forecast = &turn->ai->forecast;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        turn->standings[forecast->now[star].owner].production += forecast->now[star].level;
    }
    for (int i = 0; i < forecast->count; i++) {
        const Arrival *arrival = &forecast->arrivals[i];
        if (turn_owns(turn, arrival->star)) {
            turn->standings[arrival->faction].pressure += arrival->count;
        }
    }
    for (int32_t id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &turn->sim->factions[id];
        Standing *standing = &turn->standings[id];
        standing->playing = faction->present && !faction->out;
        standing->troops = (int32_t)(faction->alive / turn->sim->swarm);
        standing->strength = standing->troops + KNOB(40, 138) * standing->production;
    }
}

/* With three sides an even trade helps the bystander, so a blow is worth more the stronger its
 * victim is beside the third faction. A clear leader may hit whoever is open. */
static int32_t enmity_toward(const Turn *turn, int32_t enemy, int32_t third) {
    if (!turn->standings[third].playing) {
        return 100;
    }
    int64_t ours = turn->standings[turn->me].strength;
    int64_t theirs = turn->standings[enemy].strength, others = turn->standings[third].strength;
    int32_t tilt = (int32_t)((theirs - others) * 100 / (theirs + others + 1));
    int32_t lead = (int32_t)((ours - others) * 100 / (ours + others + 1));
    int32_t age = clamp_i32((turn->beat - KNOB(56, 450)) * 100 / KNOB(57, 450), 0, 100);
    if (max_i32((int32_t)theirs, (int32_t)others) * 100LL > ours * KNOB(60, 150) &&
        ours * 100 > KNOB(61, 100) * min_i32((int32_t)theirs, (int32_t)others)) {
        age = 0;
    }
    int32_t balance = percent_of(turn->traits->balance, 100 - age) - percent_of(KNOB(58, 100), age);
    int32_t enmity = KNOB(0, 25) + percent_of(KNOB(59, 19), age) + percent_of(tilt, balance) +
                     percent_of(max_i32(lead, 0), KNOB(1, 236));
    if (turn->memory->rival != 0) {
        enmity += turn->memory->rival == enemy ? KNOB(2, 4) : -KNOB(2, 4);
    }
    return clamp_i32(enmity + turn_taste(turn, TASTE_ENEMY + enemy, -2, 2), 5, 100);
}

/* Caution wears off while its share of the map fails to grow. */
static void find_nerve(Turn *turn) {
    const Standing *standings = turn->standings;
    Memory *memory = turn->memory;
    int32_t all = standings[1].production + standings[2].production + standings[3].production;
    int32_t ours = standings[turn->me].production;
    int32_t share = ours * 1000 / max_i32(all, 1);
    if (share > memory->best_share ||
        standings[turn->me].troops < STAR_COST + KNOB(53, 20) * ours) {
        memory->restless_from = turn->beat;
    }
    memory->best_share = max_i32(memory->best_share, share);
    int32_t patience =
        percent_of(turn->traits->patience, turn_taste(turn, TASTE_PATIENCE, 75, 125));
    int32_t waited = clamp_i32(turn->beat - memory->restless_from, 0, patience);
    turn->nerve = waited * 100 / patience;
}

static bool is_hopeless(const Turn *turn, const Standing *enemy, bool duel) {
    const Standing *ours = &turn->standings[turn->me];
    int64_t odds = duel ? 3 : 6;
    return enemy->production > odds * ours->production &&
           enemy->troops > odds * ours->troops + STAR_COST;
}

void stance_take(Turn *turn) {
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        note_star(turn, star);
    }
    count_standings(turn);
    int32_t a = turn->me % MAX_FACTIONS + 1, b = a % MAX_FACTIONS + 1;
    Standing *first = &turn->standings[a], *second = &turn->standings[b];
    first->enmity = enmity_toward(turn, a, b);
    second->enmity = enmity_toward(turn, b, a);
    find_nerve(turn);

    int64_t ours = turn->standings[turn->me].strength;
    int64_t theirs = (int64_t)first->strength + second->strength;
    bool duel = !first->playing || !second->playing;
    turn->duel = duel;
    turn->dominant = ours * 2 > theirs * 3;
    turn->at_peace =
        turn->beat < turn->traits->truce || (!duel && ours * 100 < theirs * turn->traits->lead);
    bool hopeless = is_hopeless(turn, first, duel) || is_hopeless(turn, second, duel);
    turn->memory->hopeless_for =
        hopeless ? min_i32(turn->memory->hopeless_for + turn->traits->pause, DESPAIR_BEATS) : 0;
}

bool stance_is_lost(const Turn *turn) {
    return turn->memory->hopeless_for >= DESPAIR_BEATS;
}
