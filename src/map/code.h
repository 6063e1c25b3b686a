/* A map's or a pack's text as one line that is safe in a URL, and that line as a passenger in a
 * PNG, which makes it a card. docs/formats.md lays out both. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { CARD_SIZE_LIMIT = 8 << 20 };

/* A new string. */
char *code_make(const char *text, size_t size);

/* Whether the bytes are a message with a code in it, whole or not, or a link to one. A map or a
 * pack is no message. */
bool code_is(const void *bytes, size_t size);

/* The text in a message's first whole code, with a zero byte after it, or NULL. It never unpacks
 * more than a map's limit. `source` is for messages. */
char *code_read(const void *bytes, size_t size, const char *source, size_t *text_size,
                Error *error);

/* Whether the bytes begin as a PNG does. */
bool card_is(const void *bytes, size_t size);

/* A sound PNG, with the code added to it. */
Bytes card_make(const void *png, size_t size, const char *code);

/* The text in a card, as code_read gives it. The picture itself is not unpacked. */
char *card_read(const void *bytes, size_t size, const char *source, size_t *text_size,
                Error *error);
