/* The camera of a match, and everything that steers it: the wheel, dragging, keys, the right stick
 * and triggers, and two fingers. It glides to where it is sent, and never loses the map. */
#pragma once

#include "ui/app.h"
#include "ui/director.h"

enum { CAMERA_CONTROL_FINGERS = 2 };

typedef struct CameraControl {
    Camera camera;
    Camera goal;
    Box bounds;  /* of the map */
    bool fitted; /* it shows the whole map, and goes on doing so when the window changes */
    float foot;  /* more room to leave below the map, for a taller bar there */
    bool dragging;
    int finger_count;
    SDL_FingerID fingers[CAMERA_CONTROL_FINGERS];
    Vec finger_places[CAMERA_CONTROL_FINGERS];
    Director director;
    bool following; /* the director steers, until anything else does */
    bool locked;    /* nobody steers, since several people share it */
} CameraControl;

/* A camera control that shows the whole map. */
CameraControl camera_control_make(const App *app, const Sim *sim);

/* With `idle`, nothing else wants this input, so any button or one finger may drag the map. */
void camera_control_input(CameraControl *control, const Input *input, bool idle);

/* Call once a frame. True if the camera has just come to rest. */
bool camera_control_update(CameraControl *control, const App *app);

/* Drags the map at once. */
void camera_control_pan(CameraControl *control, Vec points);

/* Glides in until a garrison at this place, and its nearest stars, fill the view. */
void camera_control_close_up(CameraControl *control, Point at);

/* Hands the camera to the director. */
void camera_control_follow(CameraControl *control);

void camera_control_fit(CameraControl *control);
void camera_control_look_at(CameraControl *control, Point at);
