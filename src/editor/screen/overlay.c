#include "editor/screen/overlay.h"

#include "render/wide_light.h"

void overlay_draw(Canvas *canvas, const Camera *camera, int grain, Overlay *overlay,
                  const void *context) {
    WideLight light = {0};
    wide_light_begin(&light, canvas, grain <= 3 ? -1 : grain <= 8 ? 0 : 1);
    PixelBox clip = canvas->clip;
    for (int y = clip.top >> light.shift; y <= (clip.bottom >> light.shift) + 1; y++) {
        for (int x = clip.left >> light.shift; x <= (clip.right >> light.shift) + 1; x++) {
            Vec at = vec_scale((Vec){(float)x, (float)y}, 1 / light.per_point);
            wide_light_row(&light, y)[x] =
                wide_light_light(overlay(context, camera_to_world(camera, at)));
        }
    }
    wide_light_shine(&light, canvas);
    wide_light_free(&light);
}
