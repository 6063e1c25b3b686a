#include "editor/screen/toolbar.h"

#include "base/memory.h"
#include "editor/screen/commands.h"
#include "editor/screen/map_view.h"
#include "ui/page.h"

static const float ROW_HEIGHT = 48, MARGIN = 8;

/* By command. */
static const struct {
    const char *label, *tip;
} buttons[] = {
    {"Leave", "Close the editor (Escape)"},
    {"New", "An empty or a random map (B)"},
    {"Open", "One of your maps, or a copy of a shipped one (Ctrl+O)"},
    {"Save", "Ctrl+S"},
    {"Save as", "Ctrl+Shift+S"},
    {"Undo", "Ctrl+Z"},
    {"Redo", "Ctrl+Y"},
    {"Grid", "Snap stars to a grid of 50 units (G)"},
    {"Angle", "Snap stars to spokes 15° apart (A)"},
    {"Reach", "Shade the sky by who gets there first (R)"},
    {"Times", "Show the beats of flight from a star (T)"},
    {"Help", "List the controls (I)"},
    {"Analyze", "Let the AI judge fairness and deadlock (Y)"},
    {"Play", "Try it, as the owner of the selected star (P)"},
    [DO_STAR] = {"Stars", "Place stars, and select anything (Escape)"},
    {"Wall", "Troops go round it (W)"},
    {"Gate", "A wall that opens and shuts (D)"},
    {"Wormhole", "Two mouths with no distance between (H)"},
    {"Nova", "Burns the troops in its circle, on the beat (N)"},
};

static ButtonStyle style_of(EditorState *editor, EditorCommand command) {
    const Draft *draft = editor->document.draft;
    const bool *on = editor_switch(editor, command);
    if ((command == DO_UNDO && draft->step == 0 && !draft->touched) ||
        (command == DO_REDO && draft->step + 1 == draft->step_count)) {
        return BUTTON_DISABLED;
    }
    if ((on && *on) || command == DO_STAR + editor->tool ||
        (command == DO_REACH && editor->show_reach && !map_view_shows_heat(editor))) {
        return BUTTON_SELECTED;
    }
    return command == DO_PLAY      ? BUTTON_PRIMARY
           : command == DO_ANALYZE ? BUTTON_PLAIN
                                   : BUTTON_QUIET;
}

/* The tips go last, so that no button covers one. */
static void draw_buttons(EditorState *editor, App *app, EditorCommand first, const Box *boxes,
                         int count) {
    for (int i = 0; i < count; i++) {
        EditorCommand command = first + i;
        bool stop = command == DO_ANALYZE && editor->job && editor->job->running;
        if (widget_button(app->widgets, boxes[i], stop ? "Stop" : buttons[command].label,
                          style_of(editor, command))) {
            editor_do(editor, app, command);
        }
    }
    for (int i = 0; i < count; i++) {
        widget_tip(app->widgets, boxes[i], buttons[first + i].tip);
    }
}

float toolbar_height(const App *app) {
    return (app_is_upright(app) ? 2 * ROW_HEIGHT : ROW_HEIGHT) + (app->thumb ? MARGIN : 0);
}

void toolbar_draw_commands(EditorState *editor, App *app) {
    Box bar = {MARGIN, MARGIN, app->width - 2 * MARGIN, toolbar_height(app) - MARGIN};
    Box boxes[DO_PLAY + 1];
    float across = app_is_upright(app) ? ceilf(COUNT_OF(boxes) / 2.0f) : COUNT_OF(boxes);
    float step = float_min(76, (bar.w - (app->thumb ? 8 : 30)) / across);
    float space = (bar.w - 8 - step * across) / 3;
    Box box = {bar.x + 5, bar.y + (step < 64 ? 7 : 5), step - 2, step < 64 ? 26 : 30};
    if (app->thumb) {
        box = (Box){box.x, bar.y + 2, box.w, THUMB_TARGET};
    }
    for (EditorCommand command = 0; command <= DO_PLAY; command++) {
        if ((float)command == across) {
            box.x = bar.x + 5;
            box.y += ROW_HEIGHT;
        }
        box.x += command == DO_UNDO || command == DO_GRID || command == DO_HELP ? space : 0;
        boxes[command] = box;
        box.x += step;
    }
    widget_panel(app->widgets, bar);
    draw_buttons(editor, app, 0, boxes, COUNT_OF(boxes));
}

Box toolbar_cut_tools(const App *app, Box *board) {
    if (app_is_narrow(app)) {
        Box row = cut_top(board, ROW_HEIGHT - 4, 0);
        return (Box){MARGIN, row.y - 4, row.w - 2 * MARGIN, ROW_HEIGHT};
    }
    float top = cut_left(board, TOOLS_WIDTH, 0).y + (app->thumb ? 0 : 64);
    return (Box){MARGIN, top, 92, (app_target(app, 26) + 2) * TOOL_COUNT + 6};
}

void toolbar_draw_tools(EditorState *editor, App *app, Box strip) {
    Box boxes[TOOL_COUNT], room = box_inset(strip, app_is_narrow(app) ? 2 : 4);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        boxes[tool] = app_is_narrow(app) ? row_part(room, (int)tool, TOOL_COUNT)
                                         : cut_top(&room, app_target(app, 26), 2);
    }
    widget_panel(app->widgets, strip);
    draw_buttons(editor, app, DO_STAR, boxes, TOOL_COUNT);
}
