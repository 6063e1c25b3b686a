/* Colours: the interface's own, and the palettes that tell the factions apart. */
#pragma once

#include <stdbool.h>

#include "sim/rules.h"

/* Each part runs from 0 to 1; `a` is opacity, or for light its strength. */
typedef struct Colour {
    float r, g, b, a;
} Colour;

#define COLOUR_WHITE ((Colour){1, 1, 1, 1})
#define COLOUR_SKY ((Colour){0.012f, 0.016f, 0.04f, 1})
#define COLOUR_PANEL ((Colour){0.035f, 0.05f, 0.1f, 0.88f})
#define COLOUR_EDGE ((Colour){0.55f, 0.68f, 1, 0.2f})
#define COLOUR_TEXT ((Colour){0.9f, 0.93f, 1, 1})
#define COLOUR_TEXT_DIM ((Colour){0.56f, 0.62f, 0.76f, 1})
#define COLOUR_ACCENT ((Colour){0.4f, 0.78f, 1, 1})
#define COLOUR_WARNING ((Colour){1, 0.5f, 0.38f, 1})

typedef struct Palette {
    const char *key;                /* as the settings store it */
    const char *name;               /* as the player reads it */
    Colour factions[FACTION_SLOTS]; /* 0 is for empty stars */
    const char *faction_names[FACTION_SLOTS];
} Palette;

enum { PALETTE_COUNT = 4 };

/* The player's choices about how a match looks. All zeroes is the default. */
typedef struct Look {
    int palette;
    bool marks; /* give each faction a shape as well as a colour */
    bool reduced_flashing;
} Look;

/* Palette 0, the default, is safe for every common kind of colour blindness. */
const Palette *palette_get(int index);

/* The colour of a faction, or with 0 of an empty star. */
Colour look_colour(Look look, int faction);

/* What to call a faction: the name of its colour, such as "Blue". */
const char *look_faction_name(Look look, int faction);

/* The same colour with its opacity multiplied. */
static inline Colour colour_fade(Colour colour, float opacity) {
    colour.a *= opacity;
    return colour;
}

/* A richer shade, for the faint outskirts of a light, where the plain colour would look grey. */
static inline Colour colour_deepen(Colour colour) {
    return (Colour){colour.r * colour.r, colour.g * colour.g, colour.b * colour.b, colour.a};
}

static inline Colour colour_mix(Colour from, Colour to, float share) {
    return (Colour){from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                    from.b + (to.b - from.b) * share, from.a + (to.a - from.a) * share};
}
