/* Taking a path apart, as each system writes one. A `char *` is a new string. */
#pragma once

#include <stdbool.h>

/* The last part of a path. */
const char *path_name(const char *path);

/* Whether a path starts from the root, and not from the current folder. */
bool path_is_whole(const char *path);

/* The folder that holds a file. */
char *path_folder(const char *path);

/* The whole path of a file that exists, with no links in it, or NULL. */
char *path_absolute(const char *path);
