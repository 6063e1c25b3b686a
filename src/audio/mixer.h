/* Lays the notes over the soundtrack, frame by frame, in one stream: so they cannot part. It has no
 * clock and no device, and the live game and a recording use it alike. */
#pragma once

#include "audio/music/playlist.h"
#include "audio/synth/event_summary.h"

/* No sample is ever larger than this: 1.5 dB under full scale. */
#define MIXER_CEILING 0.84f

typedef struct Mixer Mixer;

/* Starts at frame 0, with gains from 0 to 1. It borrows the playlist; NULL means no music. */
Mixer *mixer_create(Playlist *playlist, float music, float effects);
void mixer_destroy(Mixer *mixer);

/* Changes the gains, smoothly. */
void mixer_set_gains(Mixer *mixer, float music, float effects);

/* The next frame to be mixed. */
int64_t mixer_frame(const Mixer *mixer);

/* What is played on the next sixteenth, which may be the very next frame. The caller fills it. */
EventSummary *mixer_summary(Mixer *mixer);

/* Plays a cue from the next frame. */
void mixer_cue_now(Mixer *mixer, Cue cue, Mark mark);

/* Fades in from silence, so that a stream which was broken off comes back with no click. */
void mixer_fade_in(Mixer *mixer);

/* Mixes the next `count` frames. */
void mixer_render(Mixer *mixer, Stereo *out, int count);
