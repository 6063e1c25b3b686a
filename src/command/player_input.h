/* A person's hand in a match: it turns the mouse, fingers and a controller into selections and
 * orders. Picking a source and naming a target are never the same act: the left button (or A) only
 * selects and the right button (or X) only sends; a finger taps its own stars to select them, and
 * must drag to send there. */
#pragma once

#include "command/hand.h"
#include "command/proposal.h"
#include "command/stroke.h"
#include "match/match.h"
#include "ui/camera_control.h"

enum { CONTROL_GROUPS = ACTION_GROUP_5 - ACTION_GROUP_1 + 1, SHARE_STEP = 10 };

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
    CameraControl *camera_control;
    Selection selection;
    SendOptions latched; /* chosen on the bar, for the next order */

    Vec cursor; /* on screen: the mouse, the finger or the controller's mark */
    Gesture gesture;
    Vec anchor; /* in the world: where the gesture began */
    double began;
    SDL_FingerID finger;

    OrderPreview last_order; /* and when, for its ripple */
    double last_order_beat;
    double reminded; /* when the player last tried to send by selecting */
    bool paused;
    bool covered; /* when last drawn, the cursor was on a widget */

    int32_t percent; /* the share that the player last chose; 0 means half */
    Stroke stroke;   /* of a gesture that sends */
    bool kept[CONTROL_GROUPS][MAX_STARS];
    int last_group;
    Proposal proposal;    /* what sending to the cursor would do */
    uint64_t proposed_on; /* a digest of all that it was made from */
    int32_t orders;       /* given by hand so far */
    bool interrupted;     /* a plan stopped in the last tick */
    Hand hand;
} PlayerInput;

static inline bool player_input_has_company(const PlayerInput *player) {
    return player->hand.kind != HAND_ALL;
}

static inline Device player_input_device(const PlayerInput *player) {
    return hand_device(player->hand, player->app);
}

static inline bool player_input_key(const PlayerInput *player, Action action) {
    return hand_key(player->hand, player->app, action);
}

static inline bool player_input_button(const PlayerInput *player, SDL_GameControllerButton button) {
    return hand_button(player->hand, player->app, button);
}

PlayerInput player_input_make(App *app, Match *match, CameraControl *control, int32_t faction);
void player_input_free(PlayerInput *player);

/* Puts the cursor on the first of the faction's stars. */
void player_input_point_home(PlayerInput *player);

/* Takes any input. False if it leaves a press or a finger to the camera. */
bool player_input_input(PlayerInput *player, const Input *input);

/* Whether this input changes the share, and so must not zoom or change the speed as well. */
bool player_input_steps_share(const PlayerInput *player, const Input *input);

/* Call once a frame, and after every tick. */
void player_input_update(PlayerInput *player);
void player_input_observe(PlayerInput *player);

bool player_input_has_selection(const PlayerInput *player);

/* The star at a place on screen, or NO_STAR. */
int32_t player_input_star_at(const PlayerInput *player, Vec at);

/* What is latched, together with the keys and buttons that are held. */
SendOptions player_input_send_options(const PlayerInput *player);

/* The star or the point under the cursor. */
Place player_input_target(const PlayerInput *player);

/* Brings the proposal up to date. player_input_update does this. */
void player_input_propose(PlayerInput *player);

/* The acts that the devices and the bar share. */

void player_input_begin(PlayerInput *player, Gesture gesture);

/* Ends a click or a box. With `add`, what was selected stays so, and a selected star is let go. */
void player_input_select(PlayerInput *player, bool add);

void player_input_select_all(PlayerInput *player);
void player_input_deselect(PlayerInput *player);

/* Sounds a change of selection. */
void player_input_announce(PlayerInput *player, bool had_any);

/* Makes the share so many steps larger or smaller. */
void player_input_step_share(PlayerInput *player, int steps);

/* Cancels the plan with this index; or with LIKELIEST_PLAN the latest for the star under the
 * cursor, or else the latest of all. */
enum { LIKELIEST_PLAN = -1 };
void player_input_cancel_plan(PlayerInput *player, int32_t index);

/* Sends the selection to the cursor. */
void player_input_send(PlayerInput *player);

/* Whether a selected star could be upgraded; and has each such star pay for that, now or when it
 * can. With no selection, that is the star under the cursor. */
bool player_input_can_upgrade(const PlayerInput *player);
void player_input_upgrade(PlayerInput *player);
