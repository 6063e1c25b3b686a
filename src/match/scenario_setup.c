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
            setup.stands_in[faction] = setup.players[faction] != rival;
        }
    }
    return setup;
}

bool setup_lacks_rival(const MatchSetup *setup, Error *notice) {
    const Map *map = setup->map;
    Error said = {""};
    const char *named = "";
    *notice = said;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        const char *rival = scenario_rival(&map->scenario, map->present, faction);
        if (setup->stands_in[faction] && strcmp(rival, named) != 0) {
            error_set(notice, NULL, 0,
                      "%s%sThe rival \"%s\" is not installed, so %s plays instead.", said.text,
                      *said.text ? " " : "", rival, setup->players[faction]);
            said = *notice;
            named = rival;
        }
    }
    return *notice->text;
}
