#include "editor/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void lay_out(Draft *draft) {
    layout_free(&draft->layout);
    problems_free(&draft->problems);
    draft->layout = layout_make(&draft->design, &draft->problems);
    for (int i = 0; i < MAX_STARS; i++) {
        if (i >= draft->design.count) {
            draft->grips[i] = UNSELECTED;
        } else if (draft->grips[i] > 0 &&
                   (!draft->design.stars[i].copy ||
                    draft->grips[i] >= symmetry_images(draft->design.symmetry))) {
            draft->grips[i] = 0;
        }
    }
    for (int i = 0; i < MOST_PIECES; i++) {
        if (i >= draft->design.piece_count) {
            draft->piece_grips[i] = UNSELECTED;
        } else if (draft->piece_grips[i] > 0 &&
                   (!draft->design.pieces[i].values[PIECE_COPY] ||
                    draft->piece_grips[i] >= symmetry_images(draft->design.symmetry))) {
            draft->piece_grips[i] = 0;
        }
    }
}

static void add_step(Draft *draft, char *text) {
    while (draft->step_count > draft->step + 1) {
        design_free(&draft->steps[--draft->step_count]);
    }
    draft->steps =
        memory_reserve(draft->steps, &draft->step_capacity, draft->step_count + 1, sizeof(Design));
    draft->step = draft->step_count++;
    draft->steps[draft->step] = design_copy(&draft->design);
    free(draft->text);
    draft->text = text;
}

Draft *draft_create(Design design) {
    Draft *draft = memory_new(1, sizeof *draft);
    draft->design = design;
    draft_deselect(draft);
    lay_out(draft);
    add_step(draft, design_write(&design));
    return draft;
}

void draft_destroy(Draft *draft) {
    for (int i = 0; i < draft->step_count; i++) {
        design_free(&draft->steps[i]);
    }
    design_free(&draft->design);
    layout_free(&draft->layout);
    problems_free(&draft->problems);
    free(draft->steps);
    free(draft->text);
    free(draft);
}

void draft_touch(Draft *draft) {
    draft->touched = true;
    lay_out(draft);
}

void draft_replace(Draft *draft, Design design) {
    if (design.count != draft->design.count || design.piece_count != draft->design.piece_count) {
        draft_deselect(draft);
    }
    design_free(&draft->design);
    draft->design = design;
    draft_touch(draft);
}

void draft_commit(Draft *draft) {
    if (!draft->touched) {
        return;
    }
    draft->touched = false;
    char *text = design_write(&draft->design);
    if (strcmp(text, draft->text) == 0) {
        free(text);
    } else {
        add_step(draft, text);
    }
}

void draft_cancel(Draft *draft) {
    draft_replace(draft, design_copy(&draft->steps[draft->step]));
    draft->touched = false;
}

void draft_rewind(Draft *draft) {
    design_free(&draft->design);
    draft->design = design_copy(&draft->steps[draft->step]);
}

static bool travel(Draft *draft, int way) {
    draft_commit(draft);
    if (draft->step + way < 0 || draft->step + way >= draft->step_count) {
        return false;
    }
    draft->step += way;
    draft_cancel(draft);
    free(draft->text);
    draft->text = design_write(&draft->design);
    return true;
}

bool draft_undo(Draft *draft) {
    return travel(draft, -1);
}

bool draft_redo(Draft *draft) {
    return travel(draft, 1);
}

void draft_deselect(Draft *draft) {
    for (int i = 0; i < MAX_STARS; i++) {
        draft->grips[i] = UNSELECTED;
    }
    for (int i = 0; i < MOST_PIECES; i++) {
        draft->piece_grips[i] = UNSELECTED;
    }
}

void draft_select(Draft *draft, int id) {
    draft->grips[draft->layout.origins[id].star] = draft->layout.origins[id].image;
}

static int count_held(const int *grips, int count) {
    int held = 0;
    for (int i = 0; i < count; i++) {
        held += grips[i] != UNSELECTED;
    }
    return held;
}

static int first_held(const int *grips, int count) {
    for (int i = 0; i < count; i++) {
        if (grips[i] != UNSELECTED) {
            return i;
        }
    }
    return -1;
}

int draft_selected_count(const Draft *draft) {
    return count_held(draft->grips, draft->design.count);
}

int draft_first_selected(const Draft *draft) {
    return first_held(draft->grips, draft->design.count);
}

int draft_selected_pieces(const Draft *draft) {
    return count_held(draft->piece_grips, draft->design.piece_count);
}

int draft_first_piece(const Draft *draft) {
    return first_held(draft->piece_grips, draft->design.piece_count);
}

int draft_selection_size(const Draft *draft) {
    return draft_selected_count(draft) + draft_selected_pieces(draft);
}

PlacedPiece draft_grabbed_piece(const Draft *draft, int piece) {
    return layout_piece_image(&draft->design, piece, draft->piece_grips[piece]);
}

bool draft_selection_is_free(const Draft *draft) {
    int star = draft_first_selected(draft);
    return star >= 0 ? !draft->design.stars[star].copy
                     : !draft->design.pieces[draft_first_piece(draft)].values[PIECE_COPY];
}

bool draft_has_crown(const Draft *draft) {
    bool found = false;
    for (int i = 0; i < draft->design.count; i++) {
        found |= draft->design.stars[i].extras[EXTRA_CROWN];
    }
    return found;
}

int32_t draft_units(int32_t steps) {
    int32_t units = (steps + (steps < 0 ? -UNIT : UNIT) / 2) / UNIT;
    return clamp_i32(units, -WORLD_LIMIT, WORLD_LIMIT);
}

StarSetup draft_grabbed(const Draft *draft, int star) {
    return layout_image(draft->design.symmetry, &draft->design.stars[star], draft->grips[star]);
}

StarSetup draft_shared_values(const Draft *draft) {
    StarSetup shared = draft_grabbed(draft, draft_first_selected(draft));
    for (int i = 0; i < draft->design.count; i++) {
        if (draft->grips[i] != UNSELECTED) {
            StarSetup star = draft_grabbed(draft, i);
            shared.owner = star.owner == shared.owner ? star.owner : MIXED;
            shared.level = star.level == shared.level ? star.level : MIXED;
            shared.max_level = star.max_level == shared.max_level ? star.max_level : MIXED;
            shared.troops = star.troops == shared.troops ? star.troops : MIXED;
        }
    }
    return shared;
}
