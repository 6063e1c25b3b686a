/* The maps that a skirmish offers: a random one, the player's own, and then the shipped ones from
 * small to large. */
#pragma once

#include "map/map.h"

enum { ATLAS_RANDOM = 0 };

typedef struct AtlasPage {
    Map *map;      /* NULL if it needs mending */
    char *problem; /* its first error, if so */
    char *path;    /* "" for the random map */
    char *key;     /* to remember it by: its file's name, after "own/" for the player's */
    char *label;   /* the player's own go by their files, since two may share a name */
    bool own;
} AtlasPage;

typedef struct Atlas {
    AtlasPage *pages;
    int count;
} Atlas;

Atlas atlas_load(void);
void atlas_free(Atlas *atlas);

/* Makes the random map another one. */
void atlas_shuffle(Atlas *atlas);

/* The page with this key, or ATLAS_RANDOM. */
int atlas_find(const Atlas *atlas, const char *key);
