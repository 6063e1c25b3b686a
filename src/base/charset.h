/* The system's own decoders of text. charset.c calls iconv; Windows has none, and the build there
 * takes platform/windows/charset.c in its place. */
#pragma once

#include <stddef.h>

/* A new string of UTF-8 from "CP1252", "UTF-16LE", "UTF-16BE", "UTF-32LE" or "UTF-32BE". NULL if
 * the bytes are damaged, or hold a zero letter. */
char *charset_to_utf8(const char *encoding, const char *bytes, size_t size);

/* How many of the bytes, from the start, are whole letters of UTF-8. */
size_t charset_count_utf8(const char *bytes, size_t size);
