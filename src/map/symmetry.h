/* The symmetries of a map. Each has a few images of a star, in the order that gives stars their
 * ids: the star itself, its turns, its mirror image and that image's turns. The arithmetic is
 * integer, because a replay embeds its map and must find the same stars on every machine. */
#pragma once

#include <stdbool.h>

#include "sim/fixed.h"

typedef enum Symmetry {
    SYMMETRY_NONE,
    SYMMETRY_MIRROR,
    SYMMETRY_ROTATE2,
    SYMMETRY_ROTATE3,
    SYMMETRY_KALEIDOSCOPE,
    SYMMETRY_COUNT,
} Symmetry;

enum { MAX_IMAGES = 6 };

/* The word that a map file uses. */
const char *symmetry_name(int symmetry);

/* How many images a star has, itself included. */
int symmetry_images(Symmetry symmetry);

/* How many factions the symmetry gives equal seats: 2 or 3, or 0 for none. */
int symmetry_seats(Symmetry symmetry);

/* Where an image of a point lies. */
Point symmetry_point(Symmetry symmetry, int image, Point at);

/* Who owns that image of a star. */
int symmetry_owner(Symmetry symmetry, int image, int owner);

/* Whether that image is a reflection, in which an orbit turns the other way. */
bool symmetry_reflects(Symmetry symmetry, int image);

/* The image that undoes `image`. */
int symmetry_inverse(Symmetry symmetry, int image);
