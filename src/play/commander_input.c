/* What each device's presses and movements mean to the commander. */
#include "play/commander.h"

static const float CLICK_SLACK = 7; /* points that a click may wander before it is a drag */
static const float TAP_SLACK = 14;
static const double LONG_PRESS = 0.4; /* seconds */
static const float STICK_SPEED = 620; /* points a second */
static const float MAGNET_REACH = 46;
static const float EDGE_MARGIN = 40;

static float dragged(const Commander *commander) {
    return vec_distance(camera_to_screen(&commander->lens->camera, commander->anchor),
                        commander->cursor);
}

/* The star at a place on screen if the player could select it, or NO_STAR. */
static int32_t own_star_at(const Commander *commander, Vec at) {
    int32_t star = commander_star_at(commander, at);
    const Star *stars = match_sim(commander->match)->stars;
    return star != NO_STAR && selection_allows(&commander->selection, &stars[star]) ? star
                                                                                    : NO_STAR;
}

/* A drag from one of the player's stars sends; from anywhere else it moves the map. */
static void begin_drag(Commander *commander) {
    Vec from = camera_to_screen(&commander->lens->camera, commander->anchor);
    int32_t star = own_star_at(commander, from);
    commander->gesture = star == NO_STAR ? GESTURE_NONE : GESTURE_SEND;
    if (star != NO_STAR && !commander->selection.stars[star]) {
        selection_clear(&commander->selection);
        commander->selection.stars[star] = true;
    }
}

static bool left_sends(const Commander *commander) {
    return commander->app->settings.left_button_sends && commander->app->device != DEVICE_PAD;
}

static void move_cursor(Commander *commander, Vec to) {
    commander->cursor = to;
    if (commander->gesture == GESTURE_SELECT && dragged(commander) > CLICK_SLACK) {
        if (left_sends(commander)) {
            begin_drag(commander);
        }
        commander->gesture = commander->gesture == GESTURE_SEND ? GESTURE_DRAG : GESTURE_BOX;
    }
}

/* A second button during a gesture calls it off. */
static bool press(Commander *commander, Gesture gesture) {
    if (commander->gesture != GESTURE_NONE) {
        commander->gesture = GESTURE_NONE;
        return true;
    }
    if (gesture == GESTURE_SEND && !commander_has_selection(commander)) {
        return false;
    }
    commander_begin(commander, gesture);
    return true;
}

/* A drag that ends on the star where it began was a slip, or a change of mind. */
static bool drag_has_left(const Commander *commander) {
    Vec from = camera_to_screen(&commander->lens->camera, commander->anchor);
    return commander_star_at(commander, commander->cursor) != commander_star_at(commander, from);
}

static bool left_release_sends(const Commander *commander) {
    if (commander->gesture == GESTURE_DRAG) {
        return drag_has_left(commander);
    }
    return left_sends(commander) && commander->gesture == GESTURE_SELECT &&
           commander_has_selection(commander) &&
           commander_star_at(commander, commander->cursor) !=
               own_star_at(commander, commander->cursor);
}

static void release(Commander *commander, Gesture gesture) {
    const App *app = commander->app;
    if (gesture == GESTURE_SEND ? commander->gesture == GESTURE_SEND
                                : left_release_sends(commander)) {
        commander_send(commander);
    } else if (gesture == GESTURE_SELECT &&
               (commander->gesture == GESTURE_SELECT || commander->gesture == GESTURE_BOX)) {
        commander_select(commander, app_held(app, ACTION_ADD) ||
                                        app_pad_held(app, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER));
    }
    commander->gesture = GESTURE_NONE;
}

static bool take_mouse(Commander *commander, const Input *input) {
    move_cursor(commander, (Vec){input->x, input->y});
    if (input->kind == INPUT_MOVE ||
        (input->button != SDL_BUTTON_LEFT && input->button != SDL_BUTTON_RIGHT)) {
        return true;
    }
    Gesture gesture = input->button == SDL_BUTTON_LEFT ? GESTURE_SELECT : GESTURE_SEND;
    if (input->kind == INPUT_PRESS) {
        return press(commander, gesture);
    }
    if (gesture == GESTURE_SEND && widgets_cover(commander->app->widgets, input->x, input->y)) {
        commander->gesture = GESTURE_NONE;
    }
    release(commander, gesture);
    return true;
}

static void take_key(Commander *commander, const Input *input) {
    if (input->action == ACTION_SELECT_ALL && !input->repeat) {
        commander_select_all(commander);
    } else if (input->action == ACTION_DESELECT && !input->repeat) {
        commander_deselect(commander);
    }
}

static void take_pad_button(Commander *commander, const Input *input) {
    bool down = input->kind == INPUT_PAD_DOWN;
    if (input->button == SDL_CONTROLLER_BUTTON_A || input->button == SDL_CONTROLLER_BUTTON_X) {
        Gesture gesture = input->button == SDL_CONTROLLER_BUTTON_A ? GESTURE_SELECT : GESTURE_SEND;
        if (down) {
            press(commander, gesture);
        } else {
            release(commander, gesture);
        }
    } else if (down && input->button == SDL_CONTROLLER_BUTTON_B) {
        commander->gesture = GESTURE_NONE;
        commander_deselect(commander);
    } else if (down && input->button == SDL_CONTROLLER_BUTTON_Y) {
        commander_select_all(commander);
    } else if (down && input->button == SDL_CONTROLLER_BUTTON_DPAD_UP) {
        commander->latched.errand = (Errand)((commander->latched.errand + 1) % ERRAND_COUNT);
    }
}

static void lift_finger(Commander *commander) {
    int32_t star = commander_star_at(commander, commander->cursor);
    if (commander->gesture == GESTURE_SEND) {
        if (drag_has_left(commander)) {
            commander_send(commander);
        }
    } else if (commander->gesture == GESTURE_BOX) {
        commander_select(commander, true);
    } else if (commander->gesture == GESTURE_TOUCH) {
        bool names_target = commander->latched.errand != ERRAND_SEND ||
                            (star != NO_STAR && own_star_at(commander, commander->cursor) != star);
        if (names_target && commander_has_selection(commander)) {
            commander_send(commander);
        } else {
            commander_select(commander, star != NO_STAR);
        }
    }
    commander->gesture = GESTURE_NONE;
}

static bool take_finger(Commander *commander, const Input *input) {
    if (input->kind == INPUT_FINGER_DOWN && commander->lens->finger_count > 0) {
        commander->gesture = GESTURE_NONE; /* a second finger makes it a pinch */
    } else if (input->kind == INPUT_FINGER_DOWN) {
        commander->finger = input->finger;
        commander->cursor = (Vec){input->x, input->y};
        commander_begin(commander, GESTURE_TOUCH);
    } else if (input->finger == commander->finger) {
        commander->cursor = (Vec){input->x, input->y};
        if (commander->gesture == GESTURE_TOUCH && dragged(commander) > TAP_SLACK) {
            begin_drag(commander);
        }
        if (input->kind == INPUT_FINGER_UP) {
            lift_finger(commander);
        }
    }
    return commander->gesture != GESTURE_NONE;
}

bool commander_input(Commander *commander, const Input *input) {
    switch (input->kind) {
    case INPUT_MOVE:
    case INPUT_PRESS:
    case INPUT_RELEASE:
        return take_mouse(commander, input);
    case INPUT_FINGER_DOWN:
    case INPUT_FINGER_MOVE:
    case INPUT_FINGER_UP:
        return take_finger(commander, input);
    case INPUT_KEY_DOWN:
        take_key(commander, input);
        break;
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP:
        take_pad_button(commander, input);
        break;
    case INPUT_CANCEL:
        commander->gesture = GESTURE_NONE;
        commander->latched = (Manner){0};
        break;
    default:
        break;
    }
    return true;
}

/* A stick at rest lets the mark settle on a star close by. */
static void settle_on_star(Commander *commander) {
    const Sim *sim = match_sim(commander->match);
    Vec nearest = commander->cursor;
    float least = MAGNET_REACH;
    for (int32_t i = 0; i < sim->star_count; i++) {
        Vec at = camera_project(&commander->lens->camera, sim->stars[i].at);
        if (vec_distance(at, commander->cursor) < least) {
            least = vec_distance(at, commander->cursor);
            nearest = at;
        }
    }
    commander->cursor =
        vec_mix(commander->cursor, nearest, 1 - expf(-16 * commander->app->elapsed));
}

static void steer_mark(Commander *commander) {
    const App *app = commander->app;
    Vec stick = {app_pad_axis(app, SDL_CONTROLLER_AXIS_LEFTX),
                 app_pad_axis(app, SDL_CONTROLLER_AXIS_LEFTY)};
    float push = float_min(vec_length(stick), 1);
    if (push == 0 && commander->gesture == GESTURE_NONE) {
        settle_on_star(commander);
    }
    Vec to = vec_add(commander->cursor, vec_scale(stick, push * STICK_SPEED * app->elapsed));
    Vec kept = {float_clamp(to.x, EDGE_MARGIN, app->width - EDGE_MARGIN),
                float_clamp(to.y, EDGE_MARGIN, app->height - EDGE_MARGIN)};
    if (push > 0 && vec_distance(to, kept) > 0 && !commander->lens->fitted) {
        lens_pan(commander->lens, vec_sub(kept, to));
    }
    move_cursor(commander, kept);
}

void commander_update(Commander *commander) {
    const App *app = commander->app;
    if (app->device == DEVICE_PAD) {
        steer_mark(commander);
    }
    if (commander->gesture == GESTURE_TOUCH && app->now - commander->began > LONG_PRESS &&
        commander_star_at(commander, commander->cursor) == NO_STAR) {
        commander->gesture = GESTURE_BOX;
    }
}
