#include "editor/screen/selection_tab.h"

#include <stdlib.h>

#include "editor/model/moves.h"
#include "editor/model/value_edits.h"
#include "editor/screen/commands.h"
#include "ui/format.h"

static void draw_name_and_place(Form *form) {
    Thing thing = draft_first_held(form->draft);
    bool star = thing.kind == KIND_STAR;
    const char *name = form_text(form, form_labelled(form, "Name", 72),
                                 star ? "Star name" : "Its name", thing.name);
    if (name && !edit_rename(form->draft, name)) {
        form_refuse(form, "it needs a name of its own, with no ] in it");
    }
    Point to = thing.ends[0];
    if (thing_end_count(&thing) == 2) {
        if (form_point(form, "From", "x1", "y1", &thing.ends[0])) {
            edit_set_end(form->draft, 0, thing.ends[0]);
        }
        if (form_point(form, "To", "x2", "y2", &thing.ends[1])) {
            edit_set_end(form->draft, 1, thing.ends[1]);
        }
    } else if (form_point(form, "x, y", "x", "y", &to)) {
        edit_move(form->draft, point_minus(to, thing.ends[0]));
    }
}

static void draw_command(EditorState *editor, Form *form, Box box, const char *label, bool on,
                         EditorCommand command) {
    if (form_button(form, box, label, on)) {
        editor_do(editor, form->app, command);
    }
}

static int draw_level(Form *form, const char *label, int32_t level) {
    return form_stepper(form, label, level == MIXED ? "Mixed" : format_text("%d", level).text);
}

static void draw_holding(Form *form, StarSetup first, StarSetup shared) {
    Look look = form->app->settings.look;
    Box row = form_row(form);
    for (int owner = 0; owner < FACTION_SLOTS; owner++) {
        Box box = row_part(row, owner, FACTION_SLOTS);
        if (form_button(form, box, owner ? look_faction_name(look, owner) : "Empty",
                        owner == shared.owner)) {
            edit_set_owner(form->draft, owner);
        }
        canvas_rect(form->app->canvas, (Box){box.x + 10, box.y + box.h - 4, box.w - 20, 2}, 1,
                    look_colour(look, owner));
    }
    int step = draw_level(form, "Max level", shared.max_level);
    if (step) {
        edit_set_max_level(form->draft, first.max_level + step);
    }
    if (shared.owner == 0) {
        return;
    }
    step = draw_level(form, "Level", shared.level);
    if (step) {
        edit_set_level(form->draft, first.level + step);
    }
    if (form_number(form, form_labelled(form, "Troops", 110), "Troops", &shared.troops)) {
        edit_set_troops(form->draft, shared.troops);
    }
}

static void draw_orbit(Form *form, Orbit first, Orbit shared) {
    int32_t beats = shared.beats == MIXED ? MIXED : abs(shared.beats);
    Box row = form_labelled(form, "Beats", 72);
    if (form_number(form, row_part(row, 0, 2), "A turn", &beats)) {
        if (beats > 0) {
            edit_set_orbit(form->draft, first.beats < 0 ? -beats : beats);
        } else {
            form_refuse(form, "a turn takes one beat or more");
        }
    }
    if (form_button(form, row_part(row, 1, 2), "Reverse", false)) {
        edit_set_orbit(form->draft, -first.beats);
    }
    if (form_point(form, "Round", "Centre x", "Centre y", &first.centre)) {
        edit_set_pivot(form->draft, first.centre);
    }
}

static void draw_stars(EditorState *editor, Form *form, StarSetup first, StarSetup shared) {
    draw_holding(form, first, shared);
    Box row = form_row(form);
    draw_command(editor, form, row_part(row, 0, 2), "Orbit", first.orbit.beats != 0, DO_ORBIT);
    draw_command(editor, form, row_part(row, 1, 2), "Crown", first.crown, DO_CROWN);
    if (first.orbit.beats) {
        draw_orbit(form, first.orbit, shared.orbit);
    }
}

static void draw_pieces(Form *form, Thing first, Thing shared) {
    static const char *const labels[PIECE_KEYS] = {
        [PIECE_RADIUS] = "Radius",     [PIECE_OPEN] = "Beats open",
        [PIECE_SHUT] = "Beats shut",   [PIECE_EVERY] = "Fires every",
        [PIECE_SHIFT] = "Beats ahead", [PIECE_KILLS] = "Percent killed"};
    bool gate = first.values[PIECE_OPEN], empties = first.values[PIECE_EMPTIES];
    if (first.kind == PIECE_WALL && form_toggle(form, "Opens and shuts", gate)) {
        edit_set_piece_value(form->draft, PIECE_OPEN, gate ? 0 : NEW_GATE_BEATS);
    }
    for (int key = 0; key < PIECE_KEYS && (gate || first.kind == PIECE_NOVA); key++) {
        const char *hint = piece_rules[first.kind].keys[key].name;
        int32_t value = shared.values[key];
        if (labels[key] && hint &&
            form_number(form, form_labelled(form, labels[key], 140), hint, &value)) {
            edit_set_piece_value(form->draft, key, key == PIECE_OPEN ? max_i32(value, 1) : value);
        }
    }
    if (first.kind == PIECE_NOVA && form_toggle(form, "Empties stars", empties)) {
        edit_set_piece_value(form->draft, PIECE_EMPTIES, !empties);
    }
}

void selection_tab_draw(EditorState *editor, Form *form) {
    const Draft *draft = form->draft;
    int count = draft_selection_size(draft);
    if (count == 0) {
        form_note(form, form->app->device == DEVICE_TOUCH
                            ? "Tap the sky to place a star, or tap anything to select it."
                            : "Click the sky to place a star, or click anything to select it.");
        return;
    }
    Thing first = draft_first_held(draft), shared = draft_shared_values(draft);
    if (count > 1) {
        form_labelled(form, format_text("%d selected", count).text, 0);
    } else {
        draw_name_and_place(form);
    }
    if (shared.kind == KIND_STAR) {
        draw_stars(editor, form, first.star, shared.star);
    } else if (shared.kind != MIXED) {
        draw_pieces(form, first, shared);
    }
    if (draft->design.symmetry != SYMMETRY_NONE &&
        form_toggle(form, "Free of the symmetry", !first.copy)) {
        editor_do(editor, form->app, DO_FREE);
    }
    Box row = form_row(form);
    draw_command(editor, form, row_part(row, 0, 2), "Duplicate", false, DO_DUPLICATE);
    draw_command(editor, form, row_part(row, 1, 2), "Delete", false, DO_DELETE);
}
