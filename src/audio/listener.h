/* Who hears a match, and the sounds that the interface can ask for. */
#pragma once

#include <stdbool.h>

#include "sim/fixed.h"

/* All zeros is an onlooker who sees the whole map. */
typedef struct Listener {
    int32_t faction;    /* whose alerts, orders, victory and defeat these are; 0 for an onlooker */
    Point centre;       /* the middle of the view */
    int32_t half_width; /* from there to its right edge, in steps of 1/UNIT; 0 for the whole map */
    int32_t speed;      /* of the match, in its beats to one of the music; 0 is 1 */
    bool distant;       /* the match is a backdrop, as behind a menu: quiet, with no finale */
} Listener;

/* The sounds of a match, orders and the finale included, come from its events and need no cue. */
typedef enum Cue {
    /* In a match. These wait for the next sixteenth. */
    CUE_SELECT,
    CUE_DESELECT,
    CUE_ORDER, /* for an order that has no event to show yet: a rally, or one given while paused */
    CUE_REFUSE,
    CUE_PRAISE, /* a step of a lesson is done, or a record is broken */
    /* In menus. These sound at once. */
    CUE_FOCUS, /* the focus or a slider moved */
    CUE_CONFIRM,
    CUE_BACK,
    /* A click on the next whole beat. Ask for it every frame while the latency is being set. */
    CUE_METRONOME,
    CUE_COUNT,
} Cue;
