#include "editor/panel.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "editor/commands.h"
#include "editor/edits.h"
#include "editor/status_text.h"
#include "ui/format.h"
#include "ui/page.h"

static const float GAP = 5;

/* Rows are taken from the top of `room`. */
typedef struct Column {
    Box room;
    float row;
} Column;

static Box take(Column *column, float height) {
    return cut_top(&column->room, height, GAP);
}

static Box part(Box box, int index, int count) {
    float width = (box.w + GAP) / (float)count;
    return (Box){box.x + width * (float)index, box.y, width - GAP, box.h};
}

/* Draws a label at the left of a box, and returns the rest. */
static Box labelled(App *app, Box box, const char *label, float width) {
    canvas_text(app->canvas, (Vec){box.x + 14, box_centre(box).y},
                (TextStyle){.size = 14, .colour = COLOUR_TEXT_DIM}, label);
    return (Box){box.x + width, box.y, box.w - width, box.h};
}

static void note(App *app, Column *column, const char *text) {
    PixelBox clip = canvas_clip(app->canvas, column->room);
    take(column, canvas_paragraph(app->canvas, box_inset(column->room, 4),
                                  (TextStyle){.size = 14, .colour = COLOUR_TEXT_DIM}, text) +
                     6);
    app->canvas->clip = clip;
}

/* True when the typing has changed it. The value shows whenever nothing is being typed. */
static bool text_field(EditorState *editor, App *app, Box box, Field field, const char *hint,
                       const char *value) {
    char *text = editor->fields[field];
    if (!editor->typed) {
        SDL_utf8strlcpy(text, value, sizeof editor->fields[field]);
    }
    FieldResult result = widget_field(app->widgets, box, hint, text, sizeof editor->fields[field]);
    if (result == FIELD_CHANGED) {
        editor->typed = true;
        editor->refusal = NULL;
    } else if (result == FIELD_CANCELLED) {
        draft_cancel(editor->document.draft);
        editor->refusal = NULL;
    }
    editor->field_left |= result != FIELD_CHANGED && result != FIELD_IDLE;
    return result == FIELD_CHANGED;
}

/* What was typed cannot be used, so the value goes back to what it was, and not to a part of it. */
static void refuse(EditorState *editor, const char *why) {
    draft_cancel(editor->document.draft);
    editor->refusal = why;
}

static void finish_typing(EditorState *editor, App *app) {
    if (editor->typed && (editor->field_left || !widgets_typing(app->widgets))) {
        draft_commit(editor->document.draft);
        if (editor->refusal) {
            app_toast(app, "Not changed: %s.", editor->refusal);
        }
        editor->typed = false;
        editor->refusal = NULL;
    }
    editor->field_left = false;
}

/* With `mixed` the selected stars differ, and the field starts empty. */
static bool number_field(EditorState *editor, App *app, Box box, Field field, const char *hint,
                         int64_t *number, bool mixed) {
    if (!text_field(editor, app, box, field, hint,
                    mixed ? "" : format_text("%d", (int)*number).text)) {
        return false;
    }
    bool whole = text_number(editor->fields[field], INT32_MIN, INT32_MAX, number);
    if (!whole) {
        refuse(editor, "that takes a whole number");
    }
    return whole;
}

static void draw_map_tab(EditorState *editor, App *app, Column *column) {
    static const char *const labels[] = {"Name", "Author", "About"};
    static const char *const hints[] = {"Untitled", "Your name", "Its idea, in a line"};
    static const char *const symmetries[] = {"None", "Mirror", "Rotate 2", "Rotate 3",
                                             "Kaleidoscope"};
    Draft *draft = editor->document.draft;
    char **texts[] = {&draft->design.name, &draft->design.author, &draft->design.about};
    for (Field field = FIELD_NAME; field <= FIELD_ABOUT; field++) {
        Box box = labelled(app, take(column, column->row), labels[field], 72);
        if (text_field(editor, app, box, field, hints[field], *texts[field])) {
            design_set_text(texts[field], editor->fields[field]);
            draft_touch(draft);
        }
    }
    labelled(app, take(column, column->row), "Symmetry", 0);
    Box first = take(column, column->row), second = take(column, column->row);
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Box box = symmetry < 3 ? part(first, symmetry, 3) : part(second, symmetry - 3, 2);
        if (widget_button(app->widgets, box, symmetries[symmetry],
                          symmetry == draft->design.symmetry ? BUTTON_SELECTED : BUTTON_PLAIN)) {
            editor_check_room(app, edit_set_symmetry(draft, symmetry));
        }
    }
    note(app, column, draft->design.about);
}

static void draw_identity(EditorState *editor, App *app, Column *column, int index) {
    Draft *draft = editor->document.draft;
    if (text_field(editor, app, labelled(app, take(column, column->row), "Name", 72), FIELD_STAR,
                   "Star name", draft->design.stars[index].name) &&
        !edit_rename(draft, editor->fields[FIELD_STAR])) {
        refuse(editor, "a star needs a name of its own, with no ] in it");
    }
    Box row = labelled(app, take(column, column->row), "x, y", 72);
    Point at = draft_grabbed(draft, index).at;
    int64_t x = lround((double)at.x / UNIT), y = lround((double)at.y / UNIT);
    bool moved = number_field(editor, app, part(row, 0, 2), FIELD_X, "x", &x, false);
    moved |= number_field(editor, app, part(row, 1, 2), FIELD_Y, "y", &y, false);
    if (moved) {
        /* Both come from the fields, so that rounding a turned copy cannot creep as one types. */
        text_number(editor->fields[FIELD_X], INT32_MIN, INT32_MAX, &x);
        text_number(editor->fields[FIELD_Y], INT32_MIN, INT32_MAX, &y);
        Point to = point_from_vec((Vec){(float)x, (float)y});
        edit_move(draft, (Point){to.x - at.x, to.y - at.y});
    }
}

static ShortText value_phrase(int32_t value) {
    return value == MIXED ? format_text("Mixed") : format_text("%d", value);
}

static void draw_values(EditorState *editor, App *app, Column *column, StarSetup star) {
    Draft *draft = editor->document.draft;
    StarSetup shared = draft_shared_values(draft);
    Box row = take(column, column->row);
    for (int owner = 0; owner < FACTION_SLOTS; owner++) {
        Box box = part(row, owner, FACTION_SLOTS);
        if (widget_button(app->widgets, box,
                          owner ? look_faction_name(app->settings.look, owner) : "Empty",
                          owner == shared.owner ? BUTTON_SELECTED : BUTTON_PLAIN)) {
            edit_set_owner(draft, owner);
        }
        canvas_rect(app->canvas, (Box){box.x + 10, box.y + box.h - 4, box.w - 20, 2}, 1,
                    look_colour(app->settings.look, owner));
    }

    int step = widget_stepper(app->widgets, take(column, column->row), "Max level",
                              value_phrase(shared.max_level).text);
    if (step) {
        edit_set_max_level(draft, star.max_level + step);
    }
    if (shared.owner == 0) {
        return;
    }
    step = widget_stepper(app->widgets, take(column, column->row), "Level",
                          value_phrase(shared.level).text);
    if (step) {
        edit_set_level(draft, star.level + step);
    }
    int64_t troops = star.troops;
    if (number_field(editor, app, labelled(app, take(column, column->row), "Troops", 110),
                     FIELD_TROOPS, shared.troops == MIXED ? "Mixed" : "Troops", &troops,
                     shared.troops == MIXED)) {
        edit_set_troops(draft, (int)troops);
    }
}

static void draw_star_tab(EditorState *editor, App *app, Column *column) {
    Draft *draft = editor->document.draft;
    int index = draft_first_selected(draft), count = draft_selected_count(draft);
    if (index < 0) {
        note(app, column, "Click the sky to place a star, or click a star to select it.");
        return;
    }
    if (count == 1) {
        draw_identity(editor, app, column, index);
    } else {
        char text[32];
        snprintf(text, sizeof text, "%d stars", count);
        labelled(app, take(column, column->row), text, 0);
    }
    draw_values(editor, app, column, draft_grabbed(draft, index));
    bool alone = !draft->design.stars[index].copy;
    if (draft->design.symmetry != SYMMETRY_NONE &&
        widget_toggle(app->widgets, take(column, column->row), "Free of the symmetry", &alone)) {
        editor_do(editor, app, DO_FREE);
    }
    Box row = take(column, column->row);
    if (widget_button(app->widgets, part(row, 0, 2), "Duplicate", BUTTON_PLAIN)) {
        editor_do(editor, app, DO_DUPLICATE);
    }
    if (widget_button(app->widgets, part(row, 1, 2), "Delete", BUTTON_PLAIN)) {
        editor_do(editor, app, DO_DELETE);
    }
}

static void draw_analysis_tab(EditorState *editor, App *app, Column *column) {
    const AnalysisJob *job = editor->job;
    if (!job) {
        note(app, column,
             "Analyze plays 60 AI matches in the background. It tells you whether the "
             "seats are fair, whether the map deadlocks, and where the fighting is.");
        return;
    }
    if (!analysis_job_fits(job, &editor->document.draft->layout)) {
        note(app, column, "The map has changed since.");
    } else if (!job->running && job->heat) {
        Box row = take(column, column->row);
        bool more =
            widget_button(app->widgets, cut_right(&row, 96, GAP), "Play more", BUTTON_PLAIN);
        widget_toggle(app->widgets, row, "Heat map", &editor->show_heat);
        if (more) {
            editor_do(editor, app, DO_ANALYZE_MORE);
            return;
        }
    }
    status_text_trial(app, box_inset(column->room, 4), job);
}

void panel_draw(EditorState *editor, App *app, Box box) {
    static const char *const tabs[] = {"Map", "Star", "Analysis"};
    widget_panel(app->widgets, box);
    Column column = {box_inset(box, 10), box.h < 520 ? 26 : 32};
    Box row = take(&column, column.row + 2);
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        if (widget_button(app->widgets, part(row, tab, TAB_COUNT), tabs[tab],
                          tab == editor->tab ? BUTTON_SELECTED : BUTTON_QUIET)) {
            editor->tab = tab;
        }
    }
    take(&column, 0);
    if (editor->tab != TAB_ANALYSIS || box.h > 620) {
        column.room.h -= status_text_totals(app, column.room, &editor->document.draft->layout);
    }
    if (editor->tab == TAB_MAP) {
        draw_map_tab(editor, app, &column);
    } else if (editor->tab == TAB_STAR) {
        draw_star_tab(editor, app, &column);
    } else {
        draw_analysis_tab(editor, app, &column);
    }
    finish_typing(editor, app);
}
