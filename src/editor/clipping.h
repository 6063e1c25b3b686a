/* Stars and terrain on their way from one map to another. They go as the text of a map, so that a
 * text editor can be either end. There is no window here. */
#pragma once

#include "editor/draft.h"

/* The selection, as the copies by which it is held show it. A new string. */
char *clipping_copy(const Draft *draft);

/* Adds all that a map's text holds, and selects it. It lands where it was, or in a clear place
 * nearby. On false nothing has changed. */
bool clipping_paste(Draft *draft, const char *text, Error *error);
