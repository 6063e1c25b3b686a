#include "audio/music/decoder.h"

#include <math.h>
#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "audio/music/resampler.h"
#include "base/memory.h"
#include "platform/file.h"

enum { FILE_LIMIT = 256 << 20, PROBES = 48, PROBE_FRAMES = 4096 };

struct Decoder {
    char *bytes;
    OggFacts facts;
    stb_vorbis *vorbis;
    Resampler *resampler; /* NULL at 48 kHz */
};

/* A loud file goes a little past 1, and a broken one may give anything. */
static float tame(float sample) {
    return fabsf(sample) < 4 ? sample : 0;
}

static int read_native(void *source, Stereo *out, int count) {
    Decoder *decoder = source;
    int got = stb_vorbis_get_samples_float_interleaved(decoder->vorbis, 2, (float *)out, count * 2);
    for (int i = 0; i < got; i++) {
        out[i].left = tame(out[i].left);
        out[i].right = decoder->facts.channels == 1 ? out[i].left : tame(out[i].right);
    }
    return got;
}

static bool start(Decoder *decoder, const char *path, Error *error) {
    size_t size = 0;
    decoder->bytes = file_read(path, FILE_LIMIT, &size, error);
    const uint8_t *bytes = (const uint8_t *)decoder->bytes;
    if (!bytes || !ogg_check(bytes, size, path, &decoder->facts, error)) {
        return false;
    }
    int cause = 0;
    decoder->vorbis = stb_vorbis_open_memory(bytes, (int)decoder->facts.size, &cause, NULL);
    if (!decoder->vorbis) {
        return error_set(error, path, 0, "the decoder refuses it (error %d); encode it again",
                         cause);
    }
    if (decoder->facts.rate != FRAMES_PER_SECOND) {
        decoder->resampler = resampler_create(decoder->facts.rate, read_native, decoder);
    }
    return true;
}

Decoder *decoder_open(const char *path, Error *error) {
    Decoder *decoder = memory_new(1, sizeof *decoder);
    if (!start(decoder, path, error)) {
        decoder_close(decoder);
        return NULL;
    }
    return decoder;
}

void decoder_close(Decoder *decoder) {
    if (decoder) {
        resampler_destroy(decoder->resampler);
        stb_vorbis_close(decoder->vorbis);
        free(decoder->bytes);
        free(decoder);
    }
}

OggFacts decoder_facts(const Decoder *decoder) {
    return decoder->facts;
}

float decoder_loudness(Decoder *decoder) {
    /* A second decoder does the seeking, so that the first still starts on its exact sample. */
    Decoder probe = {.facts = decoder->facts};
    probe.vorbis =
        stb_vorbis_open_memory((const uint8_t *)decoder->bytes, (int)probe.facts.size, NULL, NULL);
    double energy = 0;
    int frames = 0;
    for (int i = 0; probe.vorbis && i < PROBES; i++) {
        /* Steps of the golden ratio cover the track evenly and never keep time with its beat. */
        double place = fmod(0.5 + i * 0.6180339887, 1);
        double length = stb_vorbis_stream_length_in_samples(probe.vorbis);
        Stereo sound[PROBE_FRAMES];
        bool found = stb_vorbis_seek_frame(probe.vorbis, (unsigned)(place * length));
        int got = found ? read_native(&probe, sound, PROBE_FRAMES) : 0;
        for (int f = 0; f < got; f++) {
            energy += sound[f].left * sound[f].left + sound[f].right * sound[f].right;
        }
        frames += got;
    }
    stb_vorbis_close(probe.vorbis);
    return frames ? (float)sqrt(energy / (2 * frames)) : 0;
}

int decoder_read(Decoder *decoder, Stereo *out, int count) {
    return decoder->resampler ? resampler_read(decoder->resampler, out, count)
                              : read_native(decoder, out, count);
}
