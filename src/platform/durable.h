/* Changes to a folder that last through a power cut. A file's name is kept in its folder, so
 * syncing the file alone does not keep it. On false, errno has the cause. Private to src/platform.
 */
#pragma once

#include <stdbool.h>

bool durable_rename(const char *from, const char *to);
bool durable_remove(const char *path);
bool durable_make_folder(const char *path);
