/* A page has no child process, and so only one way for a bot to end. */
#include "platform/subprocess.h"

void subprocess_describe_end(int status, Error *cause) {
    (void)status;
    error_set(cause, NULL, 0, "a browser cannot run bots; use the desktop game");
}
