#include "ui/interaction.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

static const float DRAG_DISTANCE = 8;

Widgets *widgets_create(Canvas *canvas, Audio *audio) {
    Widgets *widgets = memory_new(1, sizeof *widgets);
    widgets->canvas = canvas;
    widgets->audio = audio;
    return widgets;
}

void widgets_destroy(Widgets *widgets) {
    free(widgets);
}

/* The last drawn is on top. */
static const Area *area_at(const Widgets *widgets, Vec at) {
    for (int i = widgets->area_count - 1; i >= 0; i--) {
        if (box_contains(widgets->areas[i].box, at)) {
            return &widgets->areas[i];
        }
    }
    return NULL;
}

bool widgets_cover(const Widgets *widgets, float x, float y) {
    return area_at(widgets, (Vec){x, y}) != NULL;
}

void interaction_cue(Widgets *widgets, Box box, Cue cue) {
    audio_cue(widgets->audio, cue, box_centre(box).x / canvas_box(widgets->canvas).w - 0.5f);
}

void interaction_stop_typing(Widgets *widgets) {
    if (widgets->typing) {
        widgets->left_field = widgets->typing;
        widgets->typing = 0;
        SDL_StopTextInput();
    }
}

static void focus_on(Widgets *widgets, const Area *area) {
    if (area && area->id && area->id != widgets->focus) {
        widgets->focus = area->id;
        interaction_cue(widgets, area->box, CUE_FOCUS);
    }
}

static bool pointer_move(Widgets *widgets, const Input *input) {
    widgets->pointer = (Vec){input->x, input->y};
    widgets->pointing = input->kind == INPUT_MOVE;
    widgets->moved = true;
    if (widgets->down) {
        widgets->dragged |= vec_distance(widgets->pointer, widgets->pressed_at) > DRAG_DISTANCE;
    } else if (widgets->menu && !widgets->typing) {
        focus_on(widgets, area_at(widgets, widgets->pointer));
    }
    return widgets->down;
}

static bool pointer_press(Widgets *widgets, const Input *input) {
    const Area *area = area_at(widgets, (Vec){input->x, input->y});
    if (!area || area->id != widgets->typing) {
        interaction_stop_typing(widgets);
    }
    bool touch = input->kind == INPUT_FINGER_DOWN;
    if (!area || widgets->down || (!touch && input->button != SDL_BUTTON_LEFT)) {
        return area != NULL;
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
    return true;
}

static bool is_pointer(const Widgets *widgets, const Input *input) {
    if (input->kind == INPUT_RELEASE) {
        return widgets->down && !widgets->by_touch && input->button == SDL_BUTTON_LEFT;
    }
    return widgets->down && widgets->by_touch && input->finger == widgets->finger;
}

static MenuStep step_of_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return STEP_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return STEP_RIGHT;
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return STEP_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return STEP_DOWN;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        return STEP_PREVIOUS;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return STEP_NEXT;
    case SDL_CONTROLLER_BUTTON_A:
        return STEP_ACCEPT;
    default:
        return STEP_NONE;
    }
}

static MenuStep step_of_key(const Input *input) {
    switch (input->key) {
    case SDLK_LEFT:
        return STEP_LEFT;
    case SDLK_RIGHT:
        return STEP_RIGHT;
    case SDLK_UP:
        return STEP_UP;
    case SDLK_DOWN:
        return STEP_DOWN;
    case SDLK_PAGEUP:
        return STEP_PAGE_UP;
    case SDLK_PAGEDOWN:
        return STEP_PAGE_DOWN;
    case SDLK_TAB:
        return input->modifiers & KMOD_SHIFT ? STEP_PREVIOUS : STEP_NEXT;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE:
        return input->repeat ? STEP_NONE : STEP_ACCEPT;
    default:
        return STEP_NONE;
    }
}

static bool take_key(Widgets *widgets, const Input *input) {
    if (widgets->typing) {
        widgets->key = *input;
        widgets->has_key = true;
        return true;
    }
    /* A menu with nothing to focus on, such as one that waits for a key, gets every key. */
    if (!widgets->menu || !widgets->focus || input->kind == INPUT_TEXT) {
        return false;
    }
    widgets->step =
        input->kind == INPUT_PAD_DOWN ? step_of_button(input->button) : step_of_key(input);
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
        return widgets->released = true;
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
        widgets->held = 0;
        return false;
    default:
        return false;
    }
}

static void forget_frame(Widgets *widgets) {
    widgets->moved = widgets->pressed = widgets->released = widgets->has_key = false;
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

static float gap(float start, float length, float other_start, float other_length) {
    return float_max(float_max(start - other_start - other_length, other_start - start - length),
                     0);
}

/* How far `to` lies from `from` in the step's direction, where straying to the side costs more
 * than going on; negative if it does not lie that way. */
static float step_cost(Box from, Box to, MenuStep step) {
    if (step == STEP_LEFT || step == STEP_RIGHT) {
        from = (Box){from.y, from.x, from.h, from.w};
        to = (Box){to.y, to.x, to.h, to.w};
    }
    bool forward = step == STEP_DOWN || step == STEP_RIGHT;
    float lead = forward ? to.y - (from.y + from.h * 0.5f) : from.y + from.h * 0.5f - (to.y + to.h);
    Vec apart = vec_sub(box_centre(to), box_centre(from));
    return lead < 0 ? -1 : lead + 3 * gap(from.x, from.w, to.x, to.w) + 0.05f * fabsf(apart.x);
}

static const Area *neighbour(const Widgets *widgets, int from, MenuStep step) {
    const Area *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < widgets->area_count; i++) {
        float cost = step_cost(widgets->areas[from].box, widgets->areas[i].box, step);
        if (widgets->areas[i].id && i != from && cost >= 0 && cost < least) {
            least = cost;
            best = &widgets->areas[i];
        }
    }
    return best;
}

/* The next widget in the order of drawing, or with `way` -1 the one before. */
static const Area *next_in_turn(const Widgets *widgets, int from, int way) {
    for (int i = 1; i <= widgets->area_count; i++) {
        const Area *area =
            &widgets->areas[(from + way * i + 2 * widgets->area_count) % widgets->area_count];
        if (area->id) {
            return area;
        }
    }
    return NULL;
}

static int place_of_focus(const Widgets *widgets) {
    int place = widgets->area_count - 1;
    while (place >= 0 && (!widgets->focus || widgets->areas[place].id != widgets->focus)) {
        place--;
    }
    return place;
}

static void move_focus(Widgets *widgets) {
    if (place_of_focus(widgets) < 0 && widgets->focus &&
        widgets->focus_peers == widgets->area_count && widgets->focus_place >= 0) {
        /* The same widgets have only moved, with the size of the window. */
        widgets->focus = widgets->areas[widgets->focus_place].id;
    }
    int from = place_of_focus(widgets);
    MenuStep step = widgets->step;
    if (from < 0) {
        const Area *first = next_in_turn(widgets, -1, 1);
        widgets->focus = widgets->preferred ? widgets->preferred : first ? first->id : 0;
    } else if (step == STEP_NEXT || step == STEP_PREVIOUS) {
        focus_on(widgets, next_in_turn(widgets, from, step == STEP_NEXT ? 1 : -1));
    } else if (step >= STEP_LEFT && step <= STEP_DOWN) {
        const Area *next = neighbour(widgets, from, step);
        if (!next && step >= STEP_UP) {
            next = next_in_turn(widgets, from, step == STEP_DOWN ? 1 : -1);
        }
        focus_on(widgets, next);
    }
}

void widgets_end(Widgets *widgets) {
    if (!widgets->typing_seen) {
        interaction_stop_typing(widgets);
    }
    move_focus(widgets);
    widgets->focus_place = place_of_focus(widgets);
    widgets->focus_peers = widgets->area_count;
    forget_frame(widgets);
}

WidgetId interaction_id(Box box) {
    uint64_t hash = hash_mix(hash_mix((uint64_t)lroundf(box.x), (uint64_t)lroundf(box.y)),
                             (uint64_t)lroundf(box.w));
    return (WidgetId)hash | 1;
}

static void add_area(Widgets *widgets, Box box, WidgetId id, const char *name) {
    if (!widgets->asleep && widgets->area_count < MAX_AREAS) {
        Area *area = &widgets->areas[widgets->area_count++];
        *area = (Area){.box = box, .id = id};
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
    if (widgets->asleep) {
        return (Contact){0};
    }
    Contact contact = {.id = interaction_id(box)};
    add_area(widgets, box, contact.id, name);
    if (widgets->prefer_next && !widgets->preferred) {
        widgets->preferred = contact.id;
    }
    widgets->prefer_next = false;
    contact.focused = widgets->menu && widgets->focus == contact.id;
    contact.held = widgets->held == contact.id;
    contact.tapped = contact.held && widgets->released && box_contains(box, widgets->pointer);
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
