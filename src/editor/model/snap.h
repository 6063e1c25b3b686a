/* Where a star goes when it is let go near some place. */
#pragma once

#include "map/symmetry.h"
#include "render/geometry.h"

enum { SNAP_GRID = 50, SNAP_DEGREES = 15 };

typedef struct Snap {
    bool grid;  /* to a square grid, or with `angle` to rings that far apart */
    bool angle; /* to spokes from the centre */
} Snap;

/* Snaps a place in the world. A star too near the centre or an axis would crowd its own copy, so it
 * goes onto it, and is single there. */
Vec snap_place(Snap snap, Symmetry symmetry, Vec at);

/* The lines of a symmetry through the centre: how many, and the direction of each. */
int snap_axis_count(Symmetry symmetry);
Vec snap_axis(Symmetry symmetry, int index);
