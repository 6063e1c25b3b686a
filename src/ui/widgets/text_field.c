/* The text field: one line of UTF-8 with a cursor and a selection, which at first is all of it. */
#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/widgets/widgets.h"

static const float PADDING = 10;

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

static size_t word_before(const char *text, size_t at) {
    while (at > 0 && text[at - 1] == ' ') {
        at--;
    }
    while (at > 0 && text[at - 1] != ' ') {
        at--;
    }
    return at;
}

static size_t word_after(const char *text, size_t at) {
    at += strspn(text + at, " ");
    return at + strcspn(text + at, " ");
}

static size_t selection_start(const Widgets *widgets) {
    return SDL_min(widgets->anchor, widgets->cursor);
}

static size_t selection_end(const Widgets *widgets) {
    return SDL_max(widgets->anchor, widgets->cursor);
}

static void keep_within(Widgets *widgets, const char *text) {
    widgets->cursor = SDL_min(widgets->cursor, strlen(text));
    widgets->anchor = SDL_min(widgets->anchor, strlen(text));
}

void widgets_compose(Widgets *widgets, const char *text) {
    SDL_utf8strlcpy(widgets->composing, widgets->typing ? text : "", sizeof widgets->composing);
}

/* Puts `typed`, up to its first line break and as far as it fits, in place of the selection. */
static FieldResult replace(Widgets *widgets, char *text, size_t size, const char *typed) {
    size_t length = strlen(text), from = selection_start(widgets), to = selection_end(widgets);
    size_t room = size - 1 - (length - (to - from));
    size_t added = text_utf8_prefix(typed, SDL_min(room, strcspn(typed, "\r\n")));
    memmove(text + from + added, text + to, length - to + 1);
    memmove(text + from, typed, added);
    widgets->cursor = widgets->anchor = from + added;
    return added > 0 || to > from ? FIELD_CHANGED : FIELD_IDLE;
}

/* A field that is left keeps what it showed: in Korean the last syllable is always unfinished. */
static FieldResult leave(Widgets *widgets, char *text, size_t size) {
    if (!widgets->composing[0]) {
        return FIELD_LEFT;
    }
    keep_within(widgets, text);
    replace(widgets, text, size, widgets->composing);
    widgets->composing[0] = '\0';
    return FIELD_CHANGED;
}

/* Deletes the selection, or if there is none from the cursor to `to`. */
static FieldResult erase(Widgets *widgets, char *text, size_t size, size_t to) {
    widgets->anchor = widgets->anchor == widgets->cursor ? to : widgets->anchor;
    return replace(widgets, text, size, "");
}

static FieldResult move_cursor(Widgets *widgets, size_t to, bool selecting) {
    widgets->cursor = to;
    widgets->anchor = selecting ? widgets->anchor : to;
    return FIELD_IDLE;
}

static bool is_shortcut(const Input *input) {
    return input->kind == INPUT_KEY_DOWN && input->modifiers & (KMOD_CTRL | KMOD_GUI) &&
           !(input->modifiers & KMOD_ALT);
}

bool widgets_pasting(const Widgets *widgets) {
    return widgets->typing && widgets->has_key && !widgets->asleep && is_shortcut(&widgets->key) &&
           input_shortcut(&widgets->key) == SDLK_v;
}

static FieldResult use_shortcut(Widgets *widgets, char *text, size_t size) {
    SDL_Keycode key = input_shortcut(&widgets->key);
    size_t from = selection_start(widgets), to = selection_end(widgets);
    FieldResult result = FIELD_IDLE;
    if (key == SDLK_a) {
        widgets->anchor = 0;
        widgets->cursor = strlen(text);
    } else if ((key == SDLK_c || key == SDLK_x) && to > from) {
        char *copied = text_format("%.*s", (int)(to - from), text + from);
        SDL_SetClipboardText(copied);
        free(copied);
        result = key == SDLK_x ? replace(widgets, text, size, "") : FIELD_IDLE;
    } else if (key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        result = replace(widgets, text, size, pasted);
        SDL_free(pasted);
    }
    return result;
}

/* Where one step back or on from the cursor leads: Ctrl or Alt makes it a word, and Cmd the line.
 */
static size_t stepped(const Widgets *widgets, const char *text, bool back) {
    int modifiers = widgets->key.modifiers;
    if (modifiers & KMOD_GUI) {
        return back ? 0 : strlen(text);
    }
    if (modifiers & (KMOD_CTRL | KMOD_ALT)) {
        return (back ? word_before : word_after)(text, widgets->cursor);
    }
    return (back ? letter_before : letter_after)(text, widgets->cursor);
}

static FieldResult use_arrow(Widgets *widgets, const char *text, bool back) {
    int modifiers = widgets->key.modifiers;
    bool plain = !(modifiers & (KMOD_SHIFT | KMOD_CTRL | KMOD_ALT | KMOD_GUI));
    size_t edge = back ? selection_start(widgets) : selection_end(widgets);
    return move_cursor(
        widgets, plain && widgets->anchor != widgets->cursor ? edge : stepped(widgets, text, back),
        modifiers & KMOD_SHIFT);
}

static FieldResult use_key(Widgets *widgets, char *text, size_t size) {
    const Input *input = &widgets->key;
    if (input->kind == INPUT_TEXT) {
        widgets_compose(widgets, "");
        return replace(widgets, text, size, input->text);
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
    case SDLK_DELETE:
        return erase(widgets, text, size, stepped(widgets, text, input->key == SDLK_BACKSPACE));
    case SDLK_LEFT:
    case SDLK_RIGHT:
        return use_arrow(widgets, text, input->key == SDLK_LEFT);
    case SDLK_HOME:
    case SDLK_UP:
        return move_cursor(widgets, 0, input->modifiers & KMOD_SHIFT);
    case SDLK_END:
    case SDLK_DOWN:
        return move_cursor(widgets, strlen(text), input->modifiers & KMOD_SHIFT);
    default:
        return is_shortcut(input) ? use_shortcut(widgets, text, size) : FIELD_IDLE;
    }
}

/* What a field shows: its text, with what is selected or being composed from `from` to the cursor.
 */
typedef struct Shown {
    char *text;
    size_t cursor, from;
} Shown;

static Shown shown_of(const Widgets *widgets, const char *text, bool typing) {
    if (!typing || !widgets->composing[0]) {
        return (Shown){text_copy(text), widgets->cursor, widgets->anchor};
    }
    size_t from = selection_start(widgets);
    return (Shown){.text = text_format("%.*s%s%s", (int)from, text, widgets->composing,
                                       text + selection_end(widgets)),
                   .cursor = from + strlen(widgets->composing),
                   .from = from};
}

static float width_to(Canvas *canvas, TextStyle style, const char *text, size_t end) {
    char *before = text_format("%.*s", (int)end, text);
    float width = canvas_text_width(canvas, style, before);
    free(before);
    return width;
}

static TextStyle style_of(Box box) {
    return (TextStyle){.size = float_clamp(box.h * 0.3f + 5, 12, 18)};
}

/* The place between letters that is nearest to `x` on the canvas. */
static size_t place_at(const Widgets *widgets, Box box, const char *text, float x) {
    x += widgets->scrolled - box.x - PADDING;
    size_t at = 0;
    for (float left = 0; text[at]; at = letter_after(text, at)) {
        float right = width_to(widgets->canvas, style_of(box), text, letter_after(text, at));
        if (x < (left + right) / 2) {
            break;
        }
        left = right;
    }
    return at;
}

/* A click places the cursor, a drag selects, and a double click selects a word. */
static void use_pointer(Widgets *widgets, Box box, const char *text) {
    size_t at = place_at(widgets, box, text, widgets->pointer.x);
    if (widgets->pressed) {
        move_cursor(widgets, place_at(widgets, box, text, widgets->pressed_at.x), false);
    }
    if (widgets->dragged) {
        move_cursor(widgets, at, true);
    } else if (widgets->clicks >= 2) {
        widgets->cursor = at + strcspn(text + at, " ");
        widgets->anchor = word_before(text, widgets->cursor);
    }
    if (widgets->released) {
        interaction_place_keyboard(widgets, box);
    }
}

static void draw_text(Widgets *widgets, Box box, const char *hint, Shown shown, bool typing) {
    Canvas *canvas = widgets->canvas;
    const char *text = shown.text;
    Box inside = {box.x + PADDING, box.y, box.w - 2 * PADDING, box.h};
    TextStyle style = style_of(box);
    style.colour = text[0] ? COLOUR_TEXT : colour_fade(COLOUR_TEXT_DIM, 0.7f);
    style.max_width = typing && text[0] ? 0 : inside.w;
    Vec at = {inside.x, box_centre(box).y};
    PixelBox clip = canvas_clip(canvas, box_inset(inside, -2));
    if (typing) {
        float cursor = width_to(canvas, style, text, shown.cursor);
        float spare = float_max(width_to(canvas, style, text, strlen(text)) - inside.w, 0);
        widgets->scrolled =
            float_clamp(float_min(widgets->scrolled, spare), cursor - inside.w, cursor);
        at.x -= widgets->scrolled;
        Box mark = {at.x + cursor, at.y - style.size * 0.6f, 1.5f, style.size * 1.2f};
        canvas_rect(canvas, mark, 0, colour_fade(COLOUR_TEXT, 0.5f + 0.5f * widgets->pulse));
        float from = width_to(canvas, style, text, shown.from);
        Box span = {at.x + float_min(from, cursor), mark.y, fabsf(cursor - from), mark.h};
        if (widgets->composing[0]) {
            canvas_rect(canvas, (Box){span.x, span.y + span.h, span.w, 1.5f}, 0, COLOUR_ACCENT);
        } else if (span.w > 0) {
            canvas_rect(canvas, span, 2, colour_fade(COLOUR_ACCENT, 0.35f));
        }
    }
    /* What is out of sight in a field is not lost: it scrolls. */
    Footprints *footprints = canvas->footprints;
    canvas->footprints = text[0] ? NULL : footprints;
    canvas_text(canvas, at, style, text[0] ? text : hint);
    canvas->footprints = footprints;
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
    if (contact.held && widgets->typing == contact.id) {
        use_pointer(widgets, box, text);
    } else if (contact.tapped || interaction_step(widgets, contact, STEP_ACCEPT)) {
        widgets_start_typing(widgets, box);
    }
    bool typing = contact.id && widgets->typing == contact.id;
    if (typing) {
        widgets->typing_seen = true;
        keep_within(widgets, text);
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
