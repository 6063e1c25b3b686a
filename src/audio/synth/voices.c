#include "audio/synth/voices.h"

#include <math.h>

#include "audio/key.h"

typedef struct Partial {
    float ratio, gain;
    float haste; /* how many times faster than the tone it dies */
} Partial;

typedef struct Overtones {
    float attack; /* seconds */
    Partial partials[VOICE_PARTIALS];
} Overtones;

/* clang-format off */
static const Overtones TIMBRES[] = {
    [TIMBRE_PLAIN]  = {0.0015f, {{1, 1, 1}, {2, 0.16f, 2}, {3, 0.05f, 4}}},
    [TIMBRE_GLASS]  = {0.0010f, {{1, 0.7f, 1}, {1.003f, 0.2f, 1}, {2, 0.2f, 1.6f},
                                 {4.01f, 0.12f, 3}, {6.8f, 0.04f, 9}}},
    [TIMBRE_WOOD]   = {0.0010f, {{1, 1.15f, 1.6f}, {3, 0.14f, 5}, {3.98f, 0.36f, 8},
                                 {9.9f, 0.08f, 22}}},
    [TIMBRE_STRING] = {0.0015f, {{1, 0.7f, 1.1f}, {2.001f, 0.45f, 1.5f}, {3.003f, 0.28f, 2.1f},
                                 {4.006f, 0.12f, 3}, {5.01f, 0.1f, 4}, {6.02f, 0.06f, 5.5f},
                                 {8.03f, 0.03f, 8}}},
    [TIMBRE_GONG]   = {0.0020f, {{1, 0.8f, 1}, {2, 0.45f, 1.2f}, {2.99f, 0.3f, 1.5f},
                                 {4.02f, 0.2f, 2}, {5.4f, 0.1f, 6}, {8.1f, 0.08f, 5},
                                 {11.3f, 0.05f, 10}, {17.7f, 0.03f, 14}}},
    [TIMBRE_HORN]   = {0.0030f, {{1, 0.7f, 1}, {1.012f, 0.2f, 1}, {2, 0.2f, 1}, {3, 0.42f, 1.1f},
                                 {5, 0.2f, 1.4f}, {7, 0.07f, 2}}},
    [TIMBRE_GLOW]   = {0.2500f, {{0.998f, 0.6f, 1}, {1.002f, 0.35f, 1}, {2.003f, 0.3f, 1.1f},
                                 {2.996f, 0.14f, 1.3f}, {4.005f, 0.06f, 1.6f}}},
    [TIMBRE_BOWL]   = {0.0060f, {{1, 0.7f, 1}, {1.006f, 0.4f, 1}, {3, 0.12f, 1.5f},
                                 {3.012f, 0.08f, 1.5f}}},
    [TIMBRE_STONE]  = {0.0040f, {{1, 0.8f, 1}, {1.5f, 0.3f, 1.6f}, {2, 0.4f, 1.4f}, {4, 0.14f, 4},
                                 {6.3f, 0.08f, 20}}},
    [TIMBRE_REED]   = {0.0040f, {{1, 0.85f, 1}, {3, 0.3f, 1.5f}, {5, 0.12f, 2.5f}, {7, 0.04f, 4}}},
    [TIMBRE_DROP]   = {0.0020f, {{1, 0.9f, 1}, {0.5f, 0.25f, 2}, {2, 0.3f, 6}}},
    [TIMBRE_SWELL]  = {0.0600f, {{1, 0.6f, 1}, {1.005f, 0.2f, 1}, {2, 0.4f, 1}, {3.004f, 0.26f, 1.1f},
                                 {4, 0.16f, 1.2f}, {6.01f, 0.08f, 1.4f}, {8, 0.04f, 1.7f}}},
    [TIMBRE_BELL]   = {0.0010f, {{1, 0.75f, 1}, {0.5f, 0.15f, 1}, {2, 0.3f, 1.5f}, {3, 0.2f, 2.2f},
                                 {5.4f, 0.08f, 6}}},
};
/* clang-format on */

static const double HIGHEST_HERTZ = 14000;
static const double SIXTY_DECIBELS = 6.9078;

Stereo stereo_pan(float pan) {
    float angle = (fminf(fmaxf(pan, -1), 1) + 1) * (float)M_PI_4;
    return (Stereo){cosf(angle), sinf(angle)};
}

static float voice_energy(const Voice *voice) {
    return voice->x[0] * voice->x[0] + voice->y[0] * voice->y[0];
}

void voices_play(Voices *voices, Tone tone) {
    Voice *voice = voices->voices;
    for (int i = 1; i < MOST_VOICES; i++) {
        if (voice_energy(&voices->voices[i]) < voice_energy(voice)) {
            voice = &voices->voices[i];
        }
    }
    const Overtones *overtones = &TIMBRES[tone.timbre];
    double frames = (double)tone.ring * FRAMES_PER_SECOND;
    *voice = (Voice){.start = tone.start,
                     .end = tone.start + (int64_t)(frames * 1.2),
                     .attack = 1 / (overtones->attack * FRAMES_PER_SECOND),
                     .pan = stereo_pan(tone.pan)};
    for (int i = 0; i < VOICE_PARTIALS; i++) {
        Partial partial = overtones->partials[i];
        double hertz = pitch_hertz(tone.pitch) * partial.ratio;
        double angle = 2 * M_PI * hertz / FRAMES_PER_SECOND;
        double shrink = exp(-SIXTY_DECIBELS * partial.haste / frames);
        voice->x[i] = hertz < HIGHEST_HERTZ ? tone.gain * partial.gain : 0;
        voice->turn_x[i] = (float)(shrink * cos(angle));
        voice->turn_y[i] = (float)(shrink * sin(angle));
    }
}

static void voice_render(Voice *voice, Stereo *out, int count) {
    /* A copy, so that the compiler keeps it in registers. */
    Voice now = *voice;
    for (int i = 0; i < count; i++) {
        float sample = 0;
        for (int p = 0; p < VOICE_PARTIALS; p++) {
            float x = now.x[p] * now.turn_x[p] - now.y[p] * now.turn_y[p];
            now.y[p] = now.x[p] * now.turn_y[p] + now.y[p] * now.turn_x[p];
            now.x[p] = x;
            sample += now.y[p];
        }
        now.opening += (1 - now.opening) * now.attack;
        out[i].left += sample * now.opening * now.pan.left;
        out[i].right += sample * now.opening * now.pan.right;
    }
    /* Silence a dead partial before it turns denormal, which is slow. */
    for (int p = 1; p < VOICE_PARTIALS; p++) {
        if (fabsf(now.x[p]) + fabsf(now.y[p]) < 1e-9f) {
            now.x[p] = now.y[p] = 0;
        }
    }
    *voice = now;
}

bool voices_render(Voices *voices, int64_t frame, Stereo *out, int count) {
    bool sounding = false;
    for (int i = 0; i < MOST_VOICES; i++) {
        Voice *voice = &voices->voices[i];
        if (voice->end <= frame) {
            voice->x[0] = voice->y[0] = 0;
        } else if (voice->start < frame + count) {
            int wait = voice->start > frame ? (int)(voice->start - frame) : 0;
            voice_render(voice, out + wait, count - wait);
            sounding = true;
        }
    }
    return sounding;
}
