/* One person in a match: their cursor, their selection and the order that a click would give, with
 * the acts that change those. devices.h says which press or touch is which act. */
#pragma once

#include "command/hand.h"
#include "command/order_preview.h"
#include "command/rehearsal.h"
#include "command/stroke.h"
#include "match/match.h"
#include "ui/camera_control.h"

enum { CONTROL_GROUPS = ACTION_GROUP_5 - ACTION_GROUP_1 + 1, SHARE_STEP = 10, HALF_SHARE = 50 };

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_SELECT, /* the button is down, and has not moved far: a click so far */
    GESTURE_BOX,
    GESTURE_SEND,  /* the sending button is down, or a finger is dragging from a star */
    GESTURE_DRAG,  /* the left button is dragging from a star, which a setting lets it */
    GESTURE_TOUCH, /* a finger is down, and has not moved far: a tap so far */
    GESTURE_AIM,   /* it has stayed on a target, to see the forecast: lifting it sends nothing */
} Gesture;

typedef struct PlayerInput {
    App *app;
    Match *match;
    CameraControl *camera_control;
    Selection selection;
    SendOptions latched; /* chosen on the bar, for the next order */
    bool wants_more;     /* of the bar than a finger is shown at first */

    Vec cursor; /* on screen: the mouse, the finger or the controller's mark */
    Gesture gesture;
    Vec anchor; /* in the world: where the gesture began */
    double began;
    SDL_FingerID finger;
    Selection set_aside; /* what a drag from another star replaced, until the gesture ends */

    struct {
        Verb verb;
        Place to;
        double beat;
    } last_order;    /* for its ripple */
    double reminded; /* when the player last tried to send by selecting */
    bool paused;
    bool covered; /* when last drawn, the cursor was on a widget */

    int32_t share; /* the percent that goes when they ask for a part */
    Stroke stroke; /* of a gesture that sends */
    bool kept[CONTROL_GROUPS][MAX_STARS];
    int last_group;
    bool upgrading[MAX_STARS]; /* asked for, and not yet seen to */
    OrderPreview preview;      /* what sending to the cursor would do */
    uint64_t previewed_on;     /* a digest of all that it was made from */
    uint64_t choice;           /* and of the player's part in that */
    Rehearsal rehearsal;
    bool interrupted; /* a plan stopped in the last tick */
    Hand hand;
} PlayerInput;

/* Whether others play at this screen too. */
static inline bool player_input_has_company(const PlayerInput *player) {
    return player->hand.kind != HAND_ALL;
}

/* The device that this person is using, and whether they hold a key or a button. */
static inline Device player_input_device(const PlayerInput *player) {
    return hand_device(player->hand, player->app);
}

static inline bool player_input_key(const PlayerInput *player, Action action) {
    return hand_key(player->hand, player->app, action);
}

static inline bool player_input_button(const PlayerInput *player, SDL_GameControllerButton button) {
    return hand_button(player->hand, player->app, button);
}

/* A person with every device and nothing selected. */
PlayerInput player_input_make(App *app, Match *match, CameraControl *control, int32_t faction);
void player_input_free(PlayerInput *player);

/* Puts the cursor on the first of the faction's stars. */
void player_input_point_home(PlayerInput *player);

/* Call after every tick. It follows the selection and carries out the plans. */
void player_input_observe(PlayerInput *player);

/* Whether any star or group is selected. */
bool player_input_has_selection(const PlayerInput *player);

/* The star at a place on screen, or NO_STAR. */
int32_t player_input_star_at(const PlayerInput *player, Vec at);

/* What is latched, together with the keys and buttons that are held. */
SendOptions player_input_send_options(const PlayerInput *player);

/* Brings the preview up to date. */
void player_input_preview(PlayerInput *player);

/* The acts that the devices and the bar share. */

/* Starts a gesture at the cursor. */
void player_input_begin(PlayerInput *player, Gesture gesture);

/* Selects this star alone, for a drag from it. */
void player_input_drag_from(PlayerInput *player, int32_t star);

/* Ends the gesture, with all as it was before. */
void player_input_call_off(PlayerInput *player);

/* Whether a finger at the cursor names a target, rather than something to select. */
bool player_input_touches_target(const PlayerInput *player);

/* Ends a click or a box. With `add`, what was selected stays so, and a selected star is let go. */
void player_input_select(PlayerInput *player, bool add);

/* Selects every garrison, or nothing. */
void player_input_select_all(PlayerInput *player);
void player_input_deselect(PlayerInput *player);

/* Sounds a change of selection. */
void player_input_announce(PlayerInput *player, bool had_any);

/* Chooses the share, within its limits. */
void player_input_set_share(PlayerInput *player, int32_t percent);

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

/* Each star takes a forecast, so many are left to this, on later frames. False if it gave no order.
 */
bool player_input_upgrade_more(PlayerInput *player);
