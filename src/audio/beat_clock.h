/* A smooth reading of which frame of the stream is being heard. A device tells its place in coarse,
 * jittery steps, so the clock runs on the monotonic timer and is only steered by the device. Times
 * are in seconds. */
#pragma once

typedef struct BeatClock {
    double frame, time; /* this frame was heard at this time */
} BeatClock;

/* The frame heard at `time`. */
double beat_clock_read(const BeatClock *clock, double time);

/* Draws the clock toward the frame that a device reports, or sets it if it is far out. */
void beat_clock_steer(BeatClock *clock, double time, double reported);
