/* What the terrain sounds on the next beat: the loudest of each kind, however many there are. A
 * note for an event is late by the time that sound is mixed ahead, but timetables can be read
 * early, and so these fall on the beat itself. */
#pragma once

#include "audio/synth/mark.h"
#include "sim/state.h"

/* The tick of each beat at which the next one is read. */
enum { TERRAIN_FORESIGHT_TICK = 3 };

typedef enum TerrainSound {
    TERRAIN_FIRE,  /* a nova */
    TERRAIN_SWELL, /* one of the four beats before that */
    TERRAIN_OPEN,  /* a gate */
    TERRAIN_SHUT,
    TERRAIN_CROWN,
    TERRAIN_WARP,
    TERRAIN_ORBIT,
    TERRAIN_WALL,
    TERRAIN_SOUND_COUNT,
} TerrainSound;

/* Start from all zeros. */
typedef struct TerrainSummary {
    Mark marks[TERRAIN_SOUND_COUNT];
    int32_t speed; /* the listener's */
    int64_t heard; /* the frame at the ear, or 0 if nothing is mixed ahead of it */
} TerrainSummary;

/* Adds what the timetables hold for the beat after this one. */
void terrain_summary_foresee(TerrainSummary *summary, const Sim *sim, Listener listener);
