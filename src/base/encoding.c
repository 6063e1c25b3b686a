#include "base/encoding.h"

#include <stdlib.h>
#include <string.h>

#include "base/charset.h"
#include "base/memory.h"
#include "base/text.h"

/* The bytes that Windows-1252 lacks. Some decoders would pass them. */
static const char unassigned[] = "\x81\x8D\x8F\x90\x9D";

/* A file starts with a byte order mark or a plain letter, and either shows the order. */
static const char *wide_encoding(const char bytes[4]) {
    if (!bytes[0] && !bytes[1]) {
        return "UTF-32BE";
    }
    if (!bytes[0] || memcmp(bytes, "\xFE\xFF", 2) == 0) {
        return "UTF-16BE";
    }
    if (!bytes[1] || memcmp(bytes, "\xFF\xFE", 2) == 0) {
        return bytes[2] || bytes[3] ? "UTF-16LE" : "UTF-32LE";
    }
    return NULL;
}

/* Line by line, since a file may have been through two editors. Frees `text`. */
static char *from_windows_1252(char *text, OldEncoding *old) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    char *next = text;
    for (int number = 1; *next; number++) {
        const char *line = text_take_line(&next);
        line += strncmp(line, "\uFEFF", 3) == 0 ? 3 : 0;
        bool stays = text_is_utf8(line) || strpbrk(line, unassigned);
        char *converted = stays ? NULL : charset_to_utf8("CP1252", line, strlen(line));
        if (converted && !old->name) {
            *old = (OldEncoding){"Windows-1252", number};
        }
        fprintf(out, "%s\n", converted ? converted : line);
        free(converted);
    }
    free(text);
    return text_stream_end(&stream);
}

char *encoding_migrate(const char *bytes, size_t size, OldEncoding *old) {
    *old = (OldEncoding){0};
    if (size > 0 && memchr(bytes, 0, size)) {
        const char *wide = size >= 4 ? wide_encoding(bytes) : NULL;
        char *text = wide ? charset_to_utf8(wide, bytes, size) : NULL;
        *old = (OldEncoding){text ? wide : NULL, 1};
        return text;
    }
    char *text = memcpy(memory_new(size + 1, 1), size ? bytes : "", size);
    return text_is_utf8(text) ? text : from_windows_1252(text, old);
}

#define WARNING "this text was not UTF-8, and was read as %s; save it as UTF-8"

void encoding_warn(OldEncoding old, Problems *problems) {
    if (old.name) {
        problems_warn(problems, old.line, WARNING, old.name);
    }
}

Error encoding_warning(OldEncoding old, const char *file) {
    Error warning = {""};
    if (old.name) {
        error_set(&warning, file, old.line, WARNING, old.name);
    }
    return warning;
}
