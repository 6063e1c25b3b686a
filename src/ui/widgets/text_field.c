/* The text field: one line of UTF-8 with a cursor. It starts with all its text selected. */
#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/widgets/widgets.h"

bool widgets_typing(const Widgets *widgets) {
    return widgets->typing != 0;
}

static size_t letter_before(const char *text, size_t at) {
    while (at > 0 && (text[--at] & 0xC0) == 0x80) {
    }
    return at;
}

static size_t letter_after(const char *text, size_t at) {
    while (text[at] && (text[++at] & 0xC0) == 0x80) {
    }
    return at;
}

void widgets_compose(Widgets *widgets, const char *text) {
    SDL_utf8strlcpy(widgets->composing, widgets->typing ? text : "", sizeof widgets->composing);
}

/* Puts `typed`, up to its first line break and as far as it fits, in place of the bytes from `from`
 * to `to`, or of the selection. */
static FieldResult replace(Widgets *widgets, char *text, size_t size, size_t from, size_t to,
                           const char *typed) {
    size_t length = strlen(text);
    if (widgets->all_selected) {
        from = 0;
        to = length;
    }
    size_t room = size - 1 - (length - (to - from));
    size_t added = text_utf8_prefix(typed, SDL_min(room, strcspn(typed, "\r\n")));
    memmove(text + from + added, text + to, length - to + 1);
    memmove(text + from, typed, added);
    widgets->cursor = from + added;
    widgets->all_selected = false;
    return added > 0 || to > from ? FIELD_CHANGED : FIELD_IDLE;
}

/* A field that is left keeps what it showed: in Korean the last syllable is always unfinished. */
static FieldResult leave(Widgets *widgets, char *text, size_t size) {
    if (!widgets->composing[0]) {
        return FIELD_LEFT;
    }
    size_t at = SDL_min(widgets->cursor, strlen(text));
    replace(widgets, text, size, at, at, widgets->composing);
    widgets->composing[0] = '\0';
    return FIELD_CHANGED;
}

static FieldResult move_cursor(Widgets *widgets, size_t to) {
    widgets->cursor = to;
    widgets->all_selected = false;
    return FIELD_IDLE;
}

static FieldResult use_shortcut(Widgets *widgets, char *text, size_t size) {
    SDL_Keycode key = input_shortcut(&widgets->key);
    if (key == SDLK_a) {
        widgets->all_selected = true;
    } else if (key == SDLK_c) {
        SDL_SetClipboardText(text);
    } else if (key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        FieldResult result = replace(widgets, text, size, widgets->cursor, widgets->cursor, pasted);
        SDL_free(pasted);
        return result;
    }
    return FIELD_IDLE;
}

static FieldResult use_key(Widgets *widgets, char *text, size_t size) {
    const Input *input = &widgets->key;
    size_t at = widgets->cursor;
    if (input->kind == INPUT_TEXT) {
        widgets_compose(widgets, "");
        return replace(widgets, text, size, at, at, input->text);
    }
    if (input->kind == INPUT_PAD_DOWN) {
        return input->button == SDL_CONTROLLER_BUTTON_A ? FIELD_ENTERED : FIELD_LEFT;
    }
    /* The keys are the input method's until it has finished. */
    if (widgets->composing[0]) {
        if (input->key == SDLK_ESCAPE) {
            widgets_compose(widgets, "");
        }
        return FIELD_IDLE;
    }
    switch (input->key) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return input->repeat ? FIELD_IDLE : FIELD_ENTERED;
    case SDLK_ESCAPE:
        return FIELD_CANCELLED;
    case SDLK_TAB:
        widgets->hop = input->modifiers & KMOD_SHIFT ? -1 : 1;
        return FIELD_LEFT;
    case SDLK_BACKSPACE:
        return replace(widgets, text, size, letter_before(text, at), at, "");
    case SDLK_DELETE:
        return replace(widgets, text, size, at, letter_after(text, at), "");
    case SDLK_LEFT:
        return move_cursor(widgets, widgets->all_selected ? 0 : letter_before(text, at));
    case SDLK_RIGHT:
        return move_cursor(widgets, letter_after(text, at));
    case SDLK_HOME:
        return move_cursor(widgets, 0);
    case SDLK_END:
        return move_cursor(widgets, strlen(text));
    default:
        return input->modifiers & KMOD_CTRL ? use_shortcut(widgets, text, size) : FIELD_IDLE;
    }
}

/* What a field shows: its text, with any that is being composed from byte `from` to the cursor. */
typedef struct Shown {
    char *text;
    size_t cursor, from;
    bool selected;
} Shown;

static Shown shown_of(const Widgets *widgets, const char *text, bool typing) {
    if (!typing || !widgets->composing[0]) {
        return (Shown){text_copy(text), widgets->cursor, widgets->cursor, widgets->all_selected};
    }
    const char *kept = widgets->all_selected ? "" : text;
    size_t from = widgets->all_selected ? 0 : widgets->cursor;
    return (Shown){.text =
                       text_format("%.*s%s%s", (int)from, kept, widgets->composing, kept + from),
                   .cursor = from + strlen(widgets->composing),
                   .from = from};
}

static float width_to(Canvas *canvas, TextStyle style, const char *text, size_t end) {
    char *before = text_format("%.*s", (int)end, text);
    float width = canvas_text_width(canvas, style, before);
    free(before);
    return width;
}

static void draw_text(Widgets *widgets, Box box, const char *hint, Shown shown, bool typing) {
    Canvas *canvas = widgets->canvas;
    const char *text = shown.text;
    Box inside = {box.x + 10, box.y, box.w - 20, box.h};
    TextStyle style = {.size = float_clamp(box.h * 0.3f + 5, 12, 18),
                       .colour = text[0] ? COLOUR_TEXT : colour_fade(COLOUR_TEXT_DIM, 0.7f),
                       .max_width = typing && text[0] ? 0 : inside.w};
    Vec at = {inside.x, box_centre(box).y};
    PixelBox clip = canvas_clip(canvas, box_inset(inside, -2));
    if (typing) {
        float cursor = width_to(canvas, style, text, shown.cursor);
        at.x -= float_max(cursor - inside.w, 0);
        Box mark = {at.x + cursor, at.y - style.size * 0.6f, 1.5f, style.size * 1.2f};
        canvas_rect(canvas, mark, 0, colour_fade(COLOUR_TEXT, 0.5f + 0.5f * widgets->pulse));
        if (shown.selected) {
            canvas_rect(canvas, (Box){at.x, mark.y, canvas_text_width(canvas, style, text), mark.h},
                        2, colour_fade(COLOUR_ACCENT, 0.35f));
        }
        if (shown.cursor > shown.from) {
            float left = width_to(canvas, style, text, shown.from);
            canvas_rect(canvas, (Box){at.x + left, mark.y + mark.h, cursor - left, 1.5f}, 0,
                        COLOUR_ACCENT);
        }
    }
    canvas_text(canvas, at, style, text[0] ? text : hint);
    canvas->clip = clip;
}

FieldResult widget_field(Widgets *widgets, Box box, const char *hint, char *text, size_t size) {
    Contact contact = interaction_add(widgets, box, hint);
    if (contact.id) {
        widgets->areas[widgets->area_count - 1].field = true;
    }
    FieldResult result = FIELD_IDLE;
    if (contact.id && widgets->left_field == contact.id) {
        widgets->left_field = 0;
        result = leave(widgets, text, size);
    }
    if (contact.tapped && widgets->typing == contact.id) {
        move_cursor(widgets, SIZE_MAX);
    } else if (contact.tapped || interaction_step(widgets, contact, STEP_ACCEPT)) {
        widgets_start_typing(widgets, box);
    }
    bool typing = contact.id && widgets->typing == contact.id;
    if (typing) {
        widgets->typing_seen = true;
        widgets->cursor = SDL_min(widgets->cursor, strlen(text));
        result = widgets->has_key ? use_key(widgets, text, size) : FIELD_IDLE;
    }
    if (typing && result != FIELD_IDLE && result != FIELD_CHANGED) {
        interaction_stop_typing(widgets);
        widgets->left_field = 0;
    }
    widget_ground(widgets, box, BUTTON_PLAIN, typing || (contact.lit && widgets->menu));
    Shown shown = shown_of(widgets, text, typing);
    draw_text(widgets, box, hint, shown, typing);
    free(shown.text);
    return result;
}
