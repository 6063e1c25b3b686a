#include "ai/gather_attack.h"

#include <assert.h>

#include "ai/nova_timing.h"
#include "sim/terrain/geometry.h"

enum {
    SMALLEST_ATTACK = 32, /* an attack in smaller waves would be a dribble */
    SWERVE = 170,         /* units short of its star at which a swerving attack turns in */
};

static int32_t margin_at(const AiTurn *turn, int32_t star, int32_t ignored) {
    if (ignored == HEED_NONE || !turn_owns(turn, star)) {
        return 0;
    }
    const int32_t *margin = turn->sites[star].margin;
    int32_t third = ignored == HEED_ALL ? 0 : turn_third(turn, ignored);
    return margin[third] + turn->traits->reserve;
}

void gathering_open(const AiTurn *turn, Gathering *gathering, int32_t target, int32_t range,
                    int32_t ignored) {
    const StarLinks *links = &turn->links[target];
    gathering->target = target;
    gathering->count = 0;
    for (int32_t i = 0; i < links->count && gathering->count < turn->traits->gather; i++) {
        const StarLink *link = &links->from[i];
        const StarSite *site = &turn->sites[link->star];
        if (gathering->count > 0 && link->beats > range) {
            break;
        }
        if ((site->rate == 0 && site->spare + site->coming <= 0) ||
            link->crosses & turn->sites[target].barred || link->toll >= DEADLY_TOLL) {
            continue;
        }
        TroopSource source = {
            .star = link->star,
            .beats = link->beats,
            .spare = site->spare - margin_at(turn, link->star, ignored),
            .least = ignored > 0 ? SMALLEST_ATTACK : SMALLEST_SWARM,
            .toll = link->toll,
            .rate = site->rate,
            .coming = site->coming,
            .coming_in = site->coming_in + 2,
        };
        if (source.spare + source.coming + source.rate * turn->traits->foresight > 0) {
            gathering->sources[gathering->count++] = source;
        }
    }
}

static int32_t source_supply(const TroopSource *source, int32_t beats) {
    int32_t wait = beats - source->beats;
    int32_t troops =
        source->spare + source->rate * wait + (wait >= source->coming_in ? source->coming : 0);
    troops -= percent_of(troops, source->toll);
    return troops >= source->least || (troops > 0 && source->beats == 1) ? troops : 0;
}

int32_t gathering_supply(const Gathering *gathering, int32_t beats) {
    int32_t supply = 0;
    for (int32_t i = 0; i < gathering->count && gathering->sources[i].beats <= beats; i++) {
        supply += source_supply(&gathering->sources[i], beats);
    }
    return supply;
}

int32_t gathering_later(const Gathering *gathering, int32_t beats, int32_t lacking) {
    int32_t later = FOREVER, rate = 0;
    for (int32_t i = 0; i < gathering->count; i++) {
        const TroopSource *source = &gathering->sources[i];
        if (source->beats > beats) {
            later = min_i32(later, source->beats);
            break;
        }
        rate += source->rate;
        if (source->coming > 0 && source->beats + source->coming_in > beats) {
            later = min_i32(later, source->beats + source->coming_in);
        }
    }
    return rate > 0 ? min_i32(later, beats + (lacking + rate - 1) / rate) : later;
}

int32_t gathering_longest(const Gathering *gathering, int32_t beats) {
    int32_t longest = 0;
    for (int32_t i = 0; i < gathering->count && gathering->sources[i].beats <= beats; i++) {
        if (source_supply(&gathering->sources[i], beats) > 0) {
            longest = gathering->sources[i].beats;
        }
    }
    return longest;
}

/* Whether troops had better wait for a nova. A slow thinker then times its next turn for them. */
static bool must_wait(AiTurn *turn, int32_t from, int32_t to) {
    int32_t pause = turn->traits->pause;
    int32_t wait =
        from == to ? 0 : nova_timing_wait(turn->sim, turn->sim->stars[from].at, to, pause);
    if (wait > 0 && wait < 2 * pause && turn->memory->next_turn == turn->beat + pause) {
        turn->memory->next_turn = turn->beat + wait;
    }
    return wait > 0;
}

int32_t gathering_commit(AiTurn *turn, const Gathering *gathering, int32_t beats, int32_t troops,
                         bool guard) {
    int32_t sent = 0;
    for (int32_t i = 0; i < gathering->count && gathering->sources[i].beats <= beats && troops > 0;
         i++) {
        const TroopSource *source = &gathering->sources[i];
        int32_t share = min_i32(source_supply(source, beats), max_i32(troops, source->least));
        troops -= share;
        share = share * 100 / (100 - source->toll);
        turn->sites[source->star].spare -= share;

        /* A slow thinker leaves early, if the troops are there, rather than miss its moment. */
        int32_t wait = beats - source->beats;
        bool due = wait == 0 || (wait < turn->traits->pause && source->spare >= share);
        if (share > 0 && due && turn_can_decide(turn)) {
            sent += gathering_send(turn, source->star, gathering->target, share, guard);
        }
    }
    turn->sites[gathering->target].planned = true;
    turn->decisions += sent > 0;
    return sent;
}

static void add_order(AiTurn *turn, Order order) {
    assert(turn->order_count < AI_MAX_ORDERS);
    order.faction = turn->me;
    turn->orders[turn->order_count++] = order;
}

int32_t gathering_send(AiTurn *turn, int32_t from, int32_t to, int32_t troops, bool guard) {
    int32_t there = turn->sim->stars[from].garrison[turn->me];
    troops = min_i32(troops, there / turn->sim->swarm);
    if (troops <= 0 || must_wait(turn, from, to)) {
        return 0;
    }
    add_order(turn, (Order){.kind = ORDER_SEND_GARRISON,
                            .star = from,
                            .to = place_star(to),
                            .count = troops * turn->sim->swarm,
                            .guard = guard});
    if (turn->traits->swerve && !guard && turn_is_enemy(turn, turn->sim->stars[to].owner)) {
        gathering_stop_short(turn, SWERVE);
    }
    return troops;
}

void gathering_stop_short(AiTurn *turn, int32_t units) {
    Order *order = &turn->orders[turn->order_count - 1];
    if (order->to.star == NO_STAR) {
        return;
    }
    Point to = turn->sim->stars[order->to.star].at;
    Point back = point_minus(turn->sim->stars[order->star].at, to);
    if (point_length(back) > (units + GARRISON_RADIUS) * UNIT) {
        order->to = place_point(point_plus(to, point_resized(back, units * UNIT)));
    }
}

void gathering_turn(AiTurn *turn, const Group *group, int32_t to, bool guard) {
    add_order(turn, (Order){.kind = ORDER_SEND_GROUP,
                            .star = NO_STAR,
                            .centre = group->at,
                            .radius = group->radius,
                            .bound = group->to,
                            .to = place_star(to),
                            .count = ALL_TROOPS,
                            .guard = guard});
}

void gathering_redirect(AiTurn *turn, Place from, int32_t to, bool guard) {
    gathering_turn(turn, &(Group){.radius = 2 * WORLD_LIMIT * UNIT, .to = from}, to, guard);
    turn->decisions++;
}
