/* Makes a Layout: it places the copies, and then checks them. */
#include "map/layout.h"

#include <stdlib.h>

#include "map/layout_place.h"
#include "map/star_check.h"
#include "map/terrain_check.h"
#include "map/terrain_copy.h"
#include "sim/terrain/pilot.h"

Layout layout_make(const Design *design, Problems *problems) {
    Layout layout = {0};
    bool whole = layout_place_stars(&layout, design, problems) && !design->unreadable;
    layout_place_terrain(&layout, design);
    if (problems) {
        encoding_warn(design->encoding, problems);
        terrain_check(&layout, design, whole, problems);
        star_check(&layout, design, whole, problems);
    }
    return layout;
}

void layout_free(Layout *layout) {
    pilot_destroy(layout->pilot);
    routes_destroy(layout->routes);
    if (layout->terrain) {
        terrain_free(layout->terrain);
    }
    free(layout->terrain);
    free(layout->pieces);
    free(layout->stars);
    free(layout->origins);
    *layout = (Layout){0};
}
