/* The game's typeface, and a cache of its letters as drawn at each size. A letter that it lacks
 * comes from the system's fonts. Private to src/render. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { GLYPH_SHIFTS = 4 }; /* a letter can stand at this many places within a pixel */

typedef struct Font Font;

typedef struct Glyph {
    uint8_t *cover; /* rows of `width`, 0 to 255 */
    int width, height;
    int left, top; /* from the pen, on the baseline */
    uint64_t key;  /* the same for the same letter, drawn alike; never 0 */
} Glyph;

/* NULL if a file is missing or is no font. */
Font *font_create(Error *error);
void font_destroy(Font *font);

/* The letter itself, or a question mark if no font has it. */
int font_letter(Font *font, int letter);

/* How far the pen moves past `letter` on its way to `next`, in ems. */
float font_advance(Font *font, bool bold, int letter, int next);

/* A letter with an em of `size` pixels. It is valid until the next call. */
const Glyph *font_glyph(Font *font, bool bold, int letter, float size, int shift);
