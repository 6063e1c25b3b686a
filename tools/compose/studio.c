#include "studio.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/synth/reverb.h"
#include "base/memory.h"

/* A dotted eighth, so that every echo falls on the grid. */
enum { ECHO_FRAMES = 3 * FRAMES_PER_SIXTEENTH, FADE_FRAMES = FRAMES_PER_BAR };

static const float TRACK_LEVEL = 0.1f; /* RMS */
static const float TRACK_PEAK = 0.75f;

typedef struct Buses {
    Stereo *mix, *hall, *echo;
    int frames;
} Buses;

static void add(Stereo *to, Stereo sound, float gain) {
    to->left += sound.left * gain;
    to->right += sound.right * gain;
}

/* The RMS level of the bars that are not near silence. */
static float playing_level(const Stereo *sound, int bars) {
    double energy[MOST_BARS] = {0};
    double most = 0;
    for (int bar = 0; bar < bars; bar++) {
        for (int i = bar * FRAMES_PER_BAR; i < (bar + 1) * FRAMES_PER_BAR; i++) {
            energy[bar] += sound[i].left * sound[i].left + sound[i].right * sound[i].right;
        }
        most = fmax(most, energy[bar]);
    }
    double sum = 1e-9;
    int playing = 0;
    for (int bar = 0; bar < bars; bar++) {
        sum += energy[bar] >= most / 30 ? energy[bar] : 0;
        playing += energy[bar] >= most / 30;
    }
    return (float)sqrt(sum / (2.0 * playing * FRAMES_PER_BAR));
}

static void play_part(const Score *score, int index, Stereo *sound, Buses buses) {
    const Part *part = &score->parts[index];
    Random random = {(uint64_t)index};
    memset(sound, 0, buses.frames * sizeof *sound);
    for (int i = 0; i < part->count; i++) {
        int first = part->notes[i].start * FRAMES_PER_SIXTEENTH;
        Take take = {sound + first, buses.frames - first, part->pan, part->width, &random};
        instrument_play(part->instrument, part->notes[i], take);
    }
    float gain = powf(10, part->level / 20) / playing_level(sound, score->bars);
    for (int i = 0; i < buses.frames; i++) {
        add(&buses.mix[i], sound[i], gain);
        add(&buses.hall[i], sound[i], gain * part->hall);
        add(&buses.echo[i], sound[i], gain * part->echo);
    }
}

/* The echo bounces from side to side, duller each time. */
static void add_echo(Buses buses) {
    Stereo dull = {0, 0};
    for (int i = 0; i < buses.frames; i++) {
        Stereo old = i >= ECHO_FRAMES ? buses.echo[i - ECHO_FRAMES] : (Stereo){0, 0};
        dull.left += (old.left - dull.left) * 0.3f;
        dull.right += (old.right - dull.right) * 0.3f;
        float fresh = 0.7f * (buses.echo[i].left + buses.echo[i].right) + 1e-15f;
        buses.echo[i] = (Stereo){fresh + 0.5f * dull.right, 0.7f * dull.left};
        add(&buses.mix[i], dull, 1);
        add(&buses.hall[i], dull, 0.5f);
    }
}

static void add_hall(Buses buses, float seconds) {
    Reverb *reverb = reverb_create(seconds, 6000);
    for (int i = 0; i < buses.frames; i++) {
        add(&buses.mix[i], reverb_step(reverb, buses.hall[i]), 1);
    }
    reverb_destroy(reverb);
}

static void master(Stereo *mix, int bars) {
    int frames = bars * FRAMES_PER_BAR;
    float peak = 1e-9f;
    for (int i = 0; i < frames; i++) {
        peak = fmaxf(peak, fmaxf(fabsf(mix[i].left), fabsf(mix[i].right)));
    }
    float gain = fminf(TRACK_LEVEL / playing_level(mix, bars), TRACK_PEAK / peak);
    for (int i = 0; i < frames; i++) {
        /* The fade holds up until late, so the next track takes over with no hole and no click. */
        float fade = (float)min_i32(frames - 1 - i, FADE_FRAMES) / FADE_FRAMES;
        float level = gain * (1 - (1 - fade) * (1 - fade) * (1 - fade));
        mix[i] = (Stereo){mix[i].left * level, mix[i].right * level};
    }
}

Stereo *studio_render(const Score *score) {
    int frames = score->bars * FRAMES_PER_BAR;
    Buses buses = {memory_new(frames, sizeof(Stereo)), memory_new(frames, sizeof(Stereo)),
                   memory_new(frames, sizeof(Stereo)), frames};
    Stereo *sound = memory_new(frames, sizeof(Stereo));
    for (int i = 0; i < score->part_count; i++) {
        play_part(score, i, sound, buses);
    }
    add_echo(buses);
    add_hall(buses, score->hall);
    master(buses.mix, score->bars);
    free(sound);
    free(buses.hall);
    free(buses.echo);
    return buses.mix;
}
