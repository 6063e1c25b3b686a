#include "ai/situation.h"

#include "predict/burn.h"
#include "sim/terrain/beeline.h"

enum {
    BEARABLE_DAMAGE = 75, /* the rest of a star's health is kept for errors in the forecast */
    THREAT_RANGE = 45,    /* beats: an army farther off leaves time for anything */
    TRUSTED_HEALTH = 45,  /* the part of a star's health that its margin counts on */
    TRUSTED_HELP = 68,    /* and the percent of its neighbours' troops */
    LEVEL_POWER = 55,     /* in troops; a star itself counts as one level more */
    BARRIER = 20,         /* a garrison over this size is not flown through */
    LOITERERS = 32,       /* the most groups without a star that are weighed on one turn */
    DOOM = 100,  /* beats: a star that a nova will empty this soon is no place for troops */
    REFUGES = 4, /* the nearest stars to which the real way is measured */
};

/* Walks through one of our stars' incoming swarms. The lowest that its defence sinks is what it can
 * spare, or, below zero, what it lacks. */
static void read_defence(const AiTurn *turn, int32_t star, StarSite *site) {
    const Forecast *forecast = turn->forecast;
    const Outlook *now = &forecast->now[star];
    int32_t defence = now->garrison[turn->me] - outlook_hostiles(now, turn->me) +
                      max_i32(0, BEARABLE_DAMAGE - now->damage);
    int32_t lowest = defence;
    for (int32_t i = forecast->first[star]; i != NO_INCOMING; i = forecast->incoming[i].next) {
        const Incoming *swarm = &forecast->incoming[i];
        if (swarm->faction == turn->me) {
            defence += swarm->spends ? 0 : swarm->count;
            continue;
        }
        defence -= swarm->count;
        lowest = min_i32(lowest, defence + now->level * swarm->beats);
        if (lowest < 0 && site->falls_in == 0) {
            site->falls_in = swarm->beats;
        }
    }
    site->spare = min_i32(site->spare, lowest);
    site->shortfall = site->falls_in ? -lowest : 0;
    site->rate = site->besieged > BEARABLE_DAMAGE ? 0 : now->level;
}

static void read_incoming(AiTurn *turn, int32_t star, StarSite *site) {
    const Forecast *forecast = turn->forecast;
    for (int32_t i = forecast->first[star]; i != NO_INCOMING; i = forecast->incoming[i].next) {
        const Incoming *swarm = &forecast->incoming[i];
        if (swarm->faction != turn->me) {
            site->besieged += swarm->count;
            site->contender = swarm->faction;
            continue;
        }
        site->coming_in = swarm->beats;
        if (swarm->spends) {
            site->sent += swarm->count;
            site->lands_in = swarm->beats;
        }
    }
}

static void read_site(AiTurn *turn, int32_t star) {
    const Forecast *forecast = turn->forecast;
    const Outlook *now = &forecast->now[star];
    StarSite *site = &turn->sites[star];
    *site = (StarSite){.fate = forecast_star(forecast, star, FOREVER),
                       .spare = now->garrison[turn->me]};
    site->doomed = now->emptied_at > 0 && now->emptied_at < DOOM;
    read_incoming(turn, star, site);
    int32_t holder = site->fate.owner ? site->fate.owner : site->fate.claimant;
    if (turn_is_enemy(turn, holder)) {
        site->contender = holder;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        int32_t made = faction == now->owner ? now->level * site->fate.beats : 0;
        site->force[faction] = max_i32(now->garrison[faction], site->fate.garrison[faction] - made);
    }
    site->coming = site->force[turn->me] - now->garrison[turn->me];
    if (now->owner == turn->me) {
        read_defence(turn, star, site);
    }
}

/* A person can park an army in open space. It counts as standing at the star nearest to it. */
static void read_loiterers(AiTurn *turn) {
    const Sim *sim = turn->sim;
    for (int32_t i = 0, seen = 0; i < turn->groups->count && seen < LOITERERS; i++) {
        const Group *group = &turn->groups->groups[i];
        if (group->to.star != NO_STAR || group->owner == turn->me ||
            group->count < sim->cost / 20) {
            continue;
        }
        int32_t nearest = 0;
        for (int32_t star = 1; star < sim->star_count; star++) {
            if (point_distance_squared(group->to.at, sim->stars[star].at) <
                point_distance_squared(group->to.at, sim->stars[nearest].at)) {
                nearest = star;
            }
        }
        turn->sites[nearest].force[group->owner] += group->count / sim->swarm;
        seen++;
    }
}

/* Power is troops and production, fading with distance. */
static void read_sway(AiTurn *turn, int32_t star) {
    const StarLinks *links = &turn->links[star];
    StarSite *site = &turn->sites[star];
    int64_t power[FACTION_SLOTS] = {0};
    for (int32_t i = 0; i < links->count; i++) {
        const StarSite *other = &turn->sites[links->from[i].star];
        int32_t owner = other->fate.owner;
        int64_t nearness = max_i32(4, THREAT_RANGE - max_i32(links->from[i].beats, 10));
        power[owner] +=
            nearness * nearness * (other->force[owner] + LEVEL_POWER * (other->fate.level + 1));
        const Outlook *now = &turn->forecast->now[links->from[i].star];
        site->barred |= (uint32_t)(outlook_hostiles(now, turn->me) > BARRIER) << i;
    }
    int64_t ours = power[turn->me];
    int64_t theirs = power[1] + power[2] + power[3] - ours;
    site->sway = (int32_t)((ours + 1) * 100 / (ours + theirs + 1));
}

/* The most by which each enemy could outnumber us at a star, before help from farther off came. */
static void read_margin(AiTurn *turn, int32_t star) {
    const StarLinks *links = &turn->links[star];
    const Outlook *now = &turn->forecast->now[star];
    StarSite *site = &turn->sites[star];
    int32_t threat[FACTION_SLOTS] = {0}, exposure[FACTION_SLOTS] = {0};
    int32_t help = TRUSTED_HEALTH - now->damage + site->coming;
    for (int32_t i = 0; i < links->count && links->from[i].beats < THREAT_RANGE; i++) {
        const StarSite *other = &turn->sites[links->from[i].star];
        int32_t defence = help + now->level * links->from[i].beats;
        for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
            threat[faction] += other->force[faction];
            exposure[faction] = max_i32(exposure[faction], threat[faction] - defence);
        }
        help += i > 0 ? percent_of(other->force[turn->me], TRUSTED_HELP) : 0;
    }
    int32_t caution = percent_of(turn->traits->margin, 100 - turn->nerve / 2);
    if (now->level == 1 && !turn->sim->stars[star].crown) {
        caution /= 2; /* it costs an enemy as much to destroy as it cost to build */
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (faction != turn->me) {
            site->margin[faction] = percent_of(exposure[faction], caution);
            site->margin[0] = max_i32(site->margin[0], site->margin[faction]);
        }
    }
}

void situation_read(AiTurn *turn) {
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        read_site(turn, star);
    }
    read_loiterers(turn);
    for (int32_t star = 0; star < turn->sim->star_count; star++) {
        read_sway(turn, star);
        if (turn_owns(turn, star)) {
            read_margin(turn, star);
        }
    }
}

/* The nearest as the crow flies whose rank is over `*floor`, which rises to that rank. */
static int32_t next_refuge(const AiTurn *turn, Point at, int32_t except, int64_t *floor) {
    const Sim *sim = turn->sim;
    int32_t best = NO_STAR;
    int64_t best_rank = INT64_MAX;
    for (int32_t star = 0; star < sim->star_count; star++) {
        if (star == except || turn->sites[star].fate.owner != turn->me ||
            turn->sites[star].doomed) {
            continue;
        }
        int32_t distance = beeline(&sim->terrain, at, sim->stars[star].at) / (16 * UNIT);
        int64_t rank = turn_rank(turn, distance, star);
        if (rank < best_rank && rank > *floor) {
            best = star;
            best_rank = rank;
        }
    }
    *floor = best_rank;
    return best;
}

int32_t situation_refuge(const AiTurn *turn, Point at, int32_t except) {
    int64_t floor = -1;
    int32_t best = NO_STAR, least = INT32_MAX;
    for (int32_t i = 0, star;
         i < REFUGES && (star = next_refuge(turn, at, except, &floor)) != NO_STAR; i++) {
        Journey journey = journey_in(turn->sim, at, place_star(star), turn->sim->tick);
        int32_t cost = forecast_beats(&journey) + burn_percent(&turn->sim->terrain, &journey);
        if (cost < least) {
            best = star;
            least = cost;
        }
    }
    return best;
}
