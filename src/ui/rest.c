#include "ui/rest.h"

/* A stick trembles in the hand, so it counts by where it is held and not by its events. */
static int hear(void *context, SDL_Event *event) {
    Rest *rest = context;
    if (event->type != SDL_POLLSENTINEL && event->type != SDL_JOYAXISMOTION &&
        event->type != SDL_CONTROLLERAXISMOTION) {
        SDL_AtomicSet(&rest->heard, 1);
    }
    return 1;
}

void rest_open(Rest *rest) {
    *rest = (Rest){0};
    SDL_AddEventWatch(hear, rest);
}

void rest_close(Rest *rest) {
    SDL_DelEventWatch(hear, rest);
}

void rest_stir(Rest *rest) {
    rest->quiet = 0;
}

void rest_update(Rest *rest, float elapsed, float lingers) {
    rest->quiet = SDL_AtomicSet(&rest->heard, 0) ? 0 : rest->quiet + elapsed;
    rest->resting = rest->quiet > REST_SECONDS + lingers;
}
