#include "ui/input/key_bindings.h"

#include <SDL_keyboard.h>
#include <stdio.h>
#include <string.h>

#define KEY(name) SDL_SCANCODE_##name

static const struct {
    const char *name, *label;
    SDL_Scancode keys[KEYS_PER_ACTION];
} actions[ACTION_COUNT] = {
    [ACTION_NONE] = {"none", "Nothing", {KEY(UNKNOWN)}},
    [ACTION_SELECT_ALL] = {"select_all", "Select all", {KEY(E)}},
    [ACTION_DESELECT] = {"deselect", "Deselect", {KEY(Q)}},
    [ACTION_ADD] = {"add", "Add, just enough (hold)", {KEY(LSHIFT), KEY(RSHIFT)}},
    [ACTION_HALF] = {"half", "Send a share (hold)", {KEY(LCTRL), KEY(RCTRL)}},
    [ACTION_GUARD] = {"guard", "Guard (hold)", {KEY(G)}},
    [ACTION_RALLY] = {"rally", "Rally (hold)", {KEY(R)}},
    [ACTION_PAN_UP] = {"pan_up", "Pan up", {KEY(W), KEY(UP)}},
    [ACTION_PAN_DOWN] = {"pan_down", "Pan down", {KEY(S), KEY(DOWN)}},
    [ACTION_PAN_LEFT] = {"pan_left", "Pan left", {KEY(A), KEY(LEFT)}},
    [ACTION_PAN_RIGHT] = {"pan_right", "Pan right", {KEY(D), KEY(RIGHT)}},
    [ACTION_ZOOM_IN] = {"zoom_in", "Zoom in", {KEY(EQUALS), KEY(KP_PLUS)}},
    [ACTION_ZOOM_OUT] = {"zoom_out", "Zoom out", {KEY(MINUS), KEY(KP_MINUS)}},
    [ACTION_FIT] = {"fit", "Fit the map", {KEY(F), KEY(HOME)}},
    [ACTION_SHOW_ALERT] = {"show_alert", "Go to the attack", {KEY(TAB)}},
    [ACTION_PAUSE] = {"pause", "Pause", {KEY(SPACE), KEY(PAUSE)}},
    [ACTION_SPEED_1] = {"speed_1", "Speed 1", {KEY(1)}},
    [ACTION_SPEED_2] = {"speed_2", "Speed 2", {KEY(2)}},
    [ACTION_SPEED_4] = {"speed_4", "Speed 4", {KEY(3)}},
    [ACTION_SPEED_8] = {"speed_8", "Speed 8", {KEY(4)}},
    [ACTION_SEEK_BACK] = {"seek_back", "Step back", {KEY(COMMA), KEY(PAGEUP)}},
    [ACTION_SEEK_FORWARD] = {"seek_forward", "Replay: forward", {KEY(PERIOD), KEY(PAGEDOWN)}},
    [ACTION_TAKE_OVER] = {"take_over", "Replay: take over", {KEY(T)}},
    [ACTION_HELP] = {"help", "Help", {KEY(F1), KEY(H)}},
    [ACTION_TIMINGS] = {"timings", "Show timings", {KEY(F3)}},
    [ACTION_FULLSCREEN] = {"fullscreen", "Fullscreen", {KEY(F11)}},
    [ACTION_MENU] = {"menu", "Menu", {KEY(ESCAPE)}},
    [ACTION_UPGRADE] = {"upgrade", "Upgrade", {KEY(U)}},
    [ACTION_CANCEL_PLAN] = {"cancel_plan", "Cancel a plan", {KEY(X), KEY(DELETE)}},
    [ACTION_RUN_AHEAD] = {"run_ahead", "Run ahead", {KEY(N), KEY(GRAVE)}},
    [ACTION_GROUP_1] = {"group_1", "Group 1", {KEY(5)}},
    [ACTION_GROUP_2] = {"group_2", "Group 2", {KEY(6)}},
    [ACTION_GROUP_3] = {"group_3", "Group 3", {KEY(7)}},
    [ACTION_GROUP_4] = {"group_4", "Group 4", {KEY(8)}},
    [ACTION_GROUP_5] = {"group_5", "Group 5", {KEY(9)}},
    [ACTION_SAVE] = {"save", "Save", {KEY(F5)}},
    [ACTION_RESIGN] = {"resign", "Resign", {KEY(F10)}},
};

/* In place of the first key, which a browser has a use for. */
static const SDL_Scancode in_browser[ACTION_COUNT] = {
    [ACTION_ADD] = KEY(Z),        [ACTION_HALF] = KEY(C), [ACTION_TIMINGS] = KEY(I),
    [ACTION_FULLSCREEN] = KEY(O), [ACTION_SAVE] = KEY(K), [ACTION_RESIGN] = KEY(Y)};

const char *action_name(Action action) {
    return actions[action].name;
}

const char *action_label(Action action) {
    return actions[action].label;
}

Bindings bindings_default(void) {
    Bindings bindings;
    for (int action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings.keys[action], actions[action].keys, sizeof bindings.keys[action]);
    }
    return bindings;
}

/* With Ctrl held, the keys that pan would close the tab or save the page. */
static bool is_a_browsers(SDL_Scancode key) {
    return (key >= KEY(F1) && key <= KEY(F12)) || key == KEY(LCTRL) || key == KEY(RCTRL);
}

/* Firefox opens its menu on Shift with the right button, so Shift only comes second. */
void bindings_fit_browser(Bindings *bindings) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        SDL_Scancode *keys = bindings->keys[action], other = in_browser[action];
        bool replaced = other && keys[0] == actions[action].keys[0];
        keys[1] = is_a_browsers(keys[1]) ? KEY(UNKNOWN) : keys[1];
        keys[0] = is_a_browsers(keys[0]) ? KEY(UNKNOWN) : keys[0];
        if (replaced && bindings_action(bindings, other) == ACTION_NONE) {
            keys[1] = keys[0] ? keys[0] : keys[1];
            keys[0] = other;
        }
    }
}

Action bindings_action(const Bindings *bindings, SDL_Scancode key) {
    for (int action = 0; key != KEY(UNKNOWN) && action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < KEYS_PER_ACTION; slot++) {
            if (bindings->keys[action][slot] == key) {
                return (Action)action;
            }
        }
    }
    return ACTION_NONE;
}

Action bindings_set(Bindings *bindings, Action action, int slot, SDL_Scancode key) {
    Action loser = bindings_action(bindings, key);
    for (int i = 0; loser != ACTION_NONE && i < KEYS_PER_ACTION; i++) {
        if (bindings->keys[loser][i] == key) {
            bindings->keys[loser][i] = bindings->keys[action][slot];
        }
    }
    bindings->keys[action][slot] = key;
    return loser == action ? ACTION_NONE : loser;
}

KeyLabel key_label(SDL_Scancode key) {
    /* A dead key has no name of its own, and the digits of a French keyboard are shifted. */
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    if (!name[0] || (key >= KEY(1) && key <= KEY(0))) {
        name = SDL_GetScancodeName(key);
    }
    KeyLabel label;
    snprintf(label.text, sizeof label.text, "%s", key == KEY(UNKNOWN) ? "none" : name);
    return label;
}

KeyLabel bindings_label(const Bindings *bindings, Action action) {
    const SDL_Scancode *keys = bindings->keys[action];
    SDL_Scancode key = keys[0] != KEY(UNKNOWN) ? keys[0] : keys[1];
    bool shift = key == KEY(LSHIFT) && keys[1] == KEY(RSHIFT);
    bool control = key == KEY(LCTRL) && keys[1] == KEY(RCTRL);
    return shift ? (KeyLabel){"Shift"} : control ? (KeyLabel){"Ctrl"} : key_label(key);
}
