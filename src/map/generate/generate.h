/* Random maps: symmetric, valid, and with several fronts. The same recipe gives the same map on
 * every machine. */
#pragma once

#include "map/map.h"

enum { GENERATE_LEAST_STARS = 10, GENERATE_MOST_STARS = 400 };
enum { GENERATE_SMALL = 13, GENERATE_MEDIUM = 24, GENERATE_LARGE = 48, GENERATE_HUGE = 100 };

typedef struct Recipe {
    uint64_t seed;
    int stars;         /* about this many, copies included; 0 leaves it to the seed */
    Symmetry symmetry; /* SYMMETRY_NONE leaves it to the seed, which picks one for three factions */
    bool terrain;      /* the same stars, with some kinds of terrain among them */
} Recipe;

Design generate_design(Recipe recipe);

/* The same, ready to play. It cannot fail. */
Map *generate_map(Recipe recipe);

/* Whether some recipe gives exactly this text. */
bool generate_made(const char *text);
