/* Short messages that appear in the window and fade by themselves. */
#pragma once

#include "base/error.h"
#include "render/canvas.h"

enum { MAX_TOASTS = 4 };

typedef struct Toast {
    Error message;
    bool warning;
    float age, life; /* in seconds on screen */
} Toast;

/* Start from zero. */
typedef struct Toasts {
    Toast items[MAX_TOASTS];
    int count;
} Toasts;

/* A message that is already showing just stays longer. */
void toasts_add(Toasts *toasts, const char *text, bool warning);
/* With `low` they rise from the bottom, and leave the heading of a page clear. */
void toasts_draw(Toasts *toasts, Canvas *canvas, float elapsed, bool low);
