/* A lock between copies of the game, held on a file of its own. The system drops it in a crash. */
#pragma once

enum { FILE_LOCK_BUSY = -1, FILE_LOCK_FAILED = -2 };

/* Creates the file if need be, and never waits. Returns the lock, which is 0 or more, or
 * FILE_LOCK_BUSY if another holds it, or FILE_LOCK_FAILED with the cause in errno. */
int file_lock_try(const char *path);

void file_lock_release(int lock);
