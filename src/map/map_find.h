/* From a map's name to its file. */
#pragma once

#include "platform/file.h"

/* The file that a path or name stands for, as a new string, or NULL. A path comes first, then a
 * map of the first release, so that `trefoil` is the same map for everyone; then a saved map, so
 * that no new release takes over a player's name; then any other shipped map. */
char *map_find(const char *name_or_path, Error *error);

/* Whether a name is that of a map of the first release, with or without .ini. */
bool map_name_is_reserved(const char *name);

/* The paths of the maps that come with the game, and of those that the player has saved. Each call
 * looks afresh. Release them with file_list_free. */
FileList map_list_shipped(void);
FileList map_list_saved(void);
