/* The part of a screen that scrolls, when what it holds does not fit. */
#include "ui/widgets/widgets.h"

static const float WHEEL_POINTS = 48, FADE = 18;

/* A drag that starts sideways is left to the slider or the field that it is on. */
static void follow_pointer(Widgets *widgets, Scroll *scroll) {
    Vec moved = vec_sub(widgets->pointer, widgets->pressed_at);
    bool down = widgets->down || widgets->released;
    if (widgets->pressed || !down) {
        scroll->grabbed = false;
        scroll->grabbed_at = scroll->offset;
    }
    if (down && !scroll->grabbed && widgets->dragged && fabsf(moved.y) > fabsf(moved.x) &&
        box_contains(scroll->view, widgets->pressed_at)) {
        scroll->grabbed = true;
        widgets->dropped = widgets->held;
        widgets->held = 0;
    }
    if (scroll->grabbed) {
        scroll->offset = scroll->grabbed_at - moved.y;
    } else if (box_contains(scroll->view, widgets->pointer)) {
        scroll->offset -= widgets->wheel * WHEEL_POINTS;
    }
}

/* Widgets are known by their places, and one row may have come to lie just where another was. */
static void forget_places(Widgets *widgets) {
    if (!widgets->asleep) {
        interaction_stop_typing(widgets);
        widgets->focus = widgets->focus ? MOVED_WIDGET : 0;
    }
}

Box widget_scroll_begin(Widgets *widgets, Box view, float height) {
    Scroll *scroll = &widgets->scroll;
    scroll->view = view;
    scroll->range = height > view.h + 1 ? ceilf(height - view.h) : 0;
    if (scroll->range > 0 && !widgets->asleep) {
        follow_pointer(widgets, scroll);
    }
    scroll->offset = float_clamp(roundf(scroll->offset), 0, scroll->range);
    if (scroll->offset != scroll->drawn_at) {
        scroll->drawn_at = scroll->offset;
        forget_places(widgets);
    }
    if (scroll->range > 0) {
        interaction_cover(widgets, view, "Scroll");
        widgets_confine(widgets, view, false);
    }
    return (Box){view.x, view.y - scroll->offset, view.w, view.h + scroll->range};
}

static void reveal_focus(Widgets *widgets, Scroll *scroll) {
    for (int i = widgets->confine.first_area; i < widgets->area_count; i++) {
        Box box = widgets->areas[i].box, view = scroll->view;
        if (widgets->focus && widgets->areas[i].id == widgets->focus) {
            scroll->offset +=
                float_min(box.y - view.y, 0) + float_max(box.y + box.h - view.y - view.h, 0);
        }
    }
}

/* An edge with more beyond it fades, even where it falls between two rows. */
static void draw_edges(Canvas *canvas, const Scroll *scroll) {
    Box view = scroll->view;
    for (int i = 0; i < (int)FADE; i += 2) {
        Colour shade = colour_fade(COLOUR_PANEL, 1 - (float)i / FADE);
        if (scroll->offset > 0) {
            canvas_rect(canvas, (Box){view.x, view.y + (float)i, view.w, 2}, 0, shade);
        }
        if (scroll->offset < scroll->range) {
            canvas_rect(canvas, (Box){view.x, view.y + view.h - (float)i - 2, view.w, 2}, 0, shade);
        }
    }
    float x = view.x + view.w + 4, share = view.h / (view.h + scroll->range);
    float top = view.y + scroll->offset * share;
    canvas_line(canvas, (Vec){x, view.y}, (Vec){x, view.y + view.h}, 3,
                colour_fade(COLOUR_EDGE, 0.6f));
    canvas_line(canvas, (Vec){x, top}, (Vec){x, top + view.h * share}, 3, COLOUR_TEXT_DIM);
}

void widget_scroll_end(Widgets *widgets) {
    Scroll *scroll = &widgets->scroll;
    if (scroll->range > 0) {
        widgets_release(widgets);
        draw_edges(widgets->canvas, scroll);
        if (widgets->focus_stepped) {
            reveal_focus(widgets, scroll);
        }
    }
}

void widget_scroll_rewind(Widgets *widgets) {
    widgets->scroll.offset = 0;
}
