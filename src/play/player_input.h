/* A person's hand in a match: it turns the mouse, fingers and a controller into selections and
 * orders. Picking a source and naming a target are never the same act: the left button (or A) only
 * selects and the right button (or X) only sends; a finger taps its own stars to select them, and
 * must drag to send there. */
#pragma once

#include "play/camera_control.h"
#include "play/order_preview.h"

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_SELECT, /* the button is down, and has not moved far: a click so far */
    GESTURE_BOX,
    GESTURE_SEND,  /* the sending button is down, or a finger is dragging from a star */
    GESTURE_DRAG,  /* the left button is dragging from a star, which a setting lets it */
    GESTURE_TOUCH, /* a finger is down, and has not moved far: a tap so far */
} Gesture;

typedef struct PlayerInput {
    App *app;
    Match *match;
    CameraControl *lens;
    Selection selection;
    Manner latched; /* chosen on the bar, for the next order */

    Vec cursor; /* on screen: the mouse, the finger or the controller's mark */
    Gesture gesture;
    Vec anchor; /* in the world: where the gesture began */
    double began;
    SDL_FingerID finger;

    OrderPreview last_order; /* and when, for its ripple */
    double last_order_beat;
    double reminded; /* when the player last tried to send by selecting */
    bool paused;
} PlayerInput;

PlayerInput player_input_make(App *app, Match *match, CameraControl *control, int32_t faction);
void player_input_free(PlayerInput *player);

/* Takes any input. False if it leaves a press or a finger to the camera. */
bool player_input_input(PlayerInput *player, const Input *input);

/* Call once a frame, and after every tick. */
void player_input_update(PlayerInput *player);
void player_input_observe(PlayerInput *player);

bool player_input_has_selection(const PlayerInput *player);

/* The star at a place on screen, or NO_STAR. */
int32_t player_input_star_at(const PlayerInput *player, Vec at);

/* What is latched, together with the keys and buttons that are held. */
Manner player_input_manner(const PlayerInput *player);

/* What sending to the cursor would do. */
OrderPreview player_input_aim(const PlayerInput *player);

/* The acts that the devices and the bar share. */

void player_input_begin(PlayerInput *player, Gesture gesture);

/* Ends a click or a box. With `add`, what was selected stays so, and a selected star is let go. */
void player_input_select(PlayerInput *player, bool add);

void player_input_select_all(PlayerInput *player);
void player_input_deselect(PlayerInput *player);

/* Sends the selection to the cursor. */
void player_input_send(PlayerInput *player);

/* Whether a selected star could be upgraded; and spends each such garrison on its own star. */
bool player_input_can_upgrade(const PlayerInput *player);
void player_input_upgrade(PlayerInput *player);
