#include "editor/clipping.h"

#include <string.h>

#include "base/memory.h"
#include "editor/edits.h"

char *clipping_copy(const Draft *draft) {
    const Design *from = &draft->design;
    Design clip = design_new();
    design_set_text(&clip.name, from->name);
    clip.points = from->points;
    for (int i = 0; i < from->count; i++) {
        if (draft->grips[i] == UNSELECTED) {
            continue;
        }
        StarSetup seen = draft_grabbed(draft, i);
        DesignStar *star =
            design_add(&clip, from->stars[i].name, draft_units(seen.at.x), draft_units(seen.at.y));
        star->owner = seen.owner;
        star->level = seen.level;
        star->max_level = seen.max_level;
        star->troops = seen.troops;
        star->copy = from->stars[i].copy;
        star->extras[EXTRA_ORBIT] = seen.orbit.beats;
        star->extras[EXTRA_ORBIT_X] = draft_units(seen.orbit.centre.x);
        star->extras[EXTRA_ORBIT_Y] = draft_units(seen.orbit.centre.y);
        star->extras[EXTRA_CROWN] = seen.crown;
    }
    for (int i = 0; i < from->piece_count; i++) {
        if (draft->piece_grips[i] == UNSELECTED) {
            continue;
        }
        PlacedPiece seen = draft_grabbed_piece(draft, i);
        int32_t *values = design_add_piece(&clip, seen.kind, from->pieces[i].name)->values;
        memcpy(values, seen.values, sizeof seen.values);
        for (int end = 0; end < (seen.kind == PIECE_NOVA ? 1 : 2); end++) {
            values[PIECE_X1 + 2 * end] = draft_units(seen.ends[end].x);
            values[PIECE_Y1 + 2 * end] = draft_units(seen.ends[end].y);
        }
    }
    char *text = design_write(&clip);
    design_free(&clip);
    return text;
}

static bool has_room(const Design *design, const Design *clip) {
    bool room = design->count + clip->count <= MAX_STARS;
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        room &= design_count_pieces(design, kind) + design_count_pieces(clip, kind) <=
                piece_rules[kind].most;
    }
    return room;
}

static int crowding(const Layout *layout, const Design *clip, Point by) {
    int count = 0;
    for (int i = 0; i < clip->count; i++) {
        Point at = {clip->stars[i].x * UNIT + by.x, clip->stars[i].y * UNIT + by.y};
        for (int id = 0; id < layout->count; id++) {
            count += layout_crowded(at, layout->stars[id].at);
        }
    }
    return count;
}

static Point find_clearing(const Layout *layout, const Design *clip) {
    static const Point ways[] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1}, {0, -1},
                                 {2, 0}, {-2, 0}, {0, 2},  {0, -2}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Point by = {ways[i].x * 200 * UNIT, ways[i].y * 200 * UNIT};
        if (crowding(layout, clip, by) == 0) {
            return by;
        }
    }
    return (Point){0, 0};
}

static void append(Draft *draft, const Design *clip) {
    Design *design = &draft->design;
    draft_deselect(draft);
    for (const DesignStar *from = clip->stars; from && from < clip->stars + clip->count; from++) {
        draft->grips[design->count] = 0;
        DesignStar *star = design_add(design, from->name, from->x, from->y);
        star->owner = from->owner;
        star->level = from->level;
        star->max_level = from->max_level;
        star->troops = from->troops;
        star->copy = from->copy;
        memcpy(star->extras, from->extras, sizeof star->extras);
        design->points =
            design->points || !star->extras[EXTRA_CROWN] ? design->points : clip->points;
    }
    for (int i = 0; i < clip->piece_count; i++) {
        const DesignPiece *from = &clip->pieces[i];
        draft->piece_grips[design->piece_count] = 0;
        memcpy(design_add_piece(design, from->kind, from->name)->values, from->values,
               sizeof from->values);
    }
    draft_touch(draft);
}

bool clipping_paste(Draft *draft, const char *text, Error *error) {
    Problems problems = {0};
    Design clip = design_read(text, strlen(text), &problems);
    bool pasted = false;
    if (clip.count + clip.piece_count == 0) {
        error_set(error, NULL, 0, "There are no stars to paste. Select some, and press Ctrl+C.");
    } else if (problems.errors) {
        problems_summarise(&problems, "pasted text", 1, error);
    } else if (!has_room(&draft->design, &clip)) {
        error_set(error, NULL, 0, "The map has no room for so much more.");
    } else {
        Point by = find_clearing(&draft->layout, &clip);
        append(draft, &clip);
        if (by.x || by.y) {
            edit_move(draft, by);
        }
        pasted = true;
    }
    design_free(&clip);
    problems_free(&problems);
    return pasted;
}
