#include "render/renderer.h"

#include <string.h>

const char *renderer_key(Renderer renderer) {
    static const char *const keys[RENDERER_COUNT] = {"auto", "gles", "software"};
    return keys[renderer];
}

bool renderer_find(const char *key, Renderer *renderer) {
    for (Renderer each = 0; each < RENDERER_COUNT; each++) {
        if (strcmp(key, renderer_key(each)) == 0) {
            *renderer = each;
            return true;
        }
    }
    return false;
}
