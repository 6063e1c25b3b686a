/* Whether a frame is worth drawing. A picture that only shimmers is not changing, so once nothing
 * else has happened for a while it is left as it stands. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Longer than any notice, glide or fade that a press sets going. */
enum { REST_SECONDS = 6 };

typedef struct Rest {
    float quiet; /* seconds since anything happened */
    bool resting;
    SDL_atomic_t heard; /* an event has come, on whichever thread, since the last frame */
} Rest;

/* Between these two, any event of SDL's that could alter the picture stirs it. */
void rest_open(Rest *rest);
void rest_close(Rest *rest);

void rest_stir(Rest *rest);

/* Call once a frame, after its events. `lingers` adds seconds to the wait. */
void rest_update(Rest *rest, float elapsed, float lingers);
