/* One thing that the player did, as screens and widgets see it: positions are in the canvas's
 * points at any pixel density and interface scale, and keys come with their action. */
#pragma once

#include <SDL_events.h>

#include "ui/input/key_bindings.h"

typedef enum InputKind {
    INPUT_MOVE,    /* the mouse moved to x, y by dx, dy */
    INPUT_PRESS,   /* mouse `button` went down at x, y; `clicks` is 2 for a double click */
    INPUT_RELEASE, /* and came up */
    INPUT_WHEEL,   /* at x, y; dy is positive away from the player */
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
    INPUT_TEXT,
    INPUT_PAD_DOWN, /* `button` is an SDL_GameControllerButton; for sticks see app_pad_axis */
    INPUT_PAD_UP,
    INPUT_FINGER_DOWN, /* `finger` at x, y. A touch never also comes as a mouse event */
    INPUT_FINGER_MOVE,
    INPUT_FINGER_UP,
    /* The system took a touch away, focus was lost or a screen came on top: undo any gesture. No
     * more is heard of the fingers that are down. */
    INPUT_CANCEL,
} InputKind;

typedef enum Device { DEVICE_MOUSE, DEVICE_KEYS, DEVICE_PAD, DEVICE_TOUCH } Device;

typedef struct Input {
    InputKind kind;
    float x, y, dx, dy;
    int button, clicks;
    SDL_FingerID finger;
    Action action;         /* of a key, or ACTION_NONE */
    SDL_Scancode scancode; /* where the key is */
    SDL_Keycode key;       /* what is printed on it */
    int modifiers;         /* KMOD_ bits */
    bool repeat;           /* the key is being held */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    SDL_JoystickID pad; /* the controller whose button it is */
} Input;

/* Whether this is Escape or the controller's B: the way out of any menu. */
bool input_is_back(const Input *input);

/* Whether this is a click or a tap, for something that cannot be dragged. A finger counts only once
 * it is lifted, since until then the system may take it away. */
bool input_is_click(const Input *input);

/* The action of a key that has just gone down and is not repeating, or ACTION_NONE. */
Action input_action(const Input *input);

/* The controller's button that has just gone down, or SDL_CONTROLLER_BUTTON_INVALID. */
int input_button(const Input *input);

/* The key as a shortcut names it. A letter of another script stands for what a US layout has in its
 * place. */
SDL_Keycode input_shortcut(const Input *input);

/* The size of the canvas in points, and of the window as the mouse counts. */
typedef struct InputSpace {
    float width, height;
    int window_width, window_height;
    float mouse_x, mouse_y; /* where the mouse was last seen, in points */
} InputSpace;

/* Translates an event of SDL's. False if it is not the player's input. Only a key gets `modifiers`.
 */
bool input_from_event(Input *input, const SDL_Event *event, const InputSpace *space,
                      const Bindings *bindings);
