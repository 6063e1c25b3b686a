#include "audio/music/downmix.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"

/* By the number of channels: Left and Right in front, left and right around, Centre, and the
 * subwoofer or a speaker behind. Where no order is defined, all are in the middle. */
static const char *const LAYOUTS[] = {"",      "",       "LR",      "LCR",     "LRlr",
                                      "LCRlr", "LCRlrs", "LCRlrss", "LCRlrlrs"};

static Stereo channel_gains(int channel, int channel_count) {
    const float half_power = sqrtf(0.5f);
    const char *layout = channel_count < COUNT_OF(LAYOUTS) ? LAYOUTS[channel_count] : "";
    float share = 1 / sqrtf((float)channel_count);
    switch (layout[0] ? layout[channel] : 0) {
    case 'L':
        return (Stereo){1, 0};
    case 'R':
        return (Stereo){0, 1};
    case 'l':
        return (Stereo){half_power, 0};
    case 'r':
        return (Stereo){0, half_power};
    case 'C':
        return (Stereo){half_power, half_power};
    case 's':
        return (Stereo){0.5f, 0.5f};
    default:
        return (Stereo){share, share};
    }
}

/* A loud file goes a little past 1, and a broken one may give anything. */
static float tame(float sample) {
    return fabsf(sample) < 4 ? sample : 0;
}

void downmix(float *const *channels, int channel_count, Stereo *out, int count) {
    memset(out, 0, count * sizeof *out);
    for (int channel = 0; channel < channel_count; channel++) {
        Stereo gains = channel_gains(channel, channel_count);
        for (int i = 0; i < count; i++) {
            float sample = tame(channels[channel][i]);
            out[i].left += sample * gains.left;
            out[i].right += sample * gains.right;
        }
    }
}
