/* A camera that follows the action by itself. It remembers where troops have lately died, closes in
 * on the hottest place, stays until another is much hotter, and shows the whole map when all is
 * quiet. It keeps the viewer's time and not the match's, so it is as calm at any speed. */
#pragma once

#include "render/camera.h"

enum { DIRECTOR_SPOTS = 12 };

typedef struct HotSpot {
    Vec at;
    float heat; /* deaths, before the swarm factor; it fades */
} HotSpot;

/* Start from zero. */
typedef struct Director {
    HotSpot spots[DIRECTOR_SPOTS];
    int shown;     /* 1 more than the index of the spot, or 0 for the whole map */
    float seconds; /* since that was chosen */
    Camera ahead;  /* of the real one, so that a move starts gently; no zoom at first */
} Director;

/* Takes in the events of a tick. */
void director_observe(Director *director, const Sim *sim);

/* Moves a camera on by so many seconds. `whole` shows the whole map in the same view. */
void director_steer(Director *director, Camera *camera, const Camera *whole, float seconds);
