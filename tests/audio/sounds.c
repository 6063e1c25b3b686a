#include "audio/sounds.h"

#include <complex.h>
#include <math.h>
#include <string.h>

#include "platform/file.h"
#include "support/check.h"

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
