/* What the cursor says of the order that a click would give. */
#pragma once

#include "command/order_preview.h"
#include "ui/format.h"

typedef struct OrderWords {
    ShortText action;  /* "build, 100" */
    ShortText detail;  /* "120 troops go · 0:11" */
    ShortText verdict; /* "20 to spare", or empty */
    ShortText warning; /* "a nova burns them in 0:04", or empty */
    Verdict tone;
} OrderWords;

/* Puts a preview into words. */
OrderWords order_words(const OrderPreview *preview);
