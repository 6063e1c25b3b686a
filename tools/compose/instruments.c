#include "instruments.h"

#include <math.h>
#include <string.h>

#include "audio/key.h"
#include "audio/synth/voices.h"
#include "base/memory.h"

enum { PARTIALS = 12, TABLE = 2048, PLAYERS = 4, CONTROL_FRAMES = 48 };

/* Decaying partials, and a short knock of noise. Times are in seconds. */
typedef struct Struck {
    float ring;    /* at middle C; higher notes die sooner */
    float damping; /* once the note is let go; 0 lets it ring */
    float knock, knock_hertz;
    float ratio[PARTIALS], gain[PARTIALS], haste[PARTIALS];
} Struck;

/* Several players on one slowly changing wave, each a little out of tune with the rest. */
typedef struct Held {
    float attack, release;
    int players;
    float detune, vibrato; /* in semitones */
    float slope, evens;    /* harmonic N has 1 / N^slope, times `evens` if N is even */
    float dark, bright;    /* the filter moves between these frequencies */
    float vowel[2];        /* resonances, or 0 */
} Held;

/* A falling sine and a band of noise. */
typedef struct Drum {
    float hertz, bend, ring; /* 0 Hz takes the note's pitch */
    float body, noise, noise_hertz, noise_ring;
    float swell; /* 1 makes the noise rise through the whole note instead */
} Drum;

struct Instrument {
    const char *name;
    Struck struck;
    Held held;
    Drum drum;
};

/* clang-format off */
static const Instrument INSTRUMENTS[] = {
    {"piano", .struck = {7, 0.35f, 0.10f, 900,
        {1, 1.0007f, 2.001f, 2.0022f, 3.004f, 4.009f, 5.018f, 6.03f, 7.05f, 8.07f, 9.1f, 1.0003f},
        {.5f, .2f, .34f, .12f, .2f, .12f, .06f, .04f, .014f, .014f, .007f, .5f},
        {1, .8f, 1.6f, 1.2f, 2, 2.6f, 3.2f, 4, 5, 6, 7, 5}}},
    {"tine", .struck = {5, 0.12f, 0.04f, 1500,
        {1, 1.002f, 2, 3, 4, 5, 7.02f, 14.1f}, {.8f, .2f, .32f, .14f, .07f, .03f, .05f, .02f},
        {1, 1, 2, 3.5f, 5, 7, 14, 30}}},
    {"bell", .struck = {7, 0, 0.03f, 5000,
        {1, 1.0015f, 2, 3.01f, 4.02f, 5.43f, 8.21f}, {.7f, .25f, .22f, .1f, .1f, .04f, .02f},
        {1, 1, 1.5f, 2.4f, 3.2f, 8, 13}}},
    {"kalimba", .struck = {2.4f, 0, 0.12f, 1800,
        {1, 2, 3.02f, 5.9f, 8.6f}, {1, .07f, .04f, .16f, .04f}, {1, 2, 4, 12, 22}}},
    {"marimba", .struck = {1.3f, 0, 0.10f, 1200,
        {1, 3.99f, 9.9f}, {1, .3f, .06f}, {1, 4.5f, 11}}},
    {"harp", .struck = {3.6f, 0, 0.05f, 2400,
        {1, 2.001f, 3.002f, 4.004f, 5.007f, 6.01f, 7.02f, 8.03f, 10.05f},
        {1, .5f, .28f, .1f, .09f, .06f, .04f, .015f, .012f}, {1, 1.5f, 2.2f, 3, 4, 5, 6, 7, 9}}},
    {"pluck", .struck = {1.1f, 0.09f, 0.02f, 3000,
        {1, 1.004f, 2, 2.992f, 4.01f, 5, 6, 7, 8, 9, 10, 12},
        {.6f, .3f, .5f, .36f, .26f, .2f, .16f, .13f, .11f, .09f, .07f, .05f},
        {1, 1, 1.6f, 2.4f, 3.2f, 4.2f, 5.2f, 6.4f, 7.6f, 9, 10.5f, 13}}},
    {"bass", .struck = {2.2f, 0.07f, 0.03f, 500,
        {1, 2, 3, 4, 5, 6}, {1, .55f, .24f, .1f, .05f, .02f}, {1, 1.6f, 3, 5, 8, 11}}},

    {"pad",     .held = {1.1f, 0.9f, 4, 0.07f, 0,     1.1f, 0.8f,  420, 1700, {0}}},
    {"strings", .held = {0.8f, 0.6f, 4, 0.06f, 0.06f, 1.0f, 1,     1100, 3000, {480, 2300}}},
    {"choir",   .held = {1.0f, 0.8f, 4, 0.06f, 0.09f, 1.3f, 1,     700, 2200, {620, 1050}}},
    {"halo",    .held = {1.8f, 1.3f, 3, 0.04f, 0,     2.2f, 1.3f,  2500, 6000, {0}}},
    {"flute",   .held = {0.09f, 0.14f, 1, 0,   0.11f, 2.1f, 0.55f, 1800, 3600, {0}}},
    {"cello",   .held = {0.25f, 0.25f, 1, 0,   0.12f, 1.05f, 0.9f, 900, 2000, {300, 1300}}},
    {"sub",     .held = {0.25f, 0.16f, 1, 0,   0,     1.7f, 1,     170, 240, {0}}},

    {"heart",  .drum = {54, 1.3f, 0.07f, 1, 0.42f, 3000, 0.008f, 0}},
    {"tom",    .drum = {0, 0.35f, 0.14f, 1, 0.3f, 900, 0.014f, 0}},
    {"rim",    .drum = {1180, 0.1f, 0.011f, 0.6f, 0.7f, 2300, 0.012f, 0}},
    {"shaker", .drum = {1, 0, 0.01f, 0, 1, 6500, 0.022f, 0}},
    {"brush",  .drum = {1, 0, 0.01f, 0, 1, 3200, 0.07f, 0}},
    {"wind",   .drum = {1, 0, 0.01f, 0, 1, 1100, 0.35f, 1}},
};
/* clang-format on */

const Instrument *instrument_find(const char *name) {
    for (int i = 0; i < COUNT_OF(INSTRUMENTS); i++) {
        if (strcmp(INSTRUMENTS[i].name, name) == 0) {
            return &INSTRUMENTS[i];
        }
    }
    return NULL;
}

/* From -1 to 1. */
static float noise(Random *random) {
    return (float)(random_next(random) >> 40) / (1 << 23) - 1;
}

static int frames_of(double seconds) {
    return (int)(seconds * FRAMES_PER_SECOND);
}

/* What to multiply by on each frame, to fall to a third or so in `seconds`. */
static float fall(double seconds) {
    return (float)exp(-1 / (seconds * FRAMES_PER_SECOND));
}

static void add(Stereo *to, float sample, Stereo pan) {
    to->left += sample * pan.left;
    to->right += sample * pan.right;
}

/* A band of noise that rises for `rise` frames and then dies away. */
static void add_noise(Take take, Stereo pan, float gain, double hertz, int rise, double ring) {
    float tuning = (float)(2 * sin(M_PI * hertz / FRAMES_PER_SECOND));
    float shrink = fall(ring);
    float low = 0;
    float band = 0;
    float soft = 0;
    for (int i = 0; i < min_i32(take.frames, rise + frames_of(9 * ring)); i++) {
        float share = i < rise ? (float)(i + 1) / (float)rise : 1;
        gain *= i < rise ? 1 : shrink;
        low += tuning * band;
        band += tuning * share * (noise(take.random) - low - 0.9f * band);
        soft += (band - soft) * tuning;
        add(&take.sound[i], soft * gain * share * share, pan);
    }
}

static void play_struck(const Struck *struck, Note note, Take take) {
    double hertz = pitch_hertz(note.pitch);
    double ring = struck->ring * pow(262 / hertz, 0.4);
    int held = struck->damping > 0 ? note.length * FRAMES_PER_SIXTEENTH : take.frames;
    int frames = min_i32(take.frames, held + frames_of(9 * struck->damping));
    float damping = struck->damping > 0 ? fall(struck->damping) : 1;
    float place =
        take.pan + take.width * (0.6f * noise(take.random) + (float)(note.pitch - 69) / 30);
    for (int p = 0; p < PARTIALS && struck->gain[p] > 0; p++) {
        double ratio = struck->ratio[p];
        double angle = 2 * M_PI * hertz * ratio / FRAMES_PER_SECOND;
        double seconds = ring / struck->haste[p] / 6.9;
        float turn_x = fall(seconds) * (float)cos(angle);
        float turn_y = fall(seconds) * (float)sin(angle);
        float x = struck->gain[p] * powf(note.force, 1 + 0.4f * log2f((float)ratio));
        float y = 0;
        float opening = 0;
        Stereo pan = stereo_pan(place + 0.3f * take.width * noise(take.random));
        int count = hertz * ratio < 15000 ? min_i32(frames, frames_of(8.5 * seconds)) : 0;
        for (int i = 0; i < count; i++) {
            float turned = x * turn_x - y * turn_y;
            y = x * turn_y + y * turn_x;
            x = turned;
            opening = i < held ? opening + (1 - opening) * 0.016f : opening * damping;
            add(&take.sound[i], y * opening, pan);
        }
    }
    add_noise(take, stereo_pan(place), 3 * struck->knock * note.force, struck->knock_hertz, 24,
              0.007);
}

static void fill_wave(const Held *held, double hertz, double cutoff, float *wave) {
    float sine[TABLE];
    for (int i = 0; i < TABLE; i++) {
        sine[i] = (float)sin(2 * M_PI * i / TABLE);
        wave[i] = 0;
    }
    for (int n = 1; n * hertz < fmin(cutoff * 7, 14000) && n < TABLE / 16; n++) {
        double gain = pow(n, -held->slope) * (n % 2 ? 1 : held->evens);
        gain /= sqrt(1 + pow(n * hertz / cutoff, 4));
        for (int v = 0; v < 2 && held->vowel[v] > 0; v++) {
            gain *= 1 + 1.6 * exp(-pow(log2(n * hertz / held->vowel[v]) * 3.5, 2));
        }
        /* Scattered phases make the wave smooth to the ear, where aligned ones would buzz. */
        for (int i = 0; i < TABLE; i++) {
            wave[i] += (float)gain * sine[(i * n + n * n * 331) % TABLE];
        }
    }
    wave[TABLE] = wave[0];
}

static float held_envelope(const Held *held, double time, double length) {
    double rise = fmin(fmin(time, length) / held->attack, 1);
    double after = fmax(time - length, 0) / held->release;
    return (float)(rise * rise * (3 - 2 * rise) * exp(-after * after * 0.5));
}

static void play_player(const Held *held, Note note, Take take, int player,
                        float (*waves)[TABLE + 1]) {
    float side = held->players > 1 ? 2 * (float)player / (float)(held->players - 1) - 1 : 0;
    Stereo pan = stereo_pan(take.pan + take.width * (note.pitch % 2 ? side : -side));
    double pitch = note.pitch + held->detune * (side + 0.3 * noise(take.random));
    double length = (double)note.length * FRAMES_PER_SIXTEENTH / FRAMES_PER_SECOND;
    double vibrato_rate = 2 * M_PI * (4.9 + 0.5 * noise(take.random));
    double drift = M_PI * noise(take.random);
    double phase = (noise(take.random) + 1) * TABLE / 2;
    int frames = min_i32(take.frames, frames_of(length + 4.2 * held->release));
    for (int first = 0; first < frames; first += CONTROL_FRAMES) {
        double time = (double)first / FRAMES_PER_SECOND;
        double bend = held->vibrato * fmin(time / 0.9, 1) * sin(vibrato_rate * time + drift);
        double step =
            pitch_hertz(pitch + bend + 0.015 * sin(time * 0.9 + drift)) * TABLE / FRAMES_PER_SECOND;
        float gain = held_envelope(held, time, length);
        float slope = held_envelope(held, time + 0.001, length) - gain;
        /* The filter breathes once in eight bars, and opens as the note swells. */
        double tide = 0.55 - 0.35 * cos((note.start / 8.0 + time) * 2 * M_PI / 16);
        float bright = (float)tide * gain * note.force;
        for (int i = first; i < min_i32(first + CONTROL_FRAMES, frames); i++) {
            phase += phase + step >= TABLE ? step - TABLE : step;
            int at = (int)phase;
            float part = (float)(phase - at);
            float dull = waves[0][at] + part * (waves[0][at + 1] - waves[0][at]);
            float keen = waves[1][at] + part * (waves[1][at + 1] - waves[1][at]);
            add(&take.sound[i], (dull + bright * (keen - dull)) * gain * note.force, pan);
            gain += slope / CONTROL_FRAMES;
        }
    }
}

static void play_held(const Held *held, Note note, Take take) {
    float waves[2][TABLE + 1];
    fill_wave(held, pitch_hertz(note.pitch), held->dark, waves[0]);
    fill_wave(held, pitch_hertz(note.pitch), held->bright, waves[1]);
    for (int player = 0; player < held->players; player++) {
        play_player(held, note, take, player, waves);
    }
}

static void play_drum(const Drum *drum, Note note, Take take) {
    float place = take.pan + take.width * noise(take.random);
    Stereo pan = stereo_pan(place);
    double hertz = drum->hertz > 0 ? drum->hertz : pitch_hertz(note.pitch);
    double phase = 0;
    for (int i = 0; i < min_i32(take.frames, frames_of(9 * drum->ring)); i++) {
        double time = (double)i / FRAMES_PER_SECOND;
        phase += 2 * M_PI * hertz * (1 + drum->bend * exp(-time / 0.018)) / FRAMES_PER_SECOND;
        double wave = sin(phase) + 0.18 * sin(2 * phase);
        double level = (1 - exp(-time / 0.001)) * exp(-time / drum->ring);
        add(&take.sound[i], (float)(wave * level) * drum->body * note.force, pan);
    }
    int rise = drum->swell > 0 ? note.length * FRAMES_PER_SIXTEENTH : 48;
    for (int side = -1; side <= 1; side += 2) {
        add_noise(take, stereo_pan(place + (float)side * take.width), drum->noise * note.force,
                  drum->noise_hertz, rise, drum->noise_ring);
    }
}

void instrument_play(const Instrument *instrument, Note note, Take take) {
    /* No player strikes twice alike. The time stays exact, since the game keeps to it. */
    note.force *= 1 + 0.07f * noise(take.random);
    if (instrument->struck.ring > 0) {
        play_struck(&instrument->struck, note, take);
    } else if (instrument->held.players > 0) {
        play_held(&instrument->held, note, take);
    } else {
        play_drum(&instrument->drum, note, take);
    }
}
