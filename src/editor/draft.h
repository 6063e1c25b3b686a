/* The map being edited, with its selection and its history. An edit shows at once, and all the
 * edits up to the next draft_commit are one step of undo. There is no window here. */
#pragma once

#include "map/layout.h"

enum { UNSELECTED = -1, MIXED = -1 };
enum { MOST_PIECES = MAX_WALLS + MAX_WORMHOLES + MAX_NOVAS, SAME_PLACE = 3 * UNIT };

typedef struct Draft {
    Design design;
    Layout layout;     /* of the design as it stands */
    Problems problems; /* likewise */
    char *text;        /* the file that the last commit would give */

    /* By star of the design: the image by which it is selected, or UNSELECTED. Edits are made as
     * seen from that image, so any copy can be grabbed. */
    int grips[MAX_STARS];

    Design *steps; /* every committed state; `steps[step]` is the present one */
    int step, step_count, step_capacity;
    bool touched; /* there may be something to commit */

    int piece_grips[MOST_PIECES]; /* as `grips`, by piece of the design */
} Draft;

/* Takes over the design. */
Draft *draft_create(Design design);
void draft_destroy(Draft *draft);

/* Call this after changing `design`. The functions of edits.h do so themselves. */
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

void draft_deselect(Draft *draft);

/* Selects the star with this id in the layout, by that very copy. */
void draft_select(Draft *draft, int id);

/* How many stars of the design are selected, and the first of them or -1. */
int draft_selected_count(const Draft *draft);
int draft_first_selected(const Draft *draft);

/* A selected star as its grabbed copy shows it. */
StarSetup draft_grabbed(const Draft *draft, int star);

/* The values that all the selected stars have, with MIXED for those in which they differ. */
StarSetup draft_shared_values(const Draft *draft);

/* The same for pieces. */
int draft_selected_pieces(const Draft *draft);
int draft_first_piece(const Draft *draft);
PlacedPiece draft_grabbed_piece(const Draft *draft, int piece);

/* Stars and pieces together. */
int draft_selection_size(const Draft *draft);

/* Whether the first of them, of which there must be one, is free of the symmetry. */
bool draft_selection_is_free(const Draft *draft);

bool draft_has_crown(const Draft *draft);

/* The nearest whole units that a file may hold. */
int32_t draft_units(int32_t steps);
