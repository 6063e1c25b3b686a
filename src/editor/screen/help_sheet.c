#include "editor/screen/help_sheet.h"

#include "base/memory.h"
#include "ui/page.h"

static void draw_ground(Canvas *canvas, Box sheet) {
    footprints_hide(canvas->footprints, sheet);
    canvas_rect(canvas, sheet, 12, colour_fade(COLOUR_SKY, 0.94f));
    canvas_frame(canvas, sheet, 12, 1, COLOUR_EDGE);
}

static void draw_for_fingers(App *app, Box box) {
    static const char *const rows[][2] = {
        {"Tap the sky", "Place a star"},     {"Tap or drag a thing", "Select or move it"},
        {"Drag the sky", "Select in a box"}, {"A tool, then drag", "Draw terrain"},
        {"Two fingers", "Pan and zoom"},     {"The Star tab", "Owner, level, delete"},
    };
    Vec size = {float_min(box.w - 16, 400), float_min(box.h - 8, 30 * COUNT_OF(rows) + 24)};
    Box sheet = {box_centre(box).x - size.x / 2, box_centre(box).y - size.y / 2, size.x, size.y};
    draw_ground(app->canvas, sheet);
    sheet = box_inset(sheet, 12);
    float step = sheet.h / COUNT_OF(rows);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Box row = cut_top(&sheet, step, 0);
        page_text(app->canvas, cut_left(&row, row.w / 2 - 8, 16), 15, COLOUR_ACCENT, ALIGN_RIGHT,
                  rows[i][0]);
        page_text(app->canvas, row, 15, COLOUR_TEXT, ALIGN_LEFT, rows[i][1]);
    }
}

static void draw_for_keys(App *app, Box box) {
    static const char *const rows[][2] = {
        {"Click the sky", "Place a star"},
        {"Click or drag anything", "Select or move it, by any copy"},
        {"Drag the sky, Shift, Ctrl+A", "Select in a box, add, select all"},
        {"Arrows", "Nudge; with Shift by one unit"},
        {"C, V; comma, period", "Turn; shrink, spread about the centre"},
        {"0, 1, 2, 3", "Empty, or owned by that faction"},
        {"L, M", "Next level, next max level"},
        {"O, K", "Set orbiting, make a crown"},
        {"W, D, H, N, then drag", "Draw a wall, gate, wormhole or nova"},
        {"Space", "Let time run, or stop it"},
        {"S", "Set free of the symmetry, or rejoin"},
        {"Ctrl+D, Delete", "Duplicate, delete"},
        {"Ctrl+C, Ctrl+X, Ctrl+V", "Copy, cut, paste, in this map or another"},
        {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
        {"G, A", "Snap to the grid, to angles"},
        {"R, T", "Who reaches what first, travel in beats"},
        {"Right drag, wheel, F", "Pan, zoom, fit; or use two fingers"},
        {"B, Ctrl+O, Ctrl+S", "New, open, save (with Shift, as)"},
        {"P, Y", "Play (as the selected star), analyze"},
        {"Escape", "Cancel, deselect, leave"},
    };
    Vec middle = box_centre(box);
    float step = float_min(23, (box.h - 36) / COUNT_OF(rows));
    float height = step * COUNT_OF(rows) + 32;
    Box sheet = {middle.x - 245, middle.y - height / 2, 490, height};
    draw_ground(app->canvas, sheet);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        float y = sheet.y + 28 + step * (float)i;
        canvas_text(app->canvas, (Vec){sheet.x + 198, y},
                    (TextStyle){.size = 14, .colour = COLOUR_ACCENT, .align = ALIGN_RIGHT},
                    rows[i][0]);
        canvas_text(app->canvas, (Vec){sheet.x + 216, y},
                    (TextStyle){.size = 14, .colour = COLOUR_TEXT}, rows[i][1]);
    }
}

void help_sheet_draw(App *app, Box box) {
    (app->thumb ? draw_for_fingers : draw_for_keys)(app, box);
}
