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
bool openal_load(Openal *openal);
