/* The codec for the player's tracks, on libvorbisfile. */
#include "audio/music/codec.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "audio/music/downmix.h"
#include "base/memory.h"

typedef struct LinkReader {
    OggLink link;
    size_t at;
    OggVorbis_File file;
} LinkReader;

static void add_link(OggChain *chain, const uint8_t *bytes) {
    chain->links = memory_resize(chain->links, chain->count + 1, sizeof(OggLink));
    chain->links[chain->count++] = (OggLink){.bytes = bytes};
}

/* A recorded broadcast jumps from its headers into the sound, but no file skips a page after that.
 */
static bool skips_a_page(const ogg_page *before, const ogg_page *page) {
    return ogg_page_serialno(before) == ogg_page_serialno(page) &&
           ogg_page_granulepos(before) > 0 && ogg_page_pageno(page) - 1 != ogg_page_pageno(before);
}

/* Returns what is wrong, or NULL. Bytes that are no page are a tag if they lie between links, and
 * otherwise lost sound, which would put the rest of the track off the beat. */
static const char *find_links(ogg_sync_state *sync, const uint8_t *bytes, size_t size,
                              OggChain *chain) {
    size_t at = 0;
    size_t end = 0; /* of the last page */
    ogg_page page;
    ogg_page last = {0};
    for (long step; (step = ogg_sync_pageseek(sync, &page)) != 0; at += (size_t)labs(step)) {
        if (step < 0) {
            continue;
        }
        bool first = ogg_page_bos(&page);
        /* A link opens with a first page for each of its streams. */
        if (first && !(chain->count && ogg_page_bos(&last))) {
            add_link(chain, bytes + at);
        } else if (chain->count == 0) {
            return "the start of the file is cut off or damaged; copy or download it again";
        } else if (at != end || skips_a_page(&last, &page)) {
            return "the file is damaged; copy or encode it again";
        }
        if (first && page.body_len >= 8 && memcmp(page.body, "OpusHead", 8) == 0) {
            return "this is Opus, not Vorbis; convert it to Ogg Vorbis";
        }
        last = page;
        end = at + (size_t)step;
        OggLink *link = &chain->links[chain->count - 1];
        link->facts.size = (size_t)(bytes + end - link->bytes);
    }
    if (chain->count == 0 && (size < 4 || memcmp(bytes, "OggS", 4) != 0)) {
        return "this is not an Ogg file; convert it to Ogg Vorbis";
    }
    /* A recorded broadcast just stops, but it does so at the end of a page. */
    bool torn = end < size && (chain->count == 0 || !ogg_page_eos(&last) ||
                               (size - end >= 4 && memcmp(bytes + end, "OggS", 4) == 0));
    return torn ? "the file is cut off or damaged; copy or download it again" : NULL;
}

/* libvorbisfile is given one link at a time: it cannot part two with one serial number, nor see
 * past a tag with cover art. */
static bool split(const uint8_t *bytes, size_t size, const char *name, OggChain *chain,
                  Error *error) {
    *chain = (OggChain){0};
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    char *room = ogg_sync_buffer(&sync, (long)size + 1);
    const char *fault = "there is not enough memory to read it";
    if (room) {
        memcpy(room, bytes, size);
        ogg_sync_wrote(&sync, (long)size);
        fault = find_links(&sync, bytes, size, chain);
    }
    ogg_sync_clear(&sync);
    return !fault || error_set(error, name, 0, "%s", fault);
}

static size_t read_bytes(void *out, size_t size, size_t count, void *source) {
    LinkReader *reader = source;
    size_t left = (reader->link.facts.size - reader->at) / size;
    count = count < left ? count : left;
    memcpy(out, reader->link.bytes + reader->at, count * size);
    reader->at += count * size;
    return count;
}

static int seek_bytes(void *source, ogg_int64_t offset, int whence) {
    LinkReader *reader = source;
    size_t size = reader->link.facts.size;
    size_t at = (size_t)offset + (whence == SEEK_END ? size : whence == SEEK_CUR ? reader->at : 0);
    if (at > size) {
        return -1;
    }
    reader->at = at;
    return 0;
}

static long tell_bytes(void *source) {
    return (long)((LinkReader *)source)->at;
}

static void *open_link(OggLink *link) {
    LinkReader *reader = memory_new(1, sizeof *reader);
    reader->link = *link;
    ov_callbacks in_memory = {read_bytes, seek_bytes, NULL, tell_bytes};
    if (ov_open_callbacks(reader, &reader->file, NULL, 0, in_memory) != 0) {
        free(reader);
        return NULL;
    }
    const vorbis_info *info = ov_info(&reader->file, 0);
    link->facts.channels = info->channels;
    link->facts.rate = (int)info->rate;
    return reader;
}

static void close_link(void *source) {
    LinkReader *reader = source;
    ov_clear(&reader->file);
    free(reader);
}

static int read_link(void *source, Stereo *out, int count) {
    LinkReader *reader = source;
    int filled = 0;
    while (filled < count) {
        float **channels = NULL;
        long got = ov_read_float(&reader->file, &channels, count - filled, NULL);
        if (got > 0) {
            downmix(channels, ov_info(&reader->file, -1)->channels, out + filled, (int)got);
            filled += (int)got;
        } else if (got != OV_HOLE) { /* as there is at the start of a recorded broadcast */
            break;
        }
    }
    return filled;
}

static bool seek_link(void *source, double share) {
    LinkReader *reader = source;
    double length = (double)ov_pcm_total(&reader->file, -1);
    return ov_pcm_seek(&reader->file, (ogg_int64_t)(share * length)) == 0;
}

const MusicCodec CODEC_VORBISFILE = {split, open_link, close_link, read_link, seek_link};
