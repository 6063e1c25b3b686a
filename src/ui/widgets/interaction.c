#include "ui/widgets/interaction.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "sim/fixed.h"
#include "ui/widgets/focus.h"

static const float DRAG_DISTANCE = 8;

/* The last drawn is on top. */
static const Area *area_at(const Widgets *widgets, Vec at) {
    for (int i = widgets->area_count - 1; i >= 0; i--) {
        if (box_contains(widgets->areas[i].box, at) && box_contains(widgets->areas[i].sight, at)) {
            return &widgets->areas[i];
        }
    }
    return NULL;
}

bool widgets_cover(const Widgets *widgets, float x, float y) {
    return area_at(widgets, (Vec){x, y}) != NULL;
}

bool widgets_cover_any(const Widgets *widgets, Box box) {
    for (int i = 0; i < widgets->area_count; i++) {
        if (box_overlaps(widgets->areas[i].box, interaction_reach(widgets, box))) {
            return true;
        }
    }
    return false;
}

void interaction_place_keyboard(const Widgets *widgets, Box box) {
    float scale = widgets->mouse_scale;
    SDL_SetTextInputRect(&(SDL_Rect){(int)(box.x * scale), (int)(box.y * scale),
                                     (int)(box.w * scale), (int)(box.h * scale)});
}

void widgets_start_typing(Widgets *widgets, Box box) {
    if (widgets->asleep) {
        return;
    }
    widgets->typing = widgets->focus = interaction_id(box);
    widgets->typing_seen = true;
    widgets->anchor = 0;
    widgets->scrolled = 0;
    widgets->cursor = SIZE_MAX;
    widgets->composing[0] = '\0';
    interaction_place_keyboard(widgets, box);
    SDL_StartTextInput();
    widgets->listening = true;
}

void interaction_stop_typing(Widgets *widgets) {
    if (widgets->typing) {
        widgets->left_field = widgets->typing;
        widgets->typing = 0;
    }
}

static bool pointer_move(Widgets *widgets, const Input *input) {
    widgets->pointer = (Vec){input->x, input->y};
    widgets->pointing = input->kind == INPUT_MOVE;
    if (widgets->down) {
        widgets->dragged |= vec_distance(widgets->pointer, widgets->pressed_at) > DRAG_DISTANCE;
    } else if (widgets->menu && !widgets->typing) {
        focus_on(widgets, area_at(widgets, widgets->pointer));
    }
    return widgets->down && !widgets->shared;
}

static bool pointer_press(Widgets *widgets, const Input *input) {
    const Area *area = area_at(widgets, (Vec){input->x, input->y});
    if (!area || area->id != widgets->typing) {
        interaction_stop_typing(widgets);
    }
    bool touch = input->kind == INPUT_FINGER_DOWN;
    if (!area || widgets->down || (!touch && input->button != SDL_BUTTON_LEFT)) {
        return area && !(touch && area->porous);
    }
    widgets->pointer = widgets->pressed_at = (Vec){input->x, input->y};
    widgets->pointing = !touch;
    widgets->by_touch = touch;
    widgets->finger = input->finger;
    widgets->down = widgets->pressed = true;
    widgets->dragged = false;
    widgets->clicks = input->clicks;
    widgets->held = area->id;
    widgets->focus = area->id ? area->id : widgets->focus;
    widgets->shared = touch && area->porous;
    return !widgets->shared;
}

static bool is_pointer(const Widgets *widgets, const Input *input) {
    if (input->kind == INPUT_RELEASE) {
        return widgets->down && !widgets->by_touch && input->button == SDL_BUTTON_LEFT;
    }
    return widgets->down && widgets->by_touch && input->finger == widgets->finger;
}

/* A function key, or Ctrl with a letter that means nothing to a field. */
static bool is_shortcut(const Input *input) {
    SDL_Keycode key = input_shortcut(input);
    bool letter = key >= SDLK_a && key <= SDLK_z && !strchr("acvx", key);
    return input->kind == INPUT_KEY_DOWN && ((key >= SDLK_F1 && key <= SDLK_F12) ||
                                             (letter && input->modifiers & (KMOD_CTRL | KMOD_GUI)));
}

static bool take_key(Widgets *widgets, const Input *input) {
    if (!widgets->menu && is_shortcut(input)) {
        interaction_stop_typing(widgets);
    }
    if (widgets->typing) {
        widgets->key = *input;
        widgets->has_key = true;
        return true;
    }
    /* A menu with nothing to focus on, such as one that waits for a key, gets every key. */
    if (!widgets->menu || !widgets->focus || input->kind == INPUT_TEXT) {
        return false;
    }
    if (widgets->space_is_stale && input->key == SDLK_SPACE) {
        return true;
    }
    widgets->step = focus_step_of(input);
    widgets->space_is_stale &= widgets->step == STEP_NONE;
    return widgets->step != STEP_NONE;
}

bool widgets_take(Widgets *widgets, const Input *input) {
    switch (input->kind) {
    case INPUT_MOVE:
        return pointer_move(widgets, input);
    case INPUT_FINGER_MOVE:
        return is_pointer(widgets, input) && pointer_move(widgets, input);
    case INPUT_PRESS:
    case INPUT_FINGER_DOWN:
        return pointer_press(widgets, input);
    case INPUT_RELEASE:
    case INPUT_FINGER_UP:
        if (!is_pointer(widgets, input)) {
            return false;
        }
        widgets->pointer = (Vec){input->x, input->y};
        widgets->down = false;
        widgets->released = true;
        return !widgets->shared;
    case INPUT_WHEEL:
        widgets->pointer = (Vec){input->x, input->y};
        widgets->wheel += input->dy;
        return area_at(widgets, widgets->pointer) != NULL;
    case INPUT_KEY_DOWN:
    case INPUT_TEXT:
    case INPUT_PAD_DOWN:
        return take_key(widgets, input);
    case INPUT_CANCEL:
        widgets->down = widgets->pressed = false;
        widgets->dropped = widgets->held ? widgets->held : widgets->dropped;
        widgets->held = 0;
        return false;
    default:
        return false;
    }
}

static void forget_frame(Widgets *widgets) {
    widgets->pressed = widgets->released = widgets->has_key = false;
    widgets->dropped = 0;
    widgets->wheel = 0;
    widgets->step = STEP_NONE;
    widgets->held = widgets->down ? widgets->held : 0;
}

void widgets_reset(Widgets *widgets, WidgetId focus, bool menu) {
    interaction_stop_typing(widgets);
    widgets->left_field = 0;
    widgets->down = false;
    widgets->area_count = 0;
    widgets->focus = focus;
    widgets->focus_place = -1;
    widgets->menu = menu;
    forget_frame(widgets);
}

void widgets_begin(Widgets *widgets, float pulse) {
    const Area *under = widgets->pointing ? area_at(widgets, widgets->pointer) : NULL;
    widgets->hovered = under ? under->id : 0;
    widgets->pulse = pulse;
    widgets->area_count = 0;
    widgets->preferred = 0;
    widgets->typing_seen = widgets->prefer_next = false;
}

void widgets_end(Widgets *widgets) {
    if (!widgets->typing_seen) {
        interaction_stop_typing(widgets);
    }
    const Area *next = widgets->hop ? focus_next_field(widgets, widgets->hop) : NULL;
    if (next) {
        widgets_start_typing(widgets, next->box);
    }
    widgets->hop = 0;
    /* SDL then drops any text that is waiting, so this holds off while a click may reach a field.
     */
    if (widgets->listening && !widgets->typing && !widgets->down) {
        widgets->listening = false;
        SDL_StopTextInput();
    }
    focus_move(widgets);
    widgets->focus_stepped = widgets->step != STEP_NONE;
    forget_frame(widgets);
}

WidgetId interaction_id(Box box) {
    uint64_t hash = hash_mix(hash_mix((uint64_t)lroundf(box.x), (uint64_t)lroundf(box.y)),
                             (uint64_t)lroundf(box.w));
    return (WidgetId)hash | 1;
}

void widgets_confine(Widgets *widgets, Box sight, bool porous) {
    widgets->confine.on = true;
    widgets->confine.porous = porous;
    widgets->confine.sight = sight;
    widgets->confine.clip = canvas_clip(widgets->canvas, sight);
    widgets->confine.first_area = widgets->area_count;
    widgets->confine.first_footprint = widgets->canvas->footprints->count;
}

/* What lies across the edge is not cut, since it can be brought into sight. */
void widgets_release(Widgets *widgets) {
    Footprints *prints = widgets->canvas->footprints;
    Box sight = box_inset(widgets->confine.sight, -0.5f);
    int kept = min_i32(widgets->confine.first_footprint, prints->count);
    for (int i = kept; i < prints->count; i++) {
        Box box = prints->items[i].box;
        if (box_contains(sight, (Vec){box.x, box.y}) &&
            box_contains(sight, (Vec){box.x + box.w, box.y + box.h})) {
            prints->items[kept++] = prints->items[i];
        }
    }
    prints->count = kept;
    widgets->canvas->clip = widgets->confine.clip;
    widgets->confine.on = widgets->confine.porous = false;
}

Box interaction_reach(const Widgets *widgets, Box box) {
    Vec more = {float_max(widgets->least - box.w, 0), float_max(widgets->least - box.h, 0)};
    return (Box){box.x - more.x / 2, box.y - more.y / 2, box.w + more.x, box.h + more.y};
}

static void add_area(Widgets *widgets, Box box, WidgetId id, const char *name) {
    if (!widgets->asleep && widgets->area_count < MAX_AREAS) {
        Area *area = &widgets->areas[widgets->area_count++];
        *area = (Area){.box = box,
                       .sight = widgets->confine.on ? widgets->confine.sight : box_inset(box, -1),
                       .id = id,
                       .porous = widgets->confine.porous};
        snprintf(area->name, sizeof area->name, "%s", name);
    }
}

void interaction_cover(Widgets *widgets, Box box, const char *name) {
    add_area(widgets, box, 0, name);
}

void widgets_prefer_next(Widgets *widgets) {
    widgets->prefer_next = !widgets->asleep;
}

Contact interaction_add(Widgets *widgets, Box box, const char *name) {
    footprints_add(widgets->canvas->footprints, box, FOOTPRINT_CONTROL);
    if (widgets->asleep) {
        return (Contact){0};
    }
    Contact contact = {.id = interaction_id(box)};
    box = interaction_reach(widgets, box);
    add_area(widgets, box, contact.id, name);
    if (widgets->prefer_next && !widgets->preferred) {
        widgets->preferred = contact.id;
    }
    widgets->prefer_next = false;
    contact.focused = widgets->menu && widgets->focus == contact.id;
    contact.held = widgets->held == contact.id;
    contact.dropped = widgets->dropped == contact.id;
    contact.tapped = contact.held && widgets->released && box_contains(box, widgets->pointer) &&
                     !(widgets->shared && widgets->dragged);
    contact.lit = widgets->menu ? contact.focused : contact.held || widgets->hovered == contact.id;
    return contact;
}

bool interaction_step(Widgets *widgets, Contact contact, MenuStep step) {
    if (!contact.focused || widgets->step != step) {
        return false;
    }
    widgets->step = STEP_NONE;
    return true;
}
