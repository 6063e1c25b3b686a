/* The game's sound and its one clock. A thread mixes the soundtrack and the match's notes into one
 * stream, and the place in that stream which is being heard paces the match (tick_pacer.h) and the
 * picture. With no device, or one that hangs, the clock runs on, and sound returns when it can.
 * Call all of this from one thread. */
#pragma once

#include "audio/listener.h"
#include "audio/tempo.h"
#include "audio/tick_pacer.h"
#include "base/error.h"
#include "sim/sim.h"

enum {
    AUDIO_LATENCY_MIN = -100, /* milliseconds */
    AUDIO_LATENCY_MAX = 400,
};

typedef struct Audio Audio;

/* Gives OpenAL the game's configuration and quiets it, unless $ALSOFT_CONF and $ALSOFT_LOGLEVEL say
 * otherwise. It sets those variables, so call it before any library has started a thread. */
void audio_configure(void);

/* Starts the music. It never fails and never waits for a device. */
Audio *audio_open(void);

/* Does the work of the sound's threads, where the system gave none. Call it on every frame, and
 * between frames too if they are slow. */
void audio_serve(Audio *audio);

/* In the same case, takes in the tracks that have come since the start, as a page's do. */
void audio_find_music(Audio *audio);

/* Waits a second at most. */
void audio_close(Audio *audio);

/* Sets both volumes as a slider shows them, from 0 to 1. They start at 1. */
void audio_set_volumes(Audio *audio, float music, float effects);

/* Says how much later than the device admits its sound reaches the ear. The clock, and so the
 * picture, is held back by that much. */
void audio_set_latency(Audio *audio, int milliseconds);

/* Leaves out that part of a beat of the music, and so moves its clock on. */
void audio_skip(Audio *audio, double beats);

/* The beats of music heard so far. It moves smoothly and never back, and runs through pauses and
 * menus. A whole number is a beat. Read it once a frame. */
double audio_beat(Audio *audio);

/* Sounds the events of the tick that `sim` has just run; call it after every tick. Sound is mixed
 * ahead of the ear, so the notes fall on the first sixteenth that is still open, up to half a beat
 * away. Returns that moment on the scale of audio_beat(): a flash that starts then is seen as its
 * note is heard. */
double audio_hear(Audio *audio, const Sim *sim, Listener listener);

/* Plays an interface sound, from `pan` -1 on the left to 1 on the right. */
void audio_cue(Audio *audio, Cue cue, float pan);

/* Takes the next thing that the player should be told, such as a track that was skipped and why.
 * False if there is none. Each has also gone to standard error. */
bool audio_take_notice(Audio *audio, Error *notice);
