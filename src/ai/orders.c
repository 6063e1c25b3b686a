#include "ai/orders.h"

#include "base/memory.h"
#include "predict/burn.h"

enum {
    SAME_POINT = 40 * UNIT,
    TURN_IN = 170,       /* ticks from its star at which an attack that swerves names it */
    TOLERATED = 5,       /* percent: a loss to novas that is not worth waiting to avoid */
    NOVA_CLEARANCE = 60, /* units outside a nova at which a fleet can wait */
};

typedef struct Clerk {
    OrderSheet *sheet;
    const Sim *sim;
    const GroupList *groups;
    const Survey *survey;
    const Deal *deal;
    int32_t given[MOST_FORCES]; /* as at swarm 1 */
} Clerk;

static bool can_wait_at(const Terrain *terrain, Point at) {
    for (const Nova *nova = terrain->novas; nova < terrain->novas + terrain->nova_count; nova++) {
        if (point_within(nova->at, at, nova->radius + NOVA_CLEARANCE * UNIT)) {
            return false;
        }
    }
    return true;
}

static bool should_wait(const Clerk *clerk, Move move, Place to) {
    const Sim *sim = clerk->sim;
    Point from = clerk->survey->at[move.force];
    bool fleet = position_is_fleet(clerk->deal->position, move.force);
    if (sim->terrain.nova_count == 0 ||
        (fleet ? !can_wait_at(&sim->terrain, from)
               : clerk->deal->position->chart->stars[move.force].emptied_at > 0)) {
        return false;
    }
    Journey journey = journey_in(sim, from, to, sim->tick);
    int32_t burned = burn_percent(&sim->terrain, &journey);
    return burned > TOLERATED && burned > burn_least_percent(&sim->terrain, &journey) + TOLERATED;
}

/* Where the move's troops are told to go. */
static Place place_for(const Clerk *clerk, Move move) {
    const Position *position = clerk->deal->position;
    const Chart *chart = position->chart;
    Place to = place_point(chart->at[move.place]);
    if (move.place < chart->star_count) {
        int32_t owner = position->stars[move.place].owner;
        bool hides = clerk->deal->stance->traits->swerve && owner && owner != clerk->deal->me &&
                     position_times(position, move.force)->ticks[move.place] >
                         TURN_IN + clerk->deal->stance->pause;
        to = hides ? to : place_star(chart->stars[move.place].id);
    }
    if (move.place != move.force && should_wait(clerk, move, to)) {
        return position_is_fleet(position, move.force) ? place_point(clerk->survey->at[move.force])
                                                       : place_star(chart->stars[move.force].id);
    }
    return to;
}

static bool is_bound(const Group *group, const Order *order) {
    return group->to.star == order->to.star &&
           (order->to.star == NO_STAR ? point_within(group->to.at, order->to.at, SAME_POINT)
                                      : group->spends != order->guard);
}

static void add_order(OrderSheet *sheet, Order order) {
    if (sheet->count < MAX_ORDERS_PER_BEAT && order.count > 0) {
        sheet->orders = memory_reserve(sheet->orders, &sheet->capacity, sheet->count + 1, sizeof order);
        sheet->orders[sheet->count++] = order;
    }
}

/* Orders `order.count` of a fleet's troops, after the first `skipped`. */
static void order_fleet(Clerk *clerk, int32_t force, Order order, int64_t skipped) {
    int64_t left = order.count;
    for (int32_t i = clerk->survey->first_group[force]; i >= 0 && left > 0;
         i = clerk->survey->next_group[i]) {
        const Group *group = &clerk->groups->groups[i];
        int32_t here = (int32_t)(group->count > skipped ? group->count - skipped : 0);
        skipped -= group->count - here;
        order.count = (int32_t)(left < here ? left : here);
        left -= order.count;
        if (!is_bound(group, &order)) {
            order.kind = ORDER_SEND_GROUP;
            order.centre = group->at;
            order.radius = group->radius;
            order.bound = group->to;
            add_order(clerk->sheet, order);
        }
    }
}

/* Returns whether it is news. */
static bool write_move(Clerk *clerk, Move move) {
    const Position *position = clerk->deal->position;
    int32_t swarm = clerk->sim->swarm, before = clerk->sheet->count, given = clerk->given[move.force];
    if (!clerk->survey->commanded[move.force]) {
        return false;
    }
    Order order = {.faction = clerk->deal->me, .to = place_for(clerk, move)};
    order.guard = !move.spends || order.to.star != position->chart->stars[position->chart->ends[move.place][0]].id;
    clerk->given[move.force] += move.count;
    bool all = clerk->given[move.force] >= position->forces[move.force].count;
    order.count = (move.count + all) * swarm - all;
    if (position_is_fleet(position, move.force)) {
        order_fleet(clerk, move.force, order, (int64_t)given * swarm);
    } else {
        order.kind = ORDER_SEND_GARRISON;
        order.star = position->chart->stars[move.force].id;
        if (order.to.star != order.star || !order.guard) {
            add_order(clerk->sheet, order);
        }
    }
    return clerk->sheet->count > before;
}

/* All the moves to one place are one decision. */
void orders_write(OrderSheet *sheet, const Sim *sim, const GroupList *groups, const Survey *survey,
                  const Deal *deal) {
    Clerk clerk = {sheet, sim, groups, survey, deal, {0}};
    const Move *end = deal->moves + deal->move_count;
    bool written[CHART_PLACES] = {0};
    for (const Move *first = deal->moves; first < end && sheet->decisions > 0; first++) {
        if (written[first->place]) {
            continue;
        }
        int32_t news = 0, sources = 0;
        for (const Move *move = first; move < end; move++) {
            if (move->place == first->place &&
                (deal->stance->traits->search || sources < deal->stance->traits->gather) &&
                write_move(&clerk, *move)) {
                news += move->count;
                sources += !position_is_fleet(deal->position, move->force);
            }
        }
        written[first->place] = true;
        sheet->decisions -= news > 0;
    }
}

void orders_resign(OrderSheet *sheet, int32_t faction) {
    add_order(sheet, (Order){.kind = ORDER_RESIGN, .faction = faction, .count = 1});
}
