#include "base/error.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

const char *error_cause(const Error *error, const char *file) {
    size_t length = strlen(file);
    const char *rest = error->text + (strncmp(error->text, file, length) == 0 ? length : 0);
    return rest + strspn(rest, ": ");
}

void error_drop_file(Error *error) {
    const char *cause = error_cause(error, ERROR_NO_FILE);
    error_set(error, NULL, 0, "%s%s", isdigit((unsigned char)*cause) ? "line " : "", cause);
    error->text[0] = (char)toupper((unsigned char)error->text[0]);
}

void error_print(const Error *error) {
    fprintf(stderr, "%s\n", error->text);
}
