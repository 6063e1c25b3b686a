/* The sound device: one OpenAL source that plays a queue of blocks. */
#pragma once

#include "audio/tempo.h"

enum { OUTPUT_BLOCK = 500, OUTPUT_MOST_WAITING = 12000 };

typedef enum OutputState {
    OUTPUT_PLAYING,
    OUTPUT_DRY,  /* not begun, or it ran out of sound: call output_start() */
    OUTPUT_LOST, /* unplugged: close it */
} OutputState;

typedef struct OutputReport {
    OutputState state;
    int waiting; /* frames written that the device has not taken yet */
    int latency; /* frames from its taking one to that being heard */
} OutputReport;

typedef struct Output Output;

/* The default device, or NULL if there is none. Only one may be open at a time. */
Output *output_open(void);
void output_close(Output *output);

/* The frames that the device takes at a time. */
int output_period(const Output *output);

/* A digest of the devices that are plugged in. It is cheap and quiet, which a failed opening is
 * not. */
uint64_t output_roster(void);

OutputReport output_poll(Output *output);

/* Starts playing a short silence. Returns the moment, in frames of the device's own clock, at which
 * the next frame written will follow it. */
int64_t output_start(Output *output);

/* Queues up to OUTPUT_BLOCK frames, while fewer than OUTPUT_MOST_WAITING are waiting. */
void output_write(Output *output, const Stereo *sound, int count);
