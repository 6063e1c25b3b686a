#include "audio/sounds.h"

#include <complex.h>
#include <math.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/text.h"
#include "platform/file.h"
#include "support/check.h"

void program_run(char *const *words) {
    pid_t child = 0;
    int status = -1;
    assert_int_equal(posix_spawnp(&child, words[0], NULL, NULL, words, environ), 0);
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
}

void clicks_write(const char *path, Clicks clicks) {
    Bytes raw = {0};
    for (long i = 0; i < lround(clicks.seconds * clicks.rate); i++) {
        double off = remainder((double)i / clicks.rate - clicks.first_beat - 0.125, 0.5);
        double ping = cos(2 * M_PI * 2000 * off) * exp(-pow(off / 0.0004, 2));
        for (int channel = 0; channel < clicks.channels; channel++) {
            bytes_put_u16(&raw, (uint16_t)lround(32767 * clicks.gain * ping));
        }
    }
    char *source = text_copy(scratch_path("clicks.raw"));
    char *rate = text_format("-R%d", clicks.rate);
    char *channels = text_format("-C%d", clicks.channels);
    char *target = text_format("-o%s", path);
    Error error;
    assert_true(file_write(source, raw.data, raw.size, &error));
    char *words[] = {"oggenc", "-Qr", "-s1", "-q6", rate, channels, target, source, NULL};
    program_run(words);
    free(source);
    free(rate);
    free(channels);
    free(target);
    bytes_free(&raw);
}

void text_write(const char *path, const char *text) {
    Error error;
    assert_true(file_write(path, text, strlen(text), &error));
}

Stereo sound_level(const Stereo *sound, int count) {
    double left = 0;
    double right = 0;
    for (int i = 0; i < count; i++) {
        left += sound[i].left * sound[i].left;
        right += sound[i].right * sound[i].right;
    }
    return (Stereo){(float)sqrt(left / count), (float)sqrt(right / count)};
}

double sound_strength(const Stereo *sound, int count, double hertz) {
    double complex turn = cexp(2 * M_PI * I * hertz / FRAMES_PER_SECOND);
    double complex phase = 1;
    double complex sum = 0;
    for (int i = 0; i < count; i++) {
        double window = 6.0 * i * (count - i) / count / count;
        sum += phase * window * (double)(sound[i].left + sound[i].right);
        phase *= turn;
    }
    return cabs(sum) / count;
}

int sound_start(const Stereo *sound, int count) {
    int i = 0;
    while (i < count && fabsf(sound[i].left) + fabsf(sound[i].right) < 1e-10f) {
        i++;
    }
    return i;
}
