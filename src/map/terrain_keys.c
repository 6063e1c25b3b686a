#include "map/terrain_keys.h"

#include "sim/terrain/terrain.h"

enum { LARGEST_NOVA = 3 * WORLD_LIMIT, MOST_POINTS = 1000000000 };

// clang-format off
#define PLACE(name) {name, KEY_REQUIRED, -WORLD_LIMIT, WORLD_LIMIT, 0}
#define ENDS PLACE("x1"), PLACE("y1"), PLACE("x2"), PLACE("y2")
#define SHIFT [PIECE_SHIFT] = {"shift", KEY_NUMBER, -LONGEST_PERIOD, LONGEST_PERIOD, 0}
#define COPY [PIECE_COPY] = {"copy", KEY_FLAG, 0, 1, 1}

const PieceRules piece_rules[PIECE_KINDS] = {
    {"wall", MAX_WALLS, {
        ENDS,
        [PIECE_OPEN] = {"open", KEY_OPTIONAL, SHORTEST_OPENING, LONGEST_PERIOD, 0},
        [PIECE_SHUT] = {"shut", KEY_OPTIONAL, 1, LONGEST_PERIOD, 0},
        SHIFT, COPY}},
    {"wormhole", MAX_WORMHOLES, {ENDS, COPY}},
    {"nova", MAX_NOVAS, {
        PLACE("x"), PLACE("y"),
        [PIECE_RADIUS] = {"radius", KEY_REQUIRED, 1, LARGEST_NOVA, 0},
        [PIECE_EVERY] = {"every", KEY_NUMBER, 1, LONGEST_PERIOD, 32},
        [PIECE_KILLS] = {"kills", KEY_NUMBER, 0, 100, 100},
        [PIECE_EMPTIES] = {"empties", KEY_FLAG, 0, 1, 0},
        SHIFT, COPY}},
};
// clang-format on

const KeyRule extra_rules[EXTRA_KEYS] = {
    {"orbit", KEY_OPTIONAL, -LONGEST_PERIOD, LONGEST_PERIOD, 0},
    {"orbit_x", KEY_NUMBER, -WORLD_LIMIT, WORLD_LIMIT, 0},
    {"orbit_y", KEY_NUMBER, -WORLD_LIMIT, WORLD_LIMIT, 0},
    {"crown", KEY_FLAG, 0, 1, 0},
};

const KeyRule polar_rules[POLAR_KEYS] = {
    {"radius", KEY_REQUIRED, 0, WORLD_LIMIT * 3 / 2, 0},
    {"angle", KEY_REQUIRED, -720, 720, 0},
};

const KeyRule points_rule = {"points", KEY_OPTIONAL, 1, MOST_POINTS, 0};
