#include "ai/orders.h"

#include "ai/course.h"
#include "base/memory.h"
#include "sim/terrain/geometry.h"

enum { SAME_POINT = 40 * UNIT };

typedef struct Clerk {
    OrderSheet *sheet;
    const Sim *sim;
    const GroupList *groups;
    const Survey *survey;
    const Deal *deal;
    int32_t given[MOST_FORCES]; /* as at swarm 1 */
} Clerk;

static bool is_bound(const Group *group, const Order *order) {
    return group->to.star == order->to.star &&
           (order->to.star == NO_STAR ? point_within(group->to.at, order->to.at, SAME_POINT)
                                      : group->spends != order->guard);
}

static void add_order(OrderSheet *sheet, Order order) {
    if (sheet->count < MAX_ORDERS_PER_BEAT && order.count > 0) {
        sheet->orders =
            memory_reserve(sheet->orders, &sheet->capacity, sheet->count + 1, sizeof order);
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
    int32_t swarm = clerk->sim->swarm, before = clerk->sheet->count,
            given = clerk->given[move.force];
    if (!clerk->survey->commanded[move.force]) {
        return false;
    }
    Course course = course_for(clerk->sim, clerk->survey, clerk->deal, move);
    Order order = {.faction = clerk->deal->me, .to = course.to, .guard = !course.spends};
    clerk->sheet->waits |= course.waits;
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

void orders_clear(OrderSheet *sheet) {
    *sheet = (OrderSheet){.orders = sheet->orders, .capacity = sheet->capacity};
}

/* How much a troop sent there matters. */
static int32_t urgency_of(const Deal *deal, int32_t place) {
    if (place >= deal->position->chart->star_count) {
        return 1;
    }
    bool rescue = deal->position->stars[place].owner == deal->me && deal->besieged[place] > 0;
    return rescue ? 4 : deal->aimed[place] ? 3 : 1;
}

static void note_decision(OrderSheet *sheet, int first, int32_t urgency) {
    Decision decision = {first, sheet->count - first, 0}, *least = sheet->weightiest;
    for (int i = first; i < sheet->count; i++) {
        decision.weight += (int64_t)sheet->orders[i].count * urgency;
    }
    for (Decision *other = least; other < sheet->weightiest + DECISIONS_PER_TURN; other++) {
        least = other->weight < least->weight ? other : least;
    }
    *least = decision.weight > least->weight ? decision : *least;
}

void orders_write(OrderSheet *sheet, const Sim *sim, const GroupList *groups, const Survey *survey,
                  const Deal *deal) {
    Clerk clerk = {sheet, sim, groups, survey, deal, {0}};
    const Traits *traits = deal->stance->traits;
    const Move *end = deal->moves + deal->move_count;
    bool written[CHART_PLACES] = {0};
    for (const Move *first = deal->moves; first < end; first++) {
        if (written[first->place]) {
            continue;
        }
        int before = sheet->count, sources = 0;
        for (const Move *move = first; move < end; move++) {
            bool garrison = !position_is_fleet(deal->position, move->force);
            if (move->place == first->place &&
                (!garrison || !traits_keep_pace(traits) || sources < traits->gather)) {
                sources += write_move(&clerk, *move) && garrison;
            }
        }
        written[first->place] = true;
        note_decision(sheet, before, urgency_of(deal, first->place));
    }
}

void orders_keep_pace(OrderSheet *sheet) {
    int kept = 0;
    for (int i = 0; i < sheet->count; i++) {
        for (const Decision *made = sheet->weightiest;
             made < sheet->weightiest + DECISIONS_PER_TURN; made++) {
            if (i >= made->first && i < made->first + made->count) {
                sheet->orders[kept++] = sheet->orders[i];
            }
        }
    }
    sheet->count = kept;
}

void orders_resign(OrderSheet *sheet, int32_t faction) {
    add_order(sheet, (Order){.kind = ORDER_RESIGN, .faction = faction, .count = 1});
}
