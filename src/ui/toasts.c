#include "ui/toasts.h"

#include <stdio.h>
#include <string.h>

static const float FADE_SECONDS = 0.25f;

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
    *toast = (Toast){.warning = warning, .life = warning ? 10 : 3.5f};
    snprintf(toast->message.text, sizeof toast->message.text, "%s", text);
}

void toasts_draw(Toasts *toasts, Canvas *canvas, float elapsed, bool low) {
    float offset = low ? 14 : 60;
    for (int i = 0; i < toasts->count; i++) {
        Toast *toast = &toasts->items[i];
        toast->age += elapsed;
        if (toast->age >= toast->life) {
            drop(toasts, i--);
            continue;
        }
        const char *text = toast->message.text;
        TextStyle style = {.size = 15, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE};
        float width = float_min(canvas_text_width(canvas, style, text) + 2, 640);
        float height = canvas_paragraph_height(canvas, width, style, text);
        float y = low ? canvas_box(canvas).h - offset - height - 16 : offset;
        Box words = {(canvas_box(canvas).w - width) / 2, y + 8, width, height};
        Box sheet = {words.x - 18, y, width + 36, height + 16};
        canvas->opacity =
            float_min(float_min(toast->age, toast->life - toast->age) / FADE_SECONDS, 1);
        canvas_rect(canvas, sheet, 10, colour_fade(COLOUR_PANEL, 1.1f));
        canvas_frame(canvas, sheet, 10, 1, toast->warning ? COLOUR_WARNING : COLOUR_EDGE);
        canvas_paragraph(canvas, words, style, text);
        offset += (sheet.h + 6) * canvas->opacity;
    }
    canvas->opacity = 1;
}
