#include "ui/widgets/focus.h"

#include <math.h>
#include <string.h>

void focus_on(Widgets *widgets, const Area *area) {
    if (area && area->id && area->id != widgets->focus) {
        widgets->focus = area->id;
        interaction_cue(widgets, area->box, CUE_FOCUS);
    }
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

MenuStep focus_step_of(const Input *input) {
    return input->kind == INPUT_PAD_DOWN ? step_of_button(input->button) : step_of_key(input);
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

const Area *focus_next_field(const Widgets *widgets, int way) {
    int from = place_of_focus(widgets), count = widgets->area_count;
    for (int i = 1; from >= 0 && i < count; i++) {
        const Area *area = &widgets->areas[(from + way * i + count) % count];
        if (area->field) {
            return area;
        }
    }
    return NULL;
}

/* A widget is known by its place, so one that has moved, with the size of the window or of the
 * interface, or by scrolling, is found again by its name. Of namesakes, the one in its turn wins.
 */
static void follow_moved_widget(Widgets *widgets) {
    for (int i = 0; i < widgets->area_count; i++) {
        if (widgets->areas[i].id && strcmp(widgets->areas[i].name, widgets->focus_name) == 0) {
            widgets->focus = widgets->areas[i].id;
            if (i == widgets->focus_place) {
                return;
            }
        }
    }
}

void focus_move(Widgets *widgets) {
    if (place_of_focus(widgets) < 0 && widgets->focus && widgets->focus_place >= 0) {
        follow_moved_widget(widgets);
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
    widgets->focus_place = place_of_focus(widgets);
    if (widgets->focus_place >= 0) {
        memcpy(widgets->focus_name, widgets->areas[widgets->focus_place].name, AREA_NAME_SIZE);
    }
}
