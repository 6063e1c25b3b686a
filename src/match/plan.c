#include "match/plan.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Version 2 had a flag 2, to land together, which any attack now does. */
enum { FLAG_GUARD = 1, FLAG_WAITING = 4, ALL_FLAGS = 7 };

void plans_add(Plans *plans, const Plan *plan) {
    assert(plans->count < MOST_PLANS);
    Plan *copy = &plans->plans[plans->count++];
    *copy = *plan;
    copy->launches = memory_new((size_t)plan->launch_count + 1, sizeof *copy->launches);
    for (int32_t i = 0; i < plan->launch_count; i++) {
        copy->launches[i] = plan->launches[i];
    }
}

void plans_remove(Plans *plans, int32_t index) {
    Plan *plan = &plans->plans[index];
    free(plan->launches);
    memmove(plan, plan + 1, (size_t)(--plans->count - index) * sizeof *plan);
}

void plans_clear(Plans *plans) {
    for (int32_t i = 0; i < plans->count; i++) {
        free(plans->plans[i].launches);
    }
    plans->count = 0;
}

static void write_point(Bytes *bytes, Point at) {
    bytes_put_i32(bytes, at.x);
    bytes_put_i32(bytes, at.y);
}

void plans_write(const Plans *plans, Bytes *bytes) {
    bytes_put_i32(bytes, plans->count);
    for (const Plan *plan = plans->plans; plan < plans->plans + plans->count; plan++) {
        bytes_put_i32(bytes, plan->to.star);
        write_point(bytes, plan->to.at);
        bytes_put_i32(bytes, plan->guard * FLAG_GUARD + plan->waiting * FLAG_WAITING);
        bytes_put_i32(bytes, plan->level);
        bytes_put_i32(bytes, plan->owner);
        bytes_put_i32(bytes, plan->path.count);
        for (int32_t i = 0; i < plan->path.count; i++) {
            write_point(bytes, plan->path.turns[i]);
        }
        bytes_put_i32(bytes, plan->launch_count);
        for (int32_t i = 0; i < plan->launch_count; i++) {
            bytes_put_i32(bytes, plan->launches[i].star);
            bytes_put_i32(bytes, plan->launches[i].troops);
            bytes_put_i32(bytes, plan->launches[i].tick);
        }
    }
}

static Point read_point(Reader *reader) {
    int32_t x = reader_between(reader, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT);
    return (Point){x, reader_between(reader, -WORLD_LIMIT * UNIT, WORLD_LIMIT * UNIT)};
}

static void read_plan(Plan *plan, const Sim *sim, Reader *reader) {
    plan->to.star = reader_between(reader, NO_STAR, sim->star_count - 1);
    plan->to.at = read_point(reader);
    int32_t flags = reader_between(reader, 0, ALL_FLAGS);
    plan->guard = flags & FLAG_GUARD;
    plan->waiting = flags & FLAG_WAITING;
    plan->level = reader_between(reader, plan->waiting, plan->to.star == NO_STAR ? 0 : MAX_LEVEL);
    plan->owner = reader_between(reader, 0, MAX_FACTIONS);
    plan->path.count = reader_between(reader, 0, MOST_TURNS);
    for (int32_t i = 0; i < plan->path.count; i++) {
        plan->path.turns[i] = read_point(reader);
    }
    plan->launch_count = reader_between(reader, 0, sim->star_count);
    plan->launches = memory_new((size_t)plan->launch_count + 1, sizeof *plan->launches);
    for (Launch *launch = plan->launches; launch < plan->launches + plan->launch_count; launch++) {
        launch->star = reader_between(reader, 0, sim->star_count - 1);
        launch->troops = reader_between(reader, 0, 2 * TROOP_LIMIT);
        launch->tick = reader_between(reader, 0, INT32_MAX);
    }
}

void plans_read(Plans *plans, const Sim *sim, Reader *reader) {
    plans->count = reader_between(reader, 0, MOST_PLANS);
    for (int32_t i = 0; i < plans->count; i++) {
        read_plan(&plans->plans[i], sim, reader);
    }
}
