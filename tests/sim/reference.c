/* The reference's stars, orders and books. */
#include "sim/reference.h"

#include <stdlib.h>

#include "base/memory.h"

#define EACH_TROOP(troop)                                                                          \
    for (PlainTroop * (troop) = reference->troops; (troop) < reference->troops + reference->count; \
         (troop)++)

uint64_t reference_luck(const Reference *reference, Point at) {
    uint64_t place = (uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y;
    return hash_mix(hash_mix(reference->state.seed, (uint64_t)reference->state.tick), place);
}

void reference_fall_fighting(Reference *reference, PlainTroop *troop) {
    reference->state.factions[troop->faction].fought++;
    troop->faction = 0;
}

static void bury_the_fallen(Reference *reference) {
    int kept = 0;
    EACH_TROOP(troop) {
        if (troop->faction) {
            reference->troops[kept++] = *troop;
        }
    }
    reference->count = kept;
}

int64_t reference_alive(const Reference *reference, int id) {
    const Faction *faction = &reference->state.factions[id];
    return faction->made - faction->fought - faction->spent - faction->faded;
}

static void make_troop(Reference *reference, int id, int spread) {
    const Star *star = &reference->state.stars[id];
    uint32_t trait = (uint32_t)hash_mix(reference->state.seed, (uint64_t)star->owner) +
                     (uint32_t)reference->state.factions[star->owner].made++;
    trait = (trait ^ trait >> 16) * 0x7FEB352DU;
    trait = (trait ^ trait >> 15) * 0x846CA68BU;
    trait ^= trait >> 16;
    Point berth = reference_berth(reference, trait, 704 + 3 * reference_reach(trait));
    int home = star->rally == NO_STAR ? id : star->rally;
    reference->troops = memory_reserve(reference->troops, &reference->capacity,
                                       reference->count + 1, sizeof(PlainTroop));
    reference->troops[reference->count++] =
        (PlainTroop){.faction = star->owner,
                     .at = {star->at.x + berth.x * spread, star->at.y + berth.y * spread},
                     .duty = home == id ? DUTY_GARRISON : DUTY_GUARD,
                     .star = home,
                     .bound = reference->state.stars[home].home,
                     .trait = trait};
}

static int star_in_turn(const Reference *reference, int turn) {
    uint64_t stars = (uint64_t)reference->state.star_count;
    return (int)((reference_luck(reference, (Point){0, 0}) % stars + (uint64_t)turn) % stars);
}

static bool has_terrain(const SimSetup *setup) {
    const Terrain *terrain = &setup->terrain;
    int things = terrain->wall_count + terrain->wormhole_count + terrain->nova_count;
    for (int id = 0; id < setup->star_count; id++) {
        things += setup->stars[id].orbit.beats != 0;
    }
    return things > 0 || terrain->points > 0;
}

Reference reference_create(const SimSetup *setup) {
    Reference reference = {.state = {.seed = setup->seed,
                                     .swarm = setup->swarm,
                                     .cost = 100 * setup->swarm,
                                     .star_count = setup->star_count,
                                     .stars = memory_new(setup->star_count, sizeof(Star))}};
    for (int id = 0; id < setup->star_count; id++) {
        const StarSetup *star = &setup->stars[id];
        reference.state.stars[id] =
            (Star){star->at,         star->owner,      star->level,          star->max_level,
                   .rally = NO_STAR, .home = star->at, .orbit = star->orbit, .crown = star->crown};
        reference.state.factions[star->owner].present = true;
    }
    reference.state.terrain = setup->terrain;
    if (has_terrain(setup)) {
        reference.sky = reference_sky_create(setup->terrain, setup->stars[0].at);
    }
    for (int turn = 0; turn < setup->star_count; turn++) {
        int id = star_in_turn(&reference, turn);
        for (int i = 0; setup->stars[id].owner && i < setup->stars[id].troops * setup->swarm; i++) {
            make_troop(&reference, id, 64);
        }
    }
    reference_look(&reference);
    return reference;
}

void reference_free(Reference *reference) {
    free(reference->state.stars);
    free(reference->troops);
    free(reference->lures);
    reference_sky_destroy(reference->sky);
}

static bool is_garrison(const PlainTroop *troop, int faction, int star) {
    return troop->faction == faction && troop->duty == DUTY_GARRISON && troop->star == star;
}

static bool order_takes(const Order *order, const PlainTroop *troop) {
    if (order->kind == ORDER_SEND_GARRISON) {
        return is_garrison(troop, order->faction, order->star);
    }
    bool same_point =
        point_equals(reference_quarters(troop->bound), reference_quarters(order->bound.at));
    bool bound_there = troop->duty != DUTY_GARRISON && troop->star == order->bound.star &&
                       (troop->star != NO_STAR || same_point);
    return troop->faction == order->faction && (order->kind == ORDER_SEND_CIRCLE || bound_there) &&
           point_distance_squared(troop->at, order->centre) <=
               (int64_t)order->radius * order->radius;
}

void reference_order(Reference *reference, const Order *order) {
    Sim *state = &reference->state;
    state->factions[order->faction].orders_this_beat++;
    if (order->kind == ORDER_RESIGN) {
        state->factions[order->faction].resigned = true;
        return;
    }
    if (order->kind == ORDER_RALLY) {
        state->stars[order->star].rally = order->to.star == order->star ? NO_STAR : order->to.star;
        return;
    }
    Duty duty = DUTY_GATHER;
    Point bound = order->to.at;
    if (order->to.star != NO_STAR) {
        const Star *star = &state->stars[order->to.star];
        bool full = star->owner == order->faction && star->level == star->max_level;
        duty = order->guard || full ? DUTY_GUARD : DUTY_SPEND;
        bound = star->home;
    } else if (reference->sky) {
        bound = reference_reachable(reference->sky, bound);
    }
    int sent = 0;
    EACH_TROOP(troop) {
        if (sent < order->count && order_takes(order, troop)) {
            troop->duty = duty;
            troop->star = order->to.star;
            troop->bound = bound;
            sent++;
        }
    }
}

static void play_beat(Reference *reference) {
    Sim *state = &reference->state;
    bool under_limit[FACTION_SLOTS] = {false};
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        state->factions[faction].orders_this_beat = 0;
        under_limit[faction] = reference_alive(reference, faction) < 8000000;
    }
    for (int turn = 0; turn < state->star_count; turn++) {
        int id = star_in_turn(reference, turn);
        Star *star = &state->stars[id];
        if (star->crown && star->owner) {
            state->factions[star->owner].points++;
        }
        if (state->tick > star->hit_tick + 8 * 24) {
            star->damage -= min_i32(star->damage, state->swarm);
        }
        for (int i = 0; under_limit[star->owner] && i < star->level * state->swarm; i++) {
            make_troop(reference, id, 16);
        }
    }
}

static void empty_star(Star *star) {
    star->owner = star->level = star->damage = star->progress = 0;
    star->rally = NO_STAR;
}

/* Returns whether the troop finished its faction's job there. */
static bool spend_troop(Sim *state, Star *star, PlainTroop *troop) {
    int faction = troop->faction;
    state->factions[faction].spent++;
    troop->faction = 0;
    if (star->owner && star->owner != faction) {
        star->hit_tick = state->tick;
        if (++star->damage == state->cost) {
            empty_star(star);
        }
    } else if (star->claimant && star->claimant != faction) {
        star->claimant = --star->progress ? star->claimant : 0;
    } else if (++star->progress < state->cost) {
        star->claimant = star->owner ? 0 : faction;
    } else {
        star->owner = faction;
        star->level++;
        star->progress = star->claimant = 0;
        return true;
    }
    return false;
}

static bool kill_from_garrison(Reference *reference, int faction, int star) {
    EACH_TROOP(troop) {
        if (is_garrison(troop, faction, star)) {
            reference_fall_fighting(reference, troop);
            return true;
        }
    }
    return false;
}

/* Deaths in a garrison are owed until the end of the star's turn, and then fall on its oldest. */
typedef struct Garrisons {
    int size[FACTION_SLOTS], owed[FACTION_SLOTS];
} Garrisons;

static void land_faction(Reference *reference, int id, int faction, const int *turns,
                         Garrisons *garrisons) {
    bool done = false;
    EACH_TROOP(troop) {
        if (troop->faction != faction || troop->star != id || troop->duty != DUTY_SPEND ||
            !troop->arrived) {
            continue;
        }
        for (int turn = 0; turn < MAX_FACTIONS && troop->faction; turn++) {
            if (turns[turn] != faction && garrisons->size[turns[turn]] > 0) {
                garrisons->size[turns[turn]]--;
                garrisons->owed[turns[turn]]++;
                reference_fall_fighting(reference, troop);
            }
        }
        if (done) {
            troop->duty = DUTY_GARRISON;
            garrisons->size[faction]++;
        } else if (troop->faction) {
            done = spend_troop(&reference->state, &reference->state.stars[id], troop);
        }
    }
    EACH_TROOP(troop) {
        if (done && troop->faction == faction && troop->star == id && troop->duty == DUTY_SPEND) {
            troop->duty = DUTY_GUARD;
        }
    }
}

static void play_star(Reference *reference, int id) {
    Point at = reference->state.stars[id].at;
    Garrisons garrisons = {0};
    EACH_TROOP(troop) {
        if (troop->star == id && troop->duty == DUTY_GUARD && troop->arrived) {
            troop->duty = DUTY_GARRISON;
        }
        garrisons.size[troop->faction] += is_garrison(troop, troop->faction, id);
    }
    int lot = (int)(reference_luck(reference, at) % 6);
    int turns[] = {1 + lot / 2, 0, 0};
    turns[1 + lot % 2] = turns[0] == 1 ? 2 : 1;
    turns[2 - lot % 2] = turns[0] == 3 ? 2 : 3;
    for (int turn = 0; turn < MAX_FACTIONS; turn++) {
        land_faction(reference, id, turns[turn], turns, &garrisons);
    }
    int stakes[FACTION_SLOTS] = {0};
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        stakes[faction] = (garrisons.size[faction] + 5) / 6;
        garrisons.owed[faction] += stakes[faction];
    }
    reference_melee(reference, stakes, at);
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        int owed = garrisons.owed[faction] - stakes[faction];
        while (owed > 0 && kill_from_garrison(reference, faction, id)) {
            owed--;
        }
    }
}

static bool is_covered(const Nova *nova, Point at) {
    return point_distance_squared(nova->at, at) <= (int64_t)nova->radius * nova->radius;
}

static void fire_nova(Reference *reference, int number) {
    Sim *state = &reference->state;
    const Nova *nova = &state->terrain.novas[number];
    if (state->tick % 24 || (state->tick / 24 + nova->shift) % nova->every) {
        return;
    }
    uint64_t firing = hash_mix(state->seed, (uint64_t)state->tick * 64 + (uint64_t)number);
    EACH_TROOP(troop) {
        uint64_t lot =
            hash_mix(firing, (uint64_t)troop->trait * 4 + (uint64_t)troop->faction) >> 32;
        if (troop->faction && is_covered(nova, troop->at) &&
            lot * 100 < (uint64_t)nova->kills << 32 &&
            (nova->empties || troop->duty != DUTY_GARRISON)) {
            state->factions[troop->faction].burned++;
            state->factions[troop->faction].faded++;
            troop->faction = 0;
        }
    }
    for (Star *star = state->stars; star < state->stars + state->star_count; star++) {
        if (nova->empties && is_covered(nova, star->at)) {
            empty_star(star);
            star->claimant = 0;
        }
    }
}

static bool goes_out(Reference *reference, int id) {
    Sim *state = &reference->state;
    Faction *faction = &state->factions[id];
    bool has_star = false;
    int claim = 0;
    for (const Star *star = state->stars; star < state->stars + state->star_count; star++) {
        has_star |= star->owner == id;
        claim = max_i32(claim, star->claimant == id ? star->progress : 0);
    }
    faction->starless_ticks = has_star ? 0 : faction->starless_ticks + 1;
    return faction->resigned ||
           (!has_star && reference_alive(reference, id) + claim < state->cost) ||
           faction->starless_ticks >= 120 * 24;
}

static void judge(Reference *reference) {
    Sim *state = &reference->state;
    int standing = 0;
    int last = 0;
    for (int id = 1; id <= MAX_FACTIONS; id++) {
        Faction *faction = &state->factions[id];
        faction->out = faction->out || (faction->present && goes_out(reference, id));
        standing += faction->present && !faction->out;
        last = faction->present && !faction->out ? id : last;
    }
    EACH_TROOP(troop) {
        if (state->factions[troop->faction].out) {
            state->factions[troop->faction].faded++;
            troop->faction = 0;
        }
    }
    for (Star *star = state->stars; star < state->stars + state->star_count; star++) {
        if (state->factions[star->owner].out || state->factions[star->claimant].out) {
            empty_star(star);
            star->claimant = 0;
        }
    }
    if (standing < 2) {
        state->outcome = standing ? OUTCOME_WIN : OUTCOME_DRAW;
        state->winner = last;
    }
    for (int id = 1; id <= MAX_FACTIONS && standing > 1 && state->terrain.points; id++) {
        int behind = 0;
        for (int other = 1; other <= MAX_FACTIONS; other++) {
            behind += state->factions[other].points < state->factions[id].points;
        }
        if (behind == 2 && !state->factions[id].out &&
            state->factions[id].points >= state->terrain.points) {
            state->outcome = OUTCOME_WIN;
            state->winner = id;
        }
    }
}

void reference_tick(Reference *reference) {
    if (reference->state.outcome != OUTCOME_PLAYING) {
        return;
    }
    if (++reference->state.tick % 24 == 0) {
        play_beat(reference);
    }
    for (int id = 0; id < reference->state.star_count; id++) {
        Star *star = &reference->state.stars[id];
        Point at = reference_orbit(star->orbit, star->home, reference->state.tick);
        EACH_TROOP(troop) {
            if (troop->duty == DUTY_GARRISON && troop->star == id) {
                troop->at = point_plus(troop->at, point_minus(at, star->at));
            }
        }
        star->at = at;
    }
    reference_fly(reference);
    for (int id = 0; id < reference->state.star_count; id++) {
        play_star(reference, id);
    }
    for (int i = 0; i < reference->state.terrain.nova_count; i++) {
        fire_nova(reference, i);
    }
    reference_annihilate(reference);
    judge(reference);
    bury_the_fallen(reference);
    reference_look(reference);
}

static uint64_t stir(uint64_t hash, const int64_t *values, int count) {
    while (count-- > 0) {
        hash = hash_mix(hash, (uint64_t)*values++);
    }
    return hash;
}

uint64_t reference_hash(const Reference *reference) {
    const Sim *state = &reference->state;
    uint64_t sums[FACTION_SLOTS] = {0};
    EACH_TROOP(troop) {
        Point bound = reference_quarters(troop->bound);
        uint32_t goal = (uint32_t)(uint16_t)(bound.y * 2) << 16 | (uint16_t)(bound.x * 2);
        uint64_t who = (uint64_t)troop->trait << 32 | goal | troop->duty;
        sums[troop->faction] +=
            hash_mix(who, (uint64_t)(uint32_t)troop->at.x << 32 | (uint32_t)troop->at.y);
    }
    uint64_t hash =
        stir(state->seed, (int64_t[]){state->swarm, state->tick, state->outcome, state->winner}, 4);
    for (const Star *s = state->stars; s < state->stars + state->star_count; s++) {
        hash = stir(hash, (int64_t[]){s->at.x, s->at.y, s->owner, s->level, s->max_level}, 5);
        hash =
            stir(hash, (int64_t[]){s->damage, s->claimant, s->progress, s->rally, s->hit_tick}, 5);
    }
    for (int id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *f = &state->factions[id];
        hash =
            stir(hash, (int64_t[]){f->resigned, f->out, f->starless_ticks, f->orders_this_beat}, 4);
        hash =
            stir(hash, (int64_t[]){f->made, f->fought, f->spent, f->faded, (int64_t)sums[id]}, 5);
        hash = stir(hash, (int64_t[]){f->burned, f->points}, reference->sky ? 2 : 0);
    }
    return hash;
}
