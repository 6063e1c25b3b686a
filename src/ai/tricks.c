#include "ai/tricks.h"

#include "ai/gather_attack.h"
#include "ai/situation.h"

enum {
    REST = 60,        /* beats between tricks */
    TRICK_RANGE = 35, /* beats */
    TURN_BACK = 7,    /* beats from the target: any nearer, and its garrison engages */
    LOITER = 260,     /* units from its star at which a loitering swarm waits */
    FIRST_PROBE = 40, /* beats */
    PROBE_REST = 90,
    PROBE_RANGE = 100,
};

/* How many troops a trick takes against a star, or 0 if the star does not suit it. */
typedef int32_t Trick(const AiTurn *turn, int32_t star);

/* Just what the third faction lacks to destroy the star. */
static int32_t chip_size(const AiTurn *turn, int32_t star) {
    const Outlook *fate = &turn->sites[star].fate;
    const StarLinks *links = &turn->links[star];
    int32_t third = turn_third(turn, fate->owner), poised = 0;
    for (int32_t i = 1; i < links->count && links->from[i].beats <= TRICK_RANGE; i++) {
        poised = max_i32(poised, turn->sites[links->from[i].star].force[third]);
    }
    int32_t lacking =
        fate->garrison[fate->owner] + STAR_COST - fate->damage + SMALLEST_SWARM - poised;
    return poised >= STAR_COST / 2 && lacking > 0 && lacking < STAR_COST ? lacking + SMALLEST_SWARM
                                                                         : 0;
}

/* Enough to be believed: the star would fall if nobody came. */
static int32_t feint_size(const AiTurn *turn, int32_t star) {
    const Outlook *fate = &turn->sites[star].fate;
    return fate->garrison[fate->owner] + STAR_COST + 20 * fate->level;
}

/* A poke at a star whose garrison could pay for an upgrade, in the hope that it does. */
static int32_t bait_size(const AiTurn *turn, int32_t star) {
    const Outlook *fate = &turn->sites[star].fate;
    return fate->level < fate->max_level && fate->garrison[fate->owner] > STAR_COST / 2
               ? SMALLEST_SWARM
               : 0;
}

/* Enough to be feared, if it ever came on. */
static int32_t loiter_size(const AiTurn *turn, int32_t star) {
    return turn->sites[star].fate.garrison[turn->sites[star].fate.owner] / 2 + STAR_COST;
}

/* Too few to destroy anything. */
static int32_t probe_size(const AiTurn *turn, int32_t star) {
    return turn->sim->stars[star].damage == 0 && turn->sites[star].besieged == 0 ? SMALLEST_SWARM
                                                                                 : 0;
}

/* Plays a trick on the nearest star that suits it, and returns that star or NO_STAR. */
static int32_t play(AiTurn *turn, Trick *trick, int32_t range) {
    Gathering gathering;
    int32_t best = NO_STAR, from = NO_STAR;
    int64_t best_rank = -1;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        const StarSite *site = &turn->sites[star];
        int32_t troops =
            turn_is_enemy(turn, site->fate.owner) && !site->sent ? trick(turn, star) : 0;
        if (troops == 0) {
            continue;
        }
        gathering_open(turn, &gathering, star, range, site->fate.owner);
        for (int32_t i = 0; i < gathering.count; i++) {
            const TroopSource *source = &gathering.sources[i];
            int64_t rank = turn_rank(turn, range - source->beats, star);
            if (source->spare >= troops && rank > best_rank) {
                best = star;
                from = source->star;
                best_rank = rank;
            }
        }
    }
    if (best != NO_STAR) {
        turn->sites[from].spare -= gathering_send(turn, from, best, trick(turn, best), false);
        turn->decisions++;
        turn->memory->next_trick = turn->beat + REST;
    }
    return best;
}

/* A feint that nobody answered is pressed home. */
static void end_feint(AiTurn *turn) {
    int32_t star = turn->memory->ruse;
    const StarSite *site = &turn->sites[star];
    if (site->lands_in > TURN_BACK + turn->traits->pause) {
        return;
    }
    turn->memory->ruse = NO_STAR;
    int32_t refuge = situation_refuge(turn, turn->sim->stars[star].at, star);
    if (site->sent > 0 && turn_is_enemy(turn, site->fate.owner) && refuge != NO_STAR) {
        gathering_redirect(turn, place_star(star), refuge, true);
    }
}

void tricks_play(AiTurn *turn) {
    const Traits *traits = turn->traits;
    Memory *memory = turn->memory;
    if (!turn_can_decide(turn)) {
        return;
    }
    if (memory->ruse != NO_STAR) {
        end_feint(turn);
        return;
    }
    if (traits->probe && turn->beat >= max_i32(memory->next_trick, FIRST_PROBE) &&
        turn->beat < traits->truce && play(turn, probe_size, PROBE_RANGE) != NO_STAR) {
        memory->next_trick = turn->beat + PROBE_REST;
    }
    if (turn->beat < memory->next_trick || turn->dominant || turn->at_peace) {
        return;
    }
    if (traits->chip && memory->dare == NO_STAR) {
        memory->dare = play(turn, chip_size, TRICK_RANGE);
    }
    if (traits->feint && turn->beat >= memory->next_trick) {
        memory->ruse = play(turn, feint_size, TRICK_RANGE);
    }
    if (traits->bait && turn->beat >= memory->next_trick && memory->dare == NO_STAR) {
        memory->dare = play(turn, bait_size, TRICK_RANGE);
    }
    int orders = turn->order_count;
    if (traits->loiter && turn->beat >= memory->next_trick &&
        play(turn, loiter_size, TRICK_RANGE) != NO_STAR && turn->order_count > orders) {
        gathering_stop_short(turn, LOITER);
    }
}
