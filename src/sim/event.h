/* What a tick reports, for sound, pictures and statistics. Events never feed back into the rules.
 */
#pragma once

#include <stdint.h>

#include "sim/fixed.h"

typedef enum EventKind {
    EVENT_CLASH,   /* `count` troops annihilated near `at`; `factions` says whose */
    EVENT_SPEND,   /* `faction` spent `count` on an empty star or on its own */
    EVENT_HIT,     /* `faction` spent `count` on damaging the star of `victim` */
    EVENT_BUILD,   /* `faction` built the star */
    EVENT_UPGRADE, /* `faction` raised the star to level `count` */
    EVENT_DESTROY, /* `faction` emptied the star of `victim` (a nova, if 0), which had level `count`
                    */
    EVENT_SEND,    /* `faction` sent `count` troops to `at`, and `star` if it is one */
    EVENT_OUT,     /* `faction` is out, and `count` troops faded */
    EVENT_END,     /* the match is over; `faction` won, or is 0 for a draw */
    EVENT_NOVA,    /* the nova at `at` fired, and burned `count` troops; `factions` says whose */
    EVENT_WARP,    /* `count` troops came out of the mouth at `at`; `factions` says whose */
} EventKind;

typedef struct Event {
    EventKind kind;
    Point at;
    int32_t count;
    int16_t star; /* or NO_STAR */
    uint8_t faction, victim;
    uint8_t factions; /* a clash sets bit 1 << f for each faction f in it */
} Event;

/* After EVENT_END, the finale's light and notes sweep from left to right in this time. */
enum { FINALE_BEATS = 8 };
