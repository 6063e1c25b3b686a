#include "platform/runtime.h"

#include <stddef.h>

bool runtime_is_browser(void) {
    return false;
}

const char *runtime_address(void) {
    return NULL;
}

void runtime_show_room(const char *link, bool asks) {
    (void)link;
    (void)asks;
}

void runtime_run(RuntimeLoop loop) {
    while (loop.frame(loop.context)) {
        loop.wait(loop.context);
    }
}

void runtime_prepare_window(void) {
}

bool runtime_emulates_graphics(void) {
    return false;
}

bool runtime_is_touched(void) {
    return false;
}

bool runtime_set_fullscreen(bool fullscreen) {
    (void)fullscreen;
    return false;
}

bool runtime_is_fullscreen(void) {
    return false;
}

void runtime_keep_awake(bool awake) {
    (void)awake;
}

void runtime_claim_shortcuts(void) {
}

bool runtime_is_storing(void) {
    return false;
}

bool runtime_has_stored(Error *error) {
    (void)error;
    return true;
}

void runtime_download(const char *path) {
    (void)path;
}

void runtime_pick_files(void) {
}
