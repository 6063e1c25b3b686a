#include "audio/music/key_finder.h"

#include <math.h>
#include <string.h>

enum { THINNING = 8, LOWEST_PITCH = 36 };

/* How much each semitone above the tonic speaks for a major key and for a minor one. */
static const double PROFILES[2][12] = {{5, -2, 2, -2, 3.5, 1.5, -2, 4.5, -2, 2, -1, 1.5},
                                       {5, -2, 1.5, 3.5, -2, 2, -2, 4.5, 1.5, -1, 2, -2}};

/* Measures the window at each pitch, with a Goertzel filter. */
static void weigh_window(KeyFinder *finder) {
    float tuning[KEY_FINDER_PITCHES];
    float last[KEY_FINDER_PITCHES] = {0};
    float before[KEY_FINDER_PITCHES] = {0};
    for (int p = 0; p < KEY_FINDER_PITCHES; p++) {
        double hertz = pitch_hertz(LOWEST_PITCH + p);
        tuning[p] = (float)(2 * cos(2 * M_PI * hertz * THINNING / FRAMES_PER_SECOND));
    }
    for (int i = 0; i < KEY_FINDER_WINDOW; i++) {
        float sample = finder->window[i] * (float)(i * (KEY_FINDER_WINDOW - i));
        for (int p = 0; p < KEY_FINDER_PITCHES; p++) {
            float next = sample + tuning[p] * last[p] - before[p];
            before[p] = last[p];
            last[p] = next;
        }
    }
    for (int p = 0; p < KEY_FINDER_PITCHES; p++) {
        double a = last[p];
        double b = before[p];
        finder->notes[p % 12] += sqrt(fmax(a * a + b * b - tuning[p] * a * b, 0));
    }
}

void key_finder_hear(KeyFinder *finder, const Stereo *sound, int count) {
    for (int i = 0; i < count; i++) {
        finder->window[finder->heard / THINNING] += sound[i].left + sound[i].right;
        if (++finder->heard == KEY_FINDER_WINDOW * THINNING) {
            weigh_window(finder);
            memset(finder->window, 0, sizeof finder->window);
            finder->heard = 0;
        }
    }
}

Key key_finder_guess(const KeyFinder *finder) {
    Key best = {0};
    double most = 0;
    for (int minor = 0; minor < 2; minor++) {
        for (int tonic = 0; tonic < 12; tonic++) {
            double sum = 0;
            for (int note = 0; note < 12; note++) {
                sum += PROFILES[minor][note] * finder->notes[(tonic + note) % 12];
            }
            if (sum > most) {
                most = sum;
                best = (Key){tonic, minor};
            }
        }
    }
    return best;
}
