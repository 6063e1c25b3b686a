/* From the bytes of a text file to UTF-8. Windows saves "Unicode" as UTF-16 and "ANSI" as
 * Windows-1252, of which Latin-1 is a part. */
#pragma once

#include <stddef.h>

/* A new string from UTF-16 or UTF-32, or else a copy of the bytes. NULL if they are not text. */
char *encoding_narrow(const char *bytes, size_t size);

/* A new string, or NULL if `text` holds a byte that Windows-1252 does not have. */
char *encoding_from_windows(const char *text);
