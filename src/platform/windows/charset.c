#include "base/charset.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

#include "base/memory.h"

/* Windows reads no UTF-32 and no big end, and SDL no code page. Returns the count of units. */
static size_t widen(const char *encoding, const char *bytes, size_t size, WCHAR *wide) {
    if (strcmp(encoding, "CP1252") == 0) {
        return (size_t)MultiByteToWideChar(1252, 0, bytes, (int)size, wide, (int)size);
    }
    SDL_iconv_t decoder = SDL_iconv_open("UTF-16LE", encoding);
    char *out = (char *)wide;
    size_t room = size * sizeof *wide;
    SDL_iconv(decoder, &bytes, &size, &out, &room);
    SDL_iconv_close(decoder);
    return size > 0 ? 0 : (size_t)((WCHAR *)out - wide);
}

char *charset_to_utf8(const char *encoding, const char *bytes, size_t size) {
    WCHAR *wide = memory_new(size + 1, sizeof *wide);
    size_t count = widen(encoding, bytes, size, wide);
    char *text = NULL;
    if (count > 0 && wcslen(wide) == count) {
        text = memory_new(3 * count + 1, 1);
        WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, text, 3 * (int)count, NULL, NULL);
    }
    free(wide);
    return text;
}

size_t charset_count_utf8(const char *bytes, size_t size) {
    size_t whole = 0;
    for (size_t width = 1; width <= 4 && whole + width <= size; width++) {
        if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes + whole, (int)width, NULL,
                                0)) {
            whole += width;
            width = 0;
        }
    }
    return whole;
}
