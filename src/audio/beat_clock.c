#include "audio/beat_clock.h"

#include <math.h>

#include "audio/tempo.h"

/* Seconds over which an error is worked off: long enough to average the device's steps. */
static const double SETTLING = 0.4;

/* An error of more frames than this is no jitter: the stream has started anew. */
static const double FAR_OUT = 0.06 * FRAMES_PER_SECOND;

double beat_clock_read(const BeatClock *clock, double time) {
    return clock->frame + (time - clock->time) * FRAMES_PER_SECOND;
}

void beat_clock_steer(BeatClock *clock, double time, double reported) {
    double frame = beat_clock_read(clock, time);
    double error = reported - frame;
    double share = fabs(error) > FAR_OUT ? 1 : fmin((time - clock->time) / SETTLING, 1);
    *clock = (BeatClock){frame + error * share, time};
}
