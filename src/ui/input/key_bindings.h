/* Everything that a key can be bound to. Keys are kept by their place on the keyboard (scancodes),
 * so the defaults lie under the same fingers on any layout, and are shown by the name that the
 * player's layout gives them. */
#pragma once

#include <SDL_scancode.h>
#include <stdbool.h>

typedef enum Action {
    ACTION_NONE,
    ACTION_SELECT_ALL,
    ACTION_DESELECT,
    ACTION_ADD,   /* held: add to the selection, or send just enough */
    ACTION_HALF,  /* held: send a share */
    ACTION_GUARD, /* held: send to guard */
    ACTION_RALLY, /* held: set a rally */
    ACTION_PAN_UP,
    ACTION_PAN_DOWN,
    ACTION_PAN_LEFT,
    ACTION_PAN_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIT,
    ACTION_SHOW_ALERT, /* look at the star that is under attack */
    ACTION_PAUSE,
    ACTION_SPEED_1,
    ACTION_SPEED_2,
    ACTION_SPEED_4,
    ACTION_SPEED_8,
    ACTION_SEEK_BACK,
    ACTION_SEEK_FORWARD,
    ACTION_TAKE_OVER,
    ACTION_HELP,
    ACTION_TIMINGS,
    ACTION_FULLSCREEN,
    ACTION_MENU,
    ACTION_UPGRADE,
    ACTION_CANCEL_PLAN,
    ACTION_RUN_AHEAD,
    ACTION_GROUP_1,
    ACTION_GROUP_2,
    ACTION_GROUP_3,
    ACTION_GROUP_4,
    ACTION_GROUP_5,
    ACTION_SAVE,
    ACTION_RESIGN,
    ACTION_COUNT,
} Action;

enum { KEYS_PER_ACTION = 2 };

/* No key serves two actions. An empty slot holds SDL_SCANCODE_UNKNOWN. */
typedef struct Bindings {
    SDL_Scancode keys[ACTION_COUNT][KEYS_PER_ACTION];
} Bindings;

/* Its key in the settings file: "select_all". */
const char *action_name(Action action);

/* Its name on screen: "Select all". */
const char *action_label(Action action);

Bindings bindings_default(void);

/* Moves every action off the keys that a browser keeps for itself. */
void bindings_fit_browser(Bindings *bindings);

/* The action that a key is bound to, or ACTION_NONE. */
Action bindings_action(const Bindings *bindings, SDL_Scancode key);

/* Binds a key. The action that had it gets this slot's old key in exchange, and is returned. */
Action bindings_set(Bindings *bindings, Action action, int slot, SDL_Scancode key);

typedef struct KeyLabel {
    char text[32];
} KeyLabel;

/* What is printed on a key in the present layout. */
KeyLabel key_label(SDL_Scancode key);

/* The same for an action's first key, to quote in hints. */
KeyLabel bindings_label(const Bindings *bindings, Action action);
