#include "command/hand.h"

Hand hand_of(const Input *input) {
    if (input->kind == INPUT_PAD_DOWN || input->kind == INPUT_PAD_UP) {
        return (Hand){.kind = HAND_PAD, .pad = input->pad};
    }
    return (Hand){.kind = HAND_MOUSE,
                  .touching = input->kind == INPUT_FINGER_DOWN ||
                              input->kind == INPUT_FINGER_MOVE || input->kind == INPUT_FINGER_UP};
}

bool hand_made(Hand hand, const Input *input) {
    Hand maker = hand_of(input);
    return hand.kind == HAND_ALL || (hand.kind == maker.kind && hand.pad == maker.pad);
}

bool hand_has_device(Hand hand, const App *app) {
    return hand.kind == HAND_PAD ? app_pad(app, hand.pad).open[0] != NULL : hand.kind != HAND_EMPTY;
}

Device hand_device(Hand hand, const App *app) {
    return hand.kind == HAND_ALL   ? app->device
           : hand.kind == HAND_PAD ? DEVICE_PAD
           : hand.touching         ? DEVICE_TOUCH
                                   : DEVICE_MOUSE;
}

bool hand_key(Hand hand, const App *app, Action action) {
    return (hand.kind == HAND_ALL || hand.kind == HAND_MOUSE) && app_held(app, action);
}

bool hand_button(Hand hand, const App *app, SDL_GameControllerButton button) {
    if (hand.kind != HAND_PAD) {
        return hand.kind == HAND_ALL && app_pad_held(app, button);
    }
    Controllers pad = app_pad(app, hand.pad);
    return controllers_held(&pad, button);
}

float hand_axis(Hand hand, const App *app, SDL_GameControllerAxis axis) {
    if (hand.kind != HAND_PAD) {
        return hand.kind == HAND_ALL ? app_pad_axis(app, axis) : 0;
    }
    Controllers pad = app_pad(app, hand.pad);
    return controllers_axis(&pad, axis);
}
