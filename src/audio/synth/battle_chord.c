#include "audio/synth/battle_chord.h"

#include <math.h>

#include "audio/synth/voices.h"

static const int INTERVALS[BATTLE_CHORD_NOTES] = {-12, -5, 0, -24, 7, 14, 16, 19};
static const float GAINS[BATTLE_CHORD_NOTES] = {0.056f, 0.05f,  0.048f, 0.055f,
                                                0.04f,  0.028f, 0.022f, 0.02f};

static const float SILENT = 2e-4f;
static const float EASING = 1.0f / (0.22f * FRAMES_PER_SECOND);

static void retune(BattleChord *chord, int note, int pitch) {
    chord->pitch[note] = pitch;
    for (int ear = 0; ear < 2; ear++) {
        struct BattleChordSide *side = &chord->sides[ear];
        double detune = (ear + note) % 2 ? 0.04 : -0.04;
        double angle = 2 * M_PI * pitch_hertz(pitch + detune) / FRAMES_PER_SECOND;
        side->x[note] = 1;
        side->y[note] = side->gain[note] = 0;
        side->turn_x[note] = (float)cos(angle);
        side->turn_y[note] = (float)sin(angle);
    }
}

void battle_chord_steer(BattleChord *chord, Key key, float strength, float pan) {
    Stereo place = stereo_pan(pan);
    chord->sounding = false;
    for (int note = 0; note < BATTLE_CHORD_NOTES; note++) {
        /* When the key changes, a note fades out before it takes its new pitch. */
        int pitch = key_pitch(key, INTERVALS[note]);
        bool silent = chord->sides[0].gain[note] + chord->sides[1].gain[note] < SILENT;
        if (silent && chord->pitch[note] != pitch) {
            retune(chord, note, pitch);
        }
        float entry = 0.08f * (float)note;
        float level = chord->pitch[note] == pitch ? fmaxf(strength - entry, 0) / (1 - entry) : 0;
        chord->sounding |= !silent || level > 0;
        for (int ear = 0; ear < 2; ear++) {
            struct BattleChordSide *side = &chord->sides[ear];
            side->target[note] = level * GAINS[note] * (ear ? place.right : place.left);
            side->gain[note] = silent && level == 0 ? 0 : side->gain[note];
            /* Rounding would slowly grow or shrink the circle that the point turns on. */
            float radius = hypotf(side->x[note], side->y[note]);
            side->x[note] /= radius;
            side->y[note] /= radius;
        }
    }
}

static float side_step(struct BattleChordSide *side) {
    float sample = 0;
    for (int note = 0; note < BATTLE_CHORD_NOTES; note++) {
        float x = side->x[note] * side->turn_x[note] - side->y[note] * side->turn_y[note];
        side->y[note] = side->x[note] * side->turn_y[note] + side->y[note] * side->turn_x[note];
        side->x[note] = x;
        side->gain[note] += (side->target[note] - side->gain[note]) * EASING;
        sample += side->y[note] * side->gain[note];
    }
    return sample;
}

bool battle_chord_render(BattleChord *chord, Stereo *out, int count) {
    for (int i = 0; chord->sounding && i < count; i++) {
        out[i].left += side_step(&chord->sides[0]);
        out[i].right += side_step(&chord->sides[1]);
    }
    return chord->sounding;
}
