/* The kinds of terrain and their keys. The reader, the writer and the editor all follow them. */
#pragma once

#include "base/key_table.h"

/* A piece is terrain with a section of its own. A gate is a wall with a timetable. */
typedef enum PieceKind { PIECE_WALL, PIECE_WORMHOLE, PIECE_NOVA, PIECE_KINDS } PieceKind;

/* The keys of a piece, in the order they are written. A nova's x and y are the first two. */
enum {
    PIECE_X1,
    PIECE_Y1,
    PIECE_X2,
    PIECE_Y2,
    PIECE_RADIUS,
    PIECE_OPEN,
    PIECE_SHUT,
    PIECE_EVERY,
    PIECE_SHIFT,
    PIECE_KILLS,
    PIECE_EMPTIES,
    PIECE_COPY,
    PIECE_KEYS,
};

typedef struct PieceRules {
    const char *word; /* of its heading */
    int most;         /* on a map, copies included */
    KeyRule keys[PIECE_KEYS];
} PieceRules;

extern const PieceRules piece_rules[PIECE_KINDS];

/* Its record is an array of PIECE_KEYS values. */
KeyTable piece_table(PieceKind kind);

/* Whether two pieces of one kind differ only in place, or in being copied. */
bool piece_values_alike(const int32_t *a, const int32_t *b);
