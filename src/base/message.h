/* A message as mail, chat, a web page or a redirector hands it on, with all that they add taken
 * off. Whatever looks for a code or a link looks in this plain text. */
#pragma once

#include <stddef.h>

enum { MESSAGE_SIZE_LIMIT = 8 << 20 };

/* Stands where something unseen was, such as a soft line break. It may be in a word or between
 * two. */
#define MESSAGE_SEAM "\v"

/* The plain text as a new string, which is empty for a message over the limit. Escapes are undone,
 * however they are nested: quoted-printable, percent, HTML and backslash. Each run of white space
 * becomes one line break, with the next line's quoting marks gone, or else one space. */
char *message_plain(const void *bytes, size_t size);
