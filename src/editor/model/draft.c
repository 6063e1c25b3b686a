#include "editor/model/draft.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void list_placed(Draft *draft) {
    const Layout *layout = &draft->layout;
    free(draft->placed);
    draft->placed_count = layout->count + layout->piece_count;
    draft->placed = memory_new((size_t)draft->placed_count + 1, sizeof(Thing));
    for (int id = 0; id < layout->count; id++) {
        Origin origin = layout->origins[id];
        draft->placed[id] = thing_of(&draft->design, origin.star, origin.image);
    }
    for (int id = 0; id < layout->piece_count; id++) {
        const PlacedPiece *piece = &layout->pieces[id];
        draft->placed[layout->count + id] =
            thing_of(&draft->design, FIRST_PIECE + piece->piece, piece->image);
    }
}

static void lay_out(Draft *draft) {
    const Design *design = &draft->design;
    layout_free(&draft->layout);
    problems_free(&draft->problems);
    draft->layout = layout_make(design, &draft->problems);
    list_placed(draft);
    /* A thing that was held by a copy which is gone is held by itself. */
    EACH_SELECTED(draft, i) {
        assert(i < FIRST_PIECE ? i < design->count : i - FIRST_PIECE < design->piece_count);
        int images = thing_of(design, i, 0).copy ? symmetry_images(design->symmetry) : 1;
        draft->grips.image[i] = draft->grips.image[i] < images ? draft->grips.image[i] : 0;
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
    free(draft->placed);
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

void draft_remove(Draft *draft, int index) {
    int *grips = draft->grips.image, last = (index < FIRST_PIECE ? FIRST_PIECE : MOST_THINGS) - 1;
    thing_remove(&draft->design, index);
    memmove(&grips[index], &grips[index + 1], (size_t)(last - index) * sizeof *grips);
    grips[last] = UNSELECTED;
}

void draft_select(Draft *draft, const Thing *thing) {
    draft->grips.image[thing->index] = thing->image;
}

void draft_select_all(Draft *draft) {
    for (int id = 0; id < draft->placed_count; id++) {
        int *grip = &draft->grips.image[draft->placed[id].index];
        *grip = max_i32(*grip, 0);
    }
}

void draft_deselect(Draft *draft) {
    for (int i = 0; i < MOST_THINGS; i++) {
        draft->grips.image[i] = UNSELECTED;
    }
}

int draft_selection_size(const Draft *draft) {
    int count = 0;
    EACH_SELECTED(draft, i) {
        count++;
    }
    return count;
}

Thing draft_held(const Draft *draft, int index) {
    return thing_of(&draft->design, index, draft->grips.image[index]);
}

Thing draft_first_held(const Draft *draft) {
    EACH_SELECTED(draft, i) {
        return draft_held(draft, i);
    }
    return (Thing){.index = NO_THING, .kind = NO_THING};
}

static void mix(int32_t *shared, int32_t value) {
    *shared = *shared == value ? value : MIXED;
}

Thing draft_shared_values(const Draft *draft) {
    Thing shared = draft_first_held(draft);
    EACH_SELECTED_UNDER(draft, i, shared.index < FIRST_PIECE ? FIRST_PIECE : MOST_THINGS) {
        Thing thing = draft_held(draft, i);
        mix(&shared.kind, thing.kind);
        mix(&shared.star.owner, thing.star.owner);
        mix(&shared.star.level, thing.star.level);
        mix(&shared.star.max_level, thing.star.max_level);
        mix(&shared.star.troops, thing.star.troops);
        mix(&shared.star.orbit.beats, thing.star.orbit.beats);
        for (int key = 0; key < PIECE_KEYS; key++) {
            mix(&shared.values[key], thing.values[key]);
        }
    }
    return shared;
}

bool draft_has_crown(const Draft *draft) {
    bool found = false;
    for (int i = 0; i < draft->design.count; i++) {
        found |= draft->design.stars[i].crown;
    }
    return found;
}
