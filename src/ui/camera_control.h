/* The camera of a match and of the editor, and everything that steers it: the wheel, dragging,
 * keys, the right stick and triggers, and two fingers. It glides to where it is sent, and never
 * loses the map. */
#pragma once

#include "ui/app.h"
#include "ui/director.h"

enum { CAMERA_CONTROL_FINGERS = 2 };

/* Points between each edge of the canvas and the view. */
typedef struct Margins {
    float left, top, right, bottom;
} Margins;

/* Its owner sets the first group of members, and may change them in any frame. */
typedef struct CameraControl {
    Box bounds; /* the whole map */
    Box range;  /* where the middle of the view may go; it draws back a little beyond all of this */
    Margins margins;
    bool locked; /* nobody steers, as when several people share it */

    Camera camera;
    Camera goal;
    bool fitted;    /* it shows the whole map, and goes on doing so when the window changes */
    bool following; /* the director steers, until anything else does */
    Director director;
    bool dragging;
    int finger_count;
    SDL_FingerID fingers[CAMERA_CONTROL_FINGERS];
    Vec finger_places[CAMERA_CONTROL_FINGERS];
    struct {
        Camera goal;
        bool fitted, following;
    } untouched; /* as it was when the first finger came down, for a touch that is cancelled */
} CameraControl;

/* One that shows the whole map of a match, with no margins yet. */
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

/* Glides out to the whole map. */
void camera_control_fit(CameraControl *control);

/* Glides to a place, at the same zoom. */
void camera_control_look_at(CameraControl *control, Point at);
