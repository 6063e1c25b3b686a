#include "map/piece_keys.h"

#include <string.h>

#include "sim/terrain/terrain.h"

enum { LARGEST_NOVA = 3 * WORLD_LIMIT };

// clang-format off
#define KEY(key, name, kind, ...) \
    [key] = {name, kind, .offset = (key) * sizeof(int32_t), .size = sizeof(int32_t), __VA_ARGS__}
#define PLACE(key, name) KEY(key, name, &key_rounded, -WORLD_LIMIT, WORLD_LIMIT, .required = true)
#define ENDS PLACE(PIECE_X1, "x1"), PLACE(PIECE_Y1, "y1"), PLACE(PIECE_X2, "x2"), PLACE(PIECE_Y2, "y2")
#define SHIFT KEY(PIECE_SHIFT, "shift", &key_rounded, -LONGEST_PERIOD, LONGEST_PERIOD)
#define COPY KEY(PIECE_COPY, "copy", &key_flag, 0, 1, .usual = 1)

const PieceRules piece_rules[PIECE_KINDS] = {
    {"wall", MAX_WALLS, {
        ENDS,
        KEY(PIECE_OPEN, "open", &key_optional, SHORTEST_OPENING, LONGEST_PERIOD),
        KEY(PIECE_SHUT, "shut", &key_optional, 1, LONGEST_PERIOD),
        SHIFT, COPY}},
    {"wormhole", MAX_WORMHOLES, {ENDS, COPY}},
    {"nova", MAX_NOVAS, {
        PLACE(PIECE_X1, "x"), PLACE(PIECE_Y1, "y"),
        KEY(PIECE_RADIUS, "radius", &key_rounded, 1, LARGEST_NOVA, .required = true),
        KEY(PIECE_EVERY, "every", &key_rounded, 1, LONGEST_PERIOD, .usual = 32),
        KEY(PIECE_KILLS, "kills", &key_rounded, 0, 100, .usual = 100),
        KEY(PIECE_EMPTIES, "empties", &key_flag, 0, 1),
        SHIFT, COPY}},
};
// clang-format on

KeyTable piece_table(PieceKind kind) {
    return (KeyTable){piece_rules[kind].word, piece_rules[kind].keys, PIECE_KEYS};
}

bool piece_values_alike(const int32_t *a, const int32_t *b) {
    return memcmp(a + PIECE_RADIUS, b + PIECE_RADIUS, (PIECE_COPY - PIECE_RADIUS) * sizeof *a) == 0;
}
