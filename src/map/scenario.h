/* Who plays a map, and how: the keys that a map's [map] and a pack's [level] share. All zeroes
 * leaves everything open. */
#pragma once

#include "base/key_table.h"
#include "sim/sim.h"

enum { SCENARIO_SEAT, SCENARIO_RIVALS, SCENARIO_SWARM, SCENARIO_PAR, SCENARIO_KEYS };

enum { RIVAL_NAME_BYTES = 48 };

typedef struct Scenario {
    int32_t seat; /* the player's faction */
    /* In the order of their factions; one alone stands for both. Each is a bare name, and so can
     * be no path and no command. */
    char rivals[MAX_FACTIONS - 1][RIVAL_NAME_BYTES];
    int32_t swarm;
    int32_t par; /* in seconds of match time */
} Scenario;

/* The rows of its keys, in that order, for the table of a struct that has a `scenario`. */
extern const KeyKind key_rivals, key_par;
// clang-format off
#define SCENARIO_RULES(Type) \
    {"seat", &key_rounded, KEY_IN(Type, scenario.seat), 1, MAX_FACTIONS}, \
    {"rivals", &key_rivals, KEY_IN(Type, scenario.rivals)}, \
    {"swarm", &key_rounded, KEY_IN(Type, scenario.swarm), 1, MAX_SWARM}, \
    {"par", &key_par, KEY_IN(Type, scenario.par)}
// clang-format on

/* Sets a key as a file's line would, or with "" leaves it open. On false a file could not have that
 * value, and nothing has changed. */
bool scenario_set(Scenario *scenario, int key, const char *value);

/* A key's value as a file has it, which is "" if it is left open. */
typedef struct ScenarioValue {
    char text[2 * RIVAL_NAME_BYTES + 2];
} ScenarioValue;
ScenarioValue scenario_value(const Scenario *scenario, int key);

/* `over`, with whatever it leaves open taken from `under`. */
Scenario scenario_over(Scenario over, const Scenario *under);

/* The player's faction on a map that has these factions: the first, unless it names another. */
int scenario_seat(const Scenario *scenario, const bool present[FACTION_SLOTS]);

/* The rival that plays a faction, or NULL if it names none for that one. */
const char *scenario_rival(const Scenario *scenario, const bool present[FACTION_SLOTS],
                           int faction);

/* Adds what is wrong with it on a map of these stars. `lines` has each key's line. */
void scenario_check(const Scenario *scenario, const StarSetup *stars, int count,
                    const int lines[SCENARIO_KEYS], Problems *problems);
