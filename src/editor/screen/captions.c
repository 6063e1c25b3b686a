#include "editor/screen/captions.h"

#include <stdlib.h>

#include "base/text.h"
#include "editor/screen/toolbar.h"
#include "platform/paths.h"
#include "ui/format.h"
#include "ui/page.h"

enum { PROBLEMS_SHOWN = 3 };

/* On a lower board the lines would reach the strip of tools, so they stand beside it. */
static const float TALL_BOARD = 480;
static const float LOW_BOARD = 280; /* has no room to say that all is well */

static void draw_title(const Document *document, Canvas *canvas, Box box) {
    const char *name = document->draft->design.name, *path = document->path;
    const char *file = path ? path_name(path) : "no file yet";
    int stars = document->draft->layout.count;
    char *text = text_format("%d star%s · %s%s", stars, stars == 1 ? "" : "s", file,
                             document_unsaved(document) ? " · unsaved" : "");
    canvas_text(canvas, (Vec){box.x + 10, box.y + 12},
                (TextStyle){.size = 20, .colour = COLOUR_TEXT, .max_width = box.w - 20},
                *name ? name : "Untitled");
    canvas_text(canvas, (Vec){box.x + 10, box.y + 36},
                (TextStyle){.size = 13, .colour = COLOUR_TEXT_DIM, .max_width = box.w - 20}, text);
    free(text);
}

static float draw_line(Canvas *canvas, Box box, Colour colour, const char *text) {
    TextStyle style = {.size = 14, .colour = colour};
    float width = float_min(canvas_text_width(canvas, style, text) + 2, box.w - 20);
    float height = canvas_paragraph_height(canvas, width, style, text) + 8;
    float top = box.y + box.h - height;
    canvas_rect(canvas, (Box){box.x, top, width + 20, height}, 8, COLOUR_PANEL);
    canvas_paragraph(canvas, (Box){box.x + 10, top + 4, width, height}, style, text);
    return height + 3;
}

static const char *touch_hint_for(const Draft *draft, Tool tool) {
    return tool == TOOL_WALL                      ? "Drag to draw a wall."
           : tool == TOOL_GATE                    ? "Drag to draw a gate."
           : tool != TOOL_STAR                    ? NULL
           : draft->layout.count == 0             ? "Tap the sky to place a star and its copies."
           : layout_factions(&draft->layout) == 0 ? "Give a star a colour to make it a home."
           : draft->problems.count == 0           ? "Ready to play or analyze."
                                                  : NULL;
}

static const char *hint_for(const Draft *draft, Tool tool) {
    static const char *const advice[TOOL_COUNT] = {
        [TOOL_WALL] = "Drag to draw a wall. Hold Shift to draw several.",
        [TOOL_GATE] = "Drag to draw a gate. Hold Shift to draw several.",
        [TOOL_WORMHOLE] = "Drag from one mouth to the other.",
        [TOOL_NOVA] = "Drag from the nova's centre to its rim."};
    return advice[tool]               ? advice[tool]
           : draft->layout.count == 0 ? "Click the sky to place a star. Its copies appear with it."
           : layout_factions(&draft->layout) == 0 ? "Select a star and press 1 to make it a home."
           : draft->problems.count == 0
               ? "Ready. P plays it, Y analyzes it, and I lists the controls."
               : NULL;
}

void captions_draw(const EditorState *editor, const App *app, Box box) {
    Canvas *canvas = app->canvas;
    const Draft *draft = editor->document.draft;
    const char *hint = app->device == DEVICE_TOUCH ? touch_hint_for(draft, editor->tool) : NULL;
    hint = hint ? hint : hint_for(draft, editor->tool);
    int shown = app->thumb && box.h < TALL_BOARD ? 1 : PROBLEMS_SHOWN;
    draw_title(&editor->document, canvas, box);
    if (box.h < TALL_BOARD && !app->thumb) {
        cut_left(&box, TOOLS_WIDTH, 0);
    }
    bool needless =
        app->thumb && box.h < LOW_BOARD && draft->problems.count == 0 && editor->tool == TOOL_STAR;
    if (hint && !needless) {
        box.h -= draw_line(canvas, box, COLOUR_TEXT_DIM, hint);
    }
    /* A map with no factions has that as its last problem, and the hint says it better. */
    int count = draft->problems.count - (layout_factions(&draft->layout) == 0);
    for (int i = 0; i < count && i < shown; i++) {
        char *text = text_copy(draft->problems.items[i].text);
        text[0] = (char)SDL_toupper(text[0]);
        box.h -= draw_line(canvas, box, COLOUR_WARNING, text);
        free(text);
    }
    if (count > shown) {
        draw_line(canvas, box, COLOUR_WARNING, format_text("%d problems in all", count).text);
    }
}
