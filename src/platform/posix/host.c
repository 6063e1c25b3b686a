#include "platform/host.h"

#include <stddef.h>

bool host_is_page(void) {
    return false;
}

const char *host_address(void) {
    return NULL;
}

void host_run(HostLoop loop) {
    while (loop.frame(loop.context)) {
        loop.wait(loop.context);
    }
}

void host_prepare_window(void) {
}

bool host_emulates_graphics(void) {
    return false;
}

bool host_is_touched(void) {
    return false;
}

void host_download(const char *path) {
    (void)path;
}

void host_pick_files(void) {
}
