#include "review/cause.h"

#include <stdlib.h>

#include "base/text.h"

/* What things are worth, in troops as at swarm 1. */
enum { LEVEL_WORTH = 150, STAR_WORTH = 100, WHOLE_RACE = 2500, LEAST_WORTH = 100 };

typedef struct Inquest {
    const Ledger *ledger;
    const Sim *sim;
    int32_t me, rival;
    int64_t fought[FACTION_SLOTS]; /* in the stretch */
    Cause cause;
    int64_t worth; /* of that */
} Inquest;

static void consider(Inquest *inquest, int64_t worth, Cause cause) {
    if (worth > inquest->worth) {
        inquest->worth = worth;
        inquest->cause = cause;
    }
}

static int32_t third_besides(int32_t a, int32_t b) {
    return 1 + 2 + 3 - a - b;
}

static int32_t stars_fallen(const Inquest *inquest) {
    int32_t fallen = 0;
    for (int32_t faction = 0; faction <= MAX_FACTIONS; faction++) {
        fallen += inquest->ledger->sides[faction].razed[inquest->me];
    }
    return fallen;
}

/* The losses count together, under the tallest star or else the first. One that was emptied goes
 * before both, since that is a mistake that can be named. */
static void weigh_stars(Inquest *inquest) {
    const Ledger *ledger = inquest->ledger;
    int64_t worth = 0, most = 0;
    Cause cause = {0};
    for (int32_t i = 0; i < inquest->sim->star_count; i++) {
        Incident fell = ledger->stars[i].fell, left = ledger->stars[i].emptied;
        bool emptied = left.count && fell.faction && fell.beat - left.beat <= CAUSE_MEMORY;
        int64_t rank = fell.level * LEVEL_WORTH + (emptied ? 2 * LEVEL_WORTH : 0) +
                       (inquest->sim->tick / TICKS_PER_BEAT - fell.beat) * 2;
        worth += fell.level ? fell.level * LEVEL_WORTH + STAR_WORTH : 0;
        if (fell.level && rank > most) {
            most = rank;
            cause =
                (Cause){emptied ? CAUSE_EMPTIED : CAUSE_OVERRUN,
                        emptied ? left.beat : fell.beat,
                        i,
                        fell.level,
                        fell.faction,
                        .numbers = {emptied ? left.count : fell.count,
                                    (fell.beat - left.beat) * TICKS_PER_BEAT / TICKS_PER_SECOND}};
        }
    }
    consider(inquest, worth - ledger->sides[inquest->me].razed_levels * LEVEL_WORTH / 2, cause);
}

/* An even trade costs little in a duel, but a star heals the hits on it for nothing. */
static void weigh_fights(Inquest *inquest) {
    const Sim *sim = inquest->sim;
    int32_t busiest = 0;
    for (int32_t i = 0; i < sim->star_count; i++) {
        const StarLedger *star = &inquest->ledger->stars[i];
        int64_t lost = star->fought + star->hits;
        busiest = star->fought > inquest->ledger->stars[busiest].fought ? i : busiest;
        if (star->sent.count * 2 >= lost && star->sent.count && !star->razed &&
            sim->stars[i].owner == star->sent.faction) {
            consider(inquest, (lost + star->hits) / sim->swarm,
                     (Cause){CAUSE_REPULSED, star->sent.beat, i, star->sent.level,
                             star->sent.faction, .numbers = {lost}});
        }
    }
    for (int32_t foe = 1; foe <= MAX_FACTIONS; foe++) {
        int32_t third = third_besides(inquest->me, foe);
        if (foe == inquest->me || !sim->factions[third].present || sim->factions[third].out) {
            continue;
        }
        int64_t traded = fought_between(inquest->fought, inquest->me, foe);
        if (traded > 2 * inquest->fought[third]) {
            consider(inquest, (traded - inquest->fought[third]) * 2 / 3 / sim->swarm,
                     (Cause){CAUSE_FEUD, inquest->ledger->opens, busiest, 0, foe, third,
                             .numbers = {traded, inquest->fought[third]}});
        }
    }
    int64_t burned =
        sim->factions[inquest->me].burned - inquest->ledger->sides[inquest->me].opening.burned;
    consider(inquest, burned * 3 / 2 / sim->swarm,
             (Cause){CAUSE_BURNED, inquest->ledger->burned_at, NO_STAR, .numbers = {burned}});
}

static int32_t crown_of(const Sim *sim, int32_t faction) {
    int32_t star = sim->star_count - 1;
    while (star != NO_STAR && !(sim->stars[star].crown && sim->stars[star].owner == faction)) {
        star--;
    }
    return star;
}

static void weigh_rival(Inquest *inquest) {
    const Sim *sim = inquest->sim;
    int32_t rival = inquest->rival, third = third_besides(inquest->me, rival);
    int32_t opens = inquest->ledger->opens;
    const SideLedger *ours = &inquest->ledger->sides[inquest->me],
                     *theirs = &inquest->ledger->sides[rival];
    int32_t fullest = 0; /* of our garrisons */
    for (int32_t i = 0; i < sim->star_count; i++) {
        const Star *stars = sim->stars;
        fullest =
            stars[i].garrison[inquest->me] > stars[fullest].garrison[inquest->me] ? i : fullest;
    }
    int64_t troops = sim->factions[inquest->me].alive;
    bool hoards = sim->stars[fullest].garrison[inquest->me] * 2 >= sim->cost;
    consider(inquest, (theirs->grown - ours->grown) * (LEVEL_WORTH - STAR_COST / 2),
             (Cause){CAUSE_OUTGROWN, opens, hoards ? fullest : theirs->last_star, 0, rival,
                     .numbers = {theirs->grown, ours->grown, hoards ? troops : 0,
                                 (sim->tick - opens * TICKS_PER_BEAT) / TICKS_PER_SECOND}});
    consider(inquest, theirs->razed[third] * STAR_WORTH,
             (Cause){CAUSE_FEAST, opens, theirs->last_star, 0, rival, third,
                     .numbers = {theirs->razed[third]}});
    int32_t scored = sim->factions[rival].points - theirs->opening.points,
            own = sim->factions[inquest->me].points - ours->opening.points;
    bool near = sim->factions[rival].points * 3 > sim->terrain.points * 2;
    consider(inquest,
             (int64_t)(scored - own) * WHOLE_RACE * (near ? 3 : 1) /
                 max_i32(sim->terrain.points, 1),
             (Cause){CAUSE_RACE, opens, crown_of(sim, rival), 0, rival, .numbers = {scored, own}});
}

Cause cause_find(const Ledger *ledger, const Sim *sim, int32_t rival) {
    int32_t me = ledger->faction;
    const SideLedger *ours = &ledger->sides[me], *theirs = &ledger->sides[rival];
    Inquest inquest = {ledger, sim, me, rival, .worth = LEAST_WORTH - 1};
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        inquest.fought[faction] =
            sim->factions[faction].fought - ledger->sides[faction].opening.fought;
    }
    inquest.cause = (Cause){CAUSE_BEHIND,
                            ledger->opens,
                            NO_STAR,
                            0,
                            rival,
                            .numbers = {theirs->opening.alive, theirs->production,
                                        ours->opening.alive, ours->production}};
    weigh_stars(&inquest);
    weigh_fights(&inquest);
    weigh_rival(&inquest);
    if (sim->factions[me].resigned && inquest.cause.kind == CAUSE_BEHIND) {
        inquest.cause.kind = CAUSE_RESIGNED;
    }
    Cause cause = inquest.cause;
    if (ledger->strayed.count && cause.kind != CAUSE_EMPTIED && cause.kind != CAUSE_RESIGNED &&
        ledger->strayed.beat <= max_i32(cause.beat, ledger->opens + WARNING_BEATS)) {
        cause.strayed = ledger->strayed.count;
        cause.beat = ledger->strayed.beat;
    }
    cause.fallen = stars_fallen(&inquest) - cause_names_a_fall(&cause);
    return cause;
}
