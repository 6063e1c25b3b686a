#include "editor/model/edits.h"

#include "base/memory.h"
#include "editor/model/moves.h"
#include "editor/model/value_edits.h"

/* Whether there is room for so many more of a kind. */
static bool has_room(const Draft *draft, int kind, int more) {
    for (int id = 0; id < draft->placed_count; id++) {
        more += draft->placed[id].kind == kind;
    }
    return more <= thing_limit(kind);
}

bool edit_place(Draft *draft, Point at) {
    if (!has_room(draft, KIND_STAR, 1)) {
        return false;
    }
    Thing star = {.kind = KIND_STAR,
                  .name = NEW_STAR,
                  .copy = true,
                  .ends = {at, at},
                  .star.max_level = DEFAULT_MAX_LEVEL};
    draft_deselect(draft);
    draft->grips.image[thing_add(&draft->design, &star)] = 0;
    edit_settle(draft);
    return true;
}

bool edit_place_piece(Draft *draft, PieceKind kind, bool gate, Point from, Point to) {
    Design *design = &draft->design;
    if (!has_room(draft, (int)kind, 1)) {
        return false;
    }
    Thing thing = {FIRST_PIECE + design->piece_count, .kind = (int32_t)kind, .ends = {from, to}};
    DesignPiece *piece = design_add_piece(design, kind, gate ? "gate" : piece_rules[kind].word);
    piece_set_value(piece, PIECE_RADIUS, point_distance(from, to) / UNIT);
    piece_set_value(piece, PIECE_OPEN, gate ? NEW_GATE_BEATS : 0);
    thing_put(design, &thing);
    draft_deselect(draft);
    draft_select(draft, &thing);
    draft_touch(draft);
    return true;
}

Design edit_extract(const Draft *draft) {
    Design part = design_new();
    design_set_text(&part.name, draft->design.name);
    part.points = draft->design.points;
    EACH_SELECTED(draft, i) {
        Thing thing = draft_held(draft, i);
        thing_add(&part, &thing);
    }
    return part;
}

static int crowding(const Layout *layout, const Design *other, Point by) {
    int count = 0;
    for (int i = 0; i < other->count; i++) {
        Point at = point_plus(thing_of(other, i, 0).ends[0], by);
        for (int id = 0; id < layout->count; id++) {
            count += layout_crowded(at, layout->stars[id].at);
        }
    }
    return count;
}

/* The shortest step that crowds the fewest stars. */
static Point find_clearing(const Layout *layout, const Design *other, bool in_place) {
    static const Point ways[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    Point best = {0, 0};
    int least = in_place ? crowding(layout, other, best) : INT32_MAX;
    for (int i = 0; i < 3 * COUNT_OF(ways) && least > 0; i++) {
        Point by = point_scaled(ways[i % COUNT_OF(ways)], (1 + i / COUNT_OF(ways)) * 200 * UNIT, 1);
        int crowded = crowding(layout, other, by);
        best = crowded < least ? by : best;
        least = min_i32(least, crowded);
    }
    return best;
}

bool edit_insert(Draft *draft, const Design *other, bool in_place) {
    for (int kind = 0; kind < THING_KINDS; kind++) {
        int more = kind == KIND_STAR ? other->count : design_count_pieces(other, (PieceKind)kind);
        if (more > 0 && !has_room(draft, kind, more)) {
            return false;
        }
    }
    Point by = find_clearing(&draft->layout, other, in_place);
    draft_deselect(draft);
    for (int i = thing_after(other, NO_THING); i != NO_THING; i = thing_after(other, i)) {
        Thing thing = thing_of(other, i, 0);
        Point *pivot = &thing.star.orbit.centre;
        thing.ends[0] = point_plus(thing.ends[0], by);
        thing.ends[1] = point_plus(thing.ends[1], by);
        *pivot = pivot->x || pivot->y ? point_plus(*pivot, by) : *pivot;
        draft->grips.image[thing_add(&draft->design, &thing)] = 0;
        if (thing.star.crown && !draft->design.points) {
            draft->design.points = other->points;
        }
    }
    draft_touch(draft);
    return true;
}

bool edit_duplicate(Draft *draft) {
    Design part = edit_extract(draft);
    bool inserted = edit_insert(draft, &part, false);
    design_free(&part);
    return inserted;
}

void edit_delete(Draft *draft) {
    for (int i = MOST_THINGS - 1; i >= 0; i--) {
        if (draft->grips.image[i] != UNSELECTED) {
            draft_remove(draft, i);
        }
    }
    edit_settle_points(draft);
}

/* Writes out the copies of everything as things of their own, or with `freeing` those of the
 * selection as free ones. A grip goes to the copy that was held. */
static bool unfold(Draft *draft, bool freeing) {
    for (int kind = 0; kind < THING_KINDS; kind++) {
        if (!has_room(draft, kind, 0)) {
            return false;
        }
    }
    const Grips before = draft->grips;
    for (int id = 0; id < draft->placed_count; id++) {
        Thing thing = draft->placed[id];
        int grip = before.image[thing.index];
        if (freeing && grip == UNSELECTED) {
            continue;
        }
        int own = thing.image == 0 ? thing.index : thing_add(&draft->design, &thing);
        thing_set_copy(&draft->design, own, thing.copy && !freeing);
        if (thing.image == grip) {
            draft->grips.image[thing.index] = UNSELECTED;
            draft->grips.image[own] = 0;
        }
    }
    return true;
}

bool edit_set_free(Draft *draft) {
    bool unfolded = unfold(draft, true);
    draft_touch(draft);
    return unfolded;
}

/* Whether a thing is that copy. With `loosely`, a like one that is too near for both to stay
 * counts. */
static bool stands_for(const Thing *thing, const Thing *copy, bool loosely) {
    if (thing->kind == KIND_STAR) {
        bool alike =
            thing->star.owner == copy->star.owner && thing->star.max_level == copy->star.max_level;
        return loosely && alike ? layout_crowded(thing->ends[0], copy->ends[0])
                                : point_within(thing->ends[0], copy->ends[0], SAME_PLACE);
    }
    int32_t reach = loosely ? STAR_CLEARANCE * UNIT : SAME_PLACE;
    bool near = false;
    for (int first = 0; first < 2; first++) {
        near |= point_within(thing->ends[0], copy->ends[first], reach) &&
                point_within(thing->ends[1], copy->ends[!first], reach);
    }
    return near && piece_values_alike(thing->values, copy->values);
}

/* Removes what the copies of a thing replace: with `rejoining` free things, and otherwise later
 * ones that are not free. Returns the index that the thing then has. */
static int fold(Draft *draft, int index, bool rejoining) {
    const Design *design = &draft->design;
    int first = index < FIRST_PIECE ? 0 : FIRST_PIECE;
    int end = first + (first ? design->piece_count : design->count);
    for (int image = 1; image < symmetry_images(design->symmetry); image++) {
        Thing copy = thing_of(design, index, image);
        for (int i = end - 1; i >= (rejoining ? first : index + 1); i--) {
            Thing other = thing_of(design, i, 0);
            if (other.kind == copy.kind && other.copy != rejoining &&
                stands_for(&other, &copy, rejoining)) {
                draft_remove(draft, i);
                index -= i < index;
                end--;
            }
        }
    }
    return index;
}

void edit_rejoin(Draft *draft) {
    EACH_SELECTED(draft, i) {
        thing_set_copy(&draft->design, i, true);
        i = fold(draft, i, true);
    }
    edit_settle_points(draft);
}

bool edit_set_symmetry(Draft *draft, Symmetry symmetry) {
    Design *design = &draft->design;
    if (symmetry == SYMMETRY_NONE && !unfold(draft, false)) {
        return false;
    }
    design->symmetry = symmetry;
    for (int i = thing_after(design, NO_THING); i != NO_THING; i = thing_after(design, i)) {
        if (thing_of(design, i, 0).copy) {
            fold(draft, i, false);
        }
    }
    edit_settle_points(draft);
    return true;
}
