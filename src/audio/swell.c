#include "audio/swell.h"

#include <math.h>

#include "audio/tone.h"

static const int INTERVALS[SWELL_NOTES] = {-12, -5, 0, -24, 7, 14, 16, 19};
static const float GAINS[SWELL_NOTES] = {0.056f, 0.05f,  0.048f, 0.055f,
                                         0.04f,  0.028f, 0.022f, 0.02f};

static const float SILENT = 2e-4f;
static const float EASING = 1.0f / (0.22f * FRAMES_PER_SECOND);

static void retune(Swell *swell, int note, int pitch) {
    swell->pitch[note] = pitch;
    for (int ear = 0; ear < 2; ear++) {
        struct SwellSide *side = &swell->sides[ear];
        double detune = (ear + note) % 2 ? 0.04 : -0.04;
        double angle = 2 * M_PI * pitch_hertz(pitch + detune) / FRAMES_PER_SECOND;
        side->x[note] = 1;
        side->y[note] = side->gain[note] = 0;
        side->turn_x[note] = (float)cos(angle);
        side->turn_y[note] = (float)sin(angle);
    }
}

void swell_steer(Swell *swell, Key key, float strength, float pan) {
    Stereo place = stereo_pan(pan);
    swell->sounding = false;
    for (int note = 0; note < SWELL_NOTES; note++) {
        /* When the key changes, a note fades out before it takes its new pitch. */
        int pitch = key_pitch(key, INTERVALS[note]);
        bool silent = swell->sides[0].gain[note] + swell->sides[1].gain[note] < SILENT;
        if (silent && swell->pitch[note] != pitch) {
            retune(swell, note, pitch);
        }
        float entry = 0.08f * (float)note;
        float level = swell->pitch[note] == pitch ? fmaxf(strength - entry, 0) / (1 - entry) : 0;
        swell->sounding |= !silent || level > 0;
        for (int ear = 0; ear < 2; ear++) {
            struct SwellSide *side = &swell->sides[ear];
            side->target[note] = level * GAINS[note] * (ear ? place.right : place.left);
            side->gain[note] = silent && level == 0 ? 0 : side->gain[note];
            /* Rounding would slowly grow or shrink the circle that the point turns on. */
            float radius = hypotf(side->x[note], side->y[note]);
            side->x[note] /= radius;
            side->y[note] /= radius;
        }
    }
}

static float side_step(struct SwellSide *side) {
    float sample = 0;
    for (int note = 0; note < SWELL_NOTES; note++) {
        float x = side->x[note] * side->turn_x[note] - side->y[note] * side->turn_y[note];
        side->y[note] = side->x[note] * side->turn_y[note] + side->y[note] * side->turn_x[note];
        side->x[note] = x;
        side->gain[note] += (side->target[note] - side->gain[note]) * EASING;
        sample += side->y[note] * side->gain[note];
    }
    return sample;
}

bool swell_render(Swell *swell, Stereo *out, int count) {
    for (int i = 0; swell->sounding && i < count; i++) {
        out[i].left += side_step(&swell->sides[0]);
        out[i].right += side_step(&swell->sides[1]);
    }
    return swell->sounding;
}
