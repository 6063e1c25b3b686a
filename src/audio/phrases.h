/* The tune of each moment of a match and of each interface cue. */
#pragma once

#include "audio/key.h"
#include "audio/tally.h"
#include "audio/tone.h"

/* When, in what key and in whose voice a phrase is played. */
typedef struct Occasion {
    int64_t frame;
    Key key;
    int32_t faction;
    Mark mark;
} Occasion;

void phrase_play_moment(Choir *choir, Moment moment, Occasion occasion);
void phrase_play_cue(Choir *choir, Cue cue, Occasion occasion);

/* The sixteenths that must pass before a faction's moment of this kind is played again. */
int phrase_rest(Moment moment);
