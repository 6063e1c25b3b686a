#include "audio/tone.h"

#include <math.h>

#include "audio/key.h"

typedef struct Partial {
    float ratio, gain;
    float haste; /* how many times faster than the tone it dies */
} Partial;

typedef struct Recipe {
    float attack; /* seconds */
    Partial partials[VOICE_PARTIALS];
} Recipe;

/* clang-format off */
static const Recipe RECIPES[] = {
    [TIMBRE_PLAIN]  = {0.0015F, {{1, 1, 1}, {2, 0.16F, 2}, {3, 0.05F, 4}}},
    [TIMBRE_GLASS]  = {0.0010F, {{1, 0.7F, 1}, {1.003F, 0.2F, 1}, {2, 0.2F, 1.6F},
                                 {4.01F, 0.12F, 3}, {6.8F, 0.04F, 9}}},
    [TIMBRE_WOOD]   = {0.0010F, {{1, 1.15F, 1.6F}, {3, 0.14F, 5}, {3.98F, 0.36F, 8},
                                 {9.9F, 0.08F, 22}}},
    [TIMBRE_STRING] = {0.0015F, {{1, 0.7F, 1.1F}, {2.001F, 0.45F, 1.5F}, {3.003F, 0.28F, 2.1F},
                                 {4.006F, 0.12F, 3}, {5.01F, 0.1F, 4}, {6.02F, 0.06F, 5.5F},
                                 {8.03F, 0.03F, 8}}},
    [TIMBRE_GONG]   = {0.0020F, {{1, 0.8F, 1}, {2, 0.45F, 1.2F}, {2.99F, 0.3F, 1.5F},
                                 {4.02F, 0.2F, 2}, {5.4F, 0.1F, 6}, {8.1F, 0.08F, 5},
                                 {11.3F, 0.05F, 10}, {17.7F, 0.03F, 14}}},
    [TIMBRE_HORN]   = {0.0030F, {{1, 0.7F, 1}, {1.012F, 0.2F, 1}, {2, 0.2F, 1}, {3, 0.42F, 1.1F},
                                 {5, 0.2F, 1.4F}, {7, 0.07F, 2}}},
    [TIMBRE_GLOW]   = {0.2500F, {{0.998F, 0.6F, 1}, {1.002F, 0.35F, 1}, {2.003F, 0.3F, 1.1F},
                                 {2.996F, 0.14F, 1.3F}, {4.005F, 0.06F, 1.6F}}},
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

void choir_play(Choir *choir, Tone tone) {
    Voice *voice = choir->voices;
    for (int i = 1; i < CHOIR_VOICES; i++) {
        if (voice_energy(&choir->voices[i]) < voice_energy(voice)) {
            voice = &choir->voices[i];
        }
    }
    const Recipe *recipe = &RECIPES[tone.timbre];
    double frames = (double)tone.ring * FRAMES_PER_SECOND;
    *voice = (Voice){.start = tone.start,
                     .end = tone.start + (int64_t)(frames * 1.2),
                     .attack = 1 / (recipe->attack * FRAMES_PER_SECOND),
                     .pan = stereo_pan(tone.pan)};
    for (int i = 0; i < VOICE_PARTIALS; i++) {
        Partial partial = recipe->partials[i];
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
        if (fabsf(now.x[p]) + fabsf(now.y[p]) < 1e-9F) {
            now.x[p] = now.y[p] = 0;
        }
    }
    *voice = now;
}

bool choir_render(Choir *choir, int64_t frame, Stereo *out, int count) {
    bool sounding = false;
    for (int i = 0; i < CHOIR_VOICES; i++) {
        Voice *voice = &choir->voices[i];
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
