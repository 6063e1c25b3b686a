#include "audio/audio.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "audio/stream.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/paths.h"

enum { MOST_NOTICES = 8 };

struct Audio {
    Desk desk;
    Playlist *playlist;
    pthread_t streamer, loader;
    bool streaming, loading;

    /* Under the desk's lock. */
    pthread_cond_t closed;
    Error notices[MOST_NOTICES];
    int notice_count;

    /* The game's own. */
    int latency; /* in frames */
    double beat;
};

static void add_notice(void *context, const Error *notice) {
    Audio *audio = context;
    error_print(notice);
    pthread_mutex_lock(&audio->desk.lock);
    if (audio->notice_count < MOST_NOTICES) {
        audio->notices[audio->notice_count++] = *notice;
    }
    pthread_mutex_unlock(&audio->desk.lock);
}

static void *run_streamer(void *context) {
    Audio *audio = context;
    stream_run(&audio->desk, audio->playlist);
    return NULL;
}

/* Files are read on a thread of their own, so that a slow disk cannot starve the device. */
static void *run_loader(void *context) {
    Audio *audio = context;
    for (bool closing = false; !closing;) {
        playlist_load(audio->playlist);
        bool busy = playlist_vet(audio->playlist);
        struct timespec until;
        clock_gettime(CLOCK_MONOTONIC, &until);
        until.tv_sec++;
        pthread_mutex_lock(&audio->desk.lock);
        if (!busy && !audio->desk.closing) {
            pthread_cond_timedwait(&audio->closed, &audio->desk.lock, &until);
        }
        closing = audio->desk.closing;
        pthread_mutex_unlock(&audio->desk.lock);
    }
    return NULL;
}

void audio_configure(void) {
    char *path = path_shipped("openal/alsoft.conf");
    setenv("ALSOFT_CONF", path, 0);
    free(path);
}

Audio *audio_open(void) {
    Audio *audio = memory_new(1, sizeof *audio);
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&audio->closed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&audio->desk.lock, NULL);
    audio->desk.music = audio->desk.effects = 1;
    audio->desk.clock = (BeatClock){0, clock_seconds(), INFINITY};
    audio->playlist = playlist_create((PlaylistSetup){
        .turn = (unsigned)time(NULL) % 65536, .report = add_notice, .context = audio});
    audio->loading = pthread_create(&audio->loader, NULL, run_loader, audio) == 0;
    audio->streaming = pthread_create(&audio->streamer, NULL, run_streamer, audio) == 0;
    if (!audio->loading || !audio->streaming) {
        Error error;
        error_set(&error, NULL, 0, "there is no music: the system would not start a thread for it");
        add_notice(audio, &error);
    }
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio) {
        return;
    }
    pthread_mutex_lock(&audio->desk.lock);
    audio->desk.closing = true;
    pthread_cond_signal(&audio->closed);
    pthread_mutex_unlock(&audio->desk.lock);
    if (audio->streaming) {
        pthread_join(audio->streamer, NULL);
    }
    if (audio->loading) {
        pthread_join(audio->loader, NULL);
    }
    playlist_destroy(audio->playlist);
    pthread_cond_destroy(&audio->closed);
    pthread_mutex_destroy(&audio->desk.lock);
    free(audio);
}

/* The ear hears a slider's square as even steps. */
static float slider_gain(float volume) {
    float share = fminf(fmaxf(volume, 0), 1);
    return share * share;
}

void audio_set_volumes(Audio *audio, float music, float effects) {
    pthread_mutex_lock(&audio->desk.lock);
    audio->desk.music = slider_gain(music);
    audio->desk.effects = slider_gain(effects);
    pthread_mutex_unlock(&audio->desk.lock);
}

void audio_set_latency(Audio *audio, int milliseconds) {
    audio->latency =
        clamp_i32(milliseconds, AUDIO_LATENCY_MIN, AUDIO_LATENCY_MAX) * (FRAMES_PER_SECOND / 1000);
}

double audio_beat(Audio *audio) {
    pthread_mutex_lock(&audio->desk.lock);
    double frame = beat_clock_read(&audio->desk.clock, clock_seconds());
    pthread_mutex_unlock(&audio->desk.lock);
    audio->beat = fmax(audio->beat, (frame - audio->latency) / FRAMES_PER_BEAT);
    return audio->beat;
}

double audio_hear(Audio *audio, const Sim *sim, Listener listener) {
    pthread_mutex_lock(&audio->desk.lock);
    tally_add(&audio->desk.tally, sim, listener);
    int64_t frame = audio->desk.open_sixteenth;
    pthread_mutex_unlock(&audio->desk.lock);
    return fmax((double)frame / FRAMES_PER_BEAT, audio->beat);
}

void audio_cue(Audio *audio, Cue cue, float pan) {
    bool at_once = cue == CUE_FOCUS || cue == CUE_CONFIRM || cue == CUE_BACK;
    pthread_mutex_lock(&audio->desk.lock);
    (at_once ? audio->desk.cues : audio->desk.tally.cues)[cue] =
        (Mark){.gain = 1, .pan = pan * 0.7f};
    pthread_mutex_unlock(&audio->desk.lock);
}

bool audio_take_notice(Audio *audio, Error *notice) {
    pthread_mutex_lock(&audio->desk.lock);
    bool any = audio->notice_count > 0;
    if (any) {
        *notice = audio->notices[0];
        memmove(audio->notices, audio->notices + 1, --audio->notice_count * sizeof(Error));
    }
    pthread_mutex_unlock(&audio->desk.lock);
    return any;
}

bool audio_has_device(Audio *audio) {
    pthread_mutex_lock(&audio->desk.lock);
    bool has_device = audio->desk.has_device;
    pthread_mutex_unlock(&audio->desk.lock);
    return has_device;
}
