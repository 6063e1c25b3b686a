/* What turns an Ogg Vorbis file into sound at its own rate. A file is a chain of links, usually
 * one, and each link has a rate and channels of its own. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "audio/music/resampler.h"
#include "base/error.h"

typedef struct OggFacts {
    int channels;
    int rate;
    size_t size; /* in bytes, without any tag that was stuck on */
} OggFacts;

typedef struct OggLink {
    const uint8_t *bytes;
    OggFacts facts;
} OggLink;

typedef struct OggChain {
    OggLink *links; /* to be freed, even after an error */
    int count;
} OggChain;

typedef struct MusicCodec {
    /* Finds where the links lie. `name` is for the message. */
    bool (*split)(const uint8_t *bytes, size_t size, const char *name, OggChain *chain,
                  Error *error);
    /* Fills in the link's channels and rate. NULL if it cannot be decoded. */
    void *(*open)(OggLink *link);
    void (*close)(void *reader);
    SoundReader *read;
    /* Goes to about that share of the link. */
    bool (*seek)(void *reader, double share);
} MusicCodec;

/* stb_vorbis, which is small enough for every port. It trusts its input, and misreads some valid
 * files, so it is only for the tracks that the composer makes. */
extern const MusicCodec CODEC_STB;

/* libvorbisfile, for any file. */
extern const MusicCodec CODEC_VORBISFILE;
