#include "editor/screen/help_sheet.h"

#include "base/memory.h"

void help_sheet_draw(App *app, Box box) {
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
        {"Ctrl+N, Ctrl+O, Ctrl+S", "New, open, save (with Shift, as)"},
        {"F5, F6", "Play (as the selected star), analyze"},
        {"Escape", "Cancel, deselect, leave"},
    };
    Vec middle = box_centre(box);
    float step = float_min(23, (box.h - 36) / COUNT_OF(rows));
    float height = step * COUNT_OF(rows) + 32;
    Box sheet = {middle.x - 245, middle.y - height / 2, 490, height};
    footprints_hide(app->canvas->footprints, sheet);
    canvas_rect(app->canvas, sheet, 12, colour_fade(COLOUR_SKY, 0.94f));
    canvas_frame(app->canvas, sheet, 12, 1, COLOUR_EDGE);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        float y = sheet.y + 28 + step * (float)i;
        canvas_text(app->canvas, (Vec){sheet.x + 198, y},
                    (TextStyle){.size = 14, .colour = COLOUR_ACCENT, .align = ALIGN_RIGHT},
                    rows[i][0]);
        canvas_text(app->canvas, (Vec){sheet.x + 216, y},
                    (TextStyle){.size = 14, .colour = COLOUR_TEXT}, rows[i][1]);
    }
}
