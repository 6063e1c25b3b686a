/* Everything that is wrong with a file, and not only the first thing. Start from `{0}`. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* For "%.*s": as much of the author's text as a message quotes. */
#define QUOTE(text) (int)text_utf8_prefix((text), 48), (text)

/* A file of nothing but mistakes gets this many, and then one that says there are more. */
enum { MAX_PROBLEMS = 5000 };

typedef struct Problem {
    bool warning; /* the file can be used all the same */
    int line;
    int star, other; /* in a map, the stars that it is about, or -1 */
    char *text;      /* what is wrong and how to mend it */
    int piece;       /* one more than the index of the piece that it is about, or 0 */
} Problem;

typedef struct Problems {
    Problem *items;
    int count, capacity;
    int errors; /* how many are not warnings */
} Problems;

/* Adds an error about no star. The caller may change the result's `star`, `other` and `piece`. */
Problem *problems_error(Problems *problems, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The same for a warning. */
Problem *problems_warn(Problems *problems, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Puts them in the order of their lines. */
void problems_sort(Problems *problems);

/* A new string: `FILE:LINE: text`. */
char *problem_describe(const Problem *problem, const char *file);

/* Writes each to standard error. */
void problems_print(const Problems *problems, const char *file);

/* True if there is no error. Otherwise it fills `error` with the first. */
bool problems_pass(const Problems *problems, const char *file, Error *error);

/* Fills `error` with up to `most` of a map's errors, one a line, and says how many are left. */
void problems_summarise(const Problems *problems, const char *file, int most, Error *error);

void problems_free(Problems *problems);
