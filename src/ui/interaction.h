/* What lies under the widgets: who has the focus, who is pressed, and which input belongs to them.
 * The App feeds it at most one click or key a frame, so that however quickly they come each one
 * meets the layout that the one before it left. Only the App and the widgets include this. */
#pragma once

#include "audio/audio.h"
#include "ui/widgets.h"

enum { MAX_AREAS = 256, AREA_NAME_SIZE = 48 };

typedef uint32_t WidgetId; /* 0 is none */

typedef enum MenuStep {
    STEP_NONE,
    STEP_LEFT,
    STEP_RIGHT,
    STEP_UP,
    STEP_DOWN,
    STEP_PAGE_UP,
    STEP_PAGE_DOWN,
    STEP_NEXT,
    STEP_PREVIOUS,
    STEP_ACCEPT,
} MenuStep;

typedef struct Area {
    Box box;
    WidgetId id; /* 0 if it only covers what is under it */
    bool field;
    char name[AREA_NAME_SIZE];
} Area;

struct Widgets {
    Canvas *canvas;
    Audio *audio;
    float mouse_scale; /* steps of the mouse to a point */
    float pulse;
    bool asleep; /* an overlay lies on the screen being drawn */
    bool menu;

    Area areas[MAX_AREAS]; /* of the frame being drawn, and afterwards of the last one */
    int area_count;
    WidgetId focus, held, hovered, preferred;
    bool prefer_next;
    int focus_place; /* where among the areas the focus last was, or -1 */
    char focus_name[AREA_NAME_SIZE];

    /* The pointer is the mouse, or the finger that is on a widget. */
    Vec pointer, pressed_at;
    bool pointing, by_touch;
    SDL_FingerID finger;
    bool down, dragged;

    /* What happened for this frame. */
    bool moved, pressed, released;
    int clicks;
    float wheel;
    MenuStep step;

    /* The text field being typed in. */
    WidgetId typing, left_field;
    bool typing_seen, all_selected, has_key;
    bool listening; /* SDL is sending text */
    int hop;        /* 1 or -1 when Tab has left it for another */
    size_t cursor;
    Input key;
};

Widgets *widgets_create(Canvas *canvas, Audio *audio);
void widgets_destroy(Widgets *widgets);

/* Offers an input. True if the widgets take it. */
bool widgets_take(Widgets *widgets, const Input *input);

/* Forgets the layout and any gesture, for a new screen whose focus is `focus`. */
void widgets_reset(Widgets *widgets, WidgetId focus, bool menu);

/* These go around a frame's drawing. */
void widgets_begin(Widgets *widgets, float pulse);
void widgets_end(Widgets *widgets);

/* How the player stands to one widget in this frame. */
typedef struct Contact {
    WidgetId id;
    bool lit, focused;
    bool held;   /* the pointer went down on it, and has not come up or has just now */
    bool tapped; /* and has come up on it */
} Contact;

WidgetId interaction_id(Box box);

/* Enters a widget in the layout. */
Contact interaction_add(Widgets *widgets, Box box, const char *name);

/* Enters something that takes clicks and does nothing with them. */
void interaction_cover(Widgets *widgets, Box box, const char *name);

/* Whether the player made this step on this widget, which then uses it up. */
bool interaction_step(Widgets *widgets, Contact contact, MenuStep step);

/* Sounds a cue from where the box is. */
void interaction_cue(Widgets *widgets, Box box, Cue cue);

void interaction_stop_typing(Widgets *widgets);
