#include "ui/logo.h"

void logo_draw(Canvas *canvas, Vec centre, float radius, Look look, float turn, float pulse) {
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        Colour colour = look_colour(look, faction);
        float start = turn + (float)(faction - 1) / MAX_FACTIONS;
        Vec head = vec_around(centre, radius, start + 0.255f);
        canvas_arc(canvas, centre, radius, radius * 0.11f, start, 0.2f, colour);
        canvas_glow(canvas, head, radius * 0.45f, colour_fade(colour, 0.8f));
        canvas_disc(canvas, head, radius * 0.1f, colour_mix(colour, COLOUR_WHITE, 0.6f));
    }
    Colour light = colour_fade(COLOUR_ACCENT, 0.9f + 0.5f * pulse);
    float ray = radius * (0.85f + 0.15f * pulse);
    canvas_glow(canvas, centre, radius * 1.2f, light);
    canvas_flare(canvas, centre, (Vec){ray, radius * 0.12f}, COLOUR_WHITE);
    canvas_flare(canvas, centre, (Vec){radius * 0.12f, ray}, COLOUR_WHITE);
    canvas_disc(canvas, centre, radius * (0.24f + 0.03f * pulse), COLOUR_WHITE);
}

void logo_make_icon(Canvas *canvas) {
    Box box = canvas_box(canvas);
    canvas_clear(canvas, (Colour){0.03f, 0.045f, 0.11f, 1});
    logo_draw(canvas, box_centre(box), box.w * 0.33f, (Look){0}, 0.87f, 1);
    float half = (float)canvas->width / 2;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            float edge = half - hypotf((float)x + 0.5f - half, (float)y + 0.5f - half);
            uint32_t *pixel = &canvas->pixels[y * canvas->width + x];
            *pixel = (*pixel & 0xFFFFFF) | (uint32_t)(float_clamp(edge, 0, 1) * 255) << 24;
        }
    }
}
