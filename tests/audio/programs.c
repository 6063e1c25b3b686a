/* The part of sounds.h that runs other programs. */
#include "audio/sounds.h"

#include <math.h>
#include <spawn.h>
#include <stdlib.h>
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
