#include "render/countdown.h"

#include "base/text.h"
#include "render/stars.h"

void countdown_draw(Canvas *canvas, Vec at, float radius, Look look, float left, float whole,
                    Colour colour) {
    float throb = left <= WARNING_BEATS ? beat_pulse(look, -left) : 0;
    radius *= 1 + 0.2f * throb;
    canvas_glow(canvas, at, 3 * radius, colour_fade(colour, 0.25f + 0.7f * throb));
    canvas_disc(canvas, at, radius, colour_fade(COLOUR_SKY, 0.85f));
    canvas_ring(canvas, at, radius, 1, colour_fade(colour, 0.35f));
    canvas_arc(canvas, at, radius, radius / 5, 0, left / whole, colour);
    int64_t beats = (int64_t)ceilf(left);
    TextStyle style = {.size = radius * (beats < 100 ? 1.15f : 0.7f),
                       .colour = colour_mix(colour, COLOUR_WHITE, 0.6f),
                       .align = ALIGN_CENTRE,
                       .bold = true};
    style.size = roundf(style.size);
    canvas_text(canvas, at, style, text_count(beats).text);
}
