#include "match/scenario_setup.h"

#include "map/map.h"
#include "match/seat.h"

MatchSetup setup_with_scenario(MatchSetup setup) {
    const Map *map = setup.map;
    setup.swarm = setup.swarm ? setup.swarm : map->scenario.swarm;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        const char *rival = scenario_rival(&map->scenario, map->present, faction);
        if (rival && !setup.players[faction]) {
            setup.players[faction] = seat_stand_in(rival);
        }
    }
    return setup;
}
