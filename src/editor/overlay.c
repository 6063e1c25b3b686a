#include "editor/overlay.h"

#include <stddef.h>

static uint32_t brighten(uint32_t pixel, uint32_t light) {
    uint32_t half_sum = (pixel & light) + (((pixel ^ light) & 0xFEFEFE) >> 1);
    uint32_t full = (half_sum & 0x808080) >> 7;
    return (half_sum & 0x7F7F7F) << 1 | full * 255;
}

void overlay_draw(Canvas *canvas, const Camera *camera, int grain, Overlay *overlay,
                  const void *context) {
    PixelBox clip = canvas->clip;
    int step = max_i32(1, (int)((float)grain * canvas->scale));
    for (int top = clip.top; top < clip.bottom; top += step) {
        for (int left = clip.left; left < clip.right; left += step) {
            Vec middle = {(float)left + (float)step / 2, (float)top + (float)step / 2};
            Colour colour =
                overlay(context, camera_to_world(camera, vec_scale(middle, 1 / canvas->scale)));
            float strength = 255 * colour.a;
            uint32_t light = (uint32_t)(colour.r * strength) << 16 |
                             (uint32_t)(colour.g * strength) << 8 | (uint32_t)(colour.b * strength);
            for (int y = top; light && y < min_i32(top + step, clip.bottom); y++) {
                uint32_t *row = canvas->pixels + (size_t)y * canvas->width;
                for (int x = left; x < min_i32(left + step, clip.right); x++) {
                    row[x] = brighten(row[x], light);
                }
            }
        }
    }
}
