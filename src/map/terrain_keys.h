/* The keys that format 2 adds, as tables. The reader, the writer and the editor all follow them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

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

/* Those that a star gains. */
enum { EXTRA_ORBIT, EXTRA_ORBIT_X, EXTRA_ORBIT_Y, EXTRA_CROWN, EXTRA_KEYS };

/* Another way to place one. */
enum { POLAR_RADIUS, POLAR_ANGLE, POLAR_KEYS };

typedef enum KeyForm {
    KEY_NUMBER,
    KEY_REQUIRED,
    KEY_OPTIONAL, /* 0 stands for none, and is written so */
    KEY_FLAG,
} KeyForm;

typedef struct KeyRule {
    const char *name; /* NULL where a kind has no such key */
    KeyForm form;
    int32_t low, high, usual;
} KeyRule;

typedef struct PieceRules {
    const char *word; /* of its heading */
    int most;         /* on a map, copies included */
    KeyRule keys[PIECE_KEYS];
} PieceRules;

extern const PieceRules piece_rules[PIECE_KINDS];
extern const KeyRule extra_rules[EXTRA_KEYS];
extern const KeyRule polar_rules[POLAR_KEYS];
extern const KeyRule points_rule;
