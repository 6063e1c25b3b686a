/* A question in a box over the present screen. The box is gone by the time of the answer. */
#pragma once

#include "ui/app.h"

enum { DIALOG_CHOICES = 4, DIALOG_CANCELLED = -1 };

typedef struct Dialog {
    const char *title;
    const char *text; /* wrapped to fit; may be NULL */
    /* One to four buttons; the first has the focus. */
    const char *choices[DIALOG_CHOICES];
    /* If not NULL, the box has a text field that starts with this. Enter in it is choice 0. */
    const char *entry;
    const char *hint; /* in the field while it is empty; NULL for "Name" */
    /* What the field is to hold once this text is pasted: a new string, or NULL to paste as any
     * field does. May be NULL. */
    char *(*take_pasted)(App *app, const char *text);
    /* `choice` is a button's index, or DIALOG_CANCELLED for Escape. May be NULL. */
    void (*answer)(App *app, void *context, int choice, const char *entry);
    void *context;
} Dialog;

/* Pushes the box. The strings are copied. */
void dialog_open(App *app, const Dialog *dialog);
