#include "render/palette.h"

#include <assert.h>

static const Palette palettes[PALETTE_COUNT] = {
    {"aurora",
     "Aurora",
     {{0.55f, 0.6f, 0.7f, 1}, {0.2f, 0.66f, 1, 1}, {1, 0.74f, 0.18f, 1}, {1, 0.22f, 0.42f, 1}},
     {"Nobody", "Blue", "Gold", "Rose"}},
    {"contrast",
     "High contrast",
     {{0.5f, 0.52f, 0.56f, 1}, {0.22f, 0.48f, 1, 1}, {1, 0.5f, 0, 1}, {0.95f, 1, 0.95f, 1}},
     {"Nobody", "Blue", "Orange", "White"}},
    {"primary",
     "Primary",
     {{0.55f, 0.6f, 0.7f, 1}, {0.25f, 0.55f, 1, 1}, {1, 0.28f, 0.2f, 1}, {0.3f, 0.95f, 0.35f, 1}},
     {"Nobody", "Blue", "Red", "Green"}},
    {"nebula",
     "Nebula",
     {{0.58f, 0.58f, 0.68f, 1}, {0.15f, 0.95f, 0.8f, 1}, {0.66f, 0.38f, 1, 1}, {1, 0.5f, 0.22f, 1}},
     {"Nobody", "Teal", "Violet", "Ember"}},
};

const Palette *palette_get(int index) {
    assert(index >= 0 && index < PALETTE_COUNT);
    return &palettes[index];
}

Colour look_colour(Look look, int faction) {
    assert(faction >= 0 && faction < FACTION_SLOTS);
    return palette_get(look.palette)->factions[faction];
}

const char *look_faction_name(Look look, int faction) {
    assert(faction >= 0 && faction < FACTION_SLOTS);
    return palette_get(look.palette)->faction_names[faction];
}
