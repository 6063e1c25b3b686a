/* Bad input as a value: one message in the form `FILE:LINE: what is wrong and how to mend it`. */
#pragma once

#include <stdbool.h>

typedef struct Error {
    char text[1024];
} Error;

/* Fills `error` and returns false, so that a caller can `return error_set(...)`. A NULL file or a
 * line of 0 is left out. */
bool error_set(Error *error, const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* The message without the name of `file` at its start, for a place that shows the name already. */
const char *error_cause(const Error *error, const char *file);

/* Stands for the file of a text that has none, such as what is pasted. error_drop_file then leaves
 * a sentence, which starts with the line if there is one. */
#define ERROR_NO_FILE "text"
void error_drop_file(Error *error);

/* Writes it to standard error. */
void error_print(const Error *error);
