/* What the game expects of the C library, and macOS lacks. The build puts this ahead of every file.
 */
#pragma once

#include <fcntl.h>
#include <unistd.h>
#include <xlocale.h>

extern char **environ;

/* Only for O_CLOEXEC. */
static inline int pipe2(int ends[2], int flags) {
    (void)flags;
    return pipe(ends) || fcntl(ends[0], F_SETFD, FD_CLOEXEC) || fcntl(ends[1], F_SETFD, FD_CLOEXEC)
               ? -1
               : 0;
}
