#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/windows/handles.h"

#undef fclose

void *memmem(const void *bytes, size_t size, const void *sought, size_t length) {
    for (size_t at = 0; at + length <= size; at++) {
        if (memcmp((const char *)bytes + at, sought, length) == 0) {
            return (char *)bytes + at;
        }
    }
    return NULL;
}

char *strcasestr(const char *text, const char *sought) {
    for (size_t length = strlen(sought); strncasecmp(text, sought, length) != 0; text++) {
        if (!*text) {
            return NULL;
        }
    }
    return (char *)text;
}

char *strndup(const char *text, size_t limit) {
    size_t length = strnlen(text, limit);
    return memcpy(memory_new(length + 1, 1), text, length);
}

char *strsep(char **rest, const char *separators) {
    char *word = *rest;
    if (word) {
        char *end = word + strcspn(word, separators);
        *rest = *end ? end + 1 : NULL;
        *end = '\0';
    }
    return word;
}

int setenv(const char *name, const char *value, int replace) {
    char *pair = text_format("%s=%s", name, value);
    int status = replace || !getenv(name) ? _putenv(pair) : 0;
    free(pair);
    return status;
}

int unsetenv(const char *name) {
    return setenv(name, "", 1);
}

static FILE *stream_of(HANDLE handle, int flags, const char *mode) {
    int descriptor = handle_descriptor(handle, flags);
    return descriptor < 0 ? NULL : _fdopen(descriptor, mode);
}

FILE *libc_fopen(const char *path, const char *mode) {
    if (mode[0] == 'r') {
        return stream_of(handle_open(path, GENERIC_READ, OPEN_EXISTING, 0), _O_RDONLY, "rb");
    }
    if (mode[0] == 'a') {
        return stream_of(handle_open(path, GENERIC_WRITE, OPEN_ALWAYS, 0), _O_APPEND, "ab");
    }
    return stream_of(handle_open(path, GENERIC_WRITE, CREATE_ALWAYS, 0), 0, "wb");
}

/* A FILE must have a file here, so this is one that stays in the cache and goes when it closes. */
typedef struct MemoryStream {
    struct MemoryStream *older;
    FILE *file;
    char **text;
    size_t *size;
} MemoryStream;

static _Thread_local MemoryStream *streams;

FILE *open_memstream(char **text, size_t *size) {
    static _Atomic unsigned count;
    char folder[4 * MAX_PATH] = "";
    GetTempPathA(sizeof folder, folder);
    char *path = text_format("%sstarbeat-%lu-%u", folder, GetCurrentProcessId(), count++);
    FILE *file = stream_of(handle_open(path, GENERIC_READ | GENERIC_WRITE, CREATE_ALWAYS,
                                       FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE),
                           0, "w+b");
    free(path);
    if (file) {
        MemoryStream *stream = memory_new(1, sizeof *stream);
        *stream = (MemoryStream){streams, file, text, size};
        streams = stream;
    }
    return file;
}

static bool read_back(const MemoryStream *stream) {
    long size = ftell(stream->file);
    if (size < 0 || ferror(stream->file) || fseek(stream->file, 0, SEEK_SET) != 0) {
        return false;
    }
    *stream->text = memory_new((size_t)size + 1, 1);
    *stream->size = fread(*stream->text, 1, (size_t)size, stream->file);
    return *stream->size == (size_t)size;
}

int libc_fclose(FILE *file) {
    bool whole = true;
    for (MemoryStream **link = &streams; *link; link = &(*link)->older) {
        MemoryStream *stream = *link;
        if (stream->file == file) {
            whole = read_back(stream);
            *link = stream->older;
            free(stream);
            break;
        }
    }
    return fclose(file) == 0 && whole ? 0 : EOF;
}
