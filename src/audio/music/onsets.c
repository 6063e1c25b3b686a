#include "audio/music/onsets.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"

enum { BANDS = 8, FRAMES_PER_MILLISECOND = FRAMES_PER_SECOND / 1000, APART = 35 };

/* An onset makes a band at least this many times louder, which the wavering of a held chord does
 * not. The other two are the milliseconds over which "before" and "after" are judged. */
static const float LEAP = 1.5f;
static const float BEFORE = 30;
static const float AFTER = 10;

struct OnsetFinder {
    /* A state-variable band-pass filter for each octave from 70 Hz. */
    float tuning[BANDS], low[BANDS], band[BANDS];
    float sum[BANDS];
    int summed;
    float (*energy)[BANDS]; /* by millisecond */
    int count, capacity;
};

OnsetFinder *onset_finder_create(void) {
    OnsetFinder *finder = memory_new(1, sizeof *finder);
    for (int b = 0; b < BANDS; b++) {
        finder->tuning[b] = (float)(2 * sin(M_PI * 70 * pow(1.9, b) / FRAMES_PER_SECOND));
    }
    return finder;
}

void onset_finder_hear(OnsetFinder *finder, const Stereo *sound, int count) {
    for (int i = 0; i < count; i++) {
        /* The inaudible hiss keeps the filters from turning denormal in silence. */
        float sample = sound[i].left + sound[i].right + (i % 3 ? 1e-9f : -2e-9f);
        for (int b = 0; b < BANDS; b++) {
            finder->low[b] += finder->tuning[b] * finder->band[b];
            finder->band[b] +=
                finder->tuning[b] * (sample - finder->low[b] - 0.8f * finder->band[b]);
            finder->sum[b] += finder->band[b] * finder->band[b];
        }
        if (++finder->summed == FRAMES_PER_MILLISECOND) {
            finder->energy = memory_reserve(finder->energy, &finder->capacity, finder->count + 1,
                                            sizeof *finder->energy);
            for (int b = 0; b < BANDS; b++) {
                finder->energy[finder->count][b] = finder->sum[b];
                finder->sum[b] = 0;
            }
            finder->count++;
            finder->summed = 0;
        }
    }
}

/* Adds, for each millisecond, how far one band's level just after it exceeds that just before. */
static void add_rises(const OnsetFinder *finder, int band, float *rises, float *after) {
    float level = 0;
    for (int t = finder->count - 1; t >= 0; t--) {
        level += (finder->energy[t][band] - level) / AFTER;
        after[t] = level;
    }
    level = 0;
    for (int t = 0; t < finder->count; t++) {
        float rise = sqrtf(after[t]) - LEAP * sqrtf(level);
        rises[t] += rise > 0 ? rise : 0;
        level += (finder->energy[t][band] - level) / BEFORE;
    }
}

static bool is_peak(const float *rises, int count, int at) {
    for (int t = at > APART ? at - APART : 0; t < count && t <= at + APART; t++) {
        if (t < at ? rises[t] >= rises[at] : rises[t] > rises[at]) {
            return false;
        }
    }
    return true;
}

static float level_at(const OnsetFinder *finder, int t) {
    float sum = 0;
    for (int b = 0; b < BANDS; b++) {
        sum += finder->energy[t][b];
    }
    return sqrtf(sum);
}

Onsets onset_finder_finish(OnsetFinder *finder) {
    int count = finder->count;
    float *rises = memory_new(count, sizeof(float));
    float *scratch = memory_new(count, sizeof(float));
    for (int b = 0; b < BANDS; b++) {
        add_rises(finder, b, rises, scratch);
    }
    double total = 0;
    for (int t = 0; t < count; t++) {
        total += level_at(finder, t);
    }
    double faint = fmax(0.03 * total / fmax(count, 1), 1e-4);
    Onsets onsets = {.items = memory_new(count / APART + 1, sizeof(Onset)),
                     .seconds = count / 1000.0};
    int start = 0;
    while (start < count && level_at(finder, start) < faint) {
        start++;
    }
    onsets.first_sound = start / 1000.0;
    for (int t = 0; t < count; t++) {
        if (rises[t] > faint && is_peak(rises, count, t)) {
            onsets.items[onsets.count++] = (Onset){t / 1000.0, rises[t]};
        }
    }
    free(rises);
    free(scratch);
    free(finder->energy);
    free(finder);
    return onsets;
}
