/* A person's hand in a match: it turns the mouse, fingers and a controller into selections and
 * orders. Picking a source and naming a target are never the same act: the left button (or A) only
 * selects and the right button (or X) only sends; a finger taps its own stars to select them, and
 * must drag to send there. */
#pragma once

#include "play/aim.h"
#include "play/lens.h"

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_SELECT, /* the button is down, and has not moved far: a click so far */
    GESTURE_BOX,
    GESTURE_SEND,  /* the sending button is down, or a finger is dragging from a star */
    GESTURE_DRAG,  /* the left button is dragging from a star, which a setting lets it */
    GESTURE_TOUCH, /* a finger is down, and has not moved far: a tap so far */
} Gesture;

typedef struct Commander {
    App *app;
    Match *match;
    Lens *lens;
    Selection selection;
    Manner latched; /* chosen on the bar, for the next order */

    Vec cursor; /* on screen: the mouse, the finger or the controller's mark */
    Gesture gesture;
    Vec anchor; /* in the world: where the gesture began */
    double began;
    SDL_FingerID finger;

    Aim last_order; /* and when, for its ripple */
    double last_order_beat;
    double reminded; /* when the player last tried to send by selecting */
    bool paused;
} Commander;

Commander commander_make(App *app, Match *match, Lens *lens, int32_t faction);
void commander_free(Commander *commander);

/* Takes any input. False if it leaves a press or a finger to the camera. */
bool commander_input(Commander *commander, const Input *input);

/* Call once a frame, and after every tick. */
void commander_update(Commander *commander);
void commander_observe(Commander *commander);

bool commander_has_selection(const Commander *commander);

/* The star at a place on screen, or NO_STAR. */
int32_t commander_star_at(const Commander *commander, Vec at);

/* What is latched, together with the keys and buttons that are held. */
Manner commander_manner(const Commander *commander);

/* What sending to the cursor would do. */
Aim commander_aim(const Commander *commander);

/* The acts that the devices and the bar share. */

void commander_begin(Commander *commander, Gesture gesture);

/* Ends a click or a box. With `add`, what was selected stays so, and a selected star is let go. */
void commander_select(Commander *commander, bool add);

void commander_select_all(Commander *commander);
void commander_deselect(Commander *commander);

/* Sends the selection to the cursor. */
void commander_send(Commander *commander);

/* Whether a selected star could be upgraded; and spends each such garrison on its own star. */
bool commander_can_upgrade(const Commander *commander);
void commander_upgrade(Commander *commander);
