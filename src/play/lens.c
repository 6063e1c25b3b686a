#include "play/lens.h"

static const float BAR_HEIGHT = 38; /* the map is fitted between the bars at the top and bottom */
static const float CLOSEST_FIT = 1.1f;
static const float GLIDE_RATE = 14;   /* the gap shrinks by e this many times a second */
static const float PAN_SPEED = 750;   /* points a second */
static const float ZOOM_SPEED = 1.8f; /* powers of e a second */
static const float WHEEL_STEP = 1.22f;

static Box view_of(const App *app) {
    return (Box){12, BAR_HEIGHT, app->width - 24, app->height - 2 * BAR_HEIGHT};
}

static Camera whole_map(const Lens *lens) {
    Camera camera = camera_fit(lens->goal.view, lens->bounds);
    camera.zoom = float_min(camera.zoom, CLOSEST_FIT);
    return camera;
}

Lens lens_make(const App *app, const Sim *sim) {
    Lens lens = {.goal.view = view_of(app), .bounds = bounds_of_sim(sim)};
    lens_fit(&lens);
    lens.camera = lens.goal;
    return lens;
}

void lens_fit(Lens *lens) {
    lens->goal = whole_map(lens);
    lens->fitted = true;
}

void lens_look_at(Lens *lens, Point at) {
    lens->goal.centre = vec_from_point(at);
    lens->fitted = false;
}

static void keep_on_map(Camera *camera, Box bounds) {
    camera->centre.x = float_clamp(camera->centre.x, bounds.x, bounds.x + bounds.w);
    camera->centre.y = float_clamp(camera->centre.y, bounds.y, bounds.y + bounds.h);
}

static void pan_goal(Lens *lens, Vec points) {
    camera_pan(&lens->goal, points);
    keep_on_map(&lens->goal, lens->bounds);
    lens->fitted = false;
}

void lens_pan(Lens *lens, Vec points) {
    pan_goal(lens, points);
    camera_pan(&lens->camera, points);
    keep_on_map(&lens->camera, lens->bounds);
}

static void zoom_goal(Lens *lens, Vec at, float factor) {
    float farthest = float_min(0.6f * whole_map(lens).zoom / lens->goal.zoom, 1);
    camera_zoom_at(&lens->goal, at, float_max(factor, farthest));
    pan_goal(lens, (Vec){0, 0});
}

static int finger_slot(const Lens *lens, SDL_FingerID finger) {
    for (int i = 0; i < lens->finger_count; i++) {
        if (lens->fingers[i] == finger) {
            return i;
        }
    }
    return -1;
}

/* The map sticks to both fingers: it turns about the one that stayed still. */
static void pinch(Lens *lens, Vec still, Vec from, Vec to) {
    float factor =
        float_max(vec_distance(still, to), 20) / float_max(vec_distance(still, from), 20);
    zoom_goal(lens, vec_mix(still, from, 0.5f), factor);
    pan_goal(lens, vec_scale(vec_sub(to, from), 0.5f));
    lens->camera = lens->goal;
}

static void take_finger(Lens *lens, const Input *input, bool idle) {
    Vec at = {input->x, input->y};
    int slot = finger_slot(lens, input->finger);
    if (input->kind == INPUT_FINGER_DOWN && slot < 0 && lens->finger_count < LENS_FINGERS) {
        lens->fingers[lens->finger_count] = input->finger;
        lens->finger_places[lens->finger_count++] = at;
    } else if (input->kind == INPUT_FINGER_UP && slot >= 0) {
        lens->finger_count--;
        lens->fingers[slot] = lens->fingers[lens->finger_count];
        lens->finger_places[slot] = lens->finger_places[lens->finger_count];
    } else if (slot >= 0) {
        if (lens->finger_count == LENS_FINGERS) {
            pinch(lens, lens->finger_places[1 - slot], lens->finger_places[slot], at);
        } else if (idle) {
            lens_pan(lens, vec_sub(at, lens->finger_places[slot]));
        }
        lens->finger_places[slot] = at;
    }
}

static void take_key(Lens *lens, const Input *input) {
    if (input->action == ACTION_FIT) {
        lens_fit(lens);
    } else if (input->action == ACTION_ZOOM_IN && !input->repeat) {
        /* A tap that is over within one frame still counts. */
        zoom_goal(lens, box_centre(lens->goal.view), WHEEL_STEP);
    } else if (input->action == ACTION_ZOOM_OUT && !input->repeat) {
        zoom_goal(lens, box_centre(lens->goal.view), 1 / WHEEL_STEP);
    }
}

void lens_input(Lens *lens, const Input *input, bool idle) {
    switch (input->kind) {
    case INPUT_WHEEL:
        zoom_goal(lens, (Vec){input->x, input->y}, powf(WHEEL_STEP, float_clamp(input->dy, -9, 9)));
        break;
    case INPUT_PRESS:
    case INPUT_RELEASE:
        lens->dragging = input->kind == INPUT_PRESS && (idle || input->button == SDL_BUTTON_MIDDLE);
        break;
    case INPUT_MOVE:
        if (lens->dragging) {
            lens_pan(lens, (Vec){input->dx, input->dy});
        }
        break;
    case INPUT_FINGER_DOWN:
    case INPUT_FINGER_MOVE:
    case INPUT_FINGER_UP:
        take_finger(lens, input, idle);
        break;
    case INPUT_KEY_DOWN:
        take_key(lens, input);
        break;
    case INPUT_PAD_DOWN:
        if (input->button == SDL_CONTROLLER_BUTTON_RIGHTSTICK) {
            lens_fit(lens);
        }
        break;
    case INPUT_CANCEL:
        lens->dragging = false;
        lens->finger_count = 0;
        break;
    default:
        break;
    }
}

static float held_axis(const App *app, Action less, Action more) {
    return (float)app_held(app, more) - (float)app_held(app, less);
}

static void steer(Lens *lens, const App *app) {
    Vec way = {held_axis(app, ACTION_PAN_LEFT, ACTION_PAN_RIGHT) +
                   app_pad_axis(app, SDL_CONTROLLER_AXIS_RIGHTX),
               held_axis(app, ACTION_PAN_UP, ACTION_PAN_DOWN) +
                   app_pad_axis(app, SDL_CONTROLLER_AXIS_RIGHTY)};
    float closer = held_axis(app, ACTION_ZOOM_OUT, ACTION_ZOOM_IN) +
                   app_pad_axis(app, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) -
                   app_pad_axis(app, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    if (way.x != 0 || way.y != 0) {
        pan_goal(lens, vec_scale(way, -PAN_SPEED * app->elapsed));
    }
    if (closer != 0) {
        zoom_goal(lens, box_centre(lens->goal.view), expf(closer * ZOOM_SPEED * app->elapsed));
    }
}

static bool at_rest(const Lens *lens) {
    const Camera *now = &lens->camera;
    return vec_distance(now->centre, lens->goal.centre) * now->zoom < 0.05f &&
           fabsf(now->zoom / lens->goal.zoom - 1) < 0.0001f;
}

bool lens_update(Lens *lens, const App *app) {
    Box view = view_of(app);
    view.h -= lens->foot;
    bool resized = view.w != lens->goal.view.w || view.h != lens->goal.view.h;
    lens->goal.view = view;
    steer(lens, app);
    if (lens->fitted) {
        lens_fit(lens);
    }
    if (resized) {
        lens->camera = lens->goal;
        return true;
    }
    if (at_rest(lens)) {
        return false;
    }
    camera_approach(&lens->camera, &lens->goal, 1 - expf(-GLIDE_RATE * app->elapsed));
    return at_rest(lens);
}
