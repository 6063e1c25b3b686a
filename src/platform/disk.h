/* The few steps of reading and writing files that each system takes in its own way. On failure,
 * errno has the cause. Private to src/platform. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "platform/file_info.h"

/* The names of all in a folder that is no folder itself, in any order. */
FileList disk_names(const char *folder);

/* Gives an open file the permissions of the one at `path`. */
void disk_copy_permissions(const char *path, FILE *file);

/* Waits until what was written is on the disk. A pipe or a device has nothing to wait for. */
bool disk_sync(int descriptor);

/* A descriptor that adds to a file, or -1. The file can be renamed meanwhile. If it is `marked`,
 * any copy of the game can tell so until it is closed. */
int disk_open_to_add(const char *path, bool marked);
bool disk_is_marked(const char *path);

/* Whether the process of that number has ended, and so left its temporary files for good. */
bool disk_writer_is_gone(int process);
