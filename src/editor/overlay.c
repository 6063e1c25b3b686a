#include "editor/overlay.h"

#include "render/wash.h"

void overlay_draw(Canvas *canvas, const Camera *camera, int grain, Overlay *overlay,
                  const void *context) {
    Wash wash = {0};
    wash_begin(&wash, canvas, grain <= 3 ? -1 : grain <= 8 ? 0 : 1);
    PixelBox clip = canvas->clip;
    for (int y = clip.top >> wash.shift; y <= (clip.bottom >> wash.shift) + 1; y++) {
        for (int x = clip.left >> wash.shift; x <= (clip.right >> wash.shift) + 1; x++) {
            Vec at = vec_scale((Vec){(float)x, (float)y}, 1 / wash.per_point);
            wash_row(&wash, y)[x] = wash_light(overlay(context, camera_to_world(camera, at)));
        }
    }
    wash_shine(&wash, canvas);
    wash_free(&wash);
}
