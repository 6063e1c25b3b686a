#include "audio/wav.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#include "base/bytes.h"
#include "base/memory.h"
#include "platform/file_writer.h"

enum { FRAME_SIZE = 4, HEADER_AFTER_SIZE = 36 };

/* The format's sizes have 32 bits: a little over six hours. */
static const uint32_t MOST_DATA = UINT32_MAX - HEADER_AFTER_SIZE - 3;

struct Wav {
    FileWriter writer;
    Bytes buffer;
    uint64_t data_size;
};

static void flush_buffer(Wav *wav) {
    file_writer_put(&wav->writer, wav->buffer.data, wav->buffer.size);
    wav->buffer.size = 0;
}

static void write_header(Wav *wav, uint32_t data_size) {
    Bytes *bytes = &wav->buffer;
    bytes_put(bytes, "RIFF", 4);
    bytes_put_u32(bytes, data_size + HEADER_AFTER_SIZE);
    bytes_put(bytes, "WAVEfmt ", 8);
    bytes_put_u32(bytes, 16);
    bytes_put_u16(bytes, 1); /* plain samples */
    bytes_put_u16(bytes, 2);
    bytes_put_u32(bytes, FRAMES_PER_SECOND);
    bytes_put_u32(bytes, FRAMES_PER_SECOND * FRAME_SIZE);
    bytes_put_u16(bytes, FRAME_SIZE);
    bytes_put_u16(bytes, 16);
    bytes_put(bytes, "data", 4);
    bytes_put_u32(bytes, data_size);
    flush_buffer(wav);
}

Wav *wav_create(const char *path, Error *error) {
    Wav *wav = memory_new(1, sizeof *wav);
    if (!file_writer_open(&wav->writer, path, error)) {
        free(wav);
        return NULL;
    }
    /* The reader of a pipe takes the largest size to mean "until the end". */
    write_header(wav, MOST_DATA);
    return wav;
}

static uint16_t quantise(float sample) {
    return (uint16_t)lrintf(32767 * (sample > 1 ? 1 : sample < -1 ? -1 : sample));
}

void wav_write(Wav *wav, const Stereo *sound, int count) {
    wav->data_size += (uint64_t)count * FRAME_SIZE;
    if (!wav->writer.cause && wav->data_size > MOST_DATA) {
        wav->writer.cause = EFBIG;
    }
    for (int i = 0; i < count; i++) {
        bytes_put_u32(&wav->buffer, quantise(sound[i].left) | (uint32_t)quantise(sound[i].right)
                                                                  << 16);
    }
    flush_buffer(wav);
}

bool wav_finish(Wav *wav, Error *error) {
    if (file_writer_rewind(&wav->writer)) {
        write_header(wav, (uint32_t)wav->data_size);
    }
    bool done = file_writer_finish(&wav->writer, error);
    wav_abandon(wav);
    return done;
}

void wav_abandon(Wav *wav) {
    file_writer_abandon(&wav->writer);
    bytes_free(&wav->buffer);
    free(wav);
}
