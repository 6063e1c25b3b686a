#include "editor/model/value_edits.h"

#include <string.h>

#include "map/track.h"

enum { HOME_TROOPS = 100, NEW_POINTS = 600, NEW_ORBIT = 100 * UNIT };

/* A map's first owned star is a home, and starts with troops enough to build. */
void edit_set_owner(Draft *draft, int owner) {
    Symmetry symmetry = draft->design.symmetry;
    int32_t troops = HOME_TROOPS;
    for (int id = 0; id < draft->layout.count; id++) {
        troops = draft->layout.stars[id].owner == owner ? 0 : troops;
    }
    EACH_SELECTED_STAR(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        if (owner && troops && strncmp(star->name, NEW_STAR, strlen(NEW_STAR)) == 0 &&
            design_find(&draft->design, "home") < 0) {
            design_set_text(&star->name, "home");
        }
        star->troops = !owner ? 0 : star->owner ? star->troops : troops;
        star->level = owner ? max_i32(star->level, 1) : 0;
        star->owner =
            symmetry_owner(symmetry, symmetry_inverse(symmetry, draft->grips.image[i]), owner);
    }
    draft_touch(draft);
}

void edit_set_level(Draft *draft, int level) {
    EACH_SELECTED_STAR(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        star->level = star->owner ? clamp_i32(level, 1, MAX_LEVEL) : 0;
        star->max_level = max_i32(star->max_level, star->level);
    }
    draft_touch(draft);
}

void edit_set_max_level(Draft *draft, int max_level) {
    EACH_SELECTED_STAR(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        star->max_level = clamp_i32(max_level, 1, MAX_LEVEL);
        star->level = min_i32(star->level, star->max_level);
    }
    draft_touch(draft);
}

void edit_set_troops(Draft *draft, int troops) {
    EACH_SELECTED_STAR(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        star->troops = star->owner ? clamp_i32(troops, 0, TROOP_LIMIT) : 0;
    }
    draft_touch(draft);
}

void edit_set_crown(Draft *draft, bool crown) {
    EACH_SELECTED_STAR(draft, i) {
        draft->design.stars[i].crown = crown;
    }
    edit_settle_points(draft);
}

void edit_settle_points(Draft *draft) {
    int32_t *points = &draft->design.points;
    *points = !draft_has_crown(draft) ? 0 : *points ? *points : NEW_POINTS;
    draft_touch(draft);
}

void edit_set_orbit(Draft *draft, int32_t beats) {
    beats = clamp_i32(beats, -LONGEST_PERIOD, LONGEST_PERIOD);
    EACH_SELECTED_STAR(draft, i) {
        DesignStar *star = &draft->design.stars[i];
        star->orbit =
            symmetry_reflects(draft->design.symmetry, draft->grips.image[i]) ? -beats : beats;
        if (beats == 0) {
            star->orbit_x = star->orbit_y = 0;
        }
    }
    draft_touch(draft);
}

void edit_start_orbit(Draft *draft) {
    Symmetry symmetry = draft->design.symmetry;
    bool mirrored = symmetry_reflects(symmetry, symmetry_images(symmetry) - 1);
    int32_t widest = 0;
    EACH_SELECTED_STAR(draft, i) {
        Thing thing = draft_held(draft, i);
        Point at = thing.ends[0], centre = {0, 0};
        if ((mirrored && thing.copy) || point_equals(at, centre)) {
            centre = point_plus(at, point_resized(at, NEW_ORBIT));
        }
        thing.star.orbit.centre = centre;
        thing_put(&draft->design, &thing);
        widest = max_i32(widest, point_distance(at, centre));
    }
    edit_set_orbit(draft, track_easy_pace(widest));
}

void edit_set_pivot(Draft *draft, Point at) {
    EACH_SELECTED_STAR(draft, i) {
        Thing thing = draft_held(draft, i);
        if (thing.star.orbit.beats) {
            thing.star.orbit.centre = at;
            thing_put(&draft->design, &thing);
        }
    }
    draft_touch(draft);
}

void piece_set_value(DesignPiece *piece, int key, int32_t value) {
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

void edit_set_piece_value(Draft *draft, int key, int32_t value) {
    EACH_SELECTED(draft, i) {
        if (i >= FIRST_PIECE) {
            piece_set_value(&draft->design.pieces[i - FIRST_PIECE], key, value);
        }
    }
    draft_touch(draft);
}

bool edit_rename(Draft *draft, const char *name) {
    int index = draft_first_held(draft).index;
    bool renamed = index != NO_THING && thing_rename(&draft->design, index, name);
    draft_touch(draft);
    return renamed;
}
