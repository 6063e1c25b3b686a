#include "ui/window_scale.h"

#include "ui/app_context.h"

float window_scale(int width, int height, float density, int percent) {
    float usual = float_min((float)width / USUAL_WIDTH, (float)height / USUAL_HEIGHT);
    float most = float_min((float)width / APP_MIN_WIDTH, (float)height / APP_MIN_HEIGHT);
    float upright = float_min((float)width / APP_UPRIGHT_WIDTH, (float)height / APP_UPRIGHT_HEIGHT);
    return float_min(float_max(usual, density) * (float)percent / 100, float_max(most, upright));
}
