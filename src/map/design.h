/* A map as its author wrote it: one sector of stars and terrain, a symmetry, and the comments. The
 * reader, the writer, the generator, the importer and the editor all work on a Design; layout.h
 * turns it into the stars of a match. Start from design_new(). */
#pragma once

#include <stddef.h>

#include "map/comments.h"
#include "map/piece_keys.h"
#include "map/scenario.h"
#include "map/symmetry.h"

enum { MAP_FORMAT = 2, MAP_SIZE_LIMIT = 1 << 20, DEFAULT_MAX_LEVEL = 2, MOST_POINTS = 1000000000 };

/* The keys of [map] and of a [star], in the order they are written. */
enum {
    MAP_VERSION,
    MAP_NAME,
    MAP_AUTHOR,
    MAP_ABOUT,
    MAP_SYMMETRY,
    MAP_POINTS,
    MAP_SCENARIO,
    MAP_KEYS = MAP_SCENARIO + SCENARIO_KEYS,
};
enum {
    STAR_RADIUS,
    STAR_ANGLE,
    STAR_X,
    STAR_Y,
    STAR_OWNER,
    STAR_LEVEL,
    STAR_MAX_LEVEL,
    STAR_TROOPS,
    STAR_ORBIT,
    STAR_ORBIT_X,
    STAR_ORBIT_Y,
    STAR_CROWN,
    STAR_COPY,
    STAR_KEYS,
};

typedef struct DesignStar {
    char *name;
    int32_t x, y;          /* in whole units */
    int32_t radius, angle; /* as typed in place of x and y; written while they give those */
    int32_t owner, level, max_level, troops;
    int32_t orbit, orbit_x, orbit_y; /* the beats of a turn or 0, and its centre */
    bool crown, copy;
    bool unreadable; /* the reader has reported its place, so the layout leaves it out */
    Remarks remarks;
} DesignStar;

typedef struct DesignPiece {
    PieceKind kind;
    char *name;
    int32_t values[PIECE_KEYS]; /* places in whole units; 0 for a key that its kind lacks */
    bool unreadable;
    Remarks remarks;
} DesignPiece;

typedef struct Design {
    char *name, *author, *about; /* never NULL */
    Symmetry symmetry;
    int32_t points; /* that win the match, or 0 */
    Scenario scenario;
    DesignStar *stars;
    int count, capacity;
    DesignPiece *pieces;
    int piece_count, piece_capacity;

    /* Of the text that it was read from. */
    Remarks remarks;
    char *last_comments;  /* those after the last key, or NULL */
    OldEncoding encoding; /* layout_make warns of it */
    bool dropped_quotes;  /* design_read_stored would read it otherwise */
    bool unreadable;      /* the reader may have missed an owner, so factions are not counted */
} Design;

/* A design with no name and no stars. */
Design design_new(void);
Design design_copy(const Design *design);
void design_free(Design *design);

/* Reads as much as it can, and lists what it cannot in `problems`, which starts empty. Where the
 * stars stand is not checked here: layout_make does that. */
Design design_read(const char *text, size_t size, Problems *problems);

/* The same for the map inside a replay or save, where quotes in names are part of them. */
Design design_read_stored(const char *text, size_t size, Problems *problems);

/* Tidy text, as a new string: one key a line in a fixed order, no defaults, every comment kept. */
char *design_write(const Design *design);

/* Appends an empty star with default values. If `name` is taken, a number is added to it. The
 * result is valid until the next star is added or removed. */
DesignStar *design_add(Design *design, const char *name, int32_t x, int32_t y);

/* A place to the nearest whole units, as a file holds it. */
Point design_whole_units(Point at);

/* Where a star's radius and angle put it, in whole units. */
Point design_polar_place(const DesignStar *star);

/* Removes a star, and with it the comments that touch it. */
void design_remove(Design *design, int index);

/* The index of the star with this name, or -1. */
int design_find(const Design *design, const char *name);

/* The same three for pieces. Each kind has names of its own. */
DesignPiece *design_add_piece(Design *design, PieceKind kind, const char *name);
void design_remove_piece(Design *design, int index);
int design_find_piece(const Design *design, PieceKind kind, const char *name);

int design_count_pieces(const Design *design, PieceKind kind);

/* Replaces the name, author or about with one trimmed line of valid text. */
void design_set_text(char **field, const char *text);
