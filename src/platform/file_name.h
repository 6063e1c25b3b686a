/* Names for files, in any language and never too long for a disk. Each function returns a new
 * string. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { FILE_NAME_LIMIT = 255 }; /* in bytes */

/* A title as part of a file's name: letters of every language stay, and the spaces and signs of
 * ASCII become dashes. */
char *file_name_from_title(const char *title);

/* `path`, with its last part cut between letters if it needs that to take `room` more bytes. */
char *file_name_with_room(const char *path, size_t room);

/* `path` and then `ending`, with the first cut as above. */
char *file_name_with_ending(const char *path, const char *ending);

/* Whether Windows takes a file of this name for a device, in every folder and whatever its ending.
 */
bool file_name_is_device(const char *stem);
