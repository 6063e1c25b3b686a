/* Changes to a folder that last through a power cut. A file's name is kept in its folder, so
 * syncing the file alone does not keep it. On false, errno has the cause. */
#pragma once

#include <stdbool.h>

/* Renames a file, over any that has the new name. */
bool file_move(const char *from, const char *to);

bool file_delete(const char *path);

/* Makes one folder, inside one that exists. */
bool durable_make_folder(const char *path);
