/* The kernels in plain C, one troop at a time. */
#include "sim/simd/kernels.h"

#include "sim/flight.h"

static void close_gaps(Block *block) {
    Columns *troops = block->troops;
    int32_t kept = 0;
    for (int32_t i = 0; i < block->count; i++) {
        Goal goal = troops->goal[i];
        troops->x[kept] = troops->x[i];
        troops->y[kept] = troops->y[i];
        troops->trait[kept] = troops->trait[i];
        troops->goal[kept] = goal;
        kept += goal != GOAL_FALLEN;
    }
    block->count = kept;
    block->fallen = 0;
}

static Point in_quarters(Point at) {
    return (Point){at.x >> QUARTER_SHIFT, at.y >> QUARTER_SHIFT};
}

static void mark(Block *block, const Marking *marking) {
    Columns *troops = block->troops;
    TileBox box = EMPTY_TILE_BOX;
    int32_t standin = block_first_alive(block);
    for (int32_t i = 0, count = block->count; i < count; i++) {
        bool fallen = troops->goal[i] == GOAL_FALLEN;
        int32_t troop = fallen ? standin : i;
        Point at = drifted((Point){troops->x[troop], troops->y[troop]}, marking->drift);
        int32_t tile = tile_at(at);
        uint8_t column = (uint8_t)tile;
        uint8_t row = (uint8_t)(tile >> 8);
        troops->address[i] = (Address)tile | (fallen ? ADDRESS_FALLEN : (Address)spot_at(at) << 16);
        box = tile_box_join(box, (TileBox){column, row, column, row});
        if (marking->tiles) {
            marking->tiles[tile] = 1;
        }
    }
    block->box = box;
}

static void fly(Block *block, const Guidance *guidance) {
    Columns *troops = block->troops;
    int32_t arrived = 0;
    for (int32_t i = 0; i < block->count; i++) {
        Point at = {troops->x[i], troops->y[i]};
        Point here = in_quarters(at);
        Point target = in_quarters(goal_point(guidance->goals[i]));
        Duty duty = goal_duty(guidance->goals[i]);
        uint32_t trait =
            duty == DUTY_GARRISON ? troops->trait[i] : trait_scattered(troops->trait[i]);
        int32_t radius = 3 * trait_reach(trait);
        if (duty == DUTY_GARRISON) {
            radius += RING_INNER;
        } else if (duty != DUTY_GATHER) {
            int32_t near = flight_near_squared(target.x - here.x, target.y - here.y);
            radius = scale_q15(radius, 4 * min_i32(near, FUNNEL_SQUARED));
            troops->picked[arrived] = (uint16_t)i;
            arrived += near <= (duty == DUTY_SPEND ? SPEND_SQUARED : JOIN_SQUARED);
        }
        radius += flight_fan(trait, target.x - here.x, target.y - here.y);
        Point berth = flight_berth(trait, radius, guidance->clock);
        target = (Point){clamp_i32(target.x + berth.x, -TARGET_EDGE, TARGET_EDGE),
                         clamp_i32(target.y + berth.y, -TARGET_EDGE, TARGET_EDGE)};
        Goal lure = guidance->lures ? guidance->lures[i] : NO_LURE;
        if (lure != NO_LURE && duty != DUTY_GARRISON) {
            target = in_quarters(goal_point(lure));
        }
        Point step = flight_step(target.x - here.x, target.y - here.y);
        troops->x[i] += step.x;
        troops->y[i] += step.y;
        troops->step[i] = (Step){(int8_t)(step.x >> 2), (int8_t)(step.y >> 2)};
    }
    block->picked = arrived;
    if (guidance->marking) {
        mark(block, guidance->marking);
    }
}

static void pick(Block *block, const uint16_t *contest_in, int side) {
    Columns *troops = block->troops;
    int32_t picked = 0;
    for (int32_t i = 0; i < block->count; i++) {
        Address address = troops->address[i];
        uint32_t contest = contest_in[(uint16_t)address];
        troops->picked[picked] = (uint16_t)i;
        troops->cell[picked] =
            contest * CONTEST_CELLS + (uint32_t)side * TILE_CELLS + (address >> 16);
        picked += contest != 0 && address < ADDRESS_FALLEN;
    }
    block->picked = picked;
}

static int32_t retarget(Block *block, Goal from, Goal to, int32_t limit) {
    Goal *goals = block->troops->goal;
    int32_t done = 0;
    for (int32_t i = 0, count = block->count; i < count && done < limit; i++) {
        if (goals[i] == from) {
            goals[i] = to;
            done++;
        }
    }
    return done;
}

static int32_t gather(const Block *block, int32_t first, GroupSum *sum) {
    const Columns *troops = block->troops;
    GroupSum total = *sum;
    int32_t i = first;
    for (; i < block->count; i++) {
        /* This passes over the fallen too. */
        if (goal_duty(troops->goal[i]) == DUTY_GARRISON) {
            continue;
        }
        Point at = {troops->x[i], troops->y[i]};
        if (!group_sum_admits(&total, troops->goal[i], at)) {
            break;
        }
        group_sum_join(
            &total, (GroupSum){.count = 1, .least = at, .most = at, .sum_x = at.x, .sum_y = at.y});
    }
    *sum = total;
    return i;
}

static uint64_t add_counts(int32_t *totals, const int32_t *counts) {
    uint64_t cells = 0;
    for (int spot = 0; spot < TILE_CELLS; spot++) {
        totals[spot] += counts[spot];
        cells |= (uint64_t)(totals[spot] != 0) << spot;
    }
    return cells;
}

static void deal_places(int32_t *places, int32_t *counts) {
    for (int spot = 0; spot < TILE_CELLS; spot++) {
        int32_t dealt = min_i32(places[spot], counts[spot]);
        places[spot] -= dealt;
        counts[spot] -= dealt;
    }
}

const Kernels *kernels_scalar(void) {
    static const Kernels kernels = {close_gaps, fly,    mark,       pick,
                                    retarget,   gather, add_counts, deal_places};
    return &kernels;
}
