#include "editor/piece_edits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses): `i` is declared here
#define EACH_SELECTED(draft, i)                                                                    \
    for (int i = 0; (i) < (draft)->design.piece_count; (i)++)                                      \
        if ((draft)->piece_grips[i] != UNSELECTED)
// NOLINTEND(bugprone-macro-parentheses)

static void set_ends(DesignPiece *piece, const Point *ends) {
    for (int end = 0; end < (piece->kind == PIECE_NOVA ? 1 : 2); end++) {
        piece->values[end ? PIECE_X2 : PIECE_X1] = draft_units(ends[end].x);
        piece->values[end ? PIECE_Y2 : PIECE_Y1] = draft_units(ends[end].y);
    }
}

static void put_grabbed(Draft *draft, int index, const Point *ends) {
    Symmetry symmetry = draft->design.symmetry;
    int back = symmetry_inverse(symmetry, draft->piece_grips[index]);
    set_ends(&draft->design.pieces[index], (Point[]){symmetry_point(symmetry, back, ends[0]),
                                                     symmetry_point(symmetry, back, ends[1])});
}

static void set_value(DesignPiece *piece, int key, int32_t value) {
    const KeyRule *rule = &piece_rules[piece->kind].keys[key];
    int32_t *values = piece->values;
    if (!rule->name) {
        return;
    }
    values[key] = clamp_i32(value, rule->low, rule->high);
    if (key == PIECE_OPEN && value == 0) {
        values[PIECE_OPEN] = values[PIECE_SHUT] = values[PIECE_SHIFT] = 0;
    } else if (key == PIECE_OPEN || key == PIECE_SHUT) {
        int other = PIECE_OPEN + PIECE_SHUT - key;
        values[other] = values[other] ? values[other] : NEW_GATE_BEATS;
    }
}

/* Whether there is room for the selected pieces again, and for one of the kind `more`. */
static bool has_room(const Draft *draft, bool doubled, PieceKind more) {
    int counts[PIECE_KINDS + 1] = {0};
    counts[more]++;
    for (int id = 0; id < draft->layout.piece_count; id++) {
        counts[draft->layout.pieces[id].kind]++;
    }
    EACH_SELECTED(draft, i) {
        counts[draft->design.pieces[i].kind] += doubled;
    }
    bool room = true;
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        room &= counts[kind] <= piece_rules[kind].most;
    }
    return room;
}

bool pieces_can_double(const Draft *draft) {
    return draft_selected_pieces(draft) == 0 || has_room(draft, true, PIECE_KINDS);
}

bool pieces_can_unfold(const Draft *draft) {
    return has_room(draft, false, PIECE_KINDS);
}

bool edit_place_piece(Draft *draft, PieceKind kind, bool gate, Point from, Point to) {
    if (!has_room(draft, false, kind)) {
        return false;
    }
    draft_deselect(draft);
    draft->piece_grips[draft->design.piece_count] = 0;
    DesignPiece *piece =
        design_add_piece(&draft->design, kind, gate ? "gate" : piece_rules[kind].word);
    set_ends(piece, (Point[]){from, to});
    set_value(piece, PIECE_RADIUS, point_distance(from, to) / UNIT);
    set_value(piece, PIECE_OPEN, gate ? NEW_GATE_BEATS : 0);
    draft_touch(draft);
    return true;
}

/* Which of a piece's ends that image puts on its first: 0 or 1, or -1 if it is no copy of itself.
 */
static int end_that_returns(Symmetry symmetry, int image, const Point *ends) {
    const Point copy[] = {symmetry_point(symmetry, image, ends[0]),
                          symmetry_point(symmetry, image, ends[1])};
    return !layout_ends_match(copy, ends)
               ? -1
               : point_distance(copy[0], ends[0]) > MERGE_DISTANCE * UNIT;
}

void edit_set_end(Draft *draft, int index, int end, Point to) {
    const Design *before = &draft->steps[draft->step];
    Symmetry symmetry = draft->design.symmetry;
    PlacedPiece held = draft_grabbed_piece(draft, index);
    held.ends[end] = to;
    if (index < before->piece_count && before->symmetry == symmetry && held.values[PIECE_COPY]) {
        PlacedPiece was = layout_piece_image(before, index, held.image);
        for (int image = 1; image < symmetry_images(symmetry); image++) {
            if (end_that_returns(symmetry, image, was.ends) == 1) {
                held.ends[!end] = symmetry_point(symmetry, image, to);
            }
        }
    }
    put_grabbed(draft, index, held.ends);
    draft_touch(draft);
}

void edit_set_piece_value(Draft *draft, int key, int32_t value) {
    EACH_SELECTED(draft, i) {
        set_value(&draft->design.pieces[i], key, value);
    }
    draft_touch(draft);
}

bool edit_rename_piece(Draft *draft, const char *name) {
    int index = draft_first_piece(draft);
    if (index < 0) {
        return false;
    }
    DesignPiece *piece = &draft->design.pieces[index];
    char *clean = NULL;
    design_set_text(&clean, name);
    int holder = design_find_piece(&draft->design, piece->kind, clean);
    bool good = *clean && !strchr(clean, ']') && (holder < 0 || holder == index);
    if (good) {
        design_set_text(&piece->name, clean);
        draft_touch(draft);
    }
    free(clean);
    return good;
}

/* Brings `to` to the nearest ends that are their own copy in every way that `was` is. */
static void keep_single(Symmetry symmetry, const Point *was, Point *to) {
    Point sums[2] = {to[0], to[1]};
    int count = 1;
    for (int image = 1; image < symmetry_images(symmetry); image++) {
        int first = end_that_returns(symmetry, image, was);
        for (int end = 0; end < 2 && first >= 0; end++) {
            sums[end] = point_plus(sums[end], symmetry_point(symmetry, image, to[end ^ first]));
        }
        count += first >= 0;
    }
    to[0] = point_scaled(sums[0], 1, count);
    to[1] = point_scaled(sums[1], 1, count);
}

void pieces_move(Draft *draft, Motion motion, bool group) {
    EACH_SELECTED(draft, i) {
        PlacedPiece was = draft_grabbed_piece(draft, i);
        Point to[] = {motion_apply(motion, was.ends[0]), motion_apply(motion, was.ends[1])};
        if (group && was.values[PIECE_COPY]) {
            keep_single(draft->design.symmetry, was.ends, to);
        }
        put_grabbed(draft, i, to);
        set_value(&draft->design.pieces[i], PIECE_RADIUS,
                  (int32_t)lround(was.values[PIECE_RADIUS] * hypot(motion.along, motion.across)));
    }
}

static void add_like(Design *design, PlacedPiece model) {
    DesignPiece *piece = design_add_piece(design, model.kind, design->pieces[model.piece].name);
    memcpy(piece->values, model.values, sizeof piece->values);
    set_ends(piece, model.ends);
}

void pieces_duplicate(Draft *draft, Point by) {
    for (int i = 0, count = draft->design.piece_count; i < count; i++) {
        if (draft->piece_grips[i] != UNSELECTED) {
            PlacedPiece model = draft_grabbed_piece(draft, i);
            model.ends[0] = point_plus(model.ends[0], by);
            model.ends[1] = point_plus(model.ends[1], by);
            draft->piece_grips[i] = UNSELECTED;
            draft->piece_grips[draft->design.piece_count] = 0;
            add_like(&draft->design, model);
        }
    }
}

static void remove_piece(Draft *draft, int index) {
    design_remove_piece(&draft->design, index);
    memmove(&draft->piece_grips[index], &draft->piece_grips[index + 1],
            (size_t)(draft->design.piece_count - index) * sizeof *draft->piece_grips);
    draft->piece_grips[draft->design.piece_count] = UNSELECTED;
}

void pieces_delete(Draft *draft) {
    for (int i = draft->design.piece_count - 1; i >= 0; i--) {
        if (draft->piece_grips[i] != UNSELECTED) {
            remove_piece(draft, i);
        }
    }
}

void pieces_unfold(Draft *draft, bool selected) {
    int *grips = draft->piece_grips;
    EACH_SELECTED(draft, i) {
        draft->design.pieces[i].values[PIECE_COPY] &= !selected;
    }
    for (int id = 0; id < draft->layout.piece_count; id++) {
        PlacedPiece copy = draft->layout.pieces[id];
        copy.values[PIECE_COPY] = draft->design.pieces[copy.piece].values[PIECE_COPY];
        if (copy.image == 0 || (selected && copy.values[PIECE_COPY])) {
            continue;
        }
        if (copy.image == grips[copy.piece]) {
            grips[copy.piece] = UNSELECTED;
            grips[draft->design.piece_count] = 0;
        }
        add_like(&draft->design, copy);
    }
}

/* Whether a piece is like `model`, and lies within `reach` of a copy of it. */
static bool stands_for_copy(const Design *design, int index, int model, int32_t reach) {
    PlacedPiece piece = layout_piece_image(design, index, 0);
    bool found = false;
    for (int image = 1; image < symmetry_images(design->symmetry); image++) {
        PlacedPiece copy = layout_piece_image(design, model, image);
        for (int first = 0; first < 2 && layout_pieces_alike(&piece, &copy); first++) {
            found |= point_within(piece.ends[0], copy.ends[first], reach) &&
                     point_within(piece.ends[1], copy.ends[!first], reach);
        }
    }
    return found;
}

void pieces_rejoin(Draft *draft) {
    Design *design = &draft->design;
    EACH_SELECTED(draft, i) {
        design->pieces[i].values[PIECE_COPY] = true;
        for (int k = design->piece_count - 1; k >= 0; k--) {
            if (!design->pieces[k].values[PIECE_COPY] &&
                stands_for_copy(design, k, i, STAR_CLEARANCE * UNIT)) {
                remove_piece(draft, k);
                i -= k < i;
            }
        }
    }
}

void pieces_fold(Draft *draft) {
    Design *design = &draft->design;
    for (int i = 0; i < design->piece_count; i++) {
        for (int k = design->piece_count - 1; k > i && design->pieces[i].values[PIECE_COPY]; k--) {
            if (design->pieces[k].values[PIECE_COPY] && stands_for_copy(design, k, i, SAME_PLACE)) {
                remove_piece(draft, k);
            }
        }
    }
}
