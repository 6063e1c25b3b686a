/* The sound of a vast battle: one held chord on the tonic that grows louder, wider and brighter
 * with the fighting, where a chime for each death would be a din. */
#pragma once

#include "audio/key.h"
#include "audio/tempo.h"

enum { BATTLE_CHORD_NOTES = 8 };

/* Start from all zeros. Each note is two sines, a little apart in pitch, one for each ear. */
typedef struct BattleChord {
    bool sounding;
    int pitch[BATTLE_CHORD_NOTES];
    struct BattleChordSide {
        float x[BATTLE_CHORD_NOTES], y[BATTLE_CHORD_NOTES], turn_x[BATTLE_CHORD_NOTES],
            turn_y[BATTLE_CHORD_NOTES];
        float gain[BATTLE_CHORD_NOTES], target[BATTLE_CHORD_NOTES];
    } sides[2];
} BattleChord;

/* Moves toward a `strength` from 0 to 1, placed at `pan`. Call it on every sixteenth. */
void battle_chord_steer(BattleChord *chord, Key key, float strength, float pan);

/* Adds `count` frames to `out`. False if it had nothing to add. */
bool battle_chord_render(BattleChord *chord, Stereo *out, int count);
