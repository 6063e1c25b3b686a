#include "base/encoding.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static char *convert(const char *encoding, const char *bytes, size_t size) {
    iconv_t decoder = iconv_open("UTF-8", encoding);
    if ((intptr_t)decoder == -1) {
        return NULL;
    }
    size_t room = 3 * size;
    char *text = memory_new(room + 1, 1), *out = text, *in = (char *)bytes;
    iconv(decoder, &in, &size, &out, &room);
    iconv_close(decoder);
    if (size > 0 || text + strlen(text) != out) {
        free(text);
        return NULL;
    }
    return text;
}

/* A file starts with a byte order mark or a plain letter, and either shows the order. */
char *encoding_narrow(const char *bytes, size_t size) {
    if (size == 0 || !memchr(bytes, 0, size)) {
        return memcpy(memory_new(size + 1, 1), size ? bytes : "", size);
    }
    if (size < 4) {
        return NULL;
    }
    if (!bytes[0] && !bytes[1]) {
        return convert("UTF-32BE", bytes, size);
    }
    if (!bytes[0] || memcmp(bytes, "\xFE\xFF", 2) == 0) {
        return convert("UTF-16BE", bytes, size);
    }
    if (!bytes[1] || memcmp(bytes, "\xFF\xFE", 2) == 0) {
        return convert(bytes[2] || bytes[3] ? "UTF-16LE" : "UTF-32LE", bytes, size);
    }
    return NULL;
}

char *encoding_from_windows(const char *text) {
    return convert("CP1252", text, strlen(text));
}
