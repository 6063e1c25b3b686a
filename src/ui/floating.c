#include "ui/floating.h"

#include "base/memory.h"

static const float NOTE_WIDTHS[] = {640, 340, 180};

Box floating_box(Canvas *canvas, Box wanted) {
    Box box =
        footprints_find_berth(canvas->footprints, box_inset(canvas_box(canvas), 4), wanted, false)
            .box;
    footprints_add(canvas->footprints, box, FOOTPRINT_SHEET);
    return box;
}

Box floating_note(Canvas *canvas, Vec at, TextStyle style, Colour edge, const char *text) {
    Berth best = {.cost = INFINITY};
    float line = canvas_text_width(canvas, style, text) + 1;
    for (int i = 0; i < COUNT_OF(NOTE_WIDTHS) && best.cost > 0; i++) {
        float width = float_min(line, float_min(NOTE_WIDTHS[i], canvas_box(canvas).w - 40));
        Box wanted = {at.x - (width + 24) * (float)style.align / 2, at.y, width + 24,
                      canvas_paragraph_height(canvas, width, style, text) + 8};
        Berth berth = footprints_find_berth(canvas->footprints, box_inset(canvas_box(canvas), 4),
                                            wanted, false);
        best = i == 0 || berth.cost < best.cost / 2 ? berth : best;
    }
    footprints_add(canvas->footprints, box_inset(best.box, -1), FOOTPRINT_SHEET);
    canvas_rect(canvas, best.box, 10, colour_fade(COLOUR_PANEL, 1.1f));
    canvas_frame(canvas, best.box, 10, 1, edge);
    style.align = ALIGN_CENTRE;
    canvas_text_in(canvas,
                   (Box){best.box.x + 11.5f, best.box.y + 4, best.box.w - 23, best.box.h - 8}, 0.5f,
                   style, text);
    return best.box;
}
