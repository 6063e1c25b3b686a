/* The few steps of reading and writing files that each system takes in its own way. On failure,
 * errno has the cause. Private to src/platform. */
#pragma once

#include <stdbool.h>

#include "platform/file_info.h"

/* The names of all in a folder that is no folder itself, in any order. */
FileList disk_names(const char *folder);

/* What a link says, as a new string. NULL if it is no link. */
char *disk_read_link(const char *path);

/* Waits until what was written is on the disk. A pipe or a device has nothing to wait for. */
bool disk_sync(int descriptor);

/* The descriptor of standard output or standard error, if `path` leads to it, or -1. */
int disk_stream_at(const char *path);

/* New descriptors that write to one of those, and to a pipe or a device. -1 on failure. */
int disk_copy_stream(int stream);
int disk_open_special(const char *path);

/* The descriptor of a new file, or -1, as when the name is taken. It has the permissions of any
 * file at `model`, can be renamed meanwhile, and until it is closed is marked for all to see. */
int disk_create(const char *path, const char *model);
bool disk_is_marked(const char *path);

/* Whether the process of that number has ended, and so left its temporary files for good. */
bool disk_writer_is_gone(int process);
