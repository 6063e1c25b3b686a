/* Short messages that appear in the window and fade by themselves. */
#pragma once

#include "base/error.h"
#include "render/canvas.h"

enum { MAX_TOASTS = 4 };

typedef struct Toast {
    Error message;
    bool warning;
    float age, life; /* in seconds on screen */
    Box box;         /* where it was last drawn */
} Toast;

/* Start from zero. */
typedef struct Toasts {
    Toast items[MAX_TOASTS];
    int count;
} Toasts;

/* A message that is already showing just stays longer. */
void toasts_add(Toasts *toasts, const char *text, bool warning);

/* Floats them over all else. With `low` they would like the bottom, away from a page's heading. */
void toasts_draw(Toasts *toasts, Canvas *canvas, float elapsed, bool low);
