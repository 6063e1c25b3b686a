/* Checks an Ogg Vorbis file before the decoder sees it, because stb_vorbis trusts its input and
 * crashes on some damaged files. This walks every page, its checksum and the headers. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "audio/music/codec.h"
#include "base/error.h"

enum { OGG_LOWEST_RATE = 8000, OGG_HIGHEST_RATE = 192000 };

/* False if the bytes are not one whole mono or stereo Vorbis stream; `name` is for the message. */
bool ogg_check(const uint8_t *bytes, size_t size, const char *name, OggFacts *facts, Error *error);

/* The checksum that a page of `size` bytes should carry. */
uint32_t ogg_page_checksum(const uint8_t *page, size_t size);
