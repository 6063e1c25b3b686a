#include "audio/synth/mark.h"

#include <math.h>

static const float WIDEST_PAN = 0.85f;
static const float DISTANT_GAIN = 0.3f;

Mark mark_locate(Listener listener, Point at) {
    float x = ((float)at.x - (float)listener.centre.x) / (float)listener.half_width;
    float y = ((float)at.y - (float)listener.centre.y) / (float)listener.half_width;
    float gain = fmaxf(1 / fmaxf(fmaxf(fabsf(x), fabsf(y)), 1), 0.4f);
    return (Mark){.gain = listener.distant ? gain * DISTANT_GAIN : gain,
                  .pan = WIDEST_PAN * fminf(fmaxf(x, -1), 1)};
}

void mark_keep_louder(Mark *kept, Mark other) {
    if (other.gain > kept->gain) {
        *kept = other;
    }
}
