#include "render/renderer.h"

const char *renderer_key(Renderer renderer) {
    static const char *const keys[RENDERER_COUNT] = {"auto", "gles", "software"};
    return keys[renderer];
}
