/* Where this frame has put what a player needs: words, controls and stars. Whatever floats over a
 * screen, such as a toast or the forecast, asks here for a place where it covers none of them. */
#pragma once

#include "render/geometry.h"

typedef enum FootprintKind {
    FOOTPRINT_TEXT,
    FOOTPRINT_CUT_TEXT, /* of which some is lost to an ellipsis or a clip */
    FOOTPRINT_CONTROL,
    FOOTPRINT_STAR,  /* or any other part of the map that matters */
    FOOTPRINT_SHEET, /* something that floats, or a panel over the map */
    FOOTPRINT_TOAST, /* as it lay in the last frame */
} FootprintKind;

typedef struct Footprint {
    Box box;
    FootprintKind kind;
} Footprint;

/* Start from zero, and set `count` to zero to start again. */
typedef struct Footprints {
    Footprint *items;
    int count, capacity;
} Footprints;

/* Does nothing to NULL. */
void footprints_add(Footprints *footprints, Box box, FootprintKind kind);

/* Forgets what lies under a sheet that the player has asked for. */
void footprints_hide(Footprints *footprints, Box sheet);

/* A place for something that floats, and how bad it is: 0 if it is where it was wanted, and clear.
 */
typedef struct Berth {
    Box box;
    float cost;
} Berth;

/* The clear place inside `within` that is nearest to `wanted`, and of its size; or if there is
 * none, the one that covers least. Only what `shuns_toasts` minds them. */
Berth footprints_find_berth(const Footprints *footprints, Box within, Box wanted,
                            bool shuns_toasts);
