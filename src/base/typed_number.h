/* A number as a person or a spreadsheet writes it: +5, 1e2, 216.5 or 216,5, 1,000 or 1 000, and
 * with any dash for a minus. The arithmetic is integer, so every machine and locale reads the same.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum TypedNumber {
    TYPED_BAD,       /* no number, or one out of range */
    TYPED_AMBIGUOUS, /* such as 1.200, where both 1 and 1200 are in range */
    TYPED_ROUNDED,   /* to the nearest, and halves away from zero */
    TYPED_WHOLE,
} TypedNumber;

/* Sets `number` if the result is TYPED_ROUNDED or TYPED_WHOLE. */
TypedNumber typed_number(const char *text, int64_t low, int64_t high, int64_t *number);

/* For values that take no fraction. On false `number` is unchanged. */
bool typed_whole(const char *text, int64_t low, int64_t high, int64_t *number);
