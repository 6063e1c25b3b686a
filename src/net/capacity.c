#include "net/capacity.h"

#include <math.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "sim/order.h"

enum { TRIAL_SWARM = 200, TRIAL_TICKS = 160, PEAK_TROOPS_A_STAR = 60 };

/* Of a second, the share that is left for ticks by drawing, sound and the AI. */
static const double SHARE_FOR_TICKS = 0.3;

uint32_t capacity_measure(void) {
    const StarSetup stars[] = {
        {.at = {-150 * UNIT, 0}, .owner = 1, .level = 1, .max_level = 1, .troops = 100},
        {.at = {150 * UNIT, 0}, .owner = 2, .level = 1, .max_level = 1, .troops = 100}};
    Sim *sim = sim_create(&(SimSetup){.stars = stars, .star_count = 2, .swarm = TRIAL_SWARM});
    if (!sim) {
        memory_exhausted();
    }
    for (int32_t star = 0; star < 2; star++) {
        order_give(sim, &(Order){.faction = star + 1,
                                 .star = star,
                                 .to = place_star(1 - star),
                                 .count = ALL_TROOPS});
    }
    double began = clock_seconds();
    while (sim->tick < TRIAL_TICKS && sim_tick(sim) && sim->outcome == OUTCOME_PLAYING) {
    }
    double rate = (double)sim->troop_ticks / fmax(clock_seconds() - began, 1e-3);
    sim_destroy(sim);
    return (uint32_t)(rate * SHARE_FOR_TICKS / TICKS_PER_SECOND);
}

int capacity_weakest(const Lobby *lobby, const Map *map) {
    double troops = 0;
    for (int32_t i = 0; i < map->star_count; i++) {
        troops += map->stars[i].troops + PEAK_TROOPS_A_STAR;
    }
    double least = troops * lobby->swarm * lobby->speed;
    int weakest = NOBODY;
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        const Member *member = &lobby->members[i];
        if (member->presence && member->capacity && member->capacity < least) {
            least = member->capacity;
            weakest = i;
        }
    }
    return weakest;
}
