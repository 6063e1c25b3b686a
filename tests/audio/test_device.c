/* The real audio thread on OpenAL's wave backend, whose file stands in for a device: with its
 * folder missing there is none, and a write that fails is an unplugging. */
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "audio/audio.h"
#include "audio/sounds.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "support/check.h"

enum { PATIENCE = 60, BEAT_BYTES = FRAMES_PER_BEAT * sizeof(Stereo) };

static void make_folder(const char *path) {
    Error error;
    assert_true(folder_create(path, &error));
}

static int configure(void **state) {
    (void)state;
    char *text = text_format("[general]\ndrivers=wave\nsample-type=float32\n[wave]\nfile=%s\n",
                             scratch_path("card/out.wav"));
    text_write(scratch_path("alsoft.conf"), text);
    free(text);
    unsetenv("ALSOFT_DRIVERS");
    signal(SIGXFSZ, SIG_IGN);
    return setenv("ALSOFT_CONF", scratch_path("alsoft.conf"), 1);
}

/* Waits a moment. The clock must never step back. */
static void play_on(Audio *audio, double deadline) {
    double last = audio_beat(audio);
    clock_sleep(0.002);
    assert_true(audio_beat(audio) >= last && clock_seconds() < deadline);
}

static void play(Audio *audio, double beats) {
    double until = audio_beat(audio) + beats, deadline = clock_seconds() + PATIENCE;
    while (audio_beat(audio) < until) {
        play_on(audio, deadline);
    }
}

/* Plays until the device has taken so many bytes since it was last opened. */
static void play_until_captured(Audio *audio, off_t least, off_t most) {
    const char *path = scratch_path("card/out.wav");
    double deadline = clock_seconds() + PATIENCE;
    for (struct stat file; stat(path, &file) != 0 || file.st_size < least || file.st_size > most;) {
        play_on(audio, deadline);
    }
}

static void limit_files(rlim_t size) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* The first frame of the capture that is not silent. */
static int capture_start(void) {
    Error error;
    size_t size = 0;
    char *bytes = file_read(scratch_path("card/out.wav"), 1 << 30, &size, &error);
    assert_non_null(bytes);
    const char *data = (const char *)memmem(bytes, size, "data", 4) + 8;
    int count = (int)((size - (size_t)(data - bytes)) / sizeof(Stereo));
    int start = sound_start((const void *)data, count);
    free(bytes);
    assert_true(start < count);
    return start;
}

static void play_goes_on_with_no_device_and_sound_returns(void **state) {
    (void)state;
    Audio *audio = audio_open();
    double began = clock_seconds() - audio_beat(audio) / 2;
    play(audio, 1);
    assert_true(clock_seconds() - began > 0.49);

    make_folder(scratch_path("card"));
    play_until_captured(audio, BEAT_BYTES, INT32_MAX);
    limit_files(BEAT_BYTES / 2);
    play_until_captured(audio, 0, BEAT_BYTES / 2);
    double lost = audio_beat(audio);
    limit_files(RLIM_INFINITY);
    play_until_captured(audio, BEAT_BYTES, INT32_MAX);
    assert_true(audio_beat(audio) > lost);
    audio_close(audio);
    capture_start();
}

static void a_note_reaches_the_device_on_the_sixteenth_that_was_promised(void **state) {
    (void)state;
    Star star = {0};
    Event event = {.kind = EVENT_BUILD, .faction = 1};
    Sim sim = {.swarm = 1, .stars = &star, .star_count = 1, .events = &event, .event_count = 1};
    make_folder(scratch_path("card"));
    /* On a loaded machine a dropout may take the note's start with it, so there are a few tries. */
    for (int tries = 0; tries < 10; tries++) {
        file_delete(scratch_path("card/out.wav"));
        Audio *audio = audio_open();
        audio_set_volumes(audio, 0, 1);
        play_until_captured(audio, BEAT_BYTES, INT32_MAX);
        double due = audio_hear(audio, &sim, (Listener){0});
        play(audio, due - audio_beat(audio) + 0.5);
        audio_close(audio);
        if (remainder(capture_start() - due * FRAMES_PER_BEAT, FRAMES_PER_BEAT) == 0) {
            assert_true(remainder(due, 0.25) == 0);
            return;
        }
    }
    fail_msg("the note never started on the promised sample");
}

static void latency_holds_the_clock_back_and_bad_tracks_are_told(void **state) {
    (void)state;
    char *folder = path_user_data("music");
    char *track = text_format("%s/noise.ogg", folder);
    make_folder(folder);
    text_write(track, "not music");
    Audio *audio = audio_open();
    audio_set_latency(audio, 400);
    double began = clock_seconds();
    Error notice;
    bool told = false;
    while (!told || audio_beat(audio) == 0) {
        told = told || audio_take_notice(audio, &notice);
        audio_cue(audio, CUE_FOCUS, 0);
        audio_cue(audio, CUE_METRONOME, 0);
        clock_sleep(0.002);
        assert_true(clock_seconds() < began + PATIENCE);
    }
    assert_true(clock_seconds() - began > 0.3);
    assert_non_null(strstr(notice.text, "noise.ogg: this is not an Ogg file"));
    audio_close(audio);
    free(track);
    free(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_goes_on_with_no_device_and_sound_returns),
        cmocka_unit_test(a_note_reaches_the_device_on_the_sixteenth_that_was_promised),
        cmocka_unit_test(latency_holds_the_clock_back_and_bad_tracks_are_told),
    };
    return cmocka_run_group_tests(tests, configure, NULL);
}
