/* The functions of OpenAL that the game calls, from a library that is loaded for one device. */
#pragma once

#include <stdbool.h>

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include "platform/openal_library.h"

#define OPENAL_FUNCTIONS(X)                                                                        \
    X(alcOpenDevice)                                                                               \
    X(alcCloseDevice)                                                                              \
    X(alcCreateContext)                                                                            \
    X(alcDestroyContext)                                                                           \
    X(alcMakeContextCurrent)                                                                       \
    X(alcGetIntegerv)                                                                              \
    X(alGetError)                                                                                  \
    X(alGenSources)                                                                                \
    X(alDeleteSources)                                                                             \
    X(alGenBuffers)                                                                                \
    X(alDeleteBuffers)                                                                             \
    X(alBufferData)                                                                                \
    X(alSourcei)                                                                                   \
    X(alSourcePlay)                                                                                \
    X(alSourceQueueBuffers)                                                                        \
    X(alSourceUnqueueBuffers)                                                                      \
    X(alGetSourcei)                                                                                \
    X(alGetSourcei64vSOFT)

typedef struct Openal {
    OpenalLibrary *library;
#define FIELD_FOR(name) __typeof__(name) *(name);
    OPENAL_FUNCTIONS(FIELD_FOR)
#undef FIELD_FOR
} Openal;

/* False if OpenAL Soft is not installed. Otherwise unload `library` afterwards. */
static inline bool openal_load(Openal *openal) {
    openal->library = openal_library_load();
    if (!openal->library) {
        return false;
    }
    int missing = 0;
#define FIND(name)                                                                                 \
    openal->name = (__typeof__(name) *)openal_library_find(openal->library, #name);                \
    missing += !openal->name;
    OPENAL_FUNCTIONS(FIND)
#undef FIND
    if (missing) {
        openal_library_unload(openal->library);
    }
    return !missing;
}
