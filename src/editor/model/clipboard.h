/* What the editor puts on the clipboard and takes from it. Stars and terrain go as the text of a
 * map, so that a text editor can be either end. */
#pragma once

#include "editor/model/draft.h"

/* The selection, as a new string. */
char *clipboard_copy(const Draft *draft);

/* Adds all that a map's text holds, and selects it. It lands where it was, or in a clear place
 * nearby. On false nothing has changed. */
bool clipboard_paste(Draft *draft, const char *text, Error *error);
