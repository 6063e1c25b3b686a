/* The real audio thread on a PulseAudio server of the test's own, which starts late, hangs and
 * dies. There is no card. Each game is a process, so that it is also seen to exit. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/audio.h"
#include "audio/sounds.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "support/check.h"

/* Seconds. PulseAudio's own calls give up after 30, which must not rescue a game. */
enum { PATIENCE = 25 };

static pid_t server;

static void set_path(const char *variable, const char *prefix, const char *name) {
    char *value = text_format("%s%s", prefix, scratch_path(name));
    setenv(variable, value, 1);
    free(value);
}

static int configure(void **state) {
    (void)state;
    text_write(scratch_path("alsa.conf"), "# no card\n");
    set_path("ALSA_CONFIG_PATH", "", "alsa.conf");
    set_path("PULSE_SERVER", "unix:", "socket");
    set_path("PULSE_RUNTIME_PATH", "", "pulse");
    set_path("PULSE_STATE_PATH", "", "pulse");
    set_path("PULSE_COOKIE", "", "cookie");
    set_path("HOME", "", "");
    unsetenv("ALSOFT_CONF");
    unsetenv("ALSOFT_LOGLEVEL");
    return setenv("ALSOFT_DRIVERS", "pulse,alsa", 1);
}

static void start_server(void) {
    char *socket = text_format("-Lmodule-native-protocol-unix auth-anonymous=1 socket=%s",
                               scratch_path("socket"));
    char *monitor =
        text_format("-Lmodule-simple-protocol-unix playback=0 record=1 source=null.monitor "
                    "format=s16ne rate=48000 channels=1 socket=%s",
                    scratch_path("monitor"));
    remove(scratch_path("socket"));
    remove(scratch_path("monitor"));
    server = fork();
    if (server == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execlp("pulseaudio", "pulseaudio", "-n", "--use-pid-file=no", "--exit-idle-time=-1",
               "--disable-shm", "--log-target=null", "-Lmodule-null-sink norewinds=1", socket,
               monitor, (char *)NULL);
        _exit(1);
    }
    free(socket);
    free(monitor);
    while (access(scratch_path("monitor"), F_OK) != 0) {
        clock_sleep(0.01);
    }
}

static void require(bool truth, const char *what) {
    if (!truth) {
        fprintf(stderr, "not so: %s\n", what);
        _exit(1);
    }
}

static void play_in_silence(Audio *audio, double beats) {
    double began = clock_seconds(), first = audio_beat(audio);
    while (audio_beat(audio) < first + beats) {
        clock_sleep(0.005);
        double passed = clock_seconds() - began;
        require(passed - (audio_beat(audio) - first) / 2 < 0.5, "the clock runs on");
    }
}

/* Listens to the server until it has played a beat of sound, which is more than any queue held. */
static void hear_a_beat(Audio *audio) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", scratch_path("monitor"));
    int monitor = socket(AF_UNIX, SOCK_STREAM, 0);
    while (connect(monitor, (struct sockaddr *)&address, sizeof address) != 0) {
        clock_sleep(0.01);
    }
    int16_t samples[1024];
    for (int heard = 0; heard < FRAMES_PER_BEAT;) {
        audio_cue(audio, CUE_CONFIRM, 0);
        require(recv(monitor, samples, sizeof samples, MSG_WAITALL) == sizeof samples,
                "the server plays");
        for (int i = 0; i < COUNT_OF(samples); i++) {
            heard += samples[i] != 0;
        }
    }
    close(monitor);
}

/* Sound is back once it is heard, and notes are promised for a moment just ahead of the clock. */
static void play_aloud(Audio *audio) {
    hear_a_beat(audio);
    for (double ahead = 0; ahead <= 0 || ahead > 1; clock_sleep(0.005)) {
        double beat = audio_beat(audio);
        ahead = audio_hear(audio, &(Sim){.swarm = 1}, (Listener){0}) - beat;
    }
}

/* All that the game may print is that there is no device. */
static void run_game(Audio *(*story)(void)) {
    fflush(NULL);
    pid_t game = fork();
    if (game == 0) {
        alarm(PATIENCE);
        require(freopen(scratch_path("said"), "w", stderr), "the log opens");
        setbuf(stderr, NULL);
        audio_configure();
        audio_close(story());
        exit(0);
    }
    int status = -1;
    waitpid(game, &status, 0);
    Error error;
    size_t size = 0;
    char *said = file_read(scratch_path("said"), 1 << 20, &size, &error);
    assert_non_null(said);
    const char *rest =
        strncmp(said, "starbeat: there is no sound", 27) ? said : strchr(said, '\n') + 1;
    assert_string_equal(rest, "");
    assert_int_equal(status, 0);
    free(said);
}

static Audio *start_late_then_die_and_return(void) {
    Audio *audio = audio_open();
    play_in_silence(audio, 3);
    start_server();
    play_aloud(audio);
    kill(server, SIGKILL);
    play_in_silence(audio, 2);
    start_server();
    play_aloud(audio);
    kill(server, SIGSTOP);
    return audio;
}

static Audio *hang_at_opening(void) {
    start_server();
    kill(server, SIGSTOP);
    Audio *audio = audio_open();
    play_in_silence(audio, 2);
    return audio;
}

static Audio *hang_and_wake_at_each_stage(void) {
    Audio *audio = hang_at_opening();
    kill(server, SIGCONT);
    play_aloud(audio);
    /* The second hang is long enough for the game to try to close the device. */
    for (int beats = 2; beats <= 6; beats += 4) {
        kill(server, SIGSTOP);
        play_in_silence(audio, beats);
        kill(server, SIGCONT);
        play_aloud(audio);
    }
    return audio;
}

static Audio *hang_at_closing(void) {
    start_server();
    Audio *audio = audio_open();
    play_aloud(audio);
    kill(server, SIGSTOP);
    play_in_silence(audio, 6);
    return audio;
}

static void a_late_server_is_found_and_a_new_one_after_it(void **state) {
    (void)state;
    run_game(start_late_then_die_and_return);
}

static void sound_returns_after_a_hang(void **state) {
    (void)state;
    run_game(hang_and_wake_at_each_stage);
}

static void the_game_quits_during_a_hang(void **state) {
    (void)state;
    run_game(hang_at_opening);
    run_game(hang_at_closing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_server_is_found_and_a_new_one_after_it),
        cmocka_unit_test(sound_returns_after_a_hang),
        cmocka_unit_test(the_game_quits_during_a_hang),
    };
    return cmocka_run_group_tests(tests, configure, NULL);
}
