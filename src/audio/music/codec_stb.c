/* The codec for the game's own tracks, on stb_vorbis. */
#include "audio/music/codec.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "base/memory.h"

static bool keep_whole(const uint8_t *bytes, size_t size, const char *name, OggChain *chain,
                       Error *error) {
    *chain = (OggChain){memory_new(1, sizeof(OggLink)), 1};
    chain->links[0] = (OggLink){bytes, {.size = size}};
    return size > 0 || error_set(error, name, 0, "the file is empty; install the game again");
}

static void *open_link(OggLink *link) {
    stb_vorbis *vorbis = stb_vorbis_open_memory(link->bytes, (int)link->facts.size, NULL, NULL);
    if (vorbis) {
        stb_vorbis_info info = stb_vorbis_get_info(vorbis);
        link->facts.channels = info.channels;
        link->facts.rate = (int)info.sample_rate;
    }
    return vorbis;
}

static void close_link(void *reader) {
    stb_vorbis_close(reader);
}

static int read_link(void *reader, Stereo *out, int count) {
    int got = stb_vorbis_get_samples_float_interleaved(reader, 2, (float *)out, count * 2);
    if (stb_vorbis_get_info(reader).channels == 1) {
        for (int i = 0; i < got; i++) {
            out[i].right = out[i].left;
        }
    }
    return got;
}

static bool seek_link(void *reader, double share) {
    double length = stb_vorbis_stream_length_in_samples(reader);
    return stb_vorbis_seek_frame(reader, (unsigned)(share * length));
}

const MusicCodec CODEC_STB = {keep_whole, open_link, close_link, read_link, seek_link};
