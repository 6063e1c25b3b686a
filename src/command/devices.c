#include "command/devices.h"

#include "command/control_groups.h"

static const float CLICK_SLACK = 7; /* points that a click may wander before it is a drag */
static const float TAP_SLACK = 14;
static const double LONG_PRESS = 0.4; /* seconds */
static const float STICK_SPEED = 620; /* points a second */
static const float MAGNET_REACH = 46;
static const float EDGE_MARGIN = 40;

static float dragged(const PlayerInput *player) {
    return vec_distance(camera_to_screen(&player->camera_control->camera, player->anchor),
                        player->cursor);
}

/* The star at a place on screen if the player could select it, or NO_STAR. */
static int32_t own_star_at(const PlayerInput *player, Vec at) {
    int32_t star = player_input_star_at(player, at);
    const Star *stars = match_sim(player->match)->stars;
    return star != NO_STAR && selection_allows(&player->selection, &stars[star]) ? star : NO_STAR;
}

static bool is_on_selected_swarm(const PlayerInput *player, Vec at) {
    const Selection *selection = &player->selection;
    const Camera *camera = &player->camera_control->camera;
    float tick = (float)match_sim(player->match)->tick;
    for (int i = 0; i < selection->group_count; i++) {
        const Group *group = &selection->groups[i];
        Vec middle = camera_to_screen(camera, selection_group_place(selection, group, tick));
        if (vec_distance(middle, at) <= (float)group->radius / UNIT * camera->zoom + TAP_SLACK) {
            return true;
        }
    }
    return false;
}

/* A drag from one of the player's stars, or from a selected swarm, sends; from anywhere else it
 * moves the map. */
static void begin_drag(PlayerInput *player) {
    Vec from = camera_to_screen(&player->camera_control->camera, player->anchor);
    int32_t star = own_star_at(player, from);
    player->gesture =
        star != NO_STAR || is_on_selected_swarm(player, from) ? GESTURE_SEND : GESTURE_NONE;
    if (star != NO_STAR && !player->selection.stars[star]) {
        player_input_drag_from(player, star);
    }
}

static bool left_sends(const PlayerInput *player) {
    return player->app->settings.left_button_sends && player_input_device(player) != DEVICE_PAD;
}

static void place_cursor(PlayerInput *player, Vec to) {
    player->cursor = to;
    if (player->gesture != GESTURE_NONE) {
        stroke_add(&player->stroke, camera_to_world(&player->camera_control->camera, to));
    }
}

static void move_cursor(PlayerInput *player, Vec to) {
    place_cursor(player, to);
    if (player->gesture == GESTURE_SELECT && dragged(player) > CLICK_SLACK) {
        if (left_sends(player)) {
            begin_drag(player);
        }
        player->gesture = player->gesture == GESTURE_SEND ? GESTURE_DRAG : GESTURE_BOX;
    }
}

/* A second button during a gesture calls it off. */
static bool press(PlayerInput *player, Gesture gesture) {
    if (player->gesture != GESTURE_NONE) {
        player->gesture = GESTURE_NONE;
        return true;
    }
    if (gesture == GESTURE_SEND && !player_input_has_selection(player)) {
        return false;
    }
    player_input_begin(player, gesture);
    return true;
}

/* A drag that ends on the star or swarm where it began was a slip, or a change of mind. */
static bool drag_has_left(const PlayerInput *player) {
    Vec from = camera_to_screen(&player->camera_control->camera, player->anchor);
    int32_t star = player_input_star_at(player, from);
    return star == NO_STAR ? !is_on_selected_swarm(player, player->cursor)
                           : player_input_star_at(player, player->cursor) != star;
}

static bool left_release_sends(const PlayerInput *player) {
    if (player->gesture == GESTURE_DRAG) {
        return drag_has_left(player);
    }
    return left_sends(player) && player->gesture == GESTURE_SELECT &&
           player_input_has_selection(player) &&
           player_input_star_at(player, player->cursor) != own_star_at(player, player->cursor);
}

static void release(PlayerInput *player, Gesture gesture) {
    if (gesture == GESTURE_SEND ? player->gesture == GESTURE_SEND : left_release_sends(player)) {
        player_input_send(player);
    } else if (gesture == GESTURE_SELECT &&
               (player->gesture == GESTURE_SELECT || player->gesture == GESTURE_BOX)) {
        player_input_select(player,
                            player_input_key(player, ACTION_ADD) ||
                                player_input_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER));
    }
    player->gesture = GESTURE_NONE;
}

static bool take_mouse(PlayerInput *player, const Input *input) {
    move_cursor(player, (Vec){input->x, input->y});
    if (input->kind == INPUT_MOVE ||
        (input->button != SDL_BUTTON_LEFT && input->button != SDL_BUTTON_RIGHT)) {
        return true;
    }
    Gesture gesture = input->button == SDL_BUTTON_LEFT ? GESTURE_SELECT : GESTURE_SEND;
    if (input->kind == INPUT_PRESS) {
        return press(player, gesture);
    }
    if (gesture == GESTURE_SEND && widgets_cover(player->app->widgets, input->x, input->y)) {
        player->gesture = GESTURE_NONE;
    }
    release(player, gesture);
    return true;
}

static void take_key(PlayerInput *player, const Input *input) {
    Action action = input_action(input);
    if (action == ACTION_SELECT_ALL) {
        player_input_select_all(player);
    } else if (action == ACTION_DESELECT) {
        player_input_deselect(player);
    } else if (action == ACTION_UPGRADE) {
        player_input_upgrade(player);
    } else if (action == ACTION_CANCEL_PLAN) {
        player_input_cancel_plan(player, LIKELIEST_PLAN);
    } else if (action >= ACTION_GROUP_1 && action <= ACTION_GROUP_5) {
        int group = (int)(action - ACTION_GROUP_1);
        if (input->modifiers & (KMOD_CTRL | KMOD_GUI) || player_input_key(player, ACTION_HALF)) {
            control_group_keep(player, group);
        } else {
            control_group_select(player, group, player_input_key(player, ACTION_ADD));
        }
    }
}

bool devices_input_steps_share(const PlayerInput *player, const Input *input) {
    int button = input_button(input);
    return (input->kind == INPUT_WHEEL && player_input_key(player, ACTION_HALF) &&
            player_input_has_selection(player)) ||
           ((button == SDL_CONTROLLER_BUTTON_DPAD_LEFT ||
             button == SDL_CONTROLLER_BUTTON_DPAD_RIGHT) &&
            player_input_button(player, SDL_CONTROLLER_BUTTON_LEFTSHOULDER));
}

static void take_pad_press(PlayerInput *player, int button) {
    bool left = player_input_button(player, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    bool right = player_input_button(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    if (button == SDL_CONTROLLER_BUTTON_B && right) {
        player_input_cancel_plan(player, LIKELIEST_PLAN);
    } else if (button == SDL_CONTROLLER_BUTTON_B) {
        player->gesture = GESTURE_NONE;
        player_input_deselect(player);
    } else if (button == SDL_CONTROLLER_BUTTON_Y && left) {
        control_group_keep(player, NEXT_GROUP);
    } else if (button == SDL_CONTROLLER_BUTTON_Y && right) {
        control_group_select(player, NEXT_GROUP, false);
    } else if (button == SDL_CONTROLLER_BUTTON_Y) {
        player_input_select_all(player);
    } else if (button == SDL_CONTROLLER_BUTTON_DPAD_UP && right) {
        player_input_upgrade(player);
    } else if (button == SDL_CONTROLLER_BUTTON_DPAD_UP) {
        player->latched.mode = (SendMode)((player->latched.mode + 1) % SEND_MODE_COUNT);
    }
}

static void take_pad_button(PlayerInput *player, const Input *input) {
    bool down = input->kind == INPUT_PAD_DOWN;
    if (input->button == SDL_CONTROLLER_BUTTON_A || input->button == SDL_CONTROLLER_BUTTON_X) {
        Gesture gesture = input->button == SDL_CONTROLLER_BUTTON_A ? GESTURE_SELECT : GESTURE_SEND;
        if (down) {
            press(player, gesture);
        } else {
            release(player, gesture);
        }
    } else if (down) {
        take_pad_press(player, input->button);
    }
}

static void lift_finger(PlayerInput *player) {
    int32_t star = player_input_star_at(player, player->cursor);
    if (player->gesture == GESTURE_SEND) {
        if (drag_has_left(player)) {
            player_input_send(player);
        }
    } else if (player->gesture == GESTURE_BOX) {
        player_input_select(player, true);
    } else if (player->gesture == GESTURE_TOUCH) {
        if (player_input_touches_target(player)) {
            player_input_send(player);
        } else {
            player_input_select(player, star != NO_STAR);
        }
    }
    player->gesture = GESTURE_NONE;
}

/* A finger that aims may slide from target to target, unless it rests on troops to be dragged. */
static bool may_drag(const PlayerInput *player) {
    Vec from = camera_to_screen(&player->camera_control->camera, player->anchor);
    return player->gesture == GESTURE_TOUCH ||
           (player->gesture == GESTURE_AIM && own_star_at(player, from) != NO_STAR);
}

static bool take_finger(PlayerInput *player, const Input *input) {
    if (input->kind == INPUT_FINGER_DOWN && player->camera_control->finger_count > 0) {
        player_input_call_off(player); /* a second finger makes it a pinch */
    } else if (input->kind == INPUT_FINGER_DOWN) {
        player->finger = input->finger;
        player->cursor = (Vec){input->x, input->y};
        player_input_begin(player, GESTURE_TOUCH);
    } else if (input->finger == player->finger) {
        place_cursor(player, (Vec){input->x, input->y});
        if (may_drag(player) && dragged(player) > TAP_SLACK) {
            begin_drag(player);
        }
        if (input->kind == INPUT_FINGER_UP) {
            lift_finger(player);
        }
    }
    return player->gesture != GESTURE_NONE;
}

bool devices_take_input(PlayerInput *player, const Input *input) {
    if (devices_input_steps_share(player, input)) {
        bool more = input->kind == INPUT_WHEEL ? input->dy > 0
                                               : input->button == SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
        player_input_set_share(player, player->share + (more ? SHARE_STEP : -SHARE_STEP));
        return true;
    }
    switch (input->kind) {
    case INPUT_MOVE:
    case INPUT_PRESS:
    case INPUT_RELEASE:
        return take_mouse(player, input);
    case INPUT_FINGER_DOWN:
    case INPUT_FINGER_MOVE:
    case INPUT_FINGER_UP:
        return take_finger(player, input);
    case INPUT_KEY_DOWN:
        take_key(player, input);
        break;
    case INPUT_PAD_DOWN:
    case INPUT_PAD_UP:
        take_pad_button(player, input);
        break;
    case INPUT_CANCEL:
        player_input_call_off(player);
        break;
    default:
        break;
    }
    return true;
}

/* A stick at rest lets the mark settle on a star close by. */
static void settle_on_star(PlayerInput *player) {
    const Sim *sim = match_sim(player->match);
    Vec nearest = player->cursor;
    float least = MAGNET_REACH;
    for (int32_t i = 0; i < sim->star_count; i++) {
        Vec at = camera_project(&player->camera_control->camera, sim->stars[i].at);
        if (vec_distance(at, player->cursor) < least) {
            least = vec_distance(at, player->cursor);
            nearest = at;
        }
    }
    player->cursor = vec_mix(player->cursor, nearest, 1 - expf(-16 * player->app->elapsed));
}

static void steer_mark(PlayerInput *player) {
    const App *app = player->app;
    Vec stick = {hand_axis(player->hand, app, SDL_CONTROLLER_AXIS_LEFTX),
                 hand_axis(player->hand, app, SDL_CONTROLLER_AXIS_LEFTY)};
    float push = float_min(vec_length(stick), 1);
    if (push == 0 && player->gesture == GESTURE_NONE) {
        settle_on_star(player);
    }
    Vec to = vec_add(player->cursor, vec_scale(stick, push * STICK_SPEED * app->elapsed));
    Vec kept = {float_clamp(to.x, EDGE_MARGIN, app->width - EDGE_MARGIN),
                float_clamp(to.y, EDGE_MARGIN, app->height - EDGE_MARGIN)};
    if (push > 0 && vec_distance(to, kept) > 0 && !player->camera_control->fitted) {
        camera_control_pan(player->camera_control, vec_sub(kept, to));
    }
    move_cursor(player, kept);
}

void devices_update(PlayerInput *player) {
    const App *app = player->app;
    if (player_input_device(player) == DEVICE_PAD) {
        steer_mark(player);
    }
    if (player->gesture == GESTURE_TOUCH && app->now - player->began > LONG_PRESS) {
        if (player_input_star_at(player, player->cursor) != NO_STAR) {
            player->gesture = player_input_touches_target(player) ? GESTURE_AIM : GESTURE_TOUCH;
        } else if (!is_on_selected_swarm(player, player->cursor)) {
            player->gesture = GESTURE_BOX;
        }
    }
    player_input_upgrade_more(player);
    player_input_preview(player);
}
