/* The rows that the editor's panel is made of, each taken from the top of the room that is left.
 * What is typed in a field changes the draft at once, and is one step of undo when the typing ends.
 */
#pragma once

#include "editor/model/draft.h"
#include "ui/app.h"

/* What is being typed, which may be half way to something legal. Start from zero. */
typedef struct Typing {
    WidgetId field; /* the one that has been changed, or 0 */
    char text[1024];
    Point point;         /* in whole units: the pair of numbers that it is one of */
    const char *refusal; /* why it cannot be used, or NULL */
    bool left;           /* a field has been left in this frame */
} Typing;

typedef struct Form {
    App *app;
    Draft *draft;
    Typing *typing;
    Box room;
    float row_height;
} Form;

/* One of `count` equal parts of a row. */
Box row_part(Box row, int index, int count);

/* Takes a row. */
Box form_row(Form *form);

/* Takes a row, draws a label at its left, and returns what lies beyond `width`. */
Box form_labelled(Form *form, const char *label, float width);

/* A paragraph, as far as it fits. */
void form_note(Form *form, const char *text);

/* A button, lit if it is `on`. True when it is clicked. */
bool form_button(Form *form, Box box, const char *label, bool on);

/* A row with a switch. True when it is clicked. */
bool form_toggle(Form *form, const char *label, bool on);

/* A row with a value between arrows. Returns the step: -1, 0 or 1. */
int form_stepper(Form *form, const char *label, const char *value);

/* A row that steps `name` through the installed AIs, and "", which shows as `unset`. True when it
 * changes. */
bool form_ai(Form *form, const char *label, const char *unset, char name[RIVAL_NAME_BYTES]);

/* A field that shows `value`. Returns the text when typing has changed it, and otherwise NULL. */
const char *form_text(Form *form, Box box, const char *hint, const char *value);

/* A field for a whole number, which starts empty if that is MIXED. True when it changes. */
bool form_number(Form *form, Box box, const char *hint, int32_t *number);

/* A row for a place in whole units. True when it changes. */
bool form_point(Form *form, const char *label, const char *x_hint, const char *y_hint, Point *at);

/* What was typed cannot be used, so the value goes back to what it was, and not to a part of it. */
void form_refuse(Form *form, const char *why);

/* Call it after the last row of a frame. */
void form_finish(Form *form);
