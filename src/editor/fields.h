/* The rows and typed fields that the editor's panel is made of, private to src/editor. */
#pragma once

#include "editor/editor_state.h"

/* Rows are taken from the top of `room`. */
typedef struct Column {
    Box room;
    float row;
} Column;

Box column_take(Column *column, float height);

/* Takes a row, draws a label at its left, and returns the rest. */
Box column_labelled(App *app, Column *column, const char *label, float width);

void column_note(App *app, Column *column, const char *text);

/* One of `count` equal parts of a row. */
Box row_part(Box box, int index, int count);

/* True when the typing has changed it. The value shows whenever nothing is being typed. */
bool field_text(EditorState *editor, App *app, Box box, Field field, const char *hint,
                const char *value);

/* With `mixed` the selected things differ, and the field starts empty. */
bool field_number(EditorState *editor, App *app, Box box, Field field, const char *hint,
                  int32_t *number, bool mixed);

/* Two numbers in whole units, in `field` and the one after it. */
bool field_point(EditorState *editor, App *app, Box box, Field field, const char *x_hint,
                 const char *y_hint, Point *at);

/* What was typed cannot be used, so the value goes back to what it was, and not to a part of it. */
void field_refuse(EditorState *editor, const char *why);

/* Call it after the last field of a frame. */
void fields_finish(EditorState *editor, App *app);
