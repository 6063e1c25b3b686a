#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *file, int line, const char *format, ...) {
    /* Built apart, because an argument may be the error's own earlier text. */
    Error made = {{0}};
    int used = 0;
    if (file && line > 0) {
        used = snprintf(made.text, sizeof made.text, "%.600s:%d: ", file, line);
    } else if (file) {
        used = snprintf(made.text, sizeof made.text, "%.600s: ", file);
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text + used, sizeof made.text - (size_t)used, format, arguments);
    va_end(arguments);
    *error = made;
    return false;
}

void error_print(const Error *error) {
    fprintf(stderr, "%s\n", error->text);
}
