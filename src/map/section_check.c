#include "map/section_check.h"

#include <stdlib.h>

#include "map/design_keys.h"

static void check_values(Problems *problems, const DesignStar *star) {
    int level_line = star->remarks.lines[STAR_LEVEL];
    if (star->owner && star->level == 0) {
        problems_error(problems, level_line, "an owned star has level 0; make it 1 or more");
    } else if (!star->owner && star->level > 0) {
        problems_error(problems, level_line,
                       "an empty star has level %d; give it an owner, or set max_level instead",
                       star->level);
    } else if (star->level > star->max_level) {
        problems_error(problems, level_line,
                       "level %d is above this star's max_level of %d; lower it or raise max_level",
                       star->level, star->max_level);
    }
    if (!star->owner && star->troops > 0) {
        problems_error(problems, star->remarks.lines[STAR_TROOPS],
                       "an empty star has troops; give it an owner or remove them");
    }
}

/* False, with an error, if a section lacks this key. */
static bool check_given(const KeyTable *table, int key, const char *name, const Remarks *remarks,
                        Problems *problems) {
    const char *word = table->rules[key].name;
    if (!remarks->lines[key]) {
        problems_error(problems, remarks->line,
                       "%s `%.*s` has no %s; add a line such as `%s = 300`", table->heading,
                       QUOTE(name), word, word);
    }
    return remarks->lines[key] != 0;
}

static bool check_pair(const DesignStar *star, int first, Problems *problems) {
    bool given = check_given(&star_table, first, star->name, &star->remarks, problems);
    return check_given(&star_table, first + 1, star->name, &star->remarks, problems) && given;
}

static bool place_by_angle(DesignStar *star, Problems *problems) {
    const int *lines = star->remarks.lines;
    if (lines[STAR_X] || lines[STAR_Y]) {
        problems_error(problems, max_i32(lines[STAR_RADIUS], lines[STAR_ANGLE]),
                       "star `%.*s` is placed twice; give x and y, or radius and angle",
                       QUOTE(star->name));
        return false;
    }
    if (!check_pair(star, STAR_RADIUS, problems)) {
        return false;
    }
    Point at = design_polar_place(star);
    if (abs(at.x) > WORLD_LIMIT || abs(at.y) > WORLD_LIMIT) {
        problems_error(problems, lines[STAR_RADIUS],
                       "star `%.*s` lies at %d, %d; lower its radius until both are within %d",
                       QUOTE(star->name), at.x, at.y, WORLD_LIMIT);
        return false;
    }
    star->x = at.x;
    star->y = at.y;
    return true;
}

void section_finish_star(DesignStar *star, bool garbled, Problems *problems) {
    const int *lines = star->remarks.lines;
    if (!lines[STAR_LEVEL]) {
        star->level = star->owner != 0;
    }
    bool polar = lines[STAR_RADIUS] || lines[STAR_ANGLE];
    bool placed = polar ? place_by_angle(star, problems) : check_pair(star, STAR_X, problems);
    star->unreadable |= !placed;
    if (!garbled) {
        check_values(problems, star);
    }
}

void section_finish_piece(DesignPiece *piece, bool garbled, Problems *problems) {
    KeyTable table = piece_table(piece->kind);
    piece->unreadable |= garbled;
    for (int key = 0; key < PIECE_KEYS && !garbled; key++) {
        piece->unreadable |= table.rules[key].required &&
                             !check_given(&table, key, piece->name, &piece->remarks, problems);
    }
    if (!piece->unreadable && !piece->values[PIECE_OPEN] != !piece->values[PIECE_SHUT]) {
        bool opens = piece->values[PIECE_OPEN];
        problems_error(problems, piece->remarks.lines[opens ? PIECE_OPEN : PIECE_SHUT],
                       "a gate needs both open and shut; add a line such as `%s = 16`",
                       opens ? "shut" : "open");
        piece->unreadable = true;
    }
}
