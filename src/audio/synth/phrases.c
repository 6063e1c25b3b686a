#include "audio/synth/phrases.h"

#include <math.h>

enum { OWN = -1, LONGEST_PHRASE = 22 };

typedef struct TuneNote {
    int sixteenth;
    int timbre;   /* or OWN, for the faction's */
    int interval; /* as key_pitch() takes it */
    float gain, ring;
    float pan; /* added to the place's */
} TuneNote;

typedef struct Tune {
    int rest;
    int climb; /* steps of the scale by which a full rise lifts the faction's or terrain's notes */
    TuneNote notes[LONGEST_PHRASE];
} Tune;

#define GONG TIMBRE_GONG
#define GLOW TIMBRE_GLOW
#define HORN TIMBRE_HORN
#define PLAIN TIMBRE_PLAIN

/* Gains go up and losses come down; the bigger the moment, the longer and the deeper. */
/* clang-format off */
static const Tune MOMENTS[MOMENT_COUNT] = {
    [MOMENT_VICTORY] = {64, 0, {
        {0, GONG, -24, .30f, 6, 0}, {0, GLOW, -12, .13f, 9, -.4f}, {0, GLOW, -5, .10f, 9, .4f},
        {0, OWN, 0, .22f, 2, -.9f}, {2, OWN, 4, .18f, 2, -.8f}, {4, OWN, 7, .20f, 2, -.65f},
        {6, OWN, 12, .18f, 2, -.5f}, {8, OWN, 7, .22f, 2, -.4f}, {10, OWN, 12, .18f, 2, -.3f},
        {12, OWN, 14, .20f, 2, -.15f}, {14, OWN, 16, .18f, 2, 0}, {16, OWN, 19, .22f, 3, .15f},
        {16, GLOW, 4, .09f, 9, -.3f}, {20, OWN, 16, .18f, 2, .35f}, {22, OWN, 19, .18f, 2, .5f},
        {24, OWN, 21, .20f, 2, .65f}, {28, OWN, 19, .18f, 2, .9f},
        {32, OWN, 24, .20f, 5, .5f}, {32, OWN, 12, .18f, 5, -.5f}, {32, GONG, -12, .22f, 6, 0},
        {32, GLOW, 7, .10f, 8, .4f}, {32, GLOW, 0, .10f, 8, -.4f}}},
    [MOMENT_DEFEAT] = {64, 0, {
        {0, GONG, -24, .32f, 6, 0}, {0, GLOW, -8, .10f, 8, -.3f}, {0, OWN, 16, .20f, 3, -.9f},
        {4, OWN, 14, .18f, 3, -.65f}, {8, OWN, 12, .18f, 3, -.4f}, {14, OWN, 9, .16f, 3, -.1f},
        {16, GLOW, -3, .09f, 8, .3f}, {20, OWN, 7, .15f, 3, .3f}, {26, OWN, 4, .14f, 3, .7f},
        {32, OWN, -3, .16f, 5, .5f}, {32, GONG, -27, .24f, 6, 0}}},
    [MOMENT_DRAW] = {64, 0, {
        {0, GONG, -24, .28f, 6, 0}, {0, GLOW, -5, .10f, 8, 0}, {0, TIMBRE_GLASS, 7, .18f, 3, -.8f},
        {8, TIMBRE_WOOD, 7, .18f, 3, -.3f}, {16, TIMBRE_STRING, 7, .18f, 3, .3f},
        {24, PLAIN, 2, .16f, 3, .8f}, {32, GLOW, 2, .10f, 8, 0}, {32, GONG, -17, .2f, 6, 0}}},
    [MOMENT_ALERT] = {32, 0, {
        {0, HORN, 7, .36f, .7f, 0}, {1, HORN, 7, .24f, .5f, 0}, {3, HORN, 2, .32f, 1.3f, 0}}},
    [MOMENT_LOSS] = {4, 0, {
        {0, GONG, -24, .40f, 4, 0}, {0, OWN, 12, .22f, 1.5f, 0}, {2, OWN, 7, .20f, 1.5f, 0},
        {4, OWN, 2, .19f, 1.5f, 0}, {6, OWN, -5, .20f, 3, 0}}},
    [MOMENT_OUT] = {4, 0, {
        {0, GONG, -17, .22f, 5, 0}, {4, OWN, 7, .16f, 2, -.4f}, {8, OWN, 4, .14f, 2, .4f},
        {12, OWN, 0, .12f, 2, -.2f}, {16, OWN, -5, .10f, 4, 0}}},
    [MOMENT_DESTROY] = {4, 0, {
        {0, GONG, -24, .34f, 3.5f, 0}, {0, OWN, 7, .16f, 1.2f, 0}, {2, OWN, 0, .14f, 2, 0}}},
    [MOMENT_UPGRADE] = {4, 2, {
        {0, OWN, 7, .20f, 1.2f, 0}, {0, PLAIN, -12, .14f, 2, 0}, {0, GLOW, 7, .07f, 4, 0},
        {1, OWN, 12, .16f, 1.2f, -.1f}, {2, OWN, 16, .17f, 1.2f, .1f},
        {3, OWN, 19, .16f, 1.2f, -.1f}, {4, OWN, 24, .18f, 3, 0}}},
    [MOMENT_BUILD] = {4, 0, {
        {0, OWN, 0, .22f, 1.5f, 0}, {0, PLAIN, -12, .14f, 2, 0}, {0, GLOW, 0, .07f, 3.5f, 0},
        {1, OWN, 7, .17f, 1.5f, 0}, {2, OWN, 12, .20f, 2.6f, 0}}},
    [MOMENT_SEND] = {1, 0, {{0, OWN, 7, .13f, .5f, 0}, {1, OWN, 12, .11f, .9f, 0}}},
    [MOMENT_HIT] = {2, 3, {{0, OWN, -5, .12f, .5f, 0}, {0, TIMBRE_WOOD, 19, .03f, .15f, 0}}},
    [MOMENT_SPEND] = {2, 6, {{0, OWN, 7, .08f, .6f, 0}, {0, TIMBRE_WOOD, 24, .03f, .1f, 0}}},
};

static const Tune CUES[CUE_COUNT] = {
    [CUE_SELECT] = {0, 0, {{0, OWN, 19, .10f, .6f, 0}, {0, PLAIN, 7, .05f, .3f, 0}}},
    [CUE_DESELECT] = {0, 0, {{0, PLAIN, 0, .08f, .25f, 0}}},
    [CUE_ORDER] = {0, 0, {{0, OWN, 7, .13f, .5f, 0}, {1, OWN, 12, .11f, .9f, 0}}},
    [CUE_REFUSE] = {0, 0, {{0, TIMBRE_WOOD, -10, .14f, .3f, 0}, {1, TIMBRE_WOOD, -10, .11f, .3f, 0}}},
    [CUE_PRAISE] = {0, 0, {{0, TIMBRE_GLASS, 12, .14f, 1.5f, -.2f},
                           {2, TIMBRE_GLASS, 16, .13f, 1.5f, 0},
                           {4, TIMBRE_GLASS, 19, .14f, 2.5f, .2f}}},
    [CUE_FOCUS] = {0, 0, {{0, PLAIN, 19, .05f, .2f, 0}}},
    [CUE_CONFIRM] = {0, 0, {{0, TIMBRE_GLASS, 12, .11f, 1, 0}, {0, TIMBRE_GLASS, 19, .07f, 1, 0}}},
    [CUE_BACK] = {0, 0, {{0, PLAIN, 7, .08f, .4f, 0}, {0, PLAIN, 0, .07f, .5f, 0}}},
    [CUE_METRONOME] = {0, 0, {{0, TIMBRE_WOOD, 24, .30f, .2f, 0}}},
};

static const Tune TERRAIN[TERRAIN_SOUND_COUNT] = {
    [TERRAIN_FIRE] = {4, 0, {
        {0, GONG, -29, .20f, 3, 0}, {0, TIMBRE_SWELL, -12, .12f, 3.5f, 0},
        {0, TIMBRE_SWELL, 12, .08f, 3, 0}, {0, TIMBRE_GLASS, 24, .07f, 2, 0}}},
    [TERRAIN_SWELL] = {4, 3, {{0, TIMBRE_SWELL, 0, .12f, 2, 0}, {0, PLAIN, 12, .04f, .4f, 0}}},
    [TERRAIN_OPEN] = {8, 0, {{0, TIMBRE_REED, 0, .11f, .6f, 0}, {2, TIMBRE_REED, 7, .11f, 1.6f, 0}}},
    [TERRAIN_SHUT] = {8, 0, {{0, TIMBRE_REED, 0, .11f, .6f, 0}, {2, TIMBRE_REED, -5, .12f, .5f, 0}}},
    [TERRAIN_CROWN] = {4, 5, {{0, TIMBRE_BELL, 12, .08f, 1.8f, 0}}},
    [TERRAIN_WARP] = {8, 0, {
        {0, TIMBRE_DROP, 19, .08f, .5f, 0}, {1, TIMBRE_DROP, 12, .06f, .5f, -.15f},
        {2, TIMBRE_DROP, 24, .05f, .9f, .15f}}},
    [TERRAIN_ORBIT] = {16, 7, {{0, TIMBRE_BOWL, 0, .07f, 5, 0}}},
    [TERRAIN_WALL] = {64, 0, {{0, TIMBRE_STONE, -12, .08f, 4, 0}}},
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

static void play(Voices *voices, const Tune *tune, Occasion occasion) {
    int steps = (int)lroundf(occasion.mark.rise * (float)tune->climb);
    for (int i = 0; i < LONGEST_PHRASE && tune->notes[i].gain > 0; i++) {
        const TuneNote *note = &tune->notes[i];
        bool own = note->timbre == OWN;
        int pitch = key_pitch(occasion.key, note->interval);
        voices_play(voices, (Tone){.start = occasion.frame + note->sixteenth * FRAMES_PER_SIXTEENTH,
                                   .timbre = (Timbre)(own ? occasion.faction : note->timbre),
                                   .pitch = lift(occasion.key, pitch,
                                                 own || note->timbre >= TIMBRE_BOWL ? steps : 0),
                                   .gain = note->gain * occasion.mark.gain,
                                   .pan = note->pan + occasion.mark.pan,
                                   .ring = note->ring});
    }
}

int phrase_play_moment(Voices *voices, Moment moment, Occasion occasion) {
    play(voices, &MOMENTS[moment], occasion);
    return MOMENTS[moment].rest;
}

void phrase_play_cue(Voices *voices, Cue cue, Occasion occasion) {
    play(voices, &CUES[cue], occasion);
}

int phrase_play_terrain(Voices *voices, TerrainSound sound, Occasion occasion) {
    play(voices, &TERRAIN[sound], occasion);
    return TERRAIN[sound].rest;
}
