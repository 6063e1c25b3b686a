#include "ui/toasts.h"

#include <stdio.h>
#include <string.h>

#include "ui/floating.h"

static const float FADE_SECONDS = 0.25f;
static const float LETTERS_A_SECOND = 30;

static void drop(Toasts *toasts, int index) {
    toasts->count--;
    memmove(&toasts->items[index], &toasts->items[index + 1],
            (size_t)(toasts->count - index) * sizeof(Toast));
}

void toasts_add(Toasts *toasts, const char *text, bool warning) {
    for (int i = 0; i < toasts->count; i++) {
        if (strcmp(toasts->items[i].message.text, text) == 0) {
            toasts->items[i].age = float_min(toasts->items[i].age, FADE_SECONDS);
            return;
        }
    }
    if (toasts->count == MAX_TOASTS) {
        drop(toasts, 0);
    }
    Toast *toast = &toasts->items[toasts->count++];
    *toast = (Toast){.warning = warning,
                     .life = (warning ? 10 : 3) + (float)strlen(text) / LETTERS_A_SECOND};
    snprintf(toast->message.text, sizeof toast->message.text, "%s", text);
}

void toasts_draw(Toasts *toasts, Canvas *canvas, float elapsed, bool low) {
    Vec wanted = {canvas_box(canvas).w / 2, low ? canvas_box(canvas).h : 52};
    for (int i = 0; i < toasts->count; i++) {
        Toast *toast = &toasts->items[i];
        toast->age += elapsed;
        if (toast->age >= toast->life) {
            drop(toasts, i--);
            continue;
        }
        TextStyle style = {.size = 15, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE};
        canvas->opacity =
            float_min(float_min(toast->age, toast->life - toast->age) / FADE_SECONDS, 1);
        /* It stays where it is being read, for as long as that is clear. */
        Vec at = toast->box.w > 0 ? (Vec){box_centre(toast->box).x, toast->box.y} : wanted;
        toast->box = floating_note(canvas, at, style, toast->warning ? COLOUR_WARNING : COLOUR_EDGE,
                                   toast->message.text);
    }
    canvas->opacity = 1;
}
