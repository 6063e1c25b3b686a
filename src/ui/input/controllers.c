#include "ui/input/controllers.h"

#include <math.h>

static const float DEAD_ZONE = 0.2f;
static const double FIRST_REPEAT = 0.4, NEXT_REPEAT = 0.125;

static int slot_of(const Controllers *controllers, const SDL_GameController *pad) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (controllers->open[i] == pad) {
            return i;
        }
    }
    return -1;
}

bool controllers_add(Controllers *controllers, int device) {
    int slot = slot_of(controllers, NULL);
    if (slot < 0 || SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device))) {
        return false;
    }
    controllers->open[slot] = SDL_GameControllerOpen(device);
    return controllers->open[slot] != NULL;
}

bool controllers_remove(Controllers *controllers, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    int slot = pad ? slot_of(controllers, pad) : -1;
    if (slot >= 0) {
        SDL_GameControllerClose(pad);
        controllers->open[slot] = NULL;
    }
    return slot >= 0;
}

void controllers_close(Controllers *controllers) {
    for (int i = 0; i < MAX_PADS; i++) {
        SDL_GameControllerClose(controllers->open[i]);
    }
    *controllers = (Controllers){0};
}

float controllers_axis(const Controllers *controllers, SDL_GameControllerAxis axis) {
    float most = 0;
    for (int i = 0; i < MAX_PADS; i++) {
        if (controllers->open[i]) {
            float lean = (float)SDL_GameControllerGetAxis(controllers->open[i], axis) / 32767;
            most = fabsf(lean) > fabsf(most) ? lean : most;
        }
    }
    return copysignf(SDL_clamp((fabsf(most) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1), most);
}

bool controllers_held(const Controllers *controllers, SDL_GameControllerButton button) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (controllers->open[i] && SDL_GameControllerGetButton(controllers->open[i], button)) {
            return true;
        }
    }
    return false;
}

Controllers controllers_only(const Controllers *controllers, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return (Controllers){.open = {slot_of(controllers, pad) >= 0 ? pad : NULL}};
}

static SDL_GameControllerButton leaning(const Controllers *controllers) {
    for (int way = SDL_CONTROLLER_BUTTON_DPAD_UP; way <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; way++) {
        if (controllers_held(controllers, way)) {
            return way;
        }
    }
    float x = controllers_axis(controllers, SDL_CONTROLLER_AXIS_LEFTX);
    float y = controllers_axis(controllers, SDL_CONTROLLER_AXIS_LEFTY);
    /* A stick that rests on the threshold must not chatter. */
    if (hypotf(x, y) < (controllers->repeat_at > 0 ? 0.3f : 0.55f)) {
        return SDL_CONTROLLER_BUTTON_INVALID;
    }
    if (fabsf(x) > fabsf(y)) {
        return x < 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    }
    return y < 0 ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN;
}

SDL_GameControllerButton controllers_steer(Controllers *controllers, double now) {
    SDL_GameControllerButton way = leaning(controllers);
    if (way == SDL_CONTROLLER_BUTTON_INVALID) {
        controllers->repeat_at = 0;
        return way;
    }
    if (controllers->repeat_at == 0 || way != controllers->leaning) {
        controllers->leaning = way;
        controllers->repeat_at = now + FIRST_REPEAT;
        /* The direction pad's first press has come as an event of its own. */
        return controllers_held(controllers, way) ? SDL_CONTROLLER_BUTTON_INVALID : way;
    }
    if (now < controllers->repeat_at) {
        return SDL_CONTROLLER_BUTTON_INVALID;
    }
    controllers->repeat_at = now + NEXT_REPEAT;
    return way;
}
