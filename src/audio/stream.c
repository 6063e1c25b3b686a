#include "audio/stream.h"

#include <math.h>
#include <stdio.h>

#include "audio/mixer.h"
#include "audio/sound_device.h"
#include "platform/clock.h"
#include "platform/thread.h"

enum {
    /* Frames mixed ahead of the device. Each dropout adds some, and each calm spell takes some off.
     */
    USUAL_LEAD = 4000,
    LEAD_STEP = 2000,
    /* With no device, the clock waits for this thread only if it falls this far behind. */
    COASTING_SLACK = 2 * FRAMES_PER_SECOND,
};

/* In seconds. */
static const double NAP = 0.004;
static const double CALM_SPELL = 20;
static const double FIRST_RETRY = 0.5;
static const double LAST_RETRY = 16;
static const double ROLL_CALL = 1;
static const double FROZEN = 2;

typedef struct Stream {
    StreamShared *shared;
    Mixer *mixer;
    SoundDevice *output;
    bool started; /* this device has been playing */
    int lead, least_lead;
    double calm_since;
    double retry_at, retry_wait, roll_call_at;
    uint64_t roster;
    int idle_naps; /* since the device last took any sound */
} Stream;

/* Hands the game's wishes to the mixer, and returns the size of the block that may now be mixed. */
static int take_wishes(Stream *stream) {
    StreamShared *shared = stream->shared;
    int64_t frame = mixer_frame(stream->mixer);
    int count = SOUND_DEVICE_BLOCK - (int)(frame % SOUND_DEVICE_BLOCK);
    mutex_lock(&shared->lock);
    mixer_set_gains(stream->mixer, shared->music, shared->effects);
    if (frame % FRAMES_PER_SIXTEENTH == 0) {
        mixer_hear(stream->mixer, &shared->tally);
        shared->tally = (EventSummary){0};
    }
    shared->open_sixteenth = frame_round_up(frame + count, FRAMES_PER_SIXTEENTH);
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

/* Starts the device, and drops as much of the stream as keeps its beats on whole beats of the
 * device's clock. After a dropout the music thus comes back in time, not late. */
static void start_on_grid(Stream *stream) {
    int64_t gap = sound_device_start(stream->output) - mixer_frame(stream->mixer);
    int drop = (int)((gap % FRAMES_PER_BEAT + FRAMES_PER_BEAT) % FRAMES_PER_BEAT);
    for (; drop > 0; drop -= SOUND_DEVICE_BLOCK) {
        Stereo dropped[SOUND_DEVICE_BLOCK];
        mixer_render(stream->mixer, dropped, min_i32(drop, SOUND_DEVICE_BLOCK));
    }
    mixer_fade_in(stream->mixer);
    if (stream->started) {
        stream->lead = min_i32(stream->lead + LEAD_STEP, SOUND_DEVICE_MOST_WAITING);
    }
    stream->started = true;
    stream->calm_since = clock_seconds();
}

static void feed(Stream *stream, SoundDeviceReport report) {
    double now = clock_seconds();
    int64_t taken = mixer_frame(stream->mixer) - report.waiting;
    stream->idle_naps = report.waiting < stream->lead ? 0 : stream->idle_naps + 1;
    mix_until(stream, taken + stream->lead);
    if (now - stream->calm_since > CALM_SPELL) {
        stream->lead = max_i32(stream->lead - LEAD_STEP, stream->least_lead);
        stream->calm_since = now;
        stream->retry_wait = FIRST_RETRY;
    }
    mutex_lock(&stream->shared->lock);
    beat_clock_steer(&stream->shared->clock, now, (double)(taken - report.latency),
                     (double)mixer_frame(stream->mixer));
    stream->shared->has_device = true;
    mutex_unlock(&stream->shared->lock);
}

/* With no device the mix goes on unheard, so that the music is in its place when one comes. */
static void coast(Stream *stream) {
    StreamShared *shared = stream->shared;
    mutex_lock(&shared->lock);
    beat_clock_coast(&shared->clock, clock_seconds(),
                     (double)(mixer_frame(stream->mixer) + COASTING_SLACK));
    int64_t heard = (int64_t)shared->clock.frame;
    shared->has_device = false;
    mutex_unlock(&shared->lock);
    mix_until(stream, heard + USUAL_LEAD);
}

static void retry_later(Stream *stream) {
    if (stream->retry_wait == FIRST_RETRY) {
        fputs("starbeat: there is no sound device; the game goes on, and will use one that comes\n",
              stderr);
    }
    stream->roster = sound_device_list_digest();
    stream->retry_at = clock_seconds() + stream->retry_wait;
    stream->retry_wait = fmin(stream->retry_wait * 2, LAST_RETRY);
}

/* Tries at once when a device is plugged in, and otherwise ever more rarely, since each failure
 * makes the sound libraries write to standard error. */
static void seek_device(Stream *stream) {
    double now = clock_seconds();
    if (now < stream->retry_at) {
        if (now < stream->roll_call_at) {
            return;
        }
        stream->roll_call_at = now + ROLL_CALL;
        if (sound_device_list_digest() == stream->roster) {
            return;
        }
        stream->retry_wait = 2 * FIRST_RETRY;
    }
    stream->output = sound_device_open();
    stream->started = false;
    stream->idle_naps = 0;
    if (!stream->output) {
        retry_later(stream);
        return;
    }
    /* A device that takes large gulps needs one ready, and some over. */
    stream->least_lead = clamp_i32(sound_device_period(stream->output) + LEAD_STEP, USUAL_LEAD,
                                   SOUND_DEVICE_MOST_WAITING);
    stream->lead = max_i32(stream->lead, stream->least_lead);
}

static void serve_device(Stream *stream) {
    SoundDeviceReport report = sound_device_poll(stream->output);
    /* Naps are counted, not seconds, so that a suspended game does not blame its device. */
    if (report.state == SOUND_DEVICE_LOST || stream->idle_naps * NAP > FROZEN) {
        SoundDevice *lost = stream->output;
        stream->output = NULL;
        coast(stream);
        sound_device_close(lost);
        retry_later(stream);
    } else if (report.state == SOUND_DEVICE_DRY) {
        start_on_grid(stream);
    } else {
        feed(stream, report);
    }
}

static bool is_closing(StreamShared *shared) {
    mutex_lock(&shared->lock);
    bool closing = shared->closing;
    mutex_unlock(&shared->lock);
    return closing;
}

void stream_run(StreamShared *shared, Playlist *playlist) {
    /* Where the system allows it, a busy machine then cannot starve this thread. */
    thread_raise_priority();
    Stream stream = {.shared = shared,
                     .mixer = mixer_create(playlist, 0, 0),
                     .lead = USUAL_LEAD,
                     .retry_wait = FIRST_RETRY};
    while (!is_closing(shared)) {
        if (!stream.output) {
            seek_device(&stream);
        }
        if (stream.output) {
            serve_device(&stream);
        } else {
            coast(&stream);
        }
        clock_sleep(NAP);
    }
    sound_device_close(stream.output);
    mixer_destroy(stream.mixer);
}
