#include "audio/music/resampler.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { PHASES = 640, LOBES = 16, WINDOW = 2048 };

struct Resampler {
    int rate;
    SoundReader *read;
    void *source;
    int taps;
    float *kernels; /* `taps` weights for each of PHASES + 1 places between two frames */
    int64_t made;   /* frames given out */
    int64_t length; /* of the source, once its end has been met */
    int64_t first;  /* the source's frame that is in window[0] */
    Stereo window[WINDOW];
};

/* Slides the window on by `step` frames. */
static void slide(Resampler *resampler, int step) {
    Stereo *fresh = resampler->window + WINDOW - step;
    memmove(resampler->window, resampler->window + step, (WINDOW - step) * sizeof(Stereo));
    memset(fresh, 0, step * sizeof(Stereo));
    if (resampler->length == INT64_MAX) {
        int got = resampler->read(resampler->source, fresh, step);
        resampler->length = got < step ? resampler->first + WINDOW + got : INT64_MAX;
    }
    resampler->first += step;
}

Resampler *resampler_create(int rate, SoundReader *read, void *source) {
    Resampler *resampler = memory_new(1, sizeof *resampler);
    double narrowing = fmin((double)FRAMES_PER_SECOND / rate, 1);
    double cutoff = 0.9 * narrowing;
    int half = (int)ceil(LOBES / narrowing);
    *resampler = (Resampler){.rate = rate,
                             .read = read,
                             .source = source,
                             .taps = 2 * half,
                             .kernels = memory_new((PHASES + 1) * 2 * half, sizeof(float)),
                             .length = INT64_MAX,
                             .first = -WINDOW};
    for (int phase = 0; phase <= PHASES; phase++) {
        for (int tap = 0; tap < 2 * half; tap++) {
            double x = M_PI * (tap - half + 1 - (double)phase / PHASES);
            double blackman = 0.42 + 0.5 * cos(x / half) + 0.08 * cos(2 * x / half);
            double sinc = x == 0 ? cutoff : sin(cutoff * x) / x;
            resampler->kernels[phase * 2 * half + tap] = (float)(sinc * blackman);
        }
    }
    return resampler;
}

void resampler_destroy(Resampler *resampler) {
    if (resampler) {
        free(resampler->kernels);
        free(resampler);
    }
}

int resampler_read(Resampler *resampler, Stereo *out, int count) {
    int taps = resampler->taps;
    for (int i = 0; i < count; i++, resampler->made++) {
        int64_t place = resampler->made * resampler->rate;
        int64_t frame = place / FRAMES_PER_SECOND;
        int64_t oldest = frame - taps / 2 + 1;
        if (oldest + taps > resampler->first + WINDOW) {
            slide(resampler, (int)(oldest - resampler->first));
        }
        if (frame >= resampler->length) {
            return i;
        }
        int64_t phase =
            (place % FRAMES_PER_SECOND * PHASES + FRAMES_PER_SECOND / 2) / FRAMES_PER_SECOND;
        const float *kernel = resampler->kernels + phase * taps;
        const Stereo *in = resampler->window + (oldest - resampler->first);
        Stereo sum = {0, 0};
        for (int tap = 0; tap < taps; tap++) {
            sum.left += in[tap].left * kernel[tap];
            sum.right += in[tap].right * kernel[tap];
        }
        out[i] = sum;
    }
    return count;
}
