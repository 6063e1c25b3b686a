/* Strings: making them, reading numbers from them, and cutting them between letters. A new string
 * is released with free(). */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* A new string, made as printf would. */
char *text_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

char *text_copy(const char *text) __attribute__((returns_nonnull));

/* A new string: "a, b and c", where `last` is "and". */
char *text_list(const char *const *words, int count, const char *last);

/* A new string that is printed piece by piece to `out`. It must stay in place until it ends. */
typedef struct TextStream {
    FILE *out;
    char *text;
    size_t size;
} TextStream;

FILE *text_stream_begin(TextStream *stream);
char *text_stream_end(TextStream *stream);

/* Reads a whole number from `low` to `high`. On false `number` is unchanged. */
bool text_number(const char *text, int64_t low, int64_t high, int64_t *number);

/* As strcmp, but a longer run of digits is the larger: "take 9" comes before "take 10". */
int text_compare_numbered(const char *a, const char *b);

/* The one of `marks`, a list that ends with NULL, that the text starts with, or "". */
const char *text_mark_at(const char *text, const char *const *marks);

/* Ends the line at `*next`, whatever its line ending, returns it, and moves `*next` past it. */
char *text_take_line(char **next);

/* The length of the longest start of `text` that is UTF-8 and at most `limit` bytes. */
size_t text_utf8_prefix(const char *text, size_t limit);

/* Whether all of it is. */
bool text_is_utf8(const char *text);

/* A length of time as a clock shows it: "4:07", or "1:02:33". */
typedef struct ClockText {
    char text[24];
} ClockText;

ClockText text_clock(int seconds);

/* A count as the player reads it everywhere: 950, 12,400. */
typedef struct CountText {
    char text[28];
} CountText;

CountText text_count(int64_t count);
