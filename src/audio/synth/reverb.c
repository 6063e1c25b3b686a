#include "audio/synth/reverb.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

enum { LINES = 8, DIFFUSERS = 4, LINE_ROOM = 8192, DIFFUSER_ROOM = 1024 };

/* Primes, so that no two echoes keep meeting. */
static const unsigned LINE_FRAMES[LINES] = {2129, 2711, 3299, 3877, 4547, 5179, 6067, 7103};
static const unsigned DIFFUSER_FRAMES[2][DIFFUSERS] = {{229, 173, 613, 967}, {251, 163, 577, 1009}};

struct Reverb {
    unsigned at;
    float damping;
    float feedback[LINES], damped[LINES];
    float rumble[2];
    float lines[LINES][LINE_ROOM + 16]; /* the slack keeps the lines out of one cache set */
    float diffusers[2][DIFFUSERS][DIFFUSER_ROOM + 16];
};

Reverb *reverb_create(double seconds, double hertz) {
    Reverb *reverb = memory_new(1, sizeof *reverb);
    reverb->damping = (float)(1 - exp(-2 * M_PI * hertz / FRAMES_PER_SECOND));
    for (int i = 0; i < LINES; i++) {
        double fall = pow(0.001, LINE_FRAMES[i] / (seconds * FRAMES_PER_SECOND));
        reverb->feedback[i] = (float)(fall / sqrt(LINES));
    }
    return reverb;
}

void reverb_destroy(Reverb *reverb) {
    free(reverb);
}

/* Smears one side, and keeps the bass out of the hall, where it would only boom. */
static float diffuse(Reverb *reverb, int side, float sample) {
    /* The inaudible hum keeps a dying tail from turning denormal, which is slow. */
    sample += reverb->at & 64 ? 1e-18f : -1e-18f;
    reverb->rumble[side] += (sample - reverb->rumble[side]) * 0.02f;
    sample -= reverb->rumble[side];
    for (int i = 0; i < DIFFUSERS; i++) {
        float *line = reverb->diffusers[side][i];
        float old = line[(reverb->at - DIFFUSER_FRAMES[side][i]) % DIFFUSER_ROOM];
        float fresh = sample + 0.66f * old;
        line[reverb->at % DIFFUSER_ROOM] = fresh;
        sample = old - 0.66f * fresh;
    }
    return sample;
}

static void butterfly(float *a, float *b) {
    float sum = *a + *b;
    *b = *a - *b;
    *a = sum;
}

Stereo reverb_step(Reverb *reverb, Stereo in) {
    float fed[2] = {diffuse(reverb, 0, in.left), diffuse(reverb, 1, in.right)};
    float *heard = reverb->damped;
    float mix[LINES];
    for (int i = 0; i < LINES; i++) {
        float old = reverb->lines[i][(reverb->at - LINE_FRAMES[i]) % LINE_ROOM];
        heard[i] += (old - heard[i]) * reverb->damping;
        mix[i] = heard[i] * reverb->feedback[i];
    }
    /* A Hadamard matrix: each line feeds all the others, and no energy is made or lost. */
    for (int i = 0; i < LINES / 2; i++) {
        butterfly(&mix[i], &mix[i + 4]);
    }
    for (int i = 0; i < 2; i++) {
        butterfly(&mix[i], &mix[i + 2]);
        butterfly(&mix[i + 4], &mix[i + 6]);
    }
    for (int i = 0; i < LINES; i += 2) {
        butterfly(&mix[i], &mix[i + 1]);
    }
    for (int i = 0; i < LINES; i++) {
        reverb->lines[i][reverb->at % LINE_ROOM] = mix[i] + fed[i % 2];
    }
    reverb->at++;
    return (Stereo){0.35f * (heard[0] - heard[2] + heard[4] - heard[6]),
                    0.35f * (heard[1] - heard[3] + heard[5] - heard[7])};
}
