/* A thing is a star or a piece of terrain. The editor selects, moves, copies and mirrors both
 * alike, and this is where it finds them alike: each has one index, a name and two ends. */
#pragma once

#include "map/layout.h"

/* The design's stars count from 0, and its pieces from FIRST_PIECE. */
enum {
    NO_THING = -1,
    FIRST_PIECE = MAX_STARS,
    MOST_THINGS = FIRST_PIECE + MAX_WALLS + MAX_WORMHOLES + MAX_NOVAS,
};

/* The kinds of thing are the kinds of piece, and this. */
enum { KIND_STAR = PIECE_KINDS, THING_KINDS };

/* A thing as one of its images shows it. */
typedef struct Thing {
    int index, image;
    int32_t kind;
    const char *name;           /* the design's own */
    bool copy;                  /* false if it is free of the symmetry */
    Point ends[2];              /* both are the place of a star or a nova */
    StarSetup star;             /* zeroes for a piece */
    int32_t values[PIECE_KEYS]; /* zeroes for a star */
} Thing;

/* The index that follows another, or with NO_THING the first. NO_THING follows the last. */
int thing_after(const Design *design, int index);

/* One image of a thing, whether or not the layout would make it. */
Thing thing_of(const Design *design, int index, int image);

/* 2 for a wall or a wormhole, and 1 for the rest. */
int thing_end_count(const Thing *thing);

/* How many of a kind a map holds, copies included. */
int thing_limit(int kind);

/* Moves a thing so that this image has its `ends`, and a star's the centre of its orbit. */
void thing_put(Design *design, const Thing *thing);

/* Adds a thing that is like this image, with a number after its name if that is taken. Returns its
 * index. */
int thing_add(Design *design, const Thing *like);

/* Those that follow it, among the stars or among the pieces, move down by one. */
void thing_remove(Design *design, int index);

/* Ties it to the symmetry, or sets it free. */
void thing_set_copy(Design *design, int index, bool copy);

/* False if the name is empty, taken or not fit for a heading. */
bool thing_rename(Design *design, int index, const char *name);
