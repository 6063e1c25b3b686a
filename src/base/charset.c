#include "base/charset.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

char *charset_to_utf8(const char *encoding, const char *bytes, size_t size) {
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

/* The decoder stops at the first byte that is no part of a whole letter. */
size_t charset_count_utf8(const char *bytes, size_t size) {
    iconv_t decoder = iconv_open("UTF-32LE", "UTF-8");
    if ((intptr_t)decoder == -1) {
        memory_exhausted();
    }
    size_t room = size * sizeof(int32_t);
    char *letters = memory_resize(NULL, room, 1), *out = letters, *in = (char *)bytes;
    iconv(decoder, &in, &size, &out, &room);
    iconv_close(decoder);
    free(letters);
    return (size_t)(in - bytes);
}
