#include "ai/idle_troops.h"

#include "ai/approach.h"
#include "ai/crowns.h"
#include "ai/gather_attack.h"
#include "ai/situation.h"

enum {
    BATCH = 48,        /* idle troops wait until they are this many */
    MAX_MARCHES = 8,   /* the stars considered on one turn, which bounds the work on a large map */
    ESCORT_RANGE = 20, /* beats: quiet stars this near a march add their troops to it */
    DETOUR = 6,        /* beats */
    SAFE_SWAY = 60,    /* percent: a star this safe keeps its troops for its own upgrade */

    STAGING_BEATS = 40,    /* the least time for which a staging star is kept */
    STAGING_LOYALTY = 140, /* percent: how much better another must then be */
    STAGING_PULL = 130,    /* percent of its lure */
    LACK_PULL = 15,        /* for each troop that a star's margin lacks, up to MAX_LACK */
    MAX_LACK = 240,
    CROWN_PULL = 2, /* times its worth */
    INERTIA = 115, /* percent: how much more another front must pull to draw an army from its own */

    STORM_RANGE = 40, /* beats */
    STORM_SHARE = 80, /* percent of the troops in range */
};

static int32_t idle_at(const AiTurn *turn, int32_t star) {
    const StarSite *site = &turn->sites[star];
    const Outlook *now = &turn->forecast->now[star];
    if (now->owner != turn->me) {
        return site->fate.owner == turn->me || site->planned ? 0 : site->spare;
    }
    bool saving =
        now->level < now->max_level && turn->traits->upgrade > 0 && site->sway > SAFE_SWAY;
    return site->spare - site->margin[0] - turn->traits->reserve -
           (saving ? STAR_COST - now->progress : 0);
}

static void choose_staging(AiTurn *turn) {
    Memory *memory = turn->memory;
    bool held = memory->staging != NO_STAR && turn_owns(turn, memory->staging);
    if (held && turn->beat < memory->staging_until) {
        return;
    }
    int32_t best = NO_STAR;
    int64_t best_rank = -1;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        const StarSite *site = &turn->sites[star];
        if (site->lure == 0 || !turn_owns(turn, star)) {
            continue;
        }
        int32_t lure =
            star == memory->staging ? percent_of(site->lure, STAGING_LOYALTY) : site->lure;
        if (turn_rank(turn, lure, star) > best_rank) {
            best = star;
            best_rank = turn_rank(turn, lure, star);
        }
    }
    if (best != memory->staging) {
        memory->staging = best;
        memory->staging_until = turn->beat + STAGING_BEATS;
    }
}

/* How much one of our stars wants troops, for attack or for its own safety. */
static int32_t pull_of(const AiTurn *turn, int32_t star) {
    const StarSite *site = &turn->sites[star];
    int32_t pull =
        star == turn->memory->staging ? percent_of(site->lure, STAGING_PULL) : site->lure;
    int32_t lacking = site->margin[0] - turn->forecast->now[star].garrison[turn->me];
    pull += LACK_PULL * clamp_i32(lacking, 0, MAX_LACK) + CROWN_PULL * crown_worth(turn, star);
    return site->doomed ? 0 : pull;
}

static int32_t choose_destination(const AiTurn *turn, int32_t from) {
    int32_t times[MAX_STARS];
    star_graph_times(turn->links, turn->sim->star_count, from, times);
    int32_t best = NO_STAR;
    int64_t best_rank = 0;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        int32_t pull = turn->sites[star].fate.owner == turn->me ? pull_of(turn, star) : 0;
        if (pull == 0) {
            continue;
        }
        int32_t beats = max_i32(1, times[star]);
        int64_t rank = turn_rank(turn, (int64_t)pull * 100 / (6 + beats), star);
        if (rank > best_rank) {
            best = star;
            best_rank = rank;
        }
    }
    return best;
}

/* The next stop toward `to`: our star nearest to it that has a clear flight from `from`. A stop
 * that is much out of the way is passed over. */
static int32_t next_stop(const AiTurn *turn, int32_t from, int32_t to) {
    const StarLinks *links = &turn->links[from];
    int32_t times[MAX_STARS];
    star_graph_times(turn->links, turn->sim->star_count, to, times);
    int32_t best = to;
    int32_t nearest = times[from];
    for (int32_t i = 1; i < links->count; i++) {
        const StarLink *link = &links->from[i];
        const StarSite *site = &turn->sites[link->star];
        int32_t distance = times[link->star];
        bool detour = link->beats + link->toll + distance > times[from] * 5 / 4 + DETOUR;
        if (distance < nearest && site->fate.owner == turn->me && !site->doomed && !detour &&
            !(link->crosses & turn->sites[from].barred)) {
            best = link->star;
            nearest = distance;
        }
    }
    return best;
}

/* Sends the idle troops at `from`, and with them those of the quiet stars around it. */
static void march(AiTurn *turn, int32_t from, int32_t to) {
    const StarLinks *links = &turn->links[from];
    for (int32_t i = 0, sources = 0; i < links->count && sources < turn->traits->gather; i++) {
        int32_t star = links->from[i].star;
        bool joins = links->from[i].beats <= ESCORT_RANGE && pull_of(turn, star) == 0 &&
                     idle_at(turn, star) >= BATCH;
        if (star != to && (i == 0 || joins)) {
            turn->sites[star].spare -= gathering_send(turn, star, to, idle_at(turn, star), true);
            sources++;
        }
    }
    turn->decisions++;
}

/* The star with the most idle troops whose rank is under `*ceiling`, which falls to that rank. The
 * rear goes first: an army at the front is mostly where it should be. */
static int32_t next_idle(const AiTurn *turn, int64_t *ceiling) {
    int32_t best = NO_STAR;
    int64_t best_rank = 0;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        int64_t idle = turn->sites[star].spare < BATCH ? 0 : idle_at(turn, star);
        if (idle < BATCH) {
            continue;
        }
        int64_t rank = turn_rank(turn, turn->sites[star].lure ? idle : idle * 16, star);
        if (rank > best_rank && rank < *ceiling) {
            best = star;
            best_rank = rank;
        }
    }
    *ceiling = best_rank;
    return best;
}

void idle_troops_advance(AiTurn *turn) {
    choose_staging(turn);
    int64_t ceiling = INT64_MAX;
    for (int32_t round = 0; round < MAX_MARCHES && turn_can_decide(turn); round++) {
        int32_t from = next_idle(turn, &ceiling);
        if (from == NO_STAR) {
            return;
        }
        int32_t to = choose_destination(turn, from);
        int32_t hold = turn->sites[from].lure ? percent_of(pull_of(turn, from), INERTIA) : 0;
        if (to != NO_STAR && to != from && pull_of(turn, to) > hold) {
            march(turn, from, next_stop(turn, from, to));
        }
    }
}

static int32_t beats_to_go(const Sim *sim, const Group *group) {
    Journey journey = journey_in(sim, group->at, group->to, sim->tick);
    return forecast_beats(&journey);
}

void idle_troops_collect(AiTurn *turn) {
    const Traits *traits = turn->traits;
    if (traits->loiter && turn->beat + traits->pause < turn->memory->next_trick) {
        return;
    }
    for (int32_t i = 0; i < turn->groups->count && turn_can_decide(turn); i++) {
        const Group *group = &turn->groups->groups[i];
        if (group->owner != turn->me || group->to.star != NO_STAR) {
            continue;
        }
        int32_t target = traits->swerve ? approach_target(turn->sim, group) : NO_STAR;
        if (target != NO_STAR && beats_to_go(turn->sim, group) > traits->pause + 1) {
            continue;
        }
        int32_t to = target != NO_STAR ? target : situation_refuge(turn, group->at, NO_STAR);
        if (to != NO_STAR) {
            gathering_redirect(turn, group->to, to, to != target);
        }
        return;
    }
}

/* A near star of the enemy that it most wants to weaken, where the odds are best. With none in
 * reach of an army, the gathering has no sources. */
static Gathering choose_storm(const AiTurn *turn) {
    Gathering gathering, chosen = {0};
    int64_t best_rank = 0;
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        const Outlook *fate = &turn->sites[star].fate;
        if (!turn_is_enemy(turn, fate->owner)) {
            continue;
        }
        gathering_open(turn, &gathering, star, STORM_RANGE, HEED_NONE);
        int32_t supply = gathering_supply(&gathering, gathering_longest(&gathering, FOREVER));
        if (supply < 2 * STAR_COST) {
            continue;
        }
        int64_t enmity = turn->standings[fate->owner].enmity;
        int64_t odds = (int64_t)supply * 100 / (supply + fate->garrison[fate->owner] + STAR_COST);
        odds += odds * crown_worth(turn, star) / STAR_COST;
        int64_t rank =
            turn_rank(turn, enmity * enmity * odds / (10 + gathering.sources[0].beats), star);
        if (rank > best_rank) {
            chosen = gathering;
            best_rank = rank;
        }
    }
    return chosen;
}

void idle_troops_storm(AiTurn *turn) {
    Memory *memory = turn->memory;
    if (memory->dare != NO_STAR && turn->sites[memory->dare].sent == 0) {
        memory->dare = NO_STAR;
    }
    if (turn->nerve < 100 || turn->at_peace || !turn_can_decide(turn)) {
        return;
    }
    Gathering chosen = choose_storm(turn);
    int32_t sent = 0;
    for (int32_t i = 0; i < chosen.count; i++) {
        const TroopSource *source = &chosen.sources[i];
        int32_t troops = percent_of(source->spare, STORM_SHARE);
        if (troops >= SMALLEST_SWARM) {
            turn->sites[source->star].spare -= troops;
            sent += gathering_send(turn, source->star, chosen.target, troops, false);
        }
    }
    if (sent > 0) {
        turn->decisions++;
        memory->dare = chosen.target;
        memory->rival = turn->sites[chosen.target].fate.owner;
        memory->restless_from = turn->beat;
        memory->best_share = 0;
    }
}
