/* All that happened within one sixteenth, boiled down to a fixed size. A million deaths and one
 * death fill the same few numbers, so no match can flood the mixer. */
#pragma once

#include "audio/listener.h"
#include "audio/synth/terrain_summary.h"
#include "sim/sim.h"

enum { SUMMARY_ZONES = 5 };

/* The kinds of moment that have a phrase of their own, the most urgent first. */
typedef enum Moment {
    MOMENT_VICTORY,
    MOMENT_DEFEAT,
    MOMENT_DRAW,
    MOMENT_ALERT, /* the listener's star is being hit */
    MOMENT_LOSS,  /* the listener's star fell */
    MOMENT_OUT,
    MOMENT_DESTROY,
    MOMENT_UPGRADE,
    MOMENT_BUILD,
    MOMENT_SEND,
    MOMENT_HIT,
    MOMENT_SPEND,
    MOMENT_COUNT,
} Moment;

/* The fighting in one slice of the view, from left to right. */
typedef struct Zone {
    float weight;    /* about the number of deaths, had the swarm factor been 1 */
    float pan, gain; /* each a sum over that weight */
    unsigned factions;
} Zone;

/* Start from all zeros. */
typedef struct EventSummary {
    Zone zones[SUMMARY_ZONES];
    Mark marks[MOMENT_COUNT][FACTION_SLOTS];
    Mark cues[CUE_COUNT];
    int32_t faction; /* the listener's */
    TerrainSummary terrain;
} EventSummary;

/* Adds the events of the tick that `sim` has just run. */
void event_summary_add(EventSummary *summary, const Sim *sim, Listener listener);
