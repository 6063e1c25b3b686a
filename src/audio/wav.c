#include "audio/wav.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/memory.h"

enum { FRAME_SIZE = 4, HEADER_AFTER_SIZE = 36 };

/* The format's sizes have 32 bits: a little over six hours. */
static const uint32_t MOST_DATA = UINT32_MAX - HEADER_AFTER_SIZE - 3;

struct Wav {
    char *path;
    char *temporary; /* NULL for a pipe or a device, which is written to directly */
    FILE *file;
    Bytes buffer;
    uint64_t data_size;
    int cause; /* the errno of the first failure */
};

static void flush_buffer(Wav *wav) {
    if (!wav->cause && wav->buffer.size &&
        !fwrite(wav->buffer.data, wav->buffer.size, 1, wav->file)) {
        wav->cause = errno;
    }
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
    struct stat old;
    bool direct = stat(path, &old) == 0 && !S_ISREG(old.st_mode);
    char *real = direct ? NULL : realpath(path, NULL);
    wav->path = real ? real : text_copy(path);
    wav->temporary = direct ? NULL : text_format("%s.%ld.tmp", wav->path, (long)getpid());
    wav->file = fopen(direct ? path : wav->temporary, "wbe");
    if (!wav->file) {
        error_set(error, path, 0, "cannot write it: %s", strerror(errno));
        wav_abandon(wav);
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
    if (!wav->cause && wav->data_size > MOST_DATA) {
        wav->cause = EFBIG;
    }
    for (int i = 0; i < count; i++) {
        bytes_put_u32(&wav->buffer, quantise(sound[i].left) | (uint32_t)quantise(sound[i].right)
                                                                  << 16);
    }
    flush_buffer(wav);
}

static bool put_in_place(Wav *wav) {
    if (fflush(wav->file) != 0) {
        return false;
    }
    if (!wav->temporary) {
        return true;
    }
    rewind(wav->file);
    write_header(wav, (uint32_t)wav->data_size);
    return fflush(wav->file) == 0 && fsync(fileno(wav->file)) == 0 &&
           rename(wav->temporary, wav->path) == 0;
}

bool wav_finish(Wav *wav, Error *error) {
    if (!wav->cause && !put_in_place(wav)) {
        wav->cause = errno;
    }
    bool done =
        !wav->cause || error_set(error, wav->path, 0, "cannot write it: %s", strerror(wav->cause));
    wav_abandon(wav);
    return done;
}

void wav_abandon(Wav *wav) {
    if (wav->file) {
        fclose(wav->file);
    }
    if (wav->temporary) {
        unlink(wav->temporary);
    }
    bytes_free(&wav->buffer);
    free(wav->temporary);
    free(wav->path);
    free(wav);
}
