#include "ui/window_scale.h"

#include "ui/app_context.h"

static float fitting(int width, int height, float points_wide, float points_high) {
    return float_min((float)width / points_wide, (float)height / points_high);
}

float window_scale(int width, int height, float density, int percent, bool thumb) {
    float usual = fitting(width, height, USUAL_WIDTH, USUAL_HEIGHT);
    float most = thumb
                     ? float_max(fitting(width, height, THUMB_MIN_WIDTH, THUMB_MIN_HEIGHT),
                                 fitting(width, height, THUMB_UPRIGHT_WIDTH, THUMB_UPRIGHT_HEIGHT))
                     : float_max(fitting(width, height, APP_MIN_WIDTH, APP_MIN_HEIGHT),
                                 fitting(width, height, APP_UPRIGHT_WIDTH, APP_UPRIGHT_HEIGHT));
    return float_min(float_max(usual, density) * (float)percent / 100, most);
}
