#include "ui/input/input.h"

#include <string.h>

#include "platform/runtime.h"

bool input_is_back(const Input *input) {
    return (input->kind == INPUT_KEY_DOWN && input->key == SDLK_ESCAPE && !input->repeat) ||
           (input->kind == INPUT_PAD_DOWN && input->button == SDL_CONTROLLER_BUTTON_B);
}

bool input_is_click(const Input *input) {
    return input->kind == INPUT_PRESS || input->kind == INPUT_FINGER_UP;
}

Action input_action(const Input *input) {
    return input->kind == INPUT_KEY_DOWN && !input->repeat ? input->action : ACTION_NONE;
}

int input_button(const Input *input) {
    return input->kind == INPUT_PAD_DOWN ? input->button : SDL_CONTROLLER_BUTTON_INVALID;
}

SDL_Keycode input_shortcut(const Input *input) {
    enum { FIRST_NON_LATIN = 0x370 };
    static const char signs[] = "-=[]\\#;'`,./";
    SDL_Scancode place = input->scancode;
    if (input->key > 127 && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return SDLK_a + (int)place - SDL_SCANCODE_A;
    }
    bool non_latin = input->key >= FIRST_NON_LATIN && !(input->key & SDLK_SCANCODE_MASK);
    return non_latin && place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH
               ? signs[place - SDL_SCANCODE_MINUS]
               : input->key;
}

static void from_mouse(Input *input, const SDL_Event *event, const InputSpace *space) {
    float across = space->width / (float)space->window_width;
    float down = space->height / (float)space->window_height;
    if (event->type == SDL_MOUSEMOTION) {
        input->kind = INPUT_MOVE;
        input->x = (float)event->motion.x * across;
        input->y = (float)event->motion.y * down;
        input->dx = input->x - space->mouse_x;
        input->dy = input->y - space->mouse_y;
    } else if (event->type == SDL_MOUSEWHEEL) {
        input->kind = INPUT_WHEEL;
        input->dy = event->wheel.preciseY;
    } else {
        input->kind = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE;
        input->x = (float)event->button.x * across;
        input->y = (float)event->button.y * down;
        input->button = event->button.button;
        input->clicks = event->button.clicks;
    }
}

static bool from_finger(Input *input, const SDL_TouchFingerEvent *touch, const InputSpace *space) {
    input->kind = touch->type == SDL_FINGERDOWN ? INPUT_FINGER_DOWN
                  : touch->type == SDL_FINGERUP ? INPUT_FINGER_UP
                                                : INPUT_FINGER_MOVE;
    input->finger = touch->fingerId;
    input->x = touch->x * space->width;
    input->y = touch->y * space->height;
    /* A laptop's touchpad reports fingers too, but it is already the mouse. */
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(touch->touchId);
    return type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

/* SDL lets go of a controller's buttons before it says that the controller has gone. */
static bool is_unplugged(SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad && !SDL_GameControllerGetAttached(pad);
}

bool input_from_event(Input *input, const SDL_Event *event, const InputSpace *space,
                      const Bindings *bindings) {
    *input = (Input){.x = space->mouse_x, .y = space->mouse_y};
    switch (event->type) {
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        from_mouse(input, event, space);
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return from_finger(input, &event->tfinger, space);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        input->kind = event->type == SDL_KEYDOWN ? INPUT_KEY_DOWN : INPUT_KEY_UP;
        input->scancode = event->key.keysym.scancode;
        if (!bindings_action(bindings, input->scancode)) { /* Cmd does what Ctrl does */
            input->scancode = input->scancode == SDL_SCANCODE_LGUI   ? SDL_SCANCODE_LCTRL
                              : input->scancode == SDL_SCANCODE_RGUI ? SDL_SCANCODE_RCTRL
                                                                     : input->scancode;
        }
        input->key = event->key.keysym.sym;
        input->modifiers = event->key.keysym.mod;
        input->repeat = event->key.repeat;
        input->action = bindings_action(bindings, input->scancode);
        return true;
    case SDL_TEXTINPUT:
        input->kind = INPUT_TEXT;
        memcpy(input->text, event->text.text, sizeof input->text);
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        input->kind = event->type == SDL_CONTROLLERBUTTONDOWN ? INPUT_PAD_DOWN
                      : is_unplugged(event->cbutton.which)    ? INPUT_CANCEL
                                                              : INPUT_PAD_UP;
        input->button = event->cbutton.button;
        input->pad = event->cbutton.which;
        return true;
    case SDL_USEREVENT:
        input->kind = INPUT_CANCEL;
        return event->user.code == RUNTIME_TOUCH_CANCELLED;
    default:
        return false;
    }
}
