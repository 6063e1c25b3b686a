#include "editor/model/thing.h"

#include <stdlib.h>
#include <string.h>

int thing_after(const Design *design, int index) {
    int next = index + 1 == design->count ? FIRST_PIECE : index + 1;
    return next < FIRST_PIECE + design->piece_count ? next : NO_THING;
}

Thing thing_of(const Design *design, int index, int image) {
    if (index < FIRST_PIECE) {
        const DesignStar *star = &design->stars[index];
        StarSetup setup = layout_image(design->symmetry, star, image);
        return (Thing){index,        image, KIND_STAR, star->name, star->copy, {setup.at, setup.at},
                       .star = setup};
    }
    PlacedPiece piece = layout_piece_image(design, index - FIRST_PIECE, image);
    Thing thing = {index,
                   image,
                   (int32_t)piece.kind,
                   design->pieces[piece.piece].name,
                   piece.values[PIECE_COPY],
                   .ends = {piece.ends[0], piece.ends[1]}};
    memcpy(thing.values, piece.values, sizeof thing.values);
    return thing;
}

int thing_end_count(const Thing *thing) {
    return thing->kind == KIND_STAR || thing->kind == PIECE_NOVA ? 1 : 2;
}

int thing_limit(int kind) {
    return kind == KIND_STAR ? MAX_STARS : piece_rules[kind].most;
}

static void write_place(Symmetry symmetry, int image, Point at, int32_t *x, int32_t *y) {
    at = design_whole_units(symmetry_point(symmetry, symmetry_inverse(symmetry, image), at));
    *x = clamp_i32(at.x, -WORLD_LIMIT, WORLD_LIMIT);
    *y = clamp_i32(at.y, -WORLD_LIMIT, WORLD_LIMIT);
}

void thing_put(Design *design, const Thing *thing) {
    if (thing->kind == KIND_STAR) {
        DesignStar *star = &design->stars[thing->index];
        write_place(design->symmetry, thing->image, thing->ends[0], &star->x, &star->y);
        write_place(design->symmetry, thing->image, thing->star.orbit.centre, &star->orbit_x,
                    &star->orbit_y);
        return;
    }
    int32_t *values = design->pieces[thing->index - FIRST_PIECE].values;
    for (int end = 0; end < thing_end_count(thing); end++) {
        write_place(design->symmetry, thing->image, thing->ends[end],
                    &values[end ? PIECE_X2 : PIECE_X1], &values[end ? PIECE_Y2 : PIECE_Y1]);
    }
}

int thing_add(Design *design, const Thing *like) {
    Thing thing = *like;
    thing.image = 0;
    if (like->kind == KIND_STAR) {
        thing.index = design->count;
        DesignStar *star = design_add(design, like->name, 0, 0);
        star->owner = like->star.owner;
        star->level = like->star.level;
        star->max_level = like->star.max_level;
        star->troops = like->star.troops;
        star->orbit = like->star.orbit.beats;
        star->crown = like->star.crown;
    } else {
        thing.index = FIRST_PIECE + design->piece_count;
        memcpy(design_add_piece(design, (PieceKind)like->kind, like->name)->values, like->values,
               sizeof like->values);
    }
    thing_set_copy(design, thing.index, like->copy);
    thing_put(design, &thing);
    return thing.index;
}

void thing_remove(Design *design, int index) {
    if (index < FIRST_PIECE) {
        design_remove(design, index);
    } else {
        design_remove_piece(design, index - FIRST_PIECE);
    }
}

void thing_set_copy(Design *design, int index, bool copy) {
    if (index < FIRST_PIECE) {
        design->stars[index].copy = copy;
    } else {
        design->pieces[index - FIRST_PIECE].values[PIECE_COPY] = copy;
    }
}

bool thing_rename(Design *design, int index, const char *name) {
    DesignPiece *piece = index < FIRST_PIECE ? NULL : &design->pieces[index - FIRST_PIECE];
    char **own = piece ? &piece->name : &design->stars[index].name, *clean = NULL;
    design_set_text(&clean, name);
    int holder = piece ? design_find_piece(design, piece->kind, clean) : design_find(design, clean);
    bool good = *clean && !strchr(clean, ']') && (holder < 0 || strcmp(clean, *own) == 0);
    if (good) {
        design_set_text(own, clean);
    }
    free(clean);
    return good;
}
