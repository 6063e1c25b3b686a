#include "editor/panel.h"

#include "editor/commands.h"
#include "editor/edits.h"
#include "editor/share_panel.h"
#include "editor/status_text.h"
#include "editor/terrain_panel.h"
#include "ui/format.h"
#include "ui/page.h"

static void draw_map_tab(EditorState *editor, App *app, Column *column) {
    static const char *const labels[] = {"Name", "Author", "About"};
    static const char *const hints[] = {"Untitled", "Your name", "Its idea, in a line"};
    static const char *const symmetries[] = {"None", "Mirror", "Rotate 2", "Rotate 3",
                                             "Kaleidoscope"};
    Draft *draft = editor->document.draft;
    char **texts[] = {&draft->design.name, &draft->design.author, &draft->design.about};
    for (Field field = FIELD_NAME; field <= FIELD_ABOUT; field++) {
        Box box = column_labelled(app, column, labels[field], 72);
        if (field_text(editor, app, box, field, hints[field], *texts[field])) {
            design_set_text(texts[field], editor->fields[field]);
            draft_touch(draft);
        }
    }
    column_labelled(app, column, "Symmetry", 0);
    Box first = column_take(column, column->row), second = column_take(column, column->row);
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        Box box = symmetry < 3 ? row_part(first, symmetry, 3) : row_part(second, symmetry - 3, 2);
        if (widget_button(app->widgets, box, symmetries[symmetry],
                          symmetry == draft->design.symmetry ? BUTTON_SELECTED : BUTTON_PLAIN)) {
            editor_check_room(app, edit_set_symmetry(draft, symmetry));
        }
    }
    terrain_panel_points(editor, app, column);
    column_note(app, column, draft->design.about);
}

static void draw_identity(EditorState *editor, App *app, Column *column, int index) {
    Draft *draft = editor->document.draft;
    if (field_text(editor, app, column_labelled(app, column, "Name", 72), FIELD_STAR, "Star name",
                   draft->design.stars[index].name) &&
        !edit_rename(draft, editor->fields[FIELD_STAR])) {
        field_refuse(editor, "a star needs a name of its own, with no ] in it");
    }
    Point at = draft_grabbed(draft, index).at, to = at;
    if (field_point(editor, app, column_labelled(app, column, "x, y", 72), FIELD_X, "x", "y",
                    &to)) {
        edit_move(draft, point_minus(to, at));
    }
}

static ShortText value_phrase(int32_t value) {
    return value == MIXED ? format_text("Mixed") : format_text("%d", value);
}

static void draw_values(EditorState *editor, App *app, Column *column, StarSetup star) {
    Draft *draft = editor->document.draft;
    StarSetup shared = draft_shared_values(draft);
    Box row = column_take(column, column->row);
    for (int owner = 0; owner < FACTION_SLOTS; owner++) {
        Box box = row_part(row, owner, FACTION_SLOTS);
        if (widget_button(app->widgets, box,
                          owner ? look_faction_name(app->settings.look, owner) : "Empty",
                          owner == shared.owner ? BUTTON_SELECTED : BUTTON_PLAIN)) {
            edit_set_owner(draft, owner);
        }
        canvas_rect(app->canvas, (Box){box.x + 10, box.y + box.h - 4, box.w - 20, 2}, 1,
                    look_colour(app->settings.look, owner));
    }

    int step = widget_stepper(app->widgets, column_take(column, column->row), "Max level",
                              value_phrase(shared.max_level).text);
    if (step) {
        edit_set_max_level(draft, star.max_level + step);
    }
    if (shared.owner == 0) {
        return;
    }
    step = widget_stepper(app->widgets, column_take(column, column->row), "Level",
                          value_phrase(shared.level).text);
    if (step) {
        edit_set_level(draft, star.level + step);
    }
    int32_t troops = star.troops;
    if (field_number(editor, app, column_labelled(app, column, "Troops", 110), FIELD_TROOPS,
                     shared.troops == MIXED ? "Mixed" : "Troops", &troops,
                     shared.troops == MIXED)) {
        edit_set_troops(draft, troops);
    }
}

static void draw_star_tab(EditorState *editor, App *app, Column *column) {
    Draft *draft = editor->document.draft;
    int index = draft_first_selected(draft), count = draft_selection_size(draft);
    if (count == 0) {
        column_note(app, column, "Click the sky to place a star, or click anything to select it.");
        return;
    }
    if (count > 1) {
        column_labelled(app, column, format_text("%d selected", count).text, 0);
    } else if (index >= 0) {
        draw_identity(editor, app, column, index);
    }
    if (index >= 0) {
        draw_values(editor, app, column, draft_grabbed(draft, index));
    }
    (index >= 0 ? terrain_panel_star : terrain_panel_pieces)(editor, app, column);
    bool alone = draft_selection_is_free(draft);
    if (draft->design.symmetry != SYMMETRY_NONE &&
        widget_toggle(app->widgets, column_take(column, column->row), "Free of the symmetry",
                      &alone)) {
        editor_do(editor, app, DO_FREE);
    }
    Box row = column_take(column, column->row);
    if (widget_button(app->widgets, row_part(row, 0, 2), "Duplicate", BUTTON_PLAIN)) {
        editor_do(editor, app, DO_DUPLICATE);
    }
    if (widget_button(app->widgets, row_part(row, 1, 2), "Delete", BUTTON_PLAIN)) {
        editor_do(editor, app, DO_DELETE);
    }
}

static void draw_watch(EditorState *editor, App *app, Box row) {
    const AnalysisJob *job = editor->job;
    StudyMatch match = job->played[editor->watched];
    const char *end = match.outcome == OUTCOME_WIN
                          ? look_faction_name(app->settings.look, match.winner)
                      : match.outcome == OUTCOME_DRAW ? "Draw"
                                                      : "Stuck";
    if (widget_button(app->widgets, cut_right(&row, 62, 5), "Watch", BUTTON_PLAIN)) {
        editor_do(editor, app, DO_WATCH);
    }
    int step = widget_stepper(
        app->widgets, row, "",
        format_text("%d: %s, %s", editor->watched + 1, end, format_duration(match.ticks).text)
            .text);
    editor->watched = (editor->watched + step + job->matches) % job->matches;
}

static void draw_analysis_tab(EditorState *editor, App *app, Column *column) {
    const AnalysisJob *job = editor->job;
    share_panel_ai(app, column, "Test AI", "Default", editor->ai);
    if (!job) {
        column_note(app, column,
                    "Analyze plays 60 AI matches in the background. It tells you whether the "
                    "seats are fair, whether the map deadlocks, and where the fighting is.\n\n"
                    "The test AI plays every seat there, and your rivals in Play.");
        return;
    }
    if (!analysis_job_fits(job, &editor->document.draft->layout)) {
        column_note(app, column, "The map has changed since.");
    } else if (!job->running && job->heat) {
        Box row = column_take(column, column->row);
        bool more = widget_button(app->widgets, cut_right(&row, 96, 5), "Play more", BUTTON_PLAIN);
        widget_toggle(app->widgets, row, "Heat map", &editor->show_heat);
        if (more) {
            editor_do(editor, app, DO_ANALYZE_MORE);
            return;
        }
    }
    if (!job->running && job->analysis) {
        draw_watch(editor, app, column_take(column, column->row));
    }
    status_text_trial(app, box_inset(column->room, 4), job);
}

void panel_draw(EditorState *editor, App *app, Box box) {
    const Draft *draft = editor->document.draft;
    bool terrain = draft_selected_count(draft) == 0 && draft_selected_pieces(draft) > 0;
    const char *tabs[] = {"Map", terrain ? "Terrain" : "Star", "Analysis", "Share"};
    widget_panel(app->widgets, box);
    Column column = {box_inset(box, 10), box.h < 520 ? 26 : 32};
    Box row = column_take(&column, column.row + 2);
    static const float shares[TAB_COUNT] = {0.19f, 0.27f, 0.31f, 0.23f};
    float width = row.w;
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        if (widget_button(app->widgets, cut_left(&row, shares[tab] * width, 0), tabs[tab],
                          tab == editor->tab ? BUTTON_SELECTED : BUTTON_QUIET)) {
            editor->tab = tab;
        }
    }
    column_take(&column, 0);
    if (editor->tab == TAB_MAP || (editor->tab == TAB_ANALYSIS && box.h > 620)) {
        column.room.h -= status_text_totals(app, column.room, &draft->layout, editor->reach);
    }
    if (editor->tab == TAB_MAP) {
        draw_map_tab(editor, app, &column);
    } else if (editor->tab == TAB_STAR) {
        draw_star_tab(editor, app, &column);
        status_text_totals(app, column.room, &draft->layout, editor->reach);
    } else if (editor->tab == TAB_SHARE) {
        share_panel_draw(editor, app, &column);
    } else {
        draw_analysis_tab(editor, app, &column);
    }
    fields_finish(editor, app);
}
