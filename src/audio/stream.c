#include "audio/stream.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/mixer.h"
#include "base/memory.h"
#include "platform/clock.h"
#include "platform/sound_device.h"
#include "platform/thread.h"

enum {
    /* Frames mixed ahead of the device. Each dropout adds some, and each calm spell takes some off.
     */
    USUAL_LEAD = 4000,
    LEAD_STEP = 2000,
    /* A device that takes no sound for this many steps is given up. Steps are counted, and not
     * seconds, so that a suspended game does not blame its device. */
    MOST_IDLE_STEPS = 500,
};

static const double CALM_SPELL = 20; /* seconds */

struct Stream {
    StreamShared *shared;
    Mixer *mixer;
    int64_t skipped; /* the clock's frame less the mixer's: always whole beats */
    SoundDevice *output;
    bool started;    /* this device has been playing */
    bool complained; /* that there is none */
    int lead, least_lead;
    double calm_since, retry_at;
    int64_t taken;  /* the mixer's frame that the device had reached at the last step */
    int idle_steps; /* since it last took any sound */
};

/* Hands the game's wishes to the mixer, and returns the size of the block that may now be mixed. */
static int take_wishes(Stream *stream) {
    StreamShared *shared = stream->shared;
    int64_t frame = mixer_frame(stream->mixer);
    int count = SOUND_DEVICE_BLOCK - (int)(frame % SOUND_DEVICE_BLOCK);
    mutex_lock(&shared->lock);
    mixer_set_gains(stream->mixer, shared->music, shared->effects);
    if (frame % FRAMES_PER_SIXTEENTH == 0) {
        *mixer_summary(stream->mixer) = shared->summary;
        shared->summary = (EventSummary){0};
    }
    shared->open_sixteenth = stream->skipped + frame_round_up(frame + count, FRAMES_PER_SIXTEENTH);
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        if (shared->cues[cue].gain > 0) {
            mixer_cue_now(stream->mixer, cue, shared->cues[cue]);
            shared->cues[cue].gain = 0;
        }
    }
    mutex_unlock(&shared->lock);
    return count;
}

/* Mixes up to at least `frame`, for the device if there is one. */
static void mix_until(Stream *stream, int64_t frame) {
    while (mixer_frame(stream->mixer) < frame) {
        Stereo sound[SOUND_DEVICE_BLOCK];
        int count = take_wishes(stream);
        mixer_render(stream->mixer, sound, count);
        if (stream->output) {
            sound_device_write(stream->output, sound, count);
        }
    }
}

static void drop(Stream *stream, int frames) {
    for (; frames > 0; frames -= SOUND_DEVICE_BLOCK) {
        Stereo dropped[SOUND_DEVICE_BLOCK];
        mixer_render(stream->mixer, dropped, min_i32(frames, SOUND_DEVICE_BLOCK));
    }
    mixer_fade_in(stream->mixer);
}

static void skip_as_asked(Stream *stream) {
    StreamShared *shared = stream->shared;
    mutex_lock(&shared->lock);
    int frames = shared->skip;
    shared->clock.frame += frames;
    shared->skip = 0;
    mutex_unlock(&shared->lock);
    if (frames > 0) {
        drop(stream, frames);
    }
}

/* Starts the device, and drops as much of the stream as keeps its beats on whole beats of the
 * device's clock. After a dropout the music thus comes back in time, not late. */
static void start_on_grid(Stream *stream) {
    int64_t gap = sound_device_start(stream->output) - mixer_frame(stream->mixer);
    drop(stream, (int)((gap % FRAMES_PER_BEAT + FRAMES_PER_BEAT) % FRAMES_PER_BEAT));
    if (stream->started) {
        stream->lead = min_i32(stream->lead + LEAD_STEP, SOUND_DEVICE_MOST_WAITING);
    }
    stream->started = true;
    stream->taken = INT64_MAX;
    stream->calm_since = clock_seconds();
}

/* Numbers the stream's beats afresh, so that the mixer's frame `heard` is at most a sixteenth
 * behind the clock, and under a beat ahead. Returns that frame on the clock. Call it under the
 * lock. */
static double rejoin_clock(Stream *stream, int64_t heard, double now) {
    double behind =
        beat_clock_read(&stream->shared->clock, now) - (double)(heard + stream->skipped);
    int64_t beats = (int64_t)ceil((behind - FRAMES_PER_SIXTEENTH) / FRAMES_PER_BEAT);
    stream->skipped += beats * FRAMES_PER_BEAT;
    if (beats > 1) {
        stream->shared->summary = (EventSummary){0}; /* old news */
    }
    return (double)(heard + stream->skipped);
}

static void feed(Stream *stream, SoundDeviceReport report) {
    StreamShared *shared = stream->shared;
    double now = clock_seconds();
    int64_t taken = mixer_frame(stream->mixer) - report.waiting;
    /* A device that stands still has no say in the time. */
    if (taken > stream->taken) {
        stream->idle_steps = 0;
        mutex_lock(&shared->lock);
        beat_clock_steer(&shared->clock, now, rejoin_clock(stream, taken - report.latency, now));
        mutex_unlock(&shared->lock);
    }
    stream->taken = taken;
    mix_until(stream, taken + stream->lead);
    if (now - stream->calm_since > CALM_SPELL) {
        stream->lead = max_i32(stream->lead - LEAD_STEP, stream->least_lead);
        stream->calm_since = now;
        stream->complained = false;
    }
}

/* With no device the mix goes on unheard, so that the music is in its place when one comes. */
static void coast(Stream *stream) {
    StreamShared *shared = stream->shared;
    double now = clock_seconds();
    mutex_lock(&shared->lock);
    rejoin_clock(stream, mixer_frame(stream->mixer), now);
    int64_t heard = (int64_t)beat_clock_read(&shared->clock, now) - stream->skipped;
    mutex_unlock(&shared->lock);
    mix_until(stream, heard + USUAL_LEAD);
}

static void complain(Stream *stream) {
    if (!stream->complained) {
        fputs("starbeat: there is no sound device; the game goes on, and will use one that comes\n",
              stderr);
    }
    stream->complained = true;
}

static void seek_device(Stream *stream) {
    SoundDevice *output = sound_device_open();
    stream->retry_at = clock_seconds() + sound_device_retry_seconds();
    if (!output) {
        complain(stream);
        return;
    }
    coast(stream); /* past what happened while it opened */
    stream->output = output;
    stream->started = false;
    stream->idle_steps = 0;
    /* A device that takes large gulps needs one ready, and some over. */
    stream->least_lead =
        clamp_i32(sound_device_period(output) + LEAD_STEP, USUAL_LEAD, SOUND_DEVICE_MOST_WAITING);
    stream->lead = max_i32(stream->lead, stream->least_lead);
}

static void serve_device(Stream *stream) {
    SoundDeviceReport report = sound_device_poll(stream->output);
    if (report.state == SOUND_DEVICE_LOST || ++stream->idle_steps > MOST_IDLE_STEPS) {
        SoundDevice *lost = stream->output;
        stream->output = NULL;
        coast(stream);
        complain(stream);
        sound_device_close(lost);
        stream->retry_at = clock_seconds() + sound_device_retry_seconds() / 2;
    } else if (report.state == SOUND_DEVICE_DRY) {
        start_on_grid(stream);
    } else {
        feed(stream, report);
    }
}

Stream *stream_create(StreamShared *shared, Playlist *playlist) {
    Stream *stream = memory_new(1, sizeof *stream);
    *stream = (Stream){.shared = shared, .mixer = mixer_create(playlist, 0, 0), .lead = USUAL_LEAD};
    return stream;
}

void stream_destroy(Stream *stream) {
    sound_device_close(stream->output);
    mixer_destroy(stream->mixer);
    free(stream);
}

void stream_step(Stream *stream) {
    skip_as_asked(stream);
    if (!stream->output && clock_seconds() >= stream->retry_at) {
        seek_device(stream);
    }
    if (stream->output) {
        serve_device(stream);
    } else {
        coast(stream);
    }
}
