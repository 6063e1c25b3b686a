/* The maps that a skirmish offers: a random one, the player's own, and then the shipped ones from
 * small to large. */
#pragma once

#include "map/generate/generate.h"

enum { MAP_LIST_RANDOM = 0 };

typedef struct MapListEntry {
    Map *map;      /* NULL if it needs mending */
    char *problem; /* its first error, if so */
    char *path;    /* "" for the random map */
    char *key;     /* to remember it by: its file's name, after "own/" for the player's */
    char *label;   /* the player's own go by their files, since two may share a name */
    bool own;
} MapListEntry;

typedef struct MapList {
    MapListEntry *entries;
    int count;
} MapList;

MapList map_list_load(void);
void map_list_free(MapList *maps);

/* Makes the random map another one. */
void map_list_shuffle(MapList *maps);
void map_list_generate(MapList *maps, Recipe recipe);

/* The page with this key, or MAP_LIST_RANDOM. */
int map_list_find(const MapList *maps, const char *key);
