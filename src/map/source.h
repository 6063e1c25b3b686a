/* From whatever stands for a map (a path, a name, a card, or a code in any message) to the text in
 * it. A pack comes the same ways. */
#pragma once

#include <stddef.h>

#include "base/error.h"

typedef struct Source {
    char *text; /* with a zero byte after it */
    size_t size;
    char *place;  /* for messages: the path, or the start of a code */
    bool carried; /* it came in a code or a card, so `place` is no file to save over */
} Source;

/* A file or a saved map goes before a code of the same letters. On false there is nothing to free.
 */
bool source_open(Source *source, const char *what, Error *error);

/* The same for the bytes of a file, or for pasted text. */
bool source_from_bytes(Source *source, const void *bytes, size_t size, const char *place,
                       Error *error);

void source_free(Source *source);
