/* Buttons, sliders, lists and text fields, in immediate mode: a screen's `draw` calls one function
 * for each, which draws it and says what the player did to it. All work by mouse and touch, and on
 * a screen of the `menu` kind by keys and controller too. A press on a widget or a panel never
 * reaches the screen's `input`. A widget is known from frame to frame by its place. */
#pragma once

#include <stddef.h>

#include "render/canvas.h"
#include "ui/input/input.h"
#include "ui/widgets/interaction.h"

typedef enum ButtonStyle {
    BUTTON_PLAIN,
    BUTTON_PRIMARY,  /* the likely choice: it stands out, and starts with the focus */
    BUTTON_SELECTED, /* a tool or tab that is on */
    BUTTON_QUIET,    /* no frame until it is pointed at */
    BUTTON_DISABLED,
} ButtonStyle;

/* A dark sheet for other widgets to lie on. */
void widget_panel(Widgets *widgets, Box box);

/* True when it is clicked. The size of the label follows the height: 28 to 48 points suit. */
bool widget_button(Widgets *widgets, Box box, const char *label, ButtonStyle style);

/* The next three are rows with the label on the left, and return true when the value changes. */
bool widget_toggle(Widgets *widgets, Box box, const char *label, bool *value);

/* `unit` follows the number: "%". */
bool widget_slider(Widgets *widgets, Box box, const char *label, int *value, int low, int high,
                   int step, const char *unit);

/* A slider's track alone, for the pointer: `share` goes from 0 to 1. True while it is held. */
bool widget_track(Widgets *widgets, Box box, const char *name, float *share);

/* A value between two arrows. Returns -1 or 1 when the player steps it, and otherwise 0. */
int widget_stepper(Widgets *widgets, Box box, const char *label, const char *value);

/* Edits `text` in place, in UTF-8. While it is being typed in it takes every key, but for
 * the shortcuts of a screen that is no menu. Tab goes on to the next field. */
typedef enum FieldResult {
    FIELD_IDLE,
    FIELD_CHANGED,
    FIELD_ENTERED,   /* Enter ended the typing */
    FIELD_LEFT,      /* Tab, a shortcut or a click elsewhere did */
    FIELD_CANCELLED, /* Escape did: undo what was typed */
} FieldResult;
FieldResult widget_field(Widgets *widgets, Box box, const char *hint, char *text, size_t size);

/* Whether the field being typed in is about to take the clipboard. */
bool widgets_pasting(const Widgets *widgets);

/* A scrolling list or grid. The screen keeps this, and fills in the first group of fields. */
typedef struct List {
    const char *name; /* for the trace */
    int count;
    int columns; /* 0 means 1 */
    float row_height;
    int selected;
    void (*draw_item)(void *context, Canvas *canvas, Box box, int index);
    void *context;

    bool tapped; /* an item was clicked or tapped in this frame */
    int first_row, pressed_row;
    int revealed; /* one more than the selection that was last scrolled into view */
    float wheel;
} List;

typedef enum ListResult {
    LIST_IDLE,
    LIST_SELECTED, /* the selection moved */
    LIST_CHOSEN,   /* Enter, or a double click */
} ListResult;
ListResult widget_list(Widgets *widgets, Box box, List *list);

/* Returns `view` if `height` fits in it, and otherwise a room of that height, which scrolls behind
 * the view until widget_scroll_end. A screen may have one, on a panel, with no list in it. */
Box widget_scroll_begin(Widgets *widgets, Box view, float height);
void widget_scroll_end(Widgets *widgets);

/* Goes back to the top, for when it comes to hold something else. */
void widget_scroll_rewind(Widgets *widgets);

/* A widget that the screen draws itself. */
typedef struct Spot {
    bool lit; /* it is pointed at, or has the focus */
    bool clicked;
} Spot;
Spot widget_spot(Widgets *widgets, Box box, const char *name);

/* Shows a line under the widget at `box` while the mouse is on it. Draw it after what lies there.
 */
void widget_tip(Widgets *widgets, Box box, const char *tip);

/* Draws the ground of a widget that the screen makes from a Spot. */
void widget_ground(Widgets *widgets, Box box, ButtonStyle style, bool lit);

/* Whether the widget at `box` has a menu's focus. */
bool widgets_focused(const Widgets *widgets, Box box);

/* Shows an input method's unfinished text in the field being typed in. */
void widgets_compose(Widgets *widgets, const char *text);

/* Whether a text field is being typed in. */
bool widgets_typing(const Widgets *widgets);
