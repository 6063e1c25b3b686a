#include "platform/sound_device.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/openal.h"

/* Twice the longest queue, since played buffers stay in it until the next poll. */
enum { BUFFERS = 2 * SOUND_DEVICE_MOST_WAITING / SOUND_DEVICE_BLOCK + 8, SILENT_BLOCKS = 6 };

struct SoundDevice {
    Openal openal;
    ALCdevice *device;
    ALCcontext *context;
    ALuint source;
    /* A ring: `queued` buffers from `oldest` on are with the source, and hold `frames` in all. */
    ALuint buffers[BUFFERS];
    int sizes[BUFFERS];
    int oldest, queued, frames;
};

SoundDevice *sound_device_open(void) {
    SoundDevice *output = memory_new(1, sizeof *output);
    if (!openal_load(&output->openal)) {
        free(output);
        return NULL;
    }
    /* The mix is finished. HRTF, which comes on by itself for headphones, would blur it, and
     * OpenAL's limiter would delay it. Direct channels stay off: a mono device would be silent. */
    const ALCint wishes[] = {ALC_FREQUENCY,
                             FRAMES_PER_SECOND,
                             ALC_HRTF_SOFT,
                             ALC_FALSE,
                             ALC_OUTPUT_LIMITER_SOFT,
                             ALC_FALSE,
                             0};
    output->device = output->openal.alcOpenDevice(NULL);
    output->context =
        output->device ? output->openal.alcCreateContext(output->device, wishes) : NULL;
    if (output->context && output->openal.alcMakeContextCurrent(output->context)) {
        output->openal.alGenSources(1, &output->source);
        output->openal.alGenBuffers(BUFFERS, output->buffers);

        if (output->openal.alGetError() == AL_NO_ERROR) {
            return output;
        }
    }
    sound_device_close(output);
    return NULL;
}

void sound_device_close(SoundDevice *output) {
    if (!output) {
        return;
    }
    if (output->context) {
        output->openal.alDeleteSources(1, &output->source);
        output->openal.alDeleteBuffers(BUFFERS, output->buffers);
        output->openal.alcMakeContextCurrent(NULL);
        output->openal.alcDestroyContext(output->context);
    }
    if (output->device) {
        output->openal.alcCloseDevice(output->device);
    }
    openal_library_unload(output->openal.library);
    free(output);
}

double sound_device_retry_seconds(void) {
    return 1;
}

int sound_device_period(const SoundDevice *output) {
    ALCint refresh = 0;
    output->openal.alcGetIntegerv(output->device, ALC_REFRESH, 1, &refresh);
    return refresh > 0 ? FRAMES_PER_SECOND / refresh : 0;
}

static int64_t frames_in(int64_t nanoseconds) {
    return (nanoseconds * (FRAMES_PER_SECOND / 1000) + 500000) / 1000000;
}

SoundDeviceReport sound_device_poll(SoundDevice *output) {
    ALCint connected = ALC_TRUE;
    output->openal.alcGetIntegerv(output->device, ALC_CONNECTED, 1, &connected);
    ALint played = 0;
    output->openal.alGetSourcei(output->source, AL_BUFFERS_PROCESSED, &played);
    for (; played > 0; played--) {
        ALuint buffer = 0;
        output->openal.alSourceUnqueueBuffers(output->source, 1, &buffer);
        output->frames -= output->sizes[output->oldest];
        output->oldest = (output->oldest + 1) % BUFFERS;
        output->queued--;
    }
    /* The state is read last: a source that has just stopped reports a false place. */
    ALint64SOFT place[2] = {0};
    ALint state = AL_STOPPED;
    output->openal.alGetSourcei64vSOFT(output->source, AL_SAMPLE_OFFSET_LATENCY_SOFT, place);
    output->openal.alGetSourcei(output->source, AL_SOURCE_STATE, &state);
    SoundDeviceState going = state == AL_PLAYING ? SOUND_DEVICE_PLAYING : SOUND_DEVICE_DRY;
    return (SoundDeviceReport){.state = connected ? going : SOUND_DEVICE_LOST,
                               .waiting = output->frames - (int)(place[0] >> 32),
                               .latency = (int)frames_in(place[1])};
}

int64_t sound_device_start(SoundDevice *output) {
    static const Stereo SILENCE[SOUND_DEVICE_BLOCK];
    /* A stopped source would play its stale buffers again. */
    output->openal.alSourcei(output->source, AL_BUFFER, AL_NONE);
    output->queued = output->frames = 0;
    for (int i = 0; i < SILENT_BLOCKS; i++) {
        sound_device_write(output, SILENCE, SOUND_DEVICE_BLOCK);
    }
    output->openal.alSourcePlay(output->source);
    ALint64SOFT place[2] = {0};
    output->openal.alGetSourcei64vSOFT(output->source, AL_SAMPLE_OFFSET_CLOCK_SOFT, place);
    return frames_in(place[1]) - (place[0] >> 32) + output->frames;
}

void sound_device_write(SoundDevice *output, const Stereo *sound, int count) {
    assert(count <= SOUND_DEVICE_BLOCK && output->queued < BUFFERS);
    int slot = (output->oldest + output->queued++) % BUFFERS;
    output->sizes[slot] = count;
    output->frames += count;
    output->openal.alBufferData(output->buffers[slot], AL_FORMAT_STEREO_FLOAT32, sound,
                                count * (ALsizei)sizeof *sound, FRAMES_PER_SECOND);
    output->openal.alSourceQueueBuffers(output->source, 1, &output->buffers[slot]);
}
