#include "ai/defence.h"

#include "ai/crowns.h"
#include "ai/gather_attack.h"
#include "ai/situation.h"

enum {
    MAX_RESCUES = 6,     /* bounds a turn's work on a large map */
    SHUN_BEATS = 20,     /* after a recall, so that it does not fly to and fro */
    LAST_CALL = 3,       /* beats after an attack's head lands in which help still counts */
    EARLY = 4,           /* beats before that at which help aims to land */
    EXTRA_HELP = 25,     /* troops */
    DEAREST_LEVEL = 350, /* troops: with a bystander about, a level is not worth a bigger trade */
    DODGE_LEAD = 6,      /* beats before an attack lands, when it is too late to call off cheaply */
    DODGE_RANGE = 16,    /* beats: enemies this near could join in before the garrison was back */
    FLIGHT_LEAD = 30,    /* beats before a nova empties a star at which its garrison leaves */
    CROWN_LEVEL = 250,   /* the worth of a crown that counts as one more level to defend */
};

static void rescue(AiTurn *turn, int32_t star) {
    StarSite *site = &turn->sites[star];
    Gathering gathering;
    int32_t deadline = site->falls_in + LAST_CALL;
    gathering_open(turn, &gathering, star, deadline, HEED_NONE);
    int32_t need = site->shortfall + site->shortfall / 16;
    for (int32_t beats = max_i32(1, deadline - EARLY); beats <= deadline; beats++) {
        if (gathering_supply(&gathering, beats) >= need) {
            gathering_commit(turn, &gathering, beats, need + EXTRA_HELP, true);
            return;
        }
    }
}

void defence_reinforce(AiTurn *turn) {
    int64_t ceiling = INT64_MAX;
    for (int32_t round = 0; round < MAX_RESCUES; round++) {
        int32_t best = NO_STAR;
        int64_t best_rank = -1;
        for (int32_t star = 0; star < turn->sim->star_count; star++) {
            int32_t shortfall = turn->sites[star].shortfall;
            int32_t levels = turn->sim->stars[star].level + crown_worth(turn, star) / CROWN_LEVEL;
            if (shortfall == 0 || (!turn->duel && shortfall > DEAREST_LEVEL * levels)) {
                continue;
            }
            int32_t score = levels * 10000 / (STAR_COST + shortfall);
            int64_t rank = turn_rank(turn, score, star);
            if (rank > best_rank && rank < ceiling) {
                best = star;
                best_rank = rank;
            }
        }
        if (best == NO_STAR) {
            return;
        }
        rescue(turn, best);
        ceiling = best_rank;
    }
}

void defence_evacuate(AiTurn *turn) {
    for (int32_t star = 0; star < turn->sim->star_count && turn_can_decide(turn); star++) {
        const Outlook *now = &turn->forecast->now[star];
        int32_t troops = now->garrison[turn->me];
        if (now->emptied_at == 0 || now->emptied_at > FLIGHT_LEAD + turn->traits->pause ||
            troops < SMALLEST_SWARM / 2) {
            continue;
        }
        int32_t refuge = situation_refuge(turn, turn->sim->stars[star].at, star);
        int32_t sent = refuge == NO_STAR ? 0 : gathering_send(turn, star, refuge, troops, true);
        turn->sites[star].spare -= sent;
        turn->decisions += sent > 0;
    }
}

/* Whether our troops on their way to a star will die there and change nothing that lasts. */
static bool is_doomed(const AiTurn *turn, int32_t star) {
    const StarSite *site = &turn->sites[star];
    if (site->sent < SMALLEST_SWARM || site->planned || site->lands_in < 2 ||
        turn_owns(turn, star) || star == turn->memory->dare || star == turn->memory->ruse) {
        return false;
    }
    Outlook then = forecast_star(turn->forecast, star, site->lands_in + 1);
    if (then.owner == 0) {
        /* Cancelling a rival's claim troop for troop only helps the third faction. */
        return turn->forecast->now[star].owner == 0 && site->besieged > 0 &&
               site->fate.owner != turn->me;
    }
    return then.owner != turn->me;
}

/* Where our largest group bound for a star is. */
static Point vanguard(const AiTurn *turn, int32_t star) {
    Point at = turn->sim->stars[star].at;
    int32_t largest = 0;
    for (int32_t i = 0; i < turn->groups->count; i++) {
        const Group *group = &turn->groups->groups[i];
        if (group->owner == turn->me && group->to.star == star && group->count > largest) {
            at = group->at;
            largest = group->count;
        }
    }
    return at;
}

void defence_recall(AiTurn *turn) {
    int32_t worst = NO_STAR;
    int64_t worst_rank = -1;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        if (is_doomed(turn, star) && turn_rank(turn, turn->sites[star].sent, star) > worst_rank) {
            worst = star;
            worst_rank = turn_rank(turn, turn->sites[star].sent, star);
        }
    }
    if (worst == NO_STAR || !turn_can_decide(turn)) {
        return;
    }
    int32_t refuge = situation_refuge(turn, vanguard(turn, worst), worst);
    if (refuge != NO_STAR) {
        gathering_redirect(turn, place_star(worst), refuge, true);
        turn->notes[worst].shun_until = turn->beat + SHUN_BEATS;
    }
}

/* The star must be sure to stand, even if the enemies around it join in. */
static bool can_dodge(const AiTurn *turn, int32_t star) {
    const StarSite *site = &turn->sites[star];
    int32_t garrison = turn->forecast->now[star].garrison[turn->me];
    if (!turn_owns(turn, star) || site->besieged < SMALLEST_SWARM || garrison < SMALLEST_SWARM ||
        site->spare < garrison || site->fate.beats > DODGE_LEAD + turn->traits->pause) {
        return false;
    }
    const StarLinks *links = &turn->links[star];
    int32_t danger = site->besieged + turn->forecast->now[star].damage;
    for (int32_t i = 1; i < links->count && links->from[i].beats < DODGE_RANGE; i++) {
        const int32_t *force = turn->sites[links->from[i].star].force;
        danger += force[1] + force[2] + force[3] - force[turn->me];
    }
    return danger < STAR_COST && site->margin[0] == 0;
}

void defence_dodge(AiTurn *turn) {
    for (int32_t star = 0; star < turn->sim->star_count && turn_can_decide(turn); star++) {
        if (!can_dodge(turn, star)) {
            continue;
        }
        int32_t refuge = situation_refuge(turn, turn->sim->stars[star].at, star);
        if (refuge == NO_STAR) {
            return;
        }
        turn->sites[star].spare -=
            gathering_send(turn, star, refuge, turn->sites[star].spare, true);
        turn->decisions++;
    }
}
