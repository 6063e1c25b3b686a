#include "instruments.h"

#include <math.h>
#include <string.h>

#include "audio/key.h"
#include "audio/tone.h"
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
    {"piano", .struck = {7, 0.35F, 0.10F, 900,
        {1, 1.0007F, 2.001F, 2.0022F, 3.004F, 4.009F, 5.018F, 6.03F, 7.05F, 8.07F, 9.1F, 1.0003F},
        {.5F, .2F, .34F, .12F, .2F, .12F, .06F, .04F, .014F, .014F, .007F, .5F},
        {1, .8F, 1.6F, 1.2F, 2, 2.6F, 3.2F, 4, 5, 6, 7, 5}}},
    {"tine", .struck = {5, 0.12F, 0.04F, 1500,
        {1, 1.002F, 2, 3, 4, 5, 7.02F, 14.1F}, {.8F, .2F, .32F, .14F, .07F, .03F, .05F, .02F},
        {1, 1, 2, 3.5F, 5, 7, 14, 30}}},
    {"bell", .struck = {7, 0, 0.03F, 5000,
        {1, 1.0015F, 2, 3.01F, 4.02F, 5.43F, 8.21F}, {.7F, .25F, .22F, .1F, .1F, .04F, .02F},
        {1, 1, 1.5F, 2.4F, 3.2F, 8, 13}}},
    {"kalimba", .struck = {2.4F, 0, 0.12F, 1800,
        {1, 2, 3.02F, 5.9F, 8.6F}, {1, .07F, .04F, .16F, .04F}, {1, 2, 4, 12, 22}}},
    {"marimba", .struck = {1.3F, 0, 0.10F, 1200,
        {1, 3.99F, 9.9F}, {1, .3F, .06F}, {1, 4.5F, 11}}},
    {"harp", .struck = {3.6F, 0, 0.05F, 2400,
        {1, 2.001F, 3.002F, 4.004F, 5.007F, 6.01F, 7.02F, 8.03F, 10.05F},
        {1, .5F, .28F, .1F, .09F, .06F, .04F, .015F, .012F}, {1, 1.5F, 2.2F, 3, 4, 5, 6, 7, 9}}},
    {"pluck", .struck = {1.1F, 0.09F, 0.02F, 3000,
        {1, 1.004F, 2, 2.992F, 4.01F, 5, 6, 7, 8, 9, 10, 12},
        {.6F, .3F, .5F, .36F, .26F, .2F, .16F, .13F, .11F, .09F, .07F, .05F},
        {1, 1, 1.6F, 2.4F, 3.2F, 4.2F, 5.2F, 6.4F, 7.6F, 9, 10.5F, 13}}},
    {"bass", .struck = {2.2F, 0.07F, 0.03F, 500,
        {1, 2, 3, 4, 5, 6}, {1, .55F, .24F, .1F, .05F, .02F}, {1, 1.6F, 3, 5, 8, 11}}},

    {"pad",     .held = {1.1F, 0.9F, 4, 0.07F, 0,     1.1F, 0.8F,  420, 1700, {0}}},
    {"strings", .held = {0.8F, 0.6F, 4, 0.06F, 0.06F, 1.0F, 1,     1100, 3000, {480, 2300}}},
    {"choir",   .held = {1.0F, 0.8F, 4, 0.06F, 0.09F, 1.3F, 1,     700, 2200, {620, 1050}}},
    {"halo",    .held = {1.8F, 1.3F, 3, 0.04F, 0,     2.2F, 1.3F,  2500, 6000, {0}}},
    {"flute",   .held = {0.09F, 0.14F, 1, 0,   0.11F, 2.1F, 0.55F, 1800, 3600, {0}}},
    {"cello",   .held = {0.25F, 0.25F, 1, 0,   0.12F, 1.05F, 0.9F, 900, 2000, {300, 1300}}},
    {"sub",     .held = {0.25F, 0.16F, 1, 0,   0,     1.7F, 1,     170, 240, {0}}},

    {"heart",  .drum = {54, 1.3F, 0.07F, 1, 0.42F, 3000, 0.008F, 0}},
    {"tom",    .drum = {0, 0.35F, 0.14F, 1, 0.3F, 900, 0.014F, 0}},
    {"rim",    .drum = {1180, 0.1F, 0.011F, 0.6F, 0.7F, 2300, 0.012F, 0}},
    {"shaker", .drum = {1, 0, 0.01F, 0, 1, 6500, 0.022F, 0}},
    {"brush",  .drum = {1, 0, 0.01F, 0, 1, 3200, 0.07F, 0}},
    {"wind",   .drum = {1, 0, 0.01F, 0, 1, 1100, 0.35F, 1}},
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
        band += tuning * share * (noise(take.random) - low - 0.9F * band);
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
        take.pan + take.width * (0.6F * noise(take.random) + (float)(note.pitch - 69) / 30);
    for (int p = 0; p < PARTIALS && struck->gain[p] > 0; p++) {
        double ratio = struck->ratio[p];
        double angle = 2 * M_PI * hertz * ratio / FRAMES_PER_SECOND;
        double seconds = ring / struck->haste[p] / 6.9;
        float turn_x = fall(seconds) * (float)cos(angle);
        float turn_y = fall(seconds) * (float)sin(angle);
        float x = struck->gain[p] * powf(note.force, 1 + 0.4F * log2f((float)ratio));
        float y = 0;
        float opening = 0;
        Stereo pan = stereo_pan(place + 0.3F * take.width * noise(take.random));
        int count = hertz * ratio < 15000 ? min_i32(frames, frames_of(8.5 * seconds)) : 0;
        for (int i = 0; i < count; i++) {
            float turned = x * turn_x - y * turn_y;
            y = x * turn_y + y * turn_x;
            x = turned;
            opening = i < held ? opening + (1 - opening) * 0.016F : opening * damping;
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
    note.force *= 1 + 0.07F * noise(take.random);
    if (instrument->struck.ring > 0) {
        play_struck(&instrument->struck, note, take);
    } else if (instrument->held.players > 0) {
        play_held(&instrument->held, note, take);
    } else {
        play_drum(&instrument->drum, note, take);
    }
}
