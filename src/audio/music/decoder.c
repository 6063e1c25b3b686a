#include "audio/music/decoder.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/file.h"

enum { FILE_LIMIT = 256 << 20, PROBES = 48, PROBE_FRAMES = 4096 };

struct Decoder {
    const MusicCodec *codec;
    char *bytes;
    OggChain chain;
    size_t size; /* of all the links */
    int next;    /* the first link that has not been opened */
    void *reader;
    int rate;             /* of the links that are being read */
    Resampler *resampler; /* NULL at 48 kHz */
};

static void close_link(Decoder *decoder) {
    if (decoder->reader) {
        decoder->codec->close(decoder->reader);
        decoder->reader = NULL;
    }
}

/* Reads on from link to link while the rate stays the same, so that they join with no seam. */
static int read_native(void *source, Stereo *out, int count) {
    Decoder *decoder = source;
    for (int filled = 0;;) {
        if (decoder->reader) {
            filled += decoder->codec->read(decoder->reader, out + filled, count - filled);
        }
        if (filled == count || decoder->next == decoder->chain.count ||
            decoder->chain.links[decoder->next].facts.rate != decoder->rate) {
            return filled;
        }
        close_link(decoder);
        decoder->reader = decoder->codec->open(&decoder->chain.links[decoder->next++]);
    }
}

static void take_next_rate(Decoder *decoder) {
    close_link(decoder);
    resampler_destroy(decoder->resampler);
    decoder->rate = decoder->chain.links[decoder->next].facts.rate;
    decoder->resampler = decoder->rate == FRAMES_PER_SECOND
                             ? NULL
                             : resampler_create(decoder->rate, read_native, decoder);
}

static bool try_link(const MusicCodec *codec, OggLink *link, const char *path, Error *error) {
    void *reader = codec->open(link);
    if (!reader) {
        return error_set(error, path, 0,
                         "it holds no Vorbis sound, or has a bad header; convert it to Ogg Vorbis");
    }
    codec->close(reader);
    return (link->facts.rate > 0 && link->facts.rate <= RESAMPLER_HIGHEST_RATE) ||
           error_set(error, path, 0, "its sample rate is over %d kHz; resample it",
                     RESAMPLER_HIGHEST_RATE / 1000);
}

static bool start(Decoder *decoder, const char *path, Error *error) {
    size_t size = 0;
    decoder->bytes = file_read(path, FILE_LIMIT, &size, error);
    const uint8_t *bytes = (const uint8_t *)decoder->bytes;
    if (!bytes || !decoder->codec->split(bytes, size, path, &decoder->chain, error)) {
        return false;
    }
    for (int i = 0; i < decoder->chain.count; i++) {
        if (!try_link(decoder->codec, &decoder->chain.links[i], path, error)) {
            return false;
        }
        decoder->size += decoder->chain.links[i].facts.size;
    }
    take_next_rate(decoder);
    return true;
}

static Decoder *open_with(const MusicCodec *codec, const char *path, Error *error) {
    Decoder *decoder = memory_new(1, sizeof *decoder);
    decoder->codec = codec;
    if (!start(decoder, path, error)) {
        decoder_close(decoder);
        return NULL;
    }
    return decoder;
}

Decoder *decoder_open(const char *path, Error *error) {
    return open_with(&CODEC_VORBISFILE, path, error);
}

Decoder *decoder_open_shipped(const char *path, Error *error) {
    return open_with(&CODEC_STB, path, error);
}

void decoder_close(Decoder *decoder) {
    if (decoder) {
        close_link(decoder);
        resampler_destroy(decoder->resampler);
        free(decoder->chain.links);
        free(decoder->bytes);
        free(decoder);
    }
}

OggFacts decoder_facts(const Decoder *decoder) {
    OggFacts facts = decoder->chain.links[0].facts;
    facts.size = decoder->size;
    return facts;
}

/* Adds up the squares of some stretches of a link, and returns the frames in them. It has a reader
 * of its own, so that the one which plays still starts on its exact sample. */
static int probe_link(const MusicCodec *codec, OggLink *link, int probes, double *energy) {
    void *reader = probes > 0 ? codec->open(link) : NULL;
    if (!reader) {
        return 0;
    }
    int frames = 0;
    for (int i = 0; i < probes; i++) {
        /* Steps of the golden ratio cover the track evenly and never keep time with its beat. */
        bool found = codec->seek(reader, fmod(0.5 + i * 0.6180339887, 1));
        Stereo sound[PROBE_FRAMES];
        int got = found ? codec->read(reader, sound, PROBE_FRAMES) : 0;
        for (int f = 0; f < got; f++) {
            *energy += sound[f].left * sound[f].left + sound[f].right * sound[f].right;
        }
        frames += got;
    }
    codec->close(reader);
    return frames;
}

float decoder_loudness(Decoder *decoder) {
    double energy = 0;
    int frames = 0;
    int probed = 0;
    uint64_t passed = 0;
    for (int i = 0; i < decoder->chain.count; i++) {
        OggLink *link = &decoder->chain.links[i];
        passed += link->facts.size;
        int due = (int)(passed * PROBES / decoder->size);
        frames += probe_link(decoder->codec, link, due - probed, &energy);
        probed = due;
    }
    return frames ? (float)sqrt(energy / (2 * frames)) : 0;
}

int decoder_read(Decoder *decoder, Stereo *out, int count) {
    for (int filled = 0;; take_next_rate(decoder)) {
        filled += decoder->resampler
                      ? resampler_read(decoder->resampler, out + filled, count - filled)
                      : read_native(decoder, out + filled, count - filled);
        if (filled == count || decoder->next == decoder->chain.count) {
            return filled;
        }
    }
}
