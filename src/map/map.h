/* A map that is ready to play: every star and piece of terrain in place, and the text that it came
 * from. */
#pragma once

#include "base/error.h"
#include "map/design.h"
#include "map/map_find.h"
#include "sim/sim.h"

/* Others read a Map and never write it. No string is NULL, and all but `text` are valid UTF-8. */
typedef struct Map {
    char *name, *author, *about;
    Symmetry symmetry;
    int factions;                /* 2 or 3 */
    bool present[FACTION_SLOTS]; /* which ones: a map may have factions 1 and 3 */
    bool symmetric;              /* all seats are alike */
    Scenario scenario;
    int32_t star_count;
    StarSetup *stars; /* by id */
    char **star_names;
    Terrain terrain;
    char **piece_names; /* of its walls, its wormholes, then its novas */
    char *text;         /* as map_parse_stored reads it, with a zero byte after it */
    size_t size;
    Error warning; /* that its file was not UTF-8, for the player to see; or empty */
} Map;

/* What starts a match on it. The map must outlive the result. */
SimSetup map_sim_setup(const Map *map, uint64_t seed, int32_t swarm);

/* Reads a map from memory. On NULL, `error` has its first error, with `file` as the place. */
Map *map_parse(const char *text, size_t size, const char *file, Error *error);

/* The same for the map inside a replay or save: see design_read_stored. */
Map *map_parse_stored(const char *text, size_t size, const char *file, Error *error);

/* Like map_parse, but it adds every error and warning to `problems`, in the order of their lines.
 */
Map *map_examine(const char *text, size_t size, Problems *problems);

/* Loads a path, the name of a shipped or saved map, a code or a card. On NULL, `error` has as many
 * of the errors as fit, one a line. */
Map *map_load(const char *name_or_path, Error *error);

Map *map_copy(const Map *map);

/* Accepts NULL. */
void map_destroy(Map *map);
