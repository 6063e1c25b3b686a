/* The devices that a person plays with. Someone who is alone at the screen has them all; of
 * several, each has one controller, or else the mouse, the keys and the touch screen. */
#pragma once

#include "ui/app.h"

typedef enum HandKind { HAND_ALL, HAND_EMPTY, HAND_MOUSE, HAND_PAD } HandKind;

typedef struct Hand {
    HandKind kind;
    SDL_JoystickID pad;
    bool touching; /* of the mouse's hand: a finger was used last */
} Hand;

/* The hand that holds only the device of this input. */
Hand hand_of(const Input *input);

/* Whether this input came from one of its devices. */
bool hand_made(Hand hand, const Input *input);

/* False once its controller has been unplugged. */
bool hand_has_device(Hand hand, const App *app);

/* As app->device, app_held, app_pad_held and app_pad_axis, for this hand alone. */
Device hand_device(Hand hand, const App *app);
bool hand_key(Hand hand, const App *app, Action action);
bool hand_button(Hand hand, const App *app, SDL_GameControllerButton button);
float hand_axis(Hand hand, const App *app, SDL_GameControllerAxis axis);
