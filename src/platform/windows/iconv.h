/* As much of <iconv.h> as the game uses: from UTF-8, UTF-16, UTF-32 or CP1252, to UTF-8 or
 * UTF-32LE. It stops before the first byte that is no part of a whole letter. */
#pragma once

#include <stddef.h>

typedef struct Conversion *iconv_t;

iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t conversion, char **in, size_t *left, char **out, size_t *room);
int iconv_close(iconv_t conversion);
