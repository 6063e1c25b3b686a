/* A whole match as a picture: the sky, the stars, every troop, and the effects of what has just
 * happened. It only reads the Sim. */
#pragma once

#include "render/camera.h"
#include "render/canvas.h"

typedef struct Scene Scene;

/* The instant to show, and how. */
typedef struct Instant {
    Look look;
    double beat;    /* the music's place, in beats; effects age by it */
    float fraction; /* 0 shows troops where they were a tick ago, and 1 where they are now */
    bool numbers;   /* show the size of each garrison */
} Instant;

Scene *scene_create(void);
void scene_destroy(Scene *scene);

/* Starts the effects for the events of the tick just run; call it after every tick. Flashes show
 * at once, and a star's great moments at `beat`, when their notes are heard. */
void scene_observe(Scene *scene, const Sim *sim, double beat);

/* Sweeps the map with a faction's light, for eight beats from `beat`. */
void scene_start_finale(Scene *scene, const Sim *sim, int32_t faction, double beat);

/* Drops all effects and what it remembers of the troops, for a new match or a jump in time. */
void scene_forget(Scene *scene);

/* Covers everything inside the canvas's clip. */
void scene_draw(Scene *scene, Canvas *canvas, const Camera *camera, const Sim *sim,
                Instant instant);
