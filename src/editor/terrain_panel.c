#include "editor/terrain_panel.h"

#include "editor/commands.h"
#include "editor/edits.h"
#include "editor/piece_edits.h"

static const float LABEL_WIDTH = 140;

static bool switch_button(App *app, Box box, const char *label, bool on) {
    return widget_button(app->widgets, box, label, on ? BUTTON_SELECTED : BUTTON_PLAIN);
}

static void draw_orbit(EditorState *editor, App *app, Column *column, Orbit orbit) {
    Draft *draft = editor->document.draft;
    int32_t beats = abs(orbit.beats);
    bool mixed = false;
    for (int i = 0; i < draft->design.count; i++) {
        mixed |=
            draft->grips[i] != UNSELECTED && draft_grabbed(draft, i).orbit.beats != orbit.beats;
    }
    Box row = column_labelled(app, column, "Beats", 72);
    if (field_number(editor, app, row_part(row, 0, 2), FIELD_ORBIT, mixed ? "Mixed" : "A turn",
                     &beats, mixed)) {
        if (beats > 0) {
            edit_set_orbit(draft, orbit.beats < 0 ? -beats : beats);
        } else {
            field_refuse(editor, "a turn takes one beat or more");
        }
    }
    if (widget_button(app->widgets, row_part(row, 1, 2), "Reverse", BUTTON_PLAIN)) {
        edit_set_orbit(draft, -orbit.beats);
    }
    if (field_point(editor, app, column_labelled(app, column, "Round", 72), FIELD_PIVOT_X,
                    "Centre x", "Centre y", &orbit.centre)) {
        edit_set_pivot(draft, orbit.centre);
    }
}

void terrain_panel_star(EditorState *editor, App *app, Column *column) {
    const Draft *draft = editor->document.draft;
    StarSetup star = draft_grabbed(draft, draft_first_selected(draft));
    Box row = column_take(column, column->row);
    if (switch_button(app, row_part(row, 0, 2), "Orbit", star.orbit.beats != 0)) {
        editor_do(editor, app, DO_ORBIT);
    }
    if (switch_button(app, row_part(row, 1, 2), "Crown", star.crown)) {
        editor_do(editor, app, DO_CROWN);
    }
    if (star.orbit.beats) {
        draw_orbit(editor, app, column, star.orbit);
    }
}

static void draw_identity(EditorState *editor, App *app, Column *column, PlacedPiece placed) {
    Draft *draft = editor->document.draft;
    const KeyRule *keys = piece_rules[placed.kind].keys;
    if (field_text(editor, app, column_labelled(app, column, "Name", 72), FIELD_STAR, "Its name",
                   draft->design.pieces[placed.piece].name) &&
        !edit_rename_piece(draft, editor->fields[FIELD_STAR])) {
        field_refuse(editor, "it needs a name of its own, with no ] in it");
    }
    for (int end = 0; end < (placed.kind == PIECE_NOVA ? 1 : 2); end++) {
        const char *label = placed.kind == PIECE_NOVA ? "x, y" : end ? "To" : "From";
        int key = end ? PIECE_X2 : PIECE_X1;
        if (field_point(editor, app, column_labelled(app, column, label, 72),
                        (Field)(FIELD_KEYS + key), keys[key].name, keys[key + 1].name,
                        &placed.ends[end])) {
            edit_set_end(draft, placed.piece, end, placed.ends[end]);
        }
    }
}

static void draw_value(EditorState *editor, App *app, Column *column, PlacedPiece placed, int key) {
    static const char *const labels[PIECE_KEYS] = {
        [PIECE_RADIUS] = "Radius",     [PIECE_OPEN] = "Beats open",
        [PIECE_SHUT] = "Beats shut",   [PIECE_EVERY] = "Fires every",
        [PIECE_SHIFT] = "Beats ahead", [PIECE_KILLS] = "Percent killed"};
    Draft *draft = editor->document.draft;
    int32_t value = placed.values[key];
    bool mixed = false;
    for (int i = 0; i < draft->design.piece_count; i++) {
        mixed |=
            draft->piece_grips[i] != UNSELECTED && draft->design.pieces[i].values[key] != value;
    }
    if (field_number(editor, app, column_labelled(app, column, labels[key], LABEL_WIDTH),
                     (Field)(FIELD_KEYS + key),
                     mixed ? "Mixed" : piece_rules[placed.kind].keys[key].name, &value, mixed)) {
        edit_set_piece_value(draft, key, key == PIECE_OPEN ? max_i32(value, 1) : value);
    }
}

void terrain_panel_pieces(EditorState *editor, App *app, Column *column) {
    Draft *draft = editor->document.draft;
    PlacedPiece placed = draft_grabbed_piece(draft, draft_first_piece(draft));
    for (int i = 0; i < draft->design.piece_count; i++) {
        if (draft->piece_grips[i] != UNSELECTED && draft->design.pieces[i].kind != placed.kind) {
            return;
        }
    }
    if (draft_selection_size(draft) == 1) {
        draw_identity(editor, app, column, placed);
    }
    bool gate = placed.values[PIECE_OPEN], empties = placed.values[PIECE_EMPTIES];
    bool timed = gate || placed.kind == PIECE_NOVA;
    if (placed.kind == PIECE_WALL &&
        widget_toggle(app->widgets, column_take(column, column->row), "Opens and shuts", &gate)) {
        edit_set_piece_value(draft, PIECE_OPEN, gate ? NEW_GATE_BEATS : 0);
    }
    for (int key = PIECE_RADIUS; timed && key < PIECE_EMPTIES; key++) {
        if (piece_rules[placed.kind].keys[key].name) {
            draw_value(editor, app, column, placed, key);
        }
    }
    if (placed.kind == PIECE_NOVA &&
        widget_toggle(app->widgets, column_take(column, column->row), "Empties stars", &empties)) {
        edit_set_piece_value(draft, PIECE_EMPTIES, empties);
    }
}

void terrain_panel_points(EditorState *editor, App *app, Column *column) {
    Draft *draft = editor->document.draft;
    int32_t points = draft->design.points;
    if ((points || draft_has_crown(draft)) &&
        field_number(editor, app, column_labelled(app, column, "Points to win", LABEL_WIDTH),
                     FIELD_POINTS, "Points", &points, false)) {
        draft->design.points = clamp_i32(points, draft_has_crown(draft), points_rule.high);
        draft_touch(draft);
    }
}
