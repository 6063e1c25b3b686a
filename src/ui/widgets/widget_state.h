/* What the widgets remember between frames: where each lay, the focus, the pointer and the typing.
 */
#pragma once

#include "audio/audio.h"
#include "render/canvas.h"
#include "ui/input/input.h"

typedef struct Widgets Widgets;

enum { MAX_AREAS = 256, AREA_NAME_SIZE = 48 };

typedef uint32_t WidgetId; /* 0 is none */

enum { MOVED_WIDGET = 2 }; /* a focus that is to be found again by its name; true ids are odd */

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
    Box sight;   /* it can be seen and pressed only inside this */
    WidgetId id; /* 0 if it only covers what is under it */
    bool field;
    bool porous; /* a finger on it reaches the screen too */
    char name[AREA_NAME_SIZE];
} Area;

/* The part of a screen that scrolls. The App keeps one for each screen. */
typedef struct Scroll {
    Box view;
    float offset, range; /* points that are out of sight above, and in all */
    float grabbed_at;    /* the offset when the pointer went down */
    float drawn_at;      /* and in the last frame */
    bool grabbed;
} Scroll;

/* Start from zero, with a canvas and the sound. */
struct Widgets {
    Canvas *canvas;
    Audio *audio;
    float mouse_scale; /* steps of the mouse to a point */
    float least;       /* points each way that a widget answers in, however small it is drawn */
    float pulse;
    bool asleep; /* an overlay lies on the screen being drawn */
    bool menu;
    bool space_is_stale; /* Space still means pause to the player, until they move the focus */

    Area areas[MAX_AREAS]; /* of the frame being drawn, and afterwards of the last one */
    int area_count;
    WidgetId focus, held, hovered, preferred;
    bool prefer_next;
    int focus_place; /* where among the areas the focus last was, or -1 */
    char focus_name[AREA_NAME_SIZE];

    /* What is being drawn, between widgets_confine and widgets_release. */
    struct {
        bool on, porous;
        Box sight;
        PixelBox clip; /* as it was before */
        int first_area, first_footprint;
    } confine;
    Scroll scroll;      /* of the screen being drawn */
    bool focus_stepped; /* keys moved the focus in the last frame */

    /* The pointer is the mouse, or the finger that is on a widget. */
    Vec pointer, pressed_at;
    bool pointing, by_touch;
    SDL_FingerID finger;
    bool down, dragged;
    bool shared;      /* the finger came down on a porous widget */
    float held_value; /* of the slider that is held, as it was before */

    /* What happened for this frame. */
    bool pressed, released;
    WidgetId dropped; /* was held, until the gesture was cancelled */
    int clicks;
    float wheel;
    MenuStep step;

    /* The text field being typed in. */
    WidgetId typing, left_field;
    bool typing_seen, has_key;
    bool listening;        /* SDL is sending text */
    int hop;               /* 1 or -1 when Tab has left it for another */
    size_t cursor, anchor; /* the selection lies between them */
    float scrolled;        /* points of its text that are out of sight on the left */
    Input key;
    char composing[256]; /* what an input method has not yet committed */
};

/* Sounds a cue from where the box is. */
void interaction_cue(Widgets *widgets, Box box, Cue cue);
