/* The stars of a design with all their copies, and the checks that need them in place. */
#pragma once

#include "map/design.h"
#include "sim/sim.h"

enum { MERGE_DISTANCE = 2 }; /* a copy this many units from an earlier one is not made */

/* Which image of which star of the design a placed star is. */
typedef struct Origin {
    int star, image;
} Origin;

typedef struct Layout {
    StarSetup *stars; /* in the order of their ids */
    Origin *origins;
    int count;
} Layout;

/* Places every star, even one at fault, and adds the faults to `problems` unless that is NULL. */
Layout layout_make(const Design *design, Problems *problems);
void layout_free(Layout *layout);

/* One image of a star, whether or not the layout would make it. */
StarSetup layout_image(Symmetry symmetry, const DesignStar *star, int image);

/* Whether two stars at these points would stand too near. */
bool layout_crowded(Point a, Point b);

/* How many factions own a star. */
int layout_factions(const Layout *layout);

/* Whether some turn or reflection of the whole map takes each faction's seat to each other's. It
 * looks at the stars, and not at the symmetry that the file names. */
bool layout_seats_alike(const Layout *layout);
