#include "audio/audio.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "audio/stream.h"
#include "base/memory.h"
#include "platform/clock.h"
#include "platform/paths.h"
#include "platform/thread.h"

enum { MOST_NOTICES = 8 };

/* Seconds after which a thread is taken to be stuck, on a sound server or a disk. */
static const double PATIENCE = 1;

static const double NAP = 0.004; /* seconds between two steps of the stream */

struct Audio {
    StreamShared shared;
    Playlist *playlist;
    Stream *stream; /* its thread destroys it, because closing a device may hang */
    Thread streamer, loader;
    bool streaming, loading; /* the system gave that thread */
    atomic_bool closing;

    /* Under the shared state's lock. */
    Condition changed;
    int ended; /* threads */
    Error notices[MOST_NOTICES];
    int notice_count;

    /* The game's own. */
    int latency; /* in frames */
    double beat;
};

static void add_notice(void *context, const Error *notice) {
    Audio *audio = context;
    mutex_lock(&audio->shared.lock);
    if (audio->notice_count < MOST_NOTICES) {
        audio->notices[audio->notice_count++] = *notice;
    }
    mutex_unlock(&audio->shared.lock);
}

static void *end_thread(Audio *audio) {
    mutex_lock(&audio->shared.lock);
    audio->ended++;
    condition_signal(&audio->changed);
    mutex_unlock(&audio->shared.lock);
    return NULL;
}

static void *run_streamer(void *context) {
    Audio *audio = context;
    thread_raise_priority();
    while (!audio->closing) {
        stream_step(audio->stream);
        clock_sleep(NAP);
    }
    stream_destroy(audio->stream);
    return end_thread(audio);
}

/* Files are read on a thread of their own, so that a slow disk cannot starve the device. */
static void *run_loader(void *context) {
    Audio *audio = context;
    while (!audio->closing) {
        playlist_load(audio->playlist);
        bool busy = playlist_vet(audio->playlist);
        mutex_lock(&audio->shared.lock);
        if (!busy && !audio->closing) {
            condition_wait_seconds(&audio->changed, &audio->shared.lock, 1);
        }
        mutex_unlock(&audio->shared.lock);
    }
    return end_thread(audio);
}

void audio_configure(void) {
    char *path = path_shipped("openal/alsoft.conf");
    setenv("ALSOFT_CONF", path, 0);
    free(path);
    setenv("ALSOFT_LOGLEVEL", "0", 0);
}

Audio *audio_open(void) {
    Audio *audio = memory_new(1, sizeof *audio);
    condition_create(&audio->changed);
    mutex_create(&audio->shared.lock);
    audio->shared.music = audio->shared.effects = 1;
    audio->shared.clock = (BeatClock){0, clock_seconds()};
    audio->playlist =
        playlist_create((PlaylistSetup){.turn = (unsigned)clock_calendar_seconds() % 65536,
                                        .report = add_notice,
                                        .context = audio});
    audio->stream = stream_create(&audio->shared, audio->playlist);
    audio->loading = thread_start(&audio->loader, run_loader, audio);
    audio->streaming = thread_start(&audio->streamer, run_streamer, audio);
    return audio;
}

void audio_serve(Audio *audio) {
    if (!audio->streaming) {
        stream_step(audio->stream);
    }
    if (!audio->loading) {
        playlist_load(audio->playlist);
        playlist_vet(audio->playlist);
    }
}

void audio_find_music(Audio *audio) {
    if (!audio->loading) {
        playlist_find_new(audio->playlist);
    }
}

/* False if they are stuck. */
static bool stop_threads(Audio *audio) {
    int started = audio->streaming + audio->loading;
    double deadline = clock_seconds() + PATIENCE;
    mutex_lock(&audio->shared.lock);
    audio->closing = true;
    condition_signal(&audio->changed);
    while (audio->ended < started && clock_seconds() < deadline) {
        condition_wait_seconds(&audio->changed, &audio->shared.lock, deadline - clock_seconds());
    }
    bool ended = audio->ended == started;
    mutex_unlock(&audio->shared.lock);
    void (*let_go)(Thread) = ended ? thread_join : thread_abandon;
    if (audio->streaming) {
        let_go(audio->streamer);
    }
    if (audio->loading) {
        let_go(audio->loader);
    }
    return ended;
}

void audio_close(Audio *audio) {
    /* A stuck thread may yet wake, so it keeps all that it uses. */
    if (!audio || !stop_threads(audio)) {
        return;
    }
    if (!audio->streaming) {
        stream_destroy(audio->stream);
    }
    playlist_destroy(audio->playlist);
    condition_destroy(&audio->changed);
    mutex_destroy(&audio->shared.lock);
    free(audio);
}

/* The ear hears a slider's square as even steps. */
static float slider_gain(float volume) {
    float share = fminf(fmaxf(volume, 0), 1);
    return share * share;
}

void audio_set_volumes(Audio *audio, float music, float effects) {
    mutex_lock(&audio->shared.lock);
    audio->shared.music = slider_gain(music);
    audio->shared.effects = slider_gain(effects);
    mutex_unlock(&audio->shared.lock);
}

void audio_set_latency(Audio *audio, int milliseconds) {
    audio->latency =
        clamp_i32(milliseconds, AUDIO_LATENCY_MIN, AUDIO_LATENCY_MAX) * (FRAMES_PER_SECOND / 1000);
}

void audio_skip(Audio *audio, double beats) {
    mutex_lock(&audio->shared.lock);
    audio->shared.skip += (int)(beats * FRAMES_PER_BEAT);
    mutex_unlock(&audio->shared.lock);
}

double audio_beat(Audio *audio) {
    mutex_lock(&audio->shared.lock);
    double frame = beat_clock_read(&audio->shared.clock, clock_seconds());
    mutex_unlock(&audio->shared.lock);
    audio->beat = fmax(audio->beat, (frame - audio->latency) / FRAMES_PER_BEAT);
    return audio->beat;
}

double audio_hear(Audio *audio, const Sim *sim, Listener listener) {
    mutex_lock(&audio->shared.lock);
    event_summary_add(&audio->shared.summary, sim, listener);
    audio->shared.summary.terrain.heard = (int64_t)(audio->beat * FRAMES_PER_BEAT);
    int64_t frame = audio->shared.open_sixteenth;
    mutex_unlock(&audio->shared.lock);
    return fmax((double)frame / FRAMES_PER_BEAT, audio->beat);
}

void audio_cue(Audio *audio, Cue cue, float pan) {
    bool at_once = cue == CUE_FOCUS || cue == CUE_CONFIRM || cue == CUE_BACK;
    mutex_lock(&audio->shared.lock);
    (at_once ? audio->shared.cues : audio->shared.summary.cues)[cue] =
        (Mark){.gain = 1, .pan = pan * 0.7f};
    mutex_unlock(&audio->shared.lock);
}

bool audio_take_notice(Audio *audio, Error *notice) {
    mutex_lock(&audio->shared.lock);
    bool any = audio->notice_count > 0;
    if (any) {
        *notice = audio->notices[0];
        memmove(audio->notices, audio->notices + 1, --audio->notice_count * sizeof(Error));
    }
    mutex_unlock(&audio->shared.lock);
    return any;
}
