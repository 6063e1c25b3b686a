/* The sound device: one source that plays a queue of blocks. Any of these calls may
 * block for as long as a sound server hangs. */
#pragma once

#include <stdint.h>

#include "base/stereo.h"

enum { SOUND_DEVICE_BLOCK = 500, SOUND_DEVICE_MOST_WAITING = 12000 };

typedef enum SoundDeviceState {
    SOUND_DEVICE_PLAYING,
    SOUND_DEVICE_DRY,  /* not begun, or it ran out of sound: call sound_device_start() */
    SOUND_DEVICE_LOST, /* unplugged: close it */
} SoundDeviceState;

typedef struct SoundDeviceReport {
    SoundDeviceState state;
    int waiting; /* frames written that the device has not taken yet */
    int latency; /* frames from its taking one to that being heard */
} SoundDeviceReport;

typedef struct SoundDevice SoundDevice;

/* The default device, or NULL if there is none. Only one may be open at a time. */
SoundDevice *sound_device_open(void);
void sound_device_close(SoundDevice *output);

/* Seconds to leave between two tries at opening one. */
double sound_device_retry_seconds(void);

/* The frames that the device takes at a time. */
int sound_device_period(const SoundDevice *output);

SoundDeviceReport sound_device_poll(SoundDevice *output);

/* Starts playing a short silence. Returns the moment, in frames of the device's own clock, at which
 * the next frame written will follow it. */
int64_t sound_device_start(SoundDevice *output);

/* Queues up to SOUND_DEVICE_BLOCK frames, while fewer than SOUND_DEVICE_MOST_WAITING are waiting.
 */
void sound_device_write(SoundDevice *output, const Stereo *sound, int count);
