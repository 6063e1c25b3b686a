#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/charset.h"
#include "base/memory.h"

char *text_format(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0) {
        memory_exhausted();
    }
    return text;
}

char *text_copy(const char *text) {
    return text_format("%s", text);
}

char *text_list(const char *const *words, int count, const char *last) {
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    for (int i = 0; i < count; i++) {
        fputs(words[i], out);
        if (i + 2 < count) {
            fputs(", ", out);
        } else if (i + 2 == count) {
            fprintf(out, " %s ", last);
        }
    }
    return text_stream_end(&stream);
}

FILE *text_stream_begin(TextStream *stream) {
    stream->out = open_memstream(&stream->text, &stream->size);
    if (!stream->out) {
        memory_exhausted();
    }
    return stream->out;
}

char *text_stream_end(TextStream *stream) {
    if (fclose(stream->out) != 0) {
        memory_exhausted();
    }
    return stream->text;
}

bool text_number(const char *text, int64_t low, int64_t high, int64_t *number) {
    char *end;
    errno = 0;
    long long read = strtoll(text, &end, 10);
    if (errno || end == text || *end || read < low || read > high) {
        return false;
    }
    *number = read;
    return true;
}

int text_compare_numbered(const char *a, const char *b) {
    for (;; a++, b++) {
        size_t one = strspn(a, "0123456789"), other = strspn(b, "0123456789");
        if (one && other && one != other) {
            return one < other ? -1 : 1;
        }
        if (*a != *b || !*a) {
            return (unsigned char)*a - (unsigned char)*b;
        }
    }
}

const char *text_mark_at(const char *text, const char *const *marks) {
    while (*marks && strncmp(text, *marks, strlen(*marks)) != 0) {
        marks++;
    }
    return *marks ? *marks : "";
}

char *text_take_line(char **next) {
    char *line = *next;
    char *end = line + strcspn(line, "\r\n");
    *next = end + (end[0] == '\r' && end[1] == '\n') + (end[0] != '\0');
    *end = '\0';
    return line;
}

size_t text_utf8_prefix(const char *text, size_t limit) {
    return charset_count_utf8(text, strnlen(text, limit));
}

bool text_is_utf8(const char *text) {
    return !text[text_utf8_prefix(text, SIZE_MAX)];
}

ClockText text_clock(int seconds) {
    ClockText clock;
    if (seconds < 3600) {
        snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    } else {
        snprintf(clock.text, sizeof clock.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    }
    return clock;
}

CountText text_count(int64_t count) {
    CountText out;
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%lld", (long long)count), used = 0;
    for (int i = 0; i <= length; i++) {
        if (i > (count < 0) && i < length && (length - i) % 3 == 0) {
            out.text[used++] = ',';
        }
        out.text[used++] = digits[i];
    }
    return out;
}
