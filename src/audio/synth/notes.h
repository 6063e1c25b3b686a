/* The match's part in the music: turns each sixteenth's EventSummary into notes. The din of battle
 * and the signals that a player must not miss have separate voices, and the din gives way to a
 * signal. */
#pragma once

#include "audio/synth/battle_chord.h"
#include "audio/synth/phrases.h"

/* Start from all zeros. */
typedef struct Notes {
    Voices din, signals;
    Voices terrain; /* part of the din, but no battle takes its voices */
    BattleChord swell;
    Random random;
    int32_t faction;           /* the listener's */
    float heat;                /* the recent weight of fighting in a sixteenth */
    float heat_pan, heat_gain; /* each a sum over that heat */
    int busy;                  /* how long the chimes have been going */
    int melody[FACTION_SLOTS]; /* the step that each faction's chimes have wandered to */
    int64_t rest_until[MOMENT_COUNT][FACTION_SLOTS];
    int64_t terrain_rest_until[TERRAIN_SOUND_COUNT];
    int64_t urgent_until; /* the frame until which all else should give way */
} Notes;

/* Starts the notes of an EventSummary on `frame`. Call it on every sixteenth, the empty ones too.
 */
void notes_play(Notes *notes, const EventSummary *summary, int64_t frame, Key key);

/* Adds `count` frames, of which the first is `frame`, to each of the two. False if all is quiet. */
bool notes_render(Notes *notes, int64_t frame, Stereo *din, Stereo *signals, int count);
