/* The camera of a match, and everything that steers it: the wheel, dragging, keys, the right stick
 * and triggers, and two fingers. It glides to where it is sent, and never loses the map. */
#pragma once

#include "render/camera.h"
#include "ui/app.h"

enum { LENS_FINGERS = 2 };

typedef struct Lens {
    Camera camera;
    Camera goal;
    Box bounds;  /* of the map */
    bool fitted; /* it shows the whole map, and goes on doing so when the window changes */
    float foot;  /* more room to leave below the map, for a taller bar there */
    bool dragging;
    int finger_count;
    SDL_FingerID fingers[LENS_FINGERS];
    Vec finger_places[LENS_FINGERS];
} Lens;

/* A lens that shows the whole map. */
Lens lens_make(const App *app, const Sim *sim);

/* With `idle`, nothing else wants this input, so any button or one finger may drag the map. */
void lens_input(Lens *lens, const Input *input, bool idle);

/* Call once a frame. True if the camera has just come to rest. */
bool lens_update(Lens *lens, const App *app);

/* Drags the map at once. */
void lens_pan(Lens *lens, Vec points);

void lens_fit(Lens *lens);
void lens_look_at(Lens *lens, Point at);
