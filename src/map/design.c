#include "map/design.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "sim/terrain/terrain.h"

static_assert(STAR_KEYS <= (int)MOST_REMARKED_KEYS && MAP_KEYS <= (int)MOST_REMARKED_KEYS &&
                  PIECE_KEYS <= (int)MOST_REMARKED_KEYS,
              "every key has room for its comments");

Design design_new(void) {
    return (Design){.name = text_copy(""), .author = text_copy(""), .about = text_copy("")};
}

Design design_copy(const Design *design) {
    Design copy = *design;
    copy.name = text_copy(design->name);
    copy.author = text_copy(design->author);
    copy.about = text_copy(design->about);
    copy.last_comments = design->last_comments ? text_copy(design->last_comments) : NULL;
    remarks_own(&copy.remarks);
    copy.capacity = design->count + 1;
    copy.stars = memory_new((size_t)copy.capacity, sizeof *copy.stars);
    for (int i = 0; i < design->count; i++) {
        copy.stars[i] = design->stars[i];
        copy.stars[i].name = text_copy(design->stars[i].name);
        remarks_own(&copy.stars[i].remarks);
    }
    copy.piece_capacity = design->piece_count + 1;
    copy.pieces = memory_new((size_t)copy.piece_capacity, sizeof *copy.pieces);
    for (int i = 0; i < design->piece_count; i++) {
        copy.pieces[i] = design->pieces[i];
        copy.pieces[i].name = text_copy(design->pieces[i].name);
        remarks_own(&copy.pieces[i].remarks);
    }
    return copy;
}

static void free_star(DesignStar *star) {
    free(star->name);
    remarks_free(&star->remarks);
}

static void free_piece(DesignPiece *piece) {
    free(piece->name);
    remarks_free(&piece->remarks);
}

void design_free(Design *design) {
    for (int i = 0; i < design->count; i++) {
        free_star(&design->stars[i]);
    }
    for (int i = 0; i < design->piece_count; i++) {
        free_piece(&design->pieces[i]);
    }
    remarks_free(&design->remarks);
    free(design->pieces);
    free(design->stars);
    free(design->name);
    free(design->author);
    free(design->about);
    free(design->last_comments);
    *design = (Design){0};
}

/* Stars, and each kind of piece, have names of their own. */
enum { STARS = -1 };

static int count_named(const Design *design, int kind) {
    return kind == STARS ? design->count : design->piece_count;
}

/* NULL for a piece of another kind. */
static const char *name_at(const Design *design, int kind, int index) {
    if (kind == STARS) {
        return design->stars[index].name;
    }
    return (int)design->pieces[index].kind == kind ? design->pieces[index].name : NULL;
}

static int find(const Design *design, int kind, const char *name) {
    for (int i = 0; i < count_named(design, kind); i++) {
        const char *other = name_at(design, kind, i);
        if (other && strcmp(other, name) == 0) {
            return i;
        }
    }
    return -1;
}

int design_find(const Design *design, const char *name) {
    return find(design, STARS, name);
}

int design_find_piece(const Design *design, PieceKind kind, const char *name) {
    return find(design, (int)kind, name);
}

int design_count_pieces(const Design *design, PieceKind kind) {
    int count = 0;
    for (int i = 0; i < design->piece_count; i++) {
        count += design->pieces[i].kind == kind;
    }
    return count;
}

/* "outpost 2" is followed by "outpost 3", not by "outpost 2 2". */
static char *unused_name(const Design *design, int kind, const char *name) {
    if (find(design, kind, name) < 0) {
        return text_copy(name);
    }
    const char *space = strrchr(name, ' ');
    int64_t number = 1;
    bool numbered = space && text_number(space + 1, 1, 9999, &number);
    char *stem =
        numbered ? text_format("%.*s", (int)(space + 1 - name), name) : text_format("%s ", name);
    for (int i = 0; i < count_named(design, kind); i++) {
        const char *other = name_at(design, kind, i);
        if (other && strncmp(other, stem, strlen(stem)) == 0) {
            text_number(other + strlen(stem), number, 999999, &number);
        }
    }
    for (;;) {
        char *candidate = text_format("%s%d", stem, (int)++number);
        if (find(design, kind, candidate) < 0) {
            free(stem);
            return candidate;
        }
        free(candidate);
    }
}

DesignStar *design_add(Design *design, const char *name, int32_t x, int32_t y) {
    DesignStar star = {unused_name(design, STARS, name), x, y, .max_level = DEFAULT_MAX_LEVEL,
                       .copy = true};
    design->stars =
        memory_reserve(design->stars, &design->capacity, design->count + 1, sizeof star);
    design->stars[design->count] = star;
    return &design->stars[design->count++];
}

Point design_whole_units(Point at) {
    return (Point){(at.x + (at.x < 0 ? -UNIT : UNIT) / 2) / UNIT,
                   (at.y + (at.y < 0 ? -UNIT : UNIT) / 2) / UNIT};
}

/* An orbit of 360 beats turns a degree a beat, and does so alike on every machine. */
Point design_polar_place(const DesignStar *star) {
    Point at = orbit_place((Orbit){.beats = 360}, (Point){star->radius * UNIT, 0},
                           star->angle * TICKS_PER_BEAT);
    return design_whole_units(at);
}

DesignPiece *design_add_piece(Design *design, PieceKind kind, const char *name) {
    DesignPiece piece = {.kind = kind, .name = unused_name(design, (int)kind, name)};
    KeyTable table = piece_table(kind);
    key_table_reset(&table, piece.values);
    design->pieces = memory_reserve(design->pieces, &design->piece_capacity,
                                    design->piece_count + 1, sizeof piece);
    design->pieces[design->piece_count] = piece;
    return &design->pieces[design->piece_count++];
}

/* The comments above a piece, or those at the end if there is no such piece. */
static char **comments_before(Design *design, int piece) {
    return piece < design->piece_count ? &design->pieces[piece].remarks.heading.above
                                       : &design->last_comments;
}

void design_remove(Design *design, int index) {
    DesignStar *star = &design->stars[index];
    comments_bequeath(star->remarks.heading.above, index + 1 < design->count
                                                       ? &star[1].remarks.heading.above
                                                       : comments_before(design, 0));
    free_star(star);
    design->count--;
    memmove(star, star + 1, (size_t)(design->count - index) * sizeof *star);
}

void design_remove_piece(Design *design, int index) {
    DesignPiece *piece = &design->pieces[index];
    comments_bequeath(piece->remarks.heading.above, comments_before(design, index + 1));
    free_piece(piece);
    design->piece_count--;
    memmove(piece, piece + 1, (size_t)(design->piece_count - index) * sizeof *piece);
}

void design_set_text(char **field, const char *text) {
    char *line = ini_text_one_line(text);
    free(*field);
    *field = line;
}
