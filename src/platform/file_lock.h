/* A lock between copies of the game, held on a file or a folder. The system drops it in a crash. */
#pragma once

enum { FILE_LOCK_BUSY = -1, FILE_LOCK_FAILED = -2 };

/* Creates the file if need be, and never waits. Returns the lock, which is 0 or more, or
 * FILE_LOCK_BUSY if another holds it, or FILE_LOCK_FAILED with the cause in errno. */
int file_lock_try(const char *path);

/* Takes this copy's turn at changing the files in a folder, which it creates. It waits only a few
 * seconds, so that a frozen copy cannot stop the others: go on whatever it returns. */
int file_lock_folder(const char *folder);

/* Accepts a lock that was not got. */
void file_lock_release(int lock);
