#include "audio/phrases.h"

#include <math.h>

enum { OWN = -1, LONGEST_PHRASE = 22 };

typedef struct PhraseNote {
    int sixteenth;
    int timbre;   /* or OWN, for the faction's */
    int interval; /* as key_pitch() takes it */
    float gain, ring;
    float pan; /* added to the place's */
} PhraseNote;

typedef struct Phrase {
    int rest;
    int climb; /* steps of the scale by which a full rise lifts the faction's notes */
    PhraseNote notes[LONGEST_PHRASE];
} Phrase;

#define GONG TIMBRE_GONG
#define GLOW TIMBRE_GLOW
#define HORN TIMBRE_HORN
#define PLAIN TIMBRE_PLAIN

/* Gains go up and losses come down; the bigger the moment, the longer and the deeper. */
/* clang-format off */
static const Phrase MOMENTS[MOMENT_COUNT] = {
    [MOMENT_VICTORY] = {64, 0, {
        {0, GONG, -24, .30F, 6, 0}, {0, GLOW, -12, .13F, 9, -.4F}, {0, GLOW, -5, .10F, 9, .4F},
        {0, OWN, 0, .22F, 2, -.9F}, {2, OWN, 4, .18F, 2, -.8F}, {4, OWN, 7, .20F, 2, -.65F},
        {6, OWN, 12, .18F, 2, -.5F}, {8, OWN, 7, .22F, 2, -.4F}, {10, OWN, 12, .18F, 2, -.3F},
        {12, OWN, 14, .20F, 2, -.15F}, {14, OWN, 16, .18F, 2, 0}, {16, OWN, 19, .22F, 3, .15F},
        {16, GLOW, 4, .09F, 9, -.3F}, {20, OWN, 16, .18F, 2, .35F}, {22, OWN, 19, .18F, 2, .5F},
        {24, OWN, 21, .20F, 2, .65F}, {28, OWN, 19, .18F, 2, .9F},
        {32, OWN, 24, .20F, 5, .5F}, {32, OWN, 12, .18F, 5, -.5F}, {32, GONG, -12, .22F, 6, 0},
        {32, GLOW, 7, .10F, 8, .4F}, {32, GLOW, 0, .10F, 8, -.4F}}},
    [MOMENT_DEFEAT] = {64, 0, {
        {0, GONG, -24, .32F, 6, 0}, {0, GLOW, -8, .10F, 8, -.3F}, {0, OWN, 16, .20F, 3, -.9F},
        {4, OWN, 14, .18F, 3, -.65F}, {8, OWN, 12, .18F, 3, -.4F}, {14, OWN, 9, .16F, 3, -.1F},
        {16, GLOW, -3, .09F, 8, .3F}, {20, OWN, 7, .15F, 3, .3F}, {26, OWN, 4, .14F, 3, .7F},
        {32, OWN, -3, .16F, 5, .5F}, {32, GONG, -27, .24F, 6, 0}}},
    [MOMENT_DRAW] = {64, 0, {
        {0, GONG, -24, .28F, 6, 0}, {0, GLOW, -5, .10F, 8, 0}, {0, TIMBRE_GLASS, 7, .18F, 3, -.8F},
        {8, TIMBRE_WOOD, 7, .18F, 3, -.3F}, {16, TIMBRE_STRING, 7, .18F, 3, .3F},
        {24, PLAIN, 2, .16F, 3, .8F}, {32, GLOW, 2, .10F, 8, 0}, {32, GONG, -17, .2F, 6, 0}}},
    [MOMENT_ALERT] = {32, 0, {
        {0, HORN, 7, .36F, .7F, 0}, {1, HORN, 7, .24F, .5F, 0}, {3, HORN, 2, .32F, 1.3F, 0}}},
    [MOMENT_LOSS] = {4, 0, {
        {0, GONG, -24, .40F, 4, 0}, {0, OWN, 12, .22F, 1.5F, 0}, {2, OWN, 7, .20F, 1.5F, 0},
        {4, OWN, 2, .19F, 1.5F, 0}, {6, OWN, -5, .20F, 3, 0}}},
    [MOMENT_OUT] = {4, 0, {
        {0, GONG, -17, .22F, 5, 0}, {4, OWN, 7, .16F, 2, -.4F}, {8, OWN, 4, .14F, 2, .4F},
        {12, OWN, 0, .12F, 2, -.2F}, {16, OWN, -5, .10F, 4, 0}}},
    [MOMENT_DESTROY] = {4, 0, {
        {0, GONG, -24, .34F, 3.5F, 0}, {0, OWN, 7, .16F, 1.2F, 0}, {2, OWN, 0, .14F, 2, 0}}},
    [MOMENT_UPGRADE] = {4, 2, {
        {0, OWN, 7, .20F, 1.2F, 0}, {0, PLAIN, -12, .14F, 2, 0}, {0, GLOW, 7, .07F, 4, 0},
        {1, OWN, 12, .16F, 1.2F, -.1F}, {2, OWN, 16, .17F, 1.2F, .1F},
        {3, OWN, 19, .16F, 1.2F, -.1F}, {4, OWN, 24, .18F, 3, 0}}},
    [MOMENT_BUILD] = {4, 0, {
        {0, OWN, 0, .22F, 1.5F, 0}, {0, PLAIN, -12, .14F, 2, 0}, {0, GLOW, 0, .07F, 3.5F, 0},
        {1, OWN, 7, .17F, 1.5F, 0}, {2, OWN, 12, .20F, 2.6F, 0}}},
    [MOMENT_SEND] = {1, 0, {{0, OWN, 7, .13F, .5F, 0}, {1, OWN, 12, .11F, .9F, 0}}},
    [MOMENT_HIT] = {2, 3, {{0, OWN, -5, .12F, .5F, 0}, {0, TIMBRE_WOOD, 19, .03F, .15F, 0}}},
    [MOMENT_SPEND] = {2, 6, {{0, OWN, 7, .08F, .6F, 0}, {0, TIMBRE_WOOD, 24, .03F, .1F, 0}}},
};

static const Phrase CUES[CUE_COUNT] = {
    [CUE_SELECT] = {0, 0, {{0, OWN, 19, .10F, .6F, 0}, {0, PLAIN, 7, .05F, .3F, 0}}},
    [CUE_DESELECT] = {0, 0, {{0, PLAIN, 0, .08F, .25F, 0}}},
    [CUE_ORDER] = {0, 0, {{0, OWN, 7, .13F, .5F, 0}, {1, OWN, 12, .11F, .9F, 0}}},
    [CUE_REFUSE] = {0, 0, {{0, TIMBRE_WOOD, -10, .14F, .3F, 0}, {1, TIMBRE_WOOD, -10, .11F, .3F, 0}}},
    [CUE_PRAISE] = {0, 0, {{0, TIMBRE_GLASS, 12, .14F, 1.5F, -.2F},
                           {2, TIMBRE_GLASS, 16, .13F, 1.5F, 0},
                           {4, TIMBRE_GLASS, 19, .14F, 2.5F, .2F}}},
    [CUE_FOCUS] = {0, 0, {{0, PLAIN, 19, .05F, .2F, 0}}},
    [CUE_CONFIRM] = {0, 0, {{0, TIMBRE_GLASS, 12, .11F, 1, 0}, {0, TIMBRE_GLASS, 19, .07F, 1, 0}}},
    [CUE_BACK] = {0, 0, {{0, PLAIN, 7, .08F, .4F, 0}, {0, PLAIN, 0, .07F, .5F, 0}}},
    [CUE_METRONOME] = {0, 0, {{0, TIMBRE_WOOD, 24, .30F, .2F, 0}}},
};
/* clang-format on */

/* The pitch `steps` further up the key's scale. */
static int lift(Key key, int pitch, int steps) {
    int step = -20;
    while (key_step(key, step) < pitch) {
        step++;
    }
    return steps > 0 ? key_step(key, step + steps) : pitch;
}

static void play(Choir *choir, const Phrase *phrase, Occasion occasion) {
    int steps = (int)lroundf(occasion.mark.rise * (float)phrase->climb);
    for (int i = 0; i < LONGEST_PHRASE && phrase->notes[i].gain > 0; i++) {
        const PhraseNote *note = &phrase->notes[i];
        bool own = note->timbre == OWN;
        int pitch = key_pitch(occasion.key, note->interval);
        choir_play(choir, (Tone){.start = occasion.frame + note->sixteenth * FRAMES_PER_SIXTEENTH,
                                 .timbre = (Timbre)(own ? occasion.faction : note->timbre),
                                 .pitch = lift(occasion.key, pitch, own ? steps : 0),
                                 .gain = note->gain * occasion.mark.gain,
                                 .pan = note->pan + occasion.mark.pan,
                                 .ring = note->ring});
    }
}

void phrase_play_moment(Choir *choir, Moment moment, Occasion occasion) {
    play(choir, &MOMENTS[moment], occasion);
}

void phrase_play_cue(Choir *choir, Cue cue, Occasion occasion) {
    play(choir, &CUES[cue], occasion);
}

int phrase_rest(Moment moment) {
    return MOMENTS[moment].rest;
}
