/* The tune of each moment of a match, of its terrain and of each interface cue. */
#pragma once

#include "audio/key.h"
#include "audio/synth/event_summary.h"
#include "audio/synth/voices.h"

/* When, in what key and in whose voice a phrase is played. */
typedef struct Occasion {
    int64_t frame;
    Key key;
    int32_t faction;
    Mark mark;
} Occasion;

void phrase_play_cue(Voices *voices, Cue cue, Occasion occasion);

/* Both return the sixteenths that must pass before that phrase is played again in that voice. */
int phrase_play_moment(Voices *voices, Moment moment, Occasion occasion);
int phrase_play_terrain(Voices *voices, TerrainSound sound, Occasion occasion);
