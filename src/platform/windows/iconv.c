#include "platform/windows/iconv.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "base/memory.h"

struct Conversion {
    UINT page; /* or 0, for units of `width` bytes */
    size_t width;
    bool big_endian, to_utf8;
};

iconv_t iconv_open(const char *to, const char *from) {
    iconv_t conversion = memory_new(1, sizeof *conversion);
    *conversion = (struct Conversion){.page = strcmp(from, "UTF-8") == 0    ? CP_UTF8
                                              : strcmp(from, "CP1252") == 0 ? 1252
                                                                            : 0,
                                      .width = strstr(from, "32") ? 4 : 2,
                                      .big_endian = strstr(from, "BE") != NULL,
                                      .to_utf8 = strcmp(to, "UTF-8") == 0};
    return conversion;
}

/* Reads `size` bytes as UTF-16. Returns the count of its units, or 0. */
static int widen(iconv_t from, const char *in, size_t size, WCHAR wide[2]) {
    if (from->page) {
        int count = MultiByteToWideChar(from->page, MB_ERR_INVALID_CHARS, in, (int)size, wide, 2);
        bool unassigned = count && from->page != CP_UTF8 && wide[0] >= 0x80 && wide[0] < 0xA0;
        return unassigned ? 0 : count;
    }
    if (size % from->width != 0) {
        return 0;
    }
    uint32_t units[2] = {0};
    for (size_t i = 0; i < size; i++) {
        size_t place = from->big_endian ? from->width - 1 - i % from->width : i % from->width;
        units[i / from->width] |= (uint32_t)(uint8_t)in[i] << 8 * place;
    }
    bool pair = units[0] > 0xFFFF;
    wide[0] = (WCHAR)(pair ? 0xD7C0 + (units[0] >> 10) : units[0]);
    wide[1] = (WCHAR)(pair ? 0xDC00 + (units[0] & 0x3FF) : units[1]);
    return units[0] > 0x10FFFF ? 0 : pair ? 2 : (int)(size / from->width);
}

/* Returns the bytes that the letter takes, or 0 if it is not a whole one. */
static size_t narrow(iconv_t to, const WCHAR *wide, int count, char out[4]) {
    if (count == 1 ? (wide[0] & 0xF800) == 0xD800
                   : count != 2 || !IS_SURROGATE_PAIR(wide[0], wide[1])) {
        return 0;
    }
    if (to->to_utf8) {
        return (size_t)WideCharToMultiByte(CP_UTF8, 0, wide, count, out, 4, NULL, NULL);
    }
    int32_t letter = count == 1 ? wide[0] : (wide[0] - 0xD7C0) << 10 | (wide[1] & 0x3FF);
    memcpy(out, &letter, sizeof letter);
    return sizeof letter;
}

size_t iconv(iconv_t conversion, char **in, size_t *left, char **out, size_t *room) {
    while (*left > 0) {
        char letter[4];
        size_t taken = 0, made = 0;
        while (!made && taken < 4 && taken < *left) {
            WCHAR wide[2] = {0};
            made = narrow(conversion, wide, widen(conversion, *in, ++taken, wide), letter);
        }
        if (!made || made > *room) {
            return (size_t)-1;
        }
        memcpy(*out, letter, made);
        *in += taken, *left -= taken;
        *out += made, *room -= made;
    }
    return 0;
}

int iconv_close(iconv_t conversion) {
    free(conversion);
    return 0;
}
