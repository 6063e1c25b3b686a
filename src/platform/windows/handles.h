/* From Windows' handles and errors to the descriptors and errno that the rest of platform speaks.
 */
#pragma once

#include <stdbool.h>
#include <windows.h>

/* Sets errno from GetLastError unless `done`, which it returns. */
bool handle_check(BOOL done);

/* Opens a file that others may still read, write, rename and delete, and that no bot inherits.
 * INVALID_HANDLE_VALUE on error, with the cause in errno. */
HANDLE handle_open(const char *path, DWORD access, DWORD creation, DWORD flags);

/* A descriptor that now owns the handle, or -1 if that is invalid. */
int handle_descriptor(HANDLE handle, int flags);

/* Takes a lock that lasts until the handle closes, and bars nothing but other locks. It never
 * waits: if another has the lock, errno is EWOULDBLOCK. */
bool handle_lock(HANDLE handle, bool exclusive);
