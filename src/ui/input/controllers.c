#include "ui/input/controllers.h"

#include <math.h>

static const float DEAD_ZONE = 0.2f;
static const double FIRST_REPEAT = 0.4, NEXT_REPEAT = 0.125;

static int slot_of(const Controllers *pads, const SDL_GameController *pad) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads->open[i] == pad) {
            return i;
        }
    }
    return -1;
}

bool controllers_add(Controllers *pads, int device) {
    int slot = slot_of(pads, NULL);
    if (slot < 0 || SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device))) {
        return false;
    }
    pads->open[slot] = SDL_GameControllerOpen(device);
    return pads->open[slot] != NULL;
}

bool controllers_remove(Controllers *pads, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    int slot = pad ? slot_of(pads, pad) : -1;
    if (slot >= 0) {
        SDL_GameControllerClose(pad);
        pads->open[slot] = NULL;
    }
    return slot >= 0;
}

void controllers_close(Controllers *pads) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads->open[i]) {
            SDL_GameControllerClose(pads->open[i]);
        }
    }
    *pads = (Controllers){0};
}

float controllers_axis(const Controllers *pads, SDL_GameControllerAxis axis) {
    float most = 0;
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads->open[i]) {
            float lean = (float)SDL_GameControllerGetAxis(pads->open[i], axis) / 32767;
            most = fabsf(lean) > fabsf(most) ? lean : most;
        }
    }
    return copysignf(SDL_clamp((fabsf(most) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1), most);
}

bool controllers_held(const Controllers *pads, SDL_GameControllerButton button) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (pads->open[i] && SDL_GameControllerGetButton(pads->open[i], button)) {
            return true;
        }
    }
    return false;
}

static SDL_GameControllerButton leaning(const Controllers *pads) {
    for (int way = SDL_CONTROLLER_BUTTON_DPAD_UP; way <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; way++) {
        if (controllers_held(pads, way)) {
            return way;
        }
    }
    float x = controllers_axis(pads, SDL_CONTROLLER_AXIS_LEFTX);
    float y = controllers_axis(pads, SDL_CONTROLLER_AXIS_LEFTY);
    /* A stick that rests on the threshold must not chatter. */
    if (hypotf(x, y) < (pads->repeat_at > 0 ? 0.3f : 0.55f)) {
        return SDL_CONTROLLER_BUTTON_INVALID;
    }
    if (fabsf(x) > fabsf(y)) {
        return x < 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    }
    return y < 0 ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN;
}

SDL_GameControllerButton controllers_steer(Controllers *pads, double now) {
    SDL_GameControllerButton way = leaning(pads);
    if (way == SDL_CONTROLLER_BUTTON_INVALID) {
        pads->repeat_at = 0;
        return way;
    }
    if (pads->repeat_at == 0 || way != pads->leaning) {
        pads->leaning = way;
        pads->repeat_at = now + FIRST_REPEAT;
        /* The direction pad's first press has come as an event of its own. */
        return controllers_held(pads, way) ? SDL_CONTROLLER_BUTTON_INVALID : way;
    }
    if (now < pads->repeat_at) {
        return SDL_CONTROLLER_BUTTON_INVALID;
    }
    pads->repeat_at = now + NEXT_REPEAT;
    return way;
}
