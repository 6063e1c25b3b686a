/* Unusual devices, on OpenAL's wave backend. OpenAL reads its configuration once, so each is tried
 * in a process of its own. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/audio.h"
#include "audio/sounds.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/sound_device.h"
#include "support/check.h"

/* Plays a steady level to its end, and exits with the device's period in blocks. */
static void play_level(void) {
    Stereo sound[SOUND_DEVICE_BLOCK];
    for (int i = 0; i < SOUND_DEVICE_BLOCK; i++) {
        sound[i] = (Stereo){0.5f, 0.5f};
    }
    SoundDevice *output = sound_device_open();
    for (int tries = 0; tries < 3; tries++) {
        sound_device_start(output);
        for (int i = 0; i < 10; i++) {
            sound_device_write(output, sound, SOUND_DEVICE_BLOCK);
        }
        while (sound_device_poll(output).state == SOUND_DEVICE_PLAYING) {
            clock_sleep(0.005);
        }
    }
    int blocks = sound_device_period(output) / SOUND_DEVICE_BLOCK;
    sound_device_close(output);
    _exit(blocks);
}

static float loudest_captured(void) {
    Error error;
    size_t size = 0;
    char *bytes = file_read(scratch_path("out.wav"), 1 << 30, &size, &error);
    assert_non_null(bytes);
    float peak = 0, sample = 0;
    for (const char *at = (char *)memmem(bytes, size, "data", 4) + 8; at + 4 <= bytes + size;
         at += 4) {
        memcpy(&sample, at, sizeof sample);
        peak = fmaxf(peak, sample);
    }
    free(bytes);
    return peak;
}

/* Returns the period in blocks. */
static int play_on(const char *setting) {
    char *text = text_format("[general]\ndrivers=wave\nsample-type=float32\n%s\n[wave]\nfile=%s\n",
                             setting, scratch_path("out.wav"));
    text_write(scratch_path("alsoft.conf"), text);
    free(text);
    unsetenv("ALSOFT_DRIVERS");
    setenv("ALSOFT_CONF", scratch_path("alsoft.conf"), 1);
    pid_t child = fork();
    if (child == 0) {
        play_level();
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void every_layout_of_speakers_is_heard(void **state) {
    (void)state;
    static const char *const layouts[] = {"channels=mono", "channels=stereo", "channels=quad",
                                          "channels=surround51"};
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        play_on(layouts[i]);
        assert_in_range(loudest_captured() * 100, 25, 100);
    }
}

static void a_long_period_is_known(void **state) {
    (void)state;
    /* OpenAL tells it as a whole number of periods a second. */
    assert_in_range(play_on("period_size=4096") * SOUND_DEVICE_BLOCK, 4000, 5000);
}

static void the_stream_may_follow_the_default_device_unless_told_otherwise(void **state) {
    (void)state;
    setenv("ALSOFT_CONF", "mine", 1);
    audio_configure();
    assert_string_equal(getenv("ALSOFT_CONF"), "mine");
    unsetenv("ALSOFT_CONF");
    audio_configure();
    Error error;
    size_t size = 0;
    char *text = file_read(getenv("ALSOFT_CONF"), 4096, &size, &error);
    assert_true(text && strstr(text, "[pulse]\nallow-moves = true"));
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_of_speakers_is_heard),
        cmocka_unit_test(a_long_period_is_known),
        cmocka_unit_test(the_stream_may_follow_the_default_device_unless_told_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
