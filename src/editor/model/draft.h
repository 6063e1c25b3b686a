/* The map being edited, with its selection and its history. An edit shows at once, and all the
 * edits up to the next draft_commit are one step of undo. */
#pragma once

#include "editor/model/thing.h"

enum { UNSELECTED = -1, MIXED = INT32_MIN };

/* By thing: the image by which it is held, or UNSELECTED. Edits are made as seen from that image,
 * so any copy can be grabbed. */
typedef struct Grips {
    int image[MOST_THINGS];
} Grips;

typedef struct Draft {
    Design design;
    Grips grips;

    /* These follow from the design as it stands. */
    Layout layout;
    Problems problems;
    Thing *placed; /* every copy of everything: the layout's stars by id, and then its pieces */
    int placed_count;

    Design *steps; /* every committed state; `steps[step]` is the present one */
    int step, step_count, step_capacity;
    char *text;   /* the file that the last commit would give */
    bool touched; /* there may be something to commit */
} Draft;

/* Runs a statement with `i` as the index of each selected thing, or each selected star. */
// NOLINTBEGIN(bugprone-macro-parentheses): `i` is declared here
#define EACH_SELECTED_UNDER(draft, i, end)                                                         \
    for (int i = 0; (i) < (end); (i)++)                                                            \
        if ((draft)->grips.image[i] != UNSELECTED)
// NOLINTEND(bugprone-macro-parentheses)
#define EACH_SELECTED(draft, i) EACH_SELECTED_UNDER(draft, i, MOST_THINGS)
#define EACH_SELECTED_STAR(draft, i) EACH_SELECTED_UNDER(draft, i, FIRST_PIECE)

/* Takes over the design. */
Draft *draft_create(Design design);
void draft_destroy(Draft *draft);

/* Call this after changing `design`. The functions named edit_ do so themselves. */
void draft_touch(Draft *draft);

/* Takes over another design, as an edit that can be undone. */
void draft_replace(Draft *draft, Design design);

/* Ends a gesture. One that changed nothing leaves no step. */
void draft_commit(Draft *draft);

/* Drops the edits since the last commit. */
void draft_cancel(Draft *draft);

/* The same for the design alone, ahead of an edit that replaces them. */
void draft_rewind(Draft *draft);

/* False if there is no such step. */
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);

/* Removes a thing and its grip. Touch the draft afterwards. */
void draft_remove(Draft *draft, int index);

/* Adds a thing to the selection, by that very copy; adds every thing; empties it. */
void draft_select(Draft *draft, const Thing *thing);
void draft_select_all(Draft *draft);
void draft_deselect(Draft *draft);

/* How many things of the design are selected. */
int draft_selection_size(const Draft *draft);

/* A selected thing, as the copy by which it is held shows it. */
Thing draft_held(const Draft *draft, int index);

/* The first of them, which is a star if any is. With none, its index and kind are NO_THING. */
Thing draft_first_held(const Draft *draft);

/* The same, with MIXED for the kind and for each number in which the selected stars differ, or with
 * no stars the selected pieces. */
Thing draft_shared_values(const Draft *draft);

/* Whether any star is a crown. */
bool draft_has_crown(const Draft *draft);
