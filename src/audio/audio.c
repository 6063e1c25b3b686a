#include "audio/audio.h"

#include <math.h>
#include <stdlib.h>

#include "audio/beat_clock.h"
#include "audio/tempo.h"
#include "base/clock.h"
#include "base/memory.h"

struct Audio {
    BeatClock clock;
};

Audio *audio_open(void) {
    Audio *audio = memory_new(1, sizeof *audio);
    audio->clock = (BeatClock){0, clock_seconds(), INFINITY};
    return audio;
}

void audio_close(Audio *audio) {
    free(audio);
}

void audio_set_volumes(Audio *audio, float music, float effects) {
    (void)audio, (void)music, (void)effects;
}

void audio_set_latency(Audio *audio, int milliseconds) {
    (void)audio, (void)milliseconds;
}

double audio_beat(Audio *audio) {
    return beat_clock_read(&audio->clock, clock_seconds()) / FRAMES_PER_BEAT;
}

double audio_hear(Audio *audio, const Sim *sim, Listener listener) {
    (void)sim, (void)listener;
    return ceil(audio_beat(audio) * 4) / 4;
}

void audio_cue(Audio *audio, Cue cue, float pan) {
    (void)audio, (void)cue, (void)pan;
}

bool audio_take_notice(Audio *audio, Error *notice) {
    (void)audio, (void)notice;
    return false;
}

bool audio_has_device(Audio *audio) {
    (void)audio;
    return false;
}
