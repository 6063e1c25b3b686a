#include "audio/old_vorbis.h"

#include <ogg/ogg.h>

#include "base/bytes.h"
#include "platform/file.h"
#include "sim/fixed.h"
#include "support/check.h"

enum { PACKETS = 100, FRAMES_PER_PACKET = 128 };

/* Pairs of a value and its width in bits, in the order of the Vorbis I specification. */
#define PUT(bits, ...) put(bits, (const unsigned[]){__VA_ARGS__, 0, 0})

static void put(oggpack_buffer *bits, const unsigned *fields) {
    for (; fields[1]; fields += 2) {
        oggpack_write(bits, fields[0], (int)fields[1]);
    }
}

static void put_signature(oggpack_buffer *bits, unsigned kind) {
    PUT(bits, kind, 8, 'v', 8, 'o', 8, 'r', 8, 'b', 8, 'i', 8, 's', 8);
}

/* Four entries of two bits. Each is a pair of `least` or `least` + `step`, in 64ths. */
static void put_codebook(oggpack_buffer *bits, int least, unsigned step) {
    const unsigned scale = (788 - 6) << 21;
    PUT(bits, 0x564342, 24, 2, 16, 4, 24, 0, 2, 1, 5, 1, 5, 1, 5, 1, 5);
    PUT(bits, 1, 4, scale | (least < 0 ? 1U << 31 | (unsigned)-least : (unsigned)least), 32);
    PUT(bits, scale | step, 32, 0, 4, 0, 1, 0, 1, 1, 1);
}

static void put_setup(oggpack_buffer *bits, int floor_type) {
    put_signature(bits, 5);
    PUT(bits, 2, 8);
    PUT(bits, 0x564342, 24, 1, 16, 2, 24, 0, 2, 0, 5, 0, 5, 0, 4); /* the residue's classes */
    put_codebook(bits, -1, 2);
    put_codebook(bits, 64, 64);
    PUT(bits, 0, 6, 0, 16, 0, 6, floor_type, 16);
    if (floor_type == 0) {
        PUT(bits, 2, 8, 48000, 16, 64, 16, 8, 6, 10, 8, 0, 4, 2, 8);
    } else {
        PUT(bits, 0, 5, 0, 2, 7, 4);
    }
    PUT(bits, 0, 6, 0, 16, 0, 24, FRAMES_PER_PACKET, 24, 15, 24, 1, 6, 0, 8); /* the residue */
    PUT(bits, 1, 4, 1, 4, 1, 8, 1, 8);
    PUT(bits, 0, 6, 0, 16, 0, 4, 0, 8, 0, 8, 0, 8);  /* the mapping */
    PUT(bits, 0, 6, 0, 1, 0, 16, 0, 16, 0, 8, 1, 1); /* the mode */
}

static void put_sound(oggpack_buffer *bits, int floor_type, int number) {
    PUT(bits, 0, 1);
    for (int channel = 0; channel < 2; channel++) {
        if (floor_type == 0) {
            PUT(bits, 1, 8, 0, 1, 1, 2);
        } else {
            PUT(bits, 1, 1, 240, 8, 230, 8);
        }
    }
    for (int i = 0; i < 40; i++) {
        PUT(bits, (unsigned)hash_mix(number, i) & 255, 8);
    }
}

void old_vorbis_write(const char *path, int floor_type) {
    Bytes file = {0};
    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);
    for (int i = 0; i < PACKETS; i++) {
        oggpack_buffer bits;
        oggpack_writeinit(&bits);
        if (i == 0) {
            put_signature(&bits, 1);
            PUT(&bits, 0, 32, 2, 8, 48000, 32, 0, 32, 0, 32, 0, 32, 8, 4, 8, 4, 1, 1);
        } else if (i == 1) {
            put_signature(&bits, 3);
            PUT(&bits, 0, 32, 0, 32, 1, 1);
        } else if (i == 2) {
            put_setup(&bits, floor_type);
        } else {
            put_sound(&bits, floor_type, i);
        }
        ogg_packet packet = {.packet = bits.buffer,
                             .bytes = oggpack_bytes(&bits),
                             .e_o_s = i == PACKETS - 1,
                             .granulepos = (int64_t)max_i32(i - 3, 0) * FRAMES_PER_PACKET};
        ogg_stream_packetin(&stream, &packet);
        oggpack_writeclear(&bits);
        for (ogg_page page; ogg_stream_flush(&stream, &page);) {
            bytes_put(&file, page.header, page.header_len);
            bytes_put(&file, page.body, page.body_len);
        }
    }
    ogg_stream_clear(&stream);
    Error error;
    assert_true(file_write(path, file.data, file.size, &error));
    bytes_free(&file);
}
