/* A pack: maps in order, in constellations, each with its scenario. It is one INI file, which
 * docs/maps.md describes, and campaign/campaign.h plays it. */
#pragma once

#include "map/map.h"

enum { MAX_PACK_LEVELS = 240, LEVEL_NAME_BYTES = 48 };
enum { CONSTELLATION_SIZE = 6, NO_LEVEL = -1, NO_CONSTELLATION = -1 };

/* The ids that no pack of the player's can have. */
#define SHIPPED_PACK "starbeat"
#define DAILY_PACK "daily"
bool pack_id_is_reserved(const char *id);

typedef struct PackLevel {
    char name[LEVEL_NAME_BYTES]; /* its progress goes by this */
    char *code;                  /* its map, or NULL for the shipped or saved map of that name */
    Scenario scenario;           /* goes before the map's own */
    int constellation;
    int line, lines[SCENARIO_KEYS + 1]; /* of its heading, its scenario and its code */
} PackLevel;

typedef struct Constellation {
    char *name, *about; /* never NULL */
    int first, count;   /* of its levels: 1 to CONSTELLATION_SIZE */
    int after;          /* an earlier one that opens it too, or NO_CONSTELLATION */
    int line;           /* of its heading, or 0 if it has none */
} Constellation;

typedef struct Pack {
    char *name, *author, *about; /* never NULL */
    char *file;                  /* for messages */
    Error warning;               /* that its file was not UTF-8, for the player to see; or empty */
    PackLevel levels[MAX_PACK_LEVELS];
    Constellation constellations[MAX_PACK_LEVELS];
    int level_count, constellation_count;
} Pack;

/* A pack with no levels. */
Pack *pack_create(const char *name, const char *file);

/* Accepts NULL. */
void pack_destroy(Pack *pack);

/* The file of the shipped or installed pack with this id, which is its file's stem. */
char *pack_path(const char *id);

/* The files of the shipped pack and then of the player's own. */
FileList pack_list(void);

/* Starts a constellation. False if there are too many. */
bool pack_add_constellation(Pack *pack, const char *name);

/* Whether a name is of a-z, 0-9, - and _, and short enough for a level. */
bool pack_is_level_name(const char *name);

/* Appends a level, in a new constellation if the last is full. NULL if the pack is full, or the
 * name is taken or no level's. */
PackLevel *pack_add_level(Pack *pack, const char *name);

/* The level with this name, or NO_LEVEL. */
int pack_find(const Pack *pack, const char *name);

/* A level's map, with the level's scenario laid over its own. NULL on error. */
Map *pack_level_map(const Pack *pack, int level, Error *error);

/* Checks every map, and puts those that are not shipped into the pack, so that it can travel. */
bool pack_gather(Pack *pack, Error *error);

/* From and to its file, in pack_file.c. Reading opens none of its maps, and gives NULL on error. */
Pack *pack_parse(const char *text, size_t size, const char *file, Error *error);
Pack *pack_load(const char *path, Error *error);

/* The text of its file, as a new string. */
char *pack_write(const Pack *pack);
