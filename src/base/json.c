#include "base/json.h"

#include <jansson.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

/* Jansson gives NULL when memory runs out, and json_pack passes that on. */
void json_append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        memory_exhausted();
    }
}

char *json_line(json_t *object) {
    char *line = json_dumps(object, JSON_REAL_PRECISION(10));
    json_decref(object);
    if (!line) {
        memory_exhausted();
    }
    return line;
}

json_t *json_label(const char *text) {
    char *copy = text_copy(text);
    for (char *at = copy; *(at += text_utf8_prefix(at, SIZE_MAX));) {
        *at = '?';
    }
    /* The C library also decodes numbers beyond Unicode, which Jansson refuses. */
    json_t *string = json_string(copy);
    free(copy);
    return string ? string : json_string("?");
}

void json_print(json_t *report, int digits, FILE *out) {
    if (!report) {
        memory_exhausted();
    }
    json_dumpf(report, out, JSON_REAL_PRECISION(digits));
    fputc('\n', out);
    json_decref(report);
}
