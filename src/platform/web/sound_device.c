/* Web Audio plays each block at the very frame that it is given. There is a device only while the
 * browser lets the page sound: from the first click or tap, and while it is in sight. */
#include "platform/sound_device.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/web/page.h"

/* The game mixes between its frames, so the device counts as taking a slow frame's worth at once.
 * A block must be handed over a little before its time. */
enum { PERIOD = 4000, SILENCE = 4000, NOTICE = 256 };

struct SoundDevice {
    int64_t next; /* the frame at which the next block plays */
};

SoundDevice *sound_device_open(void) {
    return page_js_sound_runs() ? memory_new(1, sizeof(SoundDevice)) : NULL;
}

void sound_device_close(SoundDevice *output) {
    free(output);
}

double sound_device_retry_seconds(void) {
    return 0;
}

int sound_device_period(const SoundDevice *output) {
    (void)output;
    return PERIOD;
}

SoundDeviceReport sound_device_poll(SoundDevice *output) {
    if (!page_js_sound_runs()) {
        return (SoundDeviceReport){.state = SOUND_DEVICE_LOST};
    }
    int64_t waiting = output->next - (int64_t)page_js_sound_frame();
    if (waiting < NOTICE) {
        return (SoundDeviceReport){.state = SOUND_DEVICE_DRY};
    }
    return (SoundDeviceReport){SOUND_DEVICE_PLAYING, (int)waiting, page_js_sound_latency()};
}

int64_t sound_device_start(SoundDevice *output) {
    output->next = (int64_t)page_js_sound_frame() + SILENCE;
    return output->next;
}

void sound_device_write(SoundDevice *output, const Stereo *sound, int count) {
    page_js_sound_play(&sound->left, count, (double)output->next);
    output->next += count;
}
