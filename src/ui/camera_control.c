#include "ui/camera_control.h"

static const float CLOSEST_FIT = 1.1f;
static const float GLIDE_RATE = 14;   /* the gap shrinks by e this many times a second */
static const float PAN_SPEED = 750;   /* points a second */
static const float ZOOM_SPEED = 1.8f; /* powers of e a second */
static const float WHEEL_STEP = 1.22f;
static const float CLOSE_UP_HEIGHT = 640; /* units */

static Box view_of(const CameraControl *control, const App *app) {
    Margins margins = control->margins;
    return (Box){margins.left, margins.top, app->width - margins.left - margins.right,
                 app->height - margins.top - margins.bottom};
}

static Camera showing(const CameraControl *control, Box bounds) {
    Camera camera = camera_fit(control->goal.view, bounds);
    camera.zoom = float_min(camera.zoom, CLOSEST_FIT);
    return camera;
}

CameraControl camera_control_make(const App *app, const Sim *sim) {
    Box bounds = bounds_of_sim(sim);
    CameraControl control = {.bounds = bounds, .range = bounds};
    control.goal.view = view_of(&control, app);
    camera_control_fit(&control);
    control.camera = control.goal;
    return control;
}

void camera_control_fit(CameraControl *control) {
    control->goal = showing(control, control->bounds);
    control->fitted = true;
    control->following = false;
}

void camera_control_follow(CameraControl *control) {
    control->director.ahead = control->camera;
    control->fitted = false;
    control->following = true;
}

void camera_control_look_at(CameraControl *control, Point at) {
    control->goal.centre = vec_from_point(at);
    control->fitted = control->following = false;
}

void camera_control_close_up(CameraControl *control, Point at) {
    camera_control_look_at(control, at);
    control->goal.zoom = float_max(control->goal.zoom, control->goal.view.h / CLOSE_UP_HEIGHT);
}

static void keep_on_map(Camera *camera, Box bounds) {
    camera->centre.x = float_clamp(camera->centre.x, bounds.x, bounds.x + bounds.w);
    camera->centre.y = float_clamp(camera->centre.y, bounds.y, bounds.y + bounds.h);
}

static void pan_goal(CameraControl *control, Vec points) {
    camera_pan(&control->goal, points);
    keep_on_map(&control->goal, control->range);
    control->fitted = control->following = false;
}

void camera_control_pan(CameraControl *control, Vec points) {
    pan_goal(control, points);
    camera_pan(&control->camera, points);
    keep_on_map(&control->camera, control->range);
}

static void zoom_goal(CameraControl *control, Vec at, float factor) {
    float farthest =
        float_min(0.6f * showing(control, control->range).zoom / control->goal.zoom, 1);
    camera_zoom_at(&control->goal, at, float_max(factor, farthest));
    pan_goal(control, (Vec){0, 0});
}

static int finger_slot(const CameraControl *control, SDL_FingerID finger) {
    for (int i = 0; i < control->finger_count; i++) {
        if (control->fingers[i] == finger) {
            return i;
        }
    }
    return -1;
}

/* The map sticks to both fingers: it turns about the one that stayed still. */
static void pinch(CameraControl *control, Vec still, Vec from, Vec to) {
    float factor =
        float_max(vec_distance(still, to), 20) / float_max(vec_distance(still, from), 20);
    zoom_goal(control, vec_mix(still, from, 0.5f), factor);
    pan_goal(control, vec_scale(vec_sub(to, from), 0.5f));
    control->camera = control->goal;
}

static void take_finger(CameraControl *control, const Input *input, bool idle) {
    Vec at = {input->x, input->y};
    int slot = finger_slot(control, input->finger);
    if (input->kind == INPUT_FINGER_DOWN && slot < 0 &&
        control->finger_count < CAMERA_CONTROL_FINGERS) {
        if (control->finger_count == 0) {
            control->untouched.goal = control->goal;
            control->untouched.fitted = control->fitted;
            control->untouched.following = control->following;
        }
        control->fingers[control->finger_count] = input->finger;
        control->finger_places[control->finger_count++] = at;
    } else if (input->kind == INPUT_FINGER_UP && slot >= 0) {
        control->finger_count--;
        control->fingers[slot] = control->fingers[control->finger_count];
        control->finger_places[slot] = control->finger_places[control->finger_count];
    } else if (slot >= 0) {
        if (control->finger_count == CAMERA_CONTROL_FINGERS) {
            pinch(control, control->finger_places[1 - slot], control->finger_places[slot], at);
        } else if (idle) {
            camera_control_pan(control, vec_sub(at, control->finger_places[slot]));
        }
        control->finger_places[slot] = at;
    }
}

static void call_off(CameraControl *control) {
    if (control->finger_count > 0) {
        control->goal = control->untouched.goal;
        control->fitted = control->untouched.fitted;
        control->following = control->untouched.following;
    }
    control->dragging = false;
    control->finger_count = 0;
}

static void take_key(CameraControl *control, const Input *input) {
    if (input->action == ACTION_FIT) {
        camera_control_fit(control);
    } else if (input->action == ACTION_ZOOM_IN && !input->repeat) {
        /* A tap that is over within one frame still counts. */
        zoom_goal(control, box_centre(control->goal.view), WHEEL_STEP);
    } else if (input->action == ACTION_ZOOM_OUT && !input->repeat) {
        zoom_goal(control, box_centre(control->goal.view), 1 / WHEEL_STEP);
    }
}

void camera_control_input(CameraControl *control, const Input *input, bool idle) {
    if (control->locked) {
        return;
    }
    switch (input->kind) {
    case INPUT_WHEEL:
        zoom_goal(control, (Vec){input->x, input->y},
                  powf(WHEEL_STEP, float_clamp(input->dy, -9, 9)));
        break;
    case INPUT_PRESS:
    case INPUT_RELEASE:
        control->dragging =
            input->kind == INPUT_PRESS && (idle || input->button == SDL_BUTTON_MIDDLE);
        break;
    case INPUT_MOVE:
        if (control->dragging) {
            camera_control_pan(control, (Vec){input->dx, input->dy});
        }
        break;
    case INPUT_FINGER_DOWN:
    case INPUT_FINGER_MOVE:
    case INPUT_FINGER_UP:
        take_finger(control, input, idle);
        break;
    case INPUT_KEY_DOWN:
        take_key(control, input);
        break;
    case INPUT_PAD_DOWN:
        if (input->button == SDL_CONTROLLER_BUTTON_RIGHTSTICK) {
            camera_control_fit(control);
        }
        break;
    case INPUT_CANCEL:
        call_off(control);
        break;
    default:
        break;
    }
}

static float held_axis(const App *app, Action less, Action more) {
    return (float)app_held(app, more) - (float)app_held(app, less);
}

static void steer(CameraControl *control, const App *app) {
    Vec way = {held_axis(app, ACTION_PAN_LEFT, ACTION_PAN_RIGHT) +
                   app_pad_axis(app, SDL_CONTROLLER_AXIS_RIGHTX),
               held_axis(app, ACTION_PAN_UP, ACTION_PAN_DOWN) +
                   app_pad_axis(app, SDL_CONTROLLER_AXIS_RIGHTY)};
    float closer = held_axis(app, ACTION_ZOOM_OUT, ACTION_ZOOM_IN) +
                   app_pad_axis(app, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) -
                   app_pad_axis(app, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    if (way.x != 0 || way.y != 0) {
        pan_goal(control, vec_scale(way, -PAN_SPEED * app->elapsed));
    }
    if (closer != 0) {
        zoom_goal(control, box_centre(control->goal.view),
                  expf(closer * ZOOM_SPEED * app->elapsed));
    }
}

static bool at_rest(const CameraControl *control) {
    const Camera *now = &control->camera;
    return vec_distance(now->centre, control->goal.centre) * now->zoom < 0.05f &&
           fabsf(now->zoom / control->goal.zoom - 1) < 0.0001f;
}

bool camera_control_update(CameraControl *control, const App *app) {
    Box view = view_of(control, app);
    bool resized = view.w != control->goal.view.w || view.h != control->goal.view.h;
    control->goal.view = view;
    if (!control->locked) {
        steer(control, app);
    }
    if (control->fitted) {
        camera_control_fit(control);
    }
    if (control->following) {
        Camera whole = showing(control, control->bounds);
        director_steer(&control->director, &control->goal, &whole,
                       app->in_motion ? app->elapsed : 0);
    }
    if (resized) {
        control->camera = control->goal;
        return true;
    }
    if (at_rest(control)) {
        return false;
    }
    camera_approach(&control->camera, &control->goal, 1 - expf(-GLIDE_RATE * app->elapsed));
    return at_rest(control);
}
