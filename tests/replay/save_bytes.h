/* Saves as bytes, by way of a file in the scratch folder. */
#pragma once

#include "replay/save.h"

/* A deliberate save of the match. Free it with bytes_free. */
Bytes save_bytes(const Match *match);

/* NULL on error. */
Match *save_bytes_load(const void *bytes, size_t size, Error *error);
