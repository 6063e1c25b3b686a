/* The stars and terrain of a design with all their copies, and the checks that need them in place.
 */
#pragma once

#include "map/design.h"
#include "map/track.h"
#include "sim/sim.h"
#include "sim/terrain/routes.h"

enum { MERGE_DISTANCE = 2 }; /* a copy this many units from an earlier one is not made */

/* Which image of which star of the design a placed star is. */
typedef struct Origin {
    int star, image;
} Origin;

typedef struct PlacedPiece {
    PieceKind kind;
    int piece, image;           /* which image of which piece of the design */
    Point ends[2];              /* both are a nova's centre */
    int32_t values[PIECE_KEYS]; /* as the design has them */
} PlacedPiece;

typedef struct Layout {
    StarSetup *stars; /* in the order of their ids */
    Origin *origins;
    int count;
    PlacedPiece *pieces; /* the walls, the wormholes, then the novas, as `terrain` has them */
    int piece_count;
    Terrain *terrain;
    Routes *routes;      /* NULL unless it was checked, has stars, and is within the limits */
    struct Pilot *pilot; /* for scouts; NULL unless it has routes and gates */
} Layout;

/* Places every star, even one at fault, and adds the faults to `problems` unless that is NULL. */
Layout layout_make(const Design *design, Problems *problems);
void layout_free(Layout *layout);

/* One image of a star, whether or not the layout would make it. */
StarSetup layout_image(Symmetry symmetry, const DesignStar *star, int image);

PlacedPiece layout_piece_image(const Design *design, int index, int image);

/* Whether one pair of ends falls on another, either way round. */
bool layout_ends_match(const Point *a, const Point *b);

/* How near a star comes to a wall's line or a wormhole's mouth. A nova is no obstacle. */
int32_t layout_gap_to_piece(Track track, const PlacedPiece *placed);

/* Whether two stars at these points would stand too near. */
bool layout_crowded(Point a, Point b);

/* How many factions own a star. */
int layout_factions(const Layout *layout);

/* Whether some turn or reflection of the whole map takes each faction's seat to each other's. It
 * looks at the stars and the terrain, and not at the symmetry that the file names. */
bool layout_seats_alike(const Layout *layout);
