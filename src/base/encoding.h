/* Text is UTF-8. The first two releases also read what Windows saves as "Unicode" (UTF-16, and
 * UTF-32 with it) and as "ANSI" (Windows-1252), and players have such files, and codes and replays
 * that hold their bytes. This is the migration that opens them. It is closed: add nothing to it. */
#pragma once

#include <stddef.h>

#include "base/problems.h"

/* What a text was migrated from. All zeroes is UTF-8. */
typedef struct OldEncoding {
    const char *name;
    int line; /* the first that was in it */
} OldEncoding;

/* The bytes as a new string, or NULL if they are no text. A line that is in none of the encodings
 * is left as it is. */
char *encoding_migrate(const char *bytes, size_t size, OldEncoding *old);

/* Adds the warning that a migrated text gets, and for UTF-8 nothing. */
void encoding_warn(OldEncoding old, Problems *problems);

/* That warning as a message about `file`, which for UTF-8 is empty. */
Error encoding_warning(OldEncoding old, const char *file);
