/* Renaming and deleting the player's own maps and packs. Their wins stay, and so does a map for any
 * pack that has it as a level. */
#pragma once

#include "base/error.h"

/* Returns its path from now on, as a new string, or NULL on error. A map's file follows its name,
 * and never replaces another. */
char *own_file_rename(const char *path, const char *name, Error *error);

bool own_file_delete(const char *path, Error *error);
