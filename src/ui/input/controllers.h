/* Game controllers, plugged in or out at any time. All that are connected act as one, except
 * where people share the screen. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { MAX_PADS = 8 };

/* Start from `Controllers controllers = {0}`. */
typedef struct Controllers {
    SDL_GameController *open[MAX_PADS];
    SDL_GameControllerButton leaning; /* the way that a menu is being steered, if `repeat_at` */
    double repeat_at;
} Controllers;

/* Opens the controller of an SDL_CONTROLLERDEVICEADDED event. False if it is not a new one. */
bool controllers_add(Controllers *controllers, int device);

/* Closes that of an SDL_CONTROLLERDEVICEREMOVED event. False if it was not open. */
bool controllers_remove(Controllers *controllers, SDL_JoystickID id);

void controllers_close(Controllers *controllers);

/* From -1 to 1, with the dead zone removed. */
float controllers_axis(const Controllers *controllers, SDL_GameControllerAxis axis);
bool controllers_held(const Controllers *controllers, SDL_GameControllerButton button);

/* The controller with this id alone. It has none open if that has been unplugged. */
Controllers controllers_only(const Controllers *controllers, SDL_JoystickID id);

/* The press of the direction pad that the left stick or a held direction stands for at `now`, or
 * SDL_CONTROLLER_BUTTON_INVALID. */
SDL_GameControllerButton controllers_steer(Controllers *controllers, double now);
