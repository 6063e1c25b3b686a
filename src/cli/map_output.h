/* The file that `map generate` and `map import` write with -o. It replaces a map that is just as
 * one of them made it. Any other is somebody's work, and is kept beside the new one. */
#pragma once

#include "base/error.h"
#include "map/design.h"

#define MAP_OUTPUT_HELP "Where to write it. A map there that was edited is kept as NAME-edited.ini"

/* A design's text as a new string, with a last line by which any edit shows. A generated map needs
 * none, since it names its seed and can be made again. */
char *map_output_stamped(const Design *design);

/* Writes the map, and says on standard error where an edited one was kept. */
bool map_output_write(const char *path, const char *text, Error *error);
