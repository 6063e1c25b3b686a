/* Where the game's own data and the player's files are. Each function returns a new string. */
#pragma once

#include "platform/path_syntax.h"

/* `name` among the shipped data ("maps", "music", "personalities", "fonts/..."), which is found
 * from the program's own place, so that a build or an installation can be moved. */
char *path_shipped(const char *name);

/* `name` in $XDG_DATA_HOME/starbeat: maps, music, personalities, replays, saves and progress. */
char *path_user_data(const char *name);

/* `name` in $XDG_CONFIG_HOME/starbeat: the settings. */
char *path_user_config(const char *name);

/* A file's name without its folder and its extension. */
char *path_stem(const char *path);
