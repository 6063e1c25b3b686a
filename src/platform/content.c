#include "platform/content.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ini_text.h"
#include "base/memory.h"
#include "platform/file_info.h"

/* A save may be written when memory is short, so only text is read further: as far as the longest
 * map, whose first heading may follow any amount of comment. */
enum { HEAD_SIZE = 1 << 14, TEXT_SIZE = 1 << 20, ANYWHERE = -1 };

typedef struct Signature {
    int at;
    const char *bytes;
    size_t size;
} Signature;

#define AT(place, text)                                                                            \
    { place, text, sizeof(text) - 1 }

/* A file of a kind has all of its signatures, or one of its `headings` before any other. */
static const struct {
    const char *noun;
    Signature signatures[3];
    const char *headings[2];
} kinds[CONTENT_KINDS] = {
    [CONTENT_MAP] = {"map", .headings = {"map", "star"}},
    [CONTENT_PACK] = {"pack", .headings = {"pack"}},
    [CONTENT_REPLAY] = {"replay", .signatures = {AT(0, "SBREPLAY")}},
    [CONTENT_SAVE] = {"saved match", .signatures = {AT(0, "SBSAVED\n")}},
    [CONTENT_BACKUP] = {"backup", .signatures = {AT(0, "SBBACKUP")}},
    [CONTENT_CARD] = {"card", .signatures = {AT(0, "\x89PNG"), AT(37, "tEXtstarbeat\0")}},
    /* In plain colour, with nothing ahead of the pixels, and packed as stb packs them. */
    [CONTENT_PICTURE] = {"picture", .signatures = {AT(0, "\x89PNG"), AT(24, "\x08\x02\0\0\0"),
                                                   AT(37, "IDAT\x78\x5E")}},
    [CONTENT_SOUND] = {"sound", .signatures = {AT(0, "RIFF"),
                                               AT(8, "WAVEfmt \x10\0\0\0\x01\0\x02\0\x80\xBB\0\0"),
                                               AT(34, "\x10\0data")}},
    [CONTENT_TIMELINE] = {"timeline", .signatures = {AT(0, "{\"beat\": 0, \"you\": 0,")}},
    [CONTENT_TRACE] = {"trace", .signatures = {AT(0, "{\"traceEvents\":[\n")}},
    [CONTENT_CHART] = {"chart", .signatures = {AT(0, "<svg "), AT(ANYWHERE, "fill='#0a0e1c'")}},
    [CONTENT_BENCHMARKS] = {"list of benchmarks",
                            .signatures = {AT(0, "{"), AT(ANYWHERE, "\"context\":"),
                                           AT(ANYWHERE, "\"benchmarks\":")}},
    [CONTENT_PROFILE] = {"profiler's result", .signatures = {AT(0, "{"), AT(ANYWHERE, "\"cases\":"),
                                                             AT(ANYWHERE, "\"scene\":")}},
};

static bool has(const char *head, size_t size, Signature signature) {
    if (signature.at == ANYWHERE) {
        return memmem(head, size, signature.bytes, signature.size) != NULL;
    }
    return size >= (size_t)signature.at + signature.size &&
           memcmp(head + signature.at, signature.bytes, signature.size) == 0;
}

static Content by_signatures(const char *head, size_t size) {
    for (Content kind = 0; kind < CONTENT_KINDS; kind++) {
        const Signature *signatures = kinds[kind].signatures;
        bool fits = signatures[0].bytes != NULL;
        for (int i = 0; fits && i < COUNT_OF(kinds[kind].signatures) && signatures[i].bytes; i++) {
            fits = has(head, size, signatures[i]);
        }
        if (fits) {
            return kind;
        }
    }
    return CONTENT_OTHER;
}

static Content by_heading(const char *head, size_t size) {
    IniText ini = ini_text_read(head, size, QUOTES_DROPPED);
    const char *first = ini_text_first_section(&ini);
    Content found = CONTENT_OTHER;
    for (Content kind = 0; kind < CONTENT_KINDS; kind++) {
        for (int i = 0; i < COUNT_OF(kinds[kind].headings) && kinds[kind].headings[i]; i++) {
            found = strcmp(first, kinds[kind].headings[i]) == 0 ? kind : found;
        }
    }
    ini_text_free(&ini);
    return found;
}

Content content_of(const char *path) {
    FileInfo info = file_info(path);
    if (info.kind != FILE_ORDINARY || info.size == 0) {
        return info.kind == FILE_FOLDER ? CONTENT_OTHER : CONTENT_NOTHING;
    }
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return CONTENT_OTHER;
    }
    char *head = memory_new(HEAD_SIZE, 1);
    size_t size = fread(head, 1, HEAD_SIZE, file);
    Content content = size ? by_signatures(head, size) : CONTENT_NOTHING;
    if (content == CONTENT_OTHER && size == HEAD_SIZE) {
        head = memory_resize(head, TEXT_SIZE, 1);
        size += fread(head + size, 1, TEXT_SIZE - size, file);
    }
    fclose(file);
    content = content == CONTENT_OTHER ? by_heading(head, size) : content;
    free(head);
    return content;
}

bool content_may_replace(Content content, const char *path, Error *error) {
    Content old = content_of(path);
    if (old == CONTENT_NOTHING || old == content) {
        return true;
    }
    if (old == CONTENT_OTHER) {
        return error_set(error, path, 0,
                         "it is no %s of Starbeat's, so it is left alone; choose another name",
                         kinds[content].noun);
    }
    return error_set(error, path, 0, "it is a %s, which a %s never replaces; choose another name",
                     kinds[old].noun, kinds[content].noun);
}
