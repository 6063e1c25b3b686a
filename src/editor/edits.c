#include "editor/edits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/piece_edits.h"
#include "map/track.h"

enum { HOME_TROOPS = 100, NEW_POINTS = 600, NEW_ORBIT = 100 * UNIT, PHRASE = 16 };

#define NEW_STAR "field"

// NOLINTBEGIN(bugprone-macro-parentheses): `i` is declared here
#define EACH_SELECTED(draft, i)                                                                    \
    for (int i = 0; (i) < (draft)->design.count; (i)++)                                            \
        if ((draft)->grips[i] != UNSELECTED)
// NOLINTEND(bugprone-macro-parentheses)

static void set_place(DesignStar *star, Point at) {
    star->x = draft_units(at.x);
    star->y = draft_units(at.y);
}

static void set_pivot(DesignStar *star, Point at) {
    star->extras[EXTRA_ORBIT_X] = draft_units(at.x);
    star->extras[EXTRA_ORBIT_Y] = draft_units(at.y);
}

static DesignStar *add_like(Design *design, const char *name, StarSetup setup, bool copy) {
    DesignStar *star = design_add(design, name, 0, 0);
    set_place(star, setup.at);
    star->owner = setup.owner;
    star->level = setup.level;
    star->max_level = setup.max_level;
    star->troops = setup.troops;
    star->copy = copy;
    star->extras[EXTRA_ORBIT] = setup.orbit.beats;
    star->extras[EXTRA_CROWN] = setup.crown;
    set_pivot(star, setup.orbit.centre);
    return star;
}

static void remove_star(Draft *draft, int index) {
    design_remove(&draft->design, index);
    memmove(&draft->grips[index], &draft->grips[index + 1],
            (size_t)(draft->design.count - index) * sizeof *draft->grips);
    draft->grips[draft->design.count] = UNSELECTED;
}

bool edit_place(Draft *draft, Point at) {
    if (draft->layout.count >= MAX_STARS) {
        return false;
    }
    draft_deselect(draft);
    draft->grips[draft->design.count] = 0;
    set_place(design_add(&draft->design, NEW_STAR, 0, 0), at);
    edit_settle(draft);
    return true;
}

/* The nearest point to `to` that is its own copy in every way that `was` is. */
static Point keep_single(Symmetry symmetry, Point was, Point to) {
    Point sum = {0, 0};
    int count = 0;
    for (int image = 0; image < symmetry_images(symmetry); image++) {
        if (point_distance(symmetry_point(symmetry, image, was), was) <= MERGE_DISTANCE * UNIT) {
            Point copy = symmetry_point(symmetry, image, to);
            sum = (Point){sum.x + copy.x, sum.y + copy.y};
            count++;
        }
    }
    return (Point){sum.x / max_i32(count, 1), sum.y / max_i32(count, 1)};
}

static void put_grabbed(Draft *draft, int star, Point to) {
    Symmetry symmetry = draft->design.symmetry;
    set_place(&draft->design.stars[star],
              symmetry_point(symmetry, symmetry_inverse(symmetry, draft->grips[star]), to));
}

/* In a group, a star at the centre stays there and one on an axis slides along it. */
static void move_star(Draft *draft, int star, Point was, Point to, bool group) {
    bool single = group && draft->design.stars[star].copy;
    put_grabbed(draft, star, single ? keep_single(draft->design.symmetry, was, to) : to);
}

void edit_move_from(Draft *draft, const Point *from, Point by) {
    bool group = draft_selection_size(draft) > 1;
    EACH_SELECTED(draft, i) {
        move_star(draft, i, from[i], point_plus(from[i], by), group);
    }
    draft_touch(draft);
}

static void put_pivot(Draft *draft, int star, Point to) {
    Symmetry symmetry = draft->design.symmetry;
    set_pivot(&draft->design.stars[star],
              symmetry_point(symmetry, symmetry_inverse(symmetry, draft->grips[star]), to));
}

/* An orbit round the map's centre stays there. Any other goes along, unless `pinned`. */
static void move(Draft *draft, Motion motion, bool pinned) {
    bool group = draft_selection_size(draft) > 1;
    EACH_SELECTED(draft, i) {
        StarSetup star = draft_grabbed(draft, i);
        Point pivot = star.orbit.centre, to = motion_apply(motion, pivot);
        move_star(draft, i, star.at, motion_apply(motion, star.at), group);
        if (!pinned && (pivot.x || pivot.y)) {
            bool single = group && draft->design.stars[i].copy;
            put_pivot(draft, i, single ? keep_single(draft->design.symmetry, pivot, to) : to);
        }
    }
    pieces_move(draft, motion, group);
    draft_touch(draft);
}

void edit_move(Draft *draft, Point by) {
    move(draft, (Motion){1, 0, by}, draft_selection_size(draft) == 1);
}

void edit_drag(Draft *draft, Point by) {
    draft_rewind(draft);
    edit_move(draft, by);
}

void edit_swing(Draft *draft, double degrees, double stretch) {
    double angle = degrees * M_PI / 180;
    move(draft, (Motion){stretch * cos(angle), stretch * sin(angle), {0, 0}}, false);
}

void edit_settle(Draft *draft) {
    Symmetry symmetry = draft->design.symmetry;
    EACH_SELECTED(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        for (int turn = 1; turn < 3 && symmetry == SYMMETRY_KALEIDOSCOPE && star->copy; turn++) {
            StarSetup turned = layout_image(symmetry, star, turn);
            if (star->x != 0 && !turned.orbit.beats && abs(turned.at.x) <= UNIT) {
                Point held = draft_grabbed(draft, i).at;
                set_place(star, (Point){0, turned.at.y});
                star->owner = turned.owner;
                for (int image = 0; image < 3; image++) {
                    if (point_distance(layout_image(symmetry, star, image).at, held) <=
                        SAME_PLACE) {
                        draft->grips[i] = image;
                    }
                }
            }
        }
    }
    draft_touch(draft);
}

static int crowding(const Draft *draft, Point by) {
    int count = 0;
    EACH_SELECTED(draft, i) {
        Point at = draft_grabbed(draft, i).at;
        for (int id = 0; id < draft->layout.count; id++) {
            count += layout_crowded((Point){at.x + by.x, at.y + by.y}, draft->layout.stars[id].at);
        }
    }
    return count;
}

bool edit_duplicate(Draft *draft) {
    static const Point ways[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    int count = draft->design.count;
    if (draft->layout.count + draft_selected_count(draft) > MAX_STARS ||
        !pieces_can_double(draft)) {
        return false;
    }
    Point by = {0};
    for (int i = 0, least = INT32_MAX; i < 3 * COUNT_OF(ways) && least > 0; i++) {
        int32_t step = (1 + i / COUNT_OF(ways)) * 200 * UNIT;
        Point trial = {ways[i % COUNT_OF(ways)].x * step, ways[i % COUNT_OF(ways)].y * step};
        int crowded = crowding(draft, trial);
        by = crowded < least ? trial : by;
        least = min_i32(least, crowded);
    }
    for (int i = 0; i < count; i++) {
        if (draft->grips[i] != UNSELECTED) {
            const DesignStar *star = &draft->design.stars[i];
            StarSetup setup = draft_grabbed(draft, i);
            setup.at = point_plus(setup.at, by);
            if (setup.orbit.centre.x || setup.orbit.centre.y) {
                setup.orbit.centre = point_plus(setup.orbit.centre, by);
            }
            draft->grips[draft->design.count] = 0;
            add_like(&draft->design, star->name, setup, star->copy);
            draft->grips[i] = UNSELECTED;
        }
    }
    pieces_duplicate(draft, by);
    draft_touch(draft);
    return true;
}

/* Points come with the first crown and go with the last. */
static void settle_points(Draft *draft) {
    int32_t *points = &draft->design.points;
    *points = !draft_has_crown(draft) ? 0 : *points ? *points : NEW_POINTS;
}

void edit_delete(Draft *draft) {
    for (int i = draft->design.count - 1; i >= 0; i--) {
        if (draft->grips[i] != UNSELECTED) {
            remove_star(draft, i);
        }
    }
    pieces_delete(draft);
    settle_points(draft);
    draft_touch(draft);
}

/* A map's first owned star is a home, and starts with troops enough to build. */
void edit_set_owner(Draft *draft, int owner) {
    Symmetry symmetry = draft->design.symmetry;
    int32_t troops = HOME_TROOPS;
    for (int id = 0; id < draft->layout.count; id++) {
        troops = draft->layout.stars[id].owner == owner ? 0 : troops;
    }
    EACH_SELECTED(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        if (owner && troops && strncmp(star->name, NEW_STAR, strlen(NEW_STAR)) == 0 &&
            design_find(&draft->design, "home") < 0) {
            design_set_text(&star->name, "home");
        }
        star->troops = !owner ? 0 : star->owner ? star->troops : troops;
        star->level = owner ? max_i32(star->level, 1) : 0;
        star->owner = symmetry_owner(symmetry, symmetry_inverse(symmetry, draft->grips[i]), owner);
    }
    draft_touch(draft);
}

void edit_set_level(Draft *draft, int level) {
    EACH_SELECTED(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        star->level = star->owner ? clamp_i32(level, 1, MAX_LEVEL) : 0;
        star->max_level = max_i32(star->max_level, star->level);
    }
    draft_touch(draft);
}

void edit_set_max_level(Draft *draft, int max_level) {
    EACH_SELECTED(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        star->max_level = clamp_i32(max_level, 1, MAX_LEVEL);
        star->level = min_i32(star->level, star->max_level);
    }
    draft_touch(draft);
}

void edit_set_troops(Draft *draft, int troops) {
    EACH_SELECTED(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        star->troops = star->owner ? clamp_i32(troops, 0, TROOP_LIMIT) : 0;
    }
    draft_touch(draft);
}

void edit_set_crown(Draft *draft, bool crown) {
    EACH_SELECTED(draft, i) {
        draft->design.stars[i].extras[EXTRA_CROWN] = crown;
    }
    settle_points(draft);
    draft_touch(draft);
}

void edit_set_orbit(Draft *draft, int32_t beats) {
    beats = clamp_i32(beats, -LONGEST_PERIOD, LONGEST_PERIOD);
    EACH_SELECTED(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        star->extras[EXTRA_ORBIT] =
            symmetry_reflects(draft->design.symmetry, draft->grips[i]) ? -beats : beats;
        if (beats == 0) {
            set_pivot(star, (Point){0, 0});
        }
    }
    draft_touch(draft);
}

void edit_start_orbit(Draft *draft) {
    Symmetry symmetry = draft->design.symmetry;
    bool mirrored = symmetry_reflects(symmetry, symmetry_images(symmetry) - 1);
    int32_t widest = 0;
    EACH_SELECTED(draft, i) {
        Point at = draft_grabbed(draft, i).at, pivot = {0, 0};
        if ((mirrored && draft->design.stars[i].copy) || point_equals(at, pivot)) {
            pivot = point_plus(at, point_resized(at, NEW_ORBIT));
        }
        put_pivot(draft, i, pivot);
        widest = max_i32(widest, point_distance(at, pivot));
    }
    edit_set_orbit(draft, (track_fastest(widest) * 5 / 4 / PHRASE + 1) * PHRASE);
}

void edit_set_pivot(Draft *draft, Point at) {
    EACH_SELECTED(draft, i) {
        if (draft->design.stars[i].extras[EXTRA_ORBIT]) {
            put_pivot(draft, i, at);
        }
    }
    draft_touch(draft);
}

bool edit_rename(Draft *draft, const char *name) {
    int index = draft_first_selected(draft);
    char *clean = NULL;
    design_set_text(&clean, name);
    int holder = design_find(&draft->design, clean);
    bool good = index >= 0 && *clean && !strchr(clean, ']') && (holder < 0 || holder == index);
    if (good) {
        design_set_text(&draft->design.stars[index].name, clean);
        draft_touch(draft);
    }
    free(clean);
    return good;
}

/* Writes out a star's copies as stars, and moves its grip to the one that was held. */
static void unfold(Draft *draft, int index, bool copy) {
    int held = draft->grips[index];
    for (int id = 0; id < draft->layout.count; id++) {
        Origin origin = draft->layout.origins[id];
        if (origin.star == index && origin.image > 0) {
            if (origin.image == held) {
                draft->grips[index] = UNSELECTED;
                draft->grips[draft->design.count] = 0;
            }
            add_like(&draft->design, draft->design.stars[index].name, draft->layout.stars[id],
                     copy);
        }
    }
    draft->design.stars[index].copy = copy;
}

static bool can_unfold(const Draft *draft) {
    return draft->layout.count <= MAX_STARS && pieces_can_unfold(draft);
}

bool edit_set_free(Draft *draft) {
    if (!can_unfold(draft)) {
        return false;
    }
    pieces_unfold(draft, true);
    for (int i = draft->design.count - 1; i >= 0; i--) {
        if (draft->grips[i] != UNSELECTED) {
            unfold(draft, i, false);
        }
    }
    draft_touch(draft);
    return true;
}

static bool stands_on_copy(Symmetry symmetry, const DesignStar *star, const DesignStar *model) {
    Point at = {star->x * UNIT, star->y * UNIT};
    for (int image = 1; image < symmetry_images(symmetry); image++) {
        if (point_distance_squared(layout_image(symmetry, model, image).at, at) <=
            SAME_PLACE * SAME_PLACE) {
            return true;
        }
    }
    return false;
}

/* Whether a star is like a copy of `model`, and too near one for both to stay. */
static bool stands_in_for_copy(Symmetry symmetry, const DesignStar *star, const DesignStar *model) {
    Point at = {star->x * UNIT, star->y * UNIT};
    for (int image = 1; image < symmetry_images(symmetry); image++) {
        StarSetup copy = layout_image(symmetry, model, image);
        if (layout_crowded(copy.at, at) && copy.owner == star->owner &&
            copy.max_level == star->max_level) {
            return true;
        }
    }
    return stands_on_copy(symmetry, star, model);
}

void edit_rejoin(Draft *draft) {
    Design *design = &draft->design;
    EACH_SELECTED(draft, i) {
        design->stars[i].copy = true;
        for (int k = design->count - 1; k >= 0; k--) {
            if (!design->stars[k].copy &&
                stands_in_for_copy(design->symmetry, &design->stars[k], &design->stars[i])) {
                remove_star(draft, k);
                i -= k < i;
            }
        }
    }
    pieces_rejoin(draft);
    settle_points(draft);
    draft_touch(draft);
}

bool edit_set_symmetry(Draft *draft, Symmetry symmetry) {
    Design *design = &draft->design;
    if (symmetry == SYMMETRY_NONE) {
        if (!can_unfold(draft)) {
            return false;
        }
        pieces_unfold(draft, false);
        for (int i = 0, count = design->count; i < count; i++) {
            unfold(draft, i, design->stars[i].copy);
        }
    }
    design->symmetry = symmetry;
    for (int i = 0; i < design->count; i++) {
        for (int k = design->count - 1; k > i && design->stars[i].copy; k--) {
            if (design->stars[k].copy &&
                stands_on_copy(symmetry, &design->stars[k], &design->stars[i])) {
                remove_star(draft, k);
            }
        }
    }
    pieces_fold(draft);
    settle_points(draft);
    draft_touch(draft);
    return true;
}
