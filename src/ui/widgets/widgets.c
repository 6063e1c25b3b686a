#include "ui/widgets/widgets.h"

#include <stdio.h>
#include <string.h>

#include "ui/widgets/interaction.h"

static const float CORNER = 8, PADDING = 14;

/* A row that is tall only for a finger's sake keeps its small words. */
static TextStyle label_style(const Widgets *widgets, Box box, Colour colour, Align align,
                             float max_width) {
    return (TextStyle){.size = float_clamp(box.h * 0.3f + 5, 12, widgets->least > 0 ? 16 : 20),
                       .colour = colour,
                       .align = align,
                       .max_width = max_width};
}

bool widgets_focused(const Widgets *widgets, Box box) {
    return !widgets->asleep && widgets->menu && widgets->focus == interaction_id(box);
}

void widget_panel(Widgets *widgets, Box box) {
    canvas_rect(widgets->canvas, box, CORNER + 4, colour_fade(COLOUR_PANEL, 1.08f));
    canvas_frame(widgets->canvas, box, CORNER + 4, 1, COLOUR_EDGE);
    interaction_cover(widgets, box, "");
}

void widget_ground(Widgets *widgets, Box box, ButtonStyle style, bool lit) {
    Canvas *canvas = widgets->canvas;
    bool tinted = style == BUTTON_PRIMARY || style == BUTTON_SELECTED;
    if (style != BUTTON_QUIET || lit) {
        Colour ground =
            colour_mix(COLOUR_PANEL, COLOUR_ACCENT, (tinted ? 0.2f : 0.04f) + (lit ? 0.1f : 0));
        canvas_rect(canvas, box, CORNER,
                    colour_fade(ground, style == BUTTON_DISABLED ? 0.4f : 0.9f));
    }
    if (lit) {
        canvas_frame(canvas, box, CORNER, 1.5f,
                     colour_fade(COLOUR_ACCENT, 0.7f + 0.3f * widgets->pulse));
    } else if (style != BUTTON_QUIET) {
        canvas_frame(canvas, box, CORNER, 1,
                     colour_fade(COLOUR_EDGE, tinted                     ? 2
                                              : style == BUTTON_DISABLED ? 0.5f
                                                                         : 1));
    }
}

Spot widget_spot(Widgets *widgets, Box box, const char *name) {
    Contact contact = interaction_add(widgets, box, name);
    Spot spot = {contact.lit, contact.tapped || interaction_step(widgets, contact, STEP_ACCEPT)};
    if (spot.clicked) {
        interaction_cue(widgets, box, CUE_CONFIRM);
    }
    return spot;
}

bool widget_button(Widgets *widgets, Box box, const char *label, ButtonStyle style) {
    Spot spot = {0};
    box = interaction_reach(widgets, box);
    if (style == BUTTON_PRIMARY) {
        widgets_prefer_next(widgets);
    }
    if (style == BUTTON_DISABLED) {
        interaction_cover(widgets, box, "");
    } else {
        spot = widget_spot(widgets, box, label);
    }
    widget_ground(widgets, box, style, spot.lit);
    Colour colour = style == BUTTON_DISABLED             ? colour_fade(COLOUR_TEXT_DIM, 0.55f)
                    : style == BUTTON_QUIET && !spot.lit ? COLOUR_TEXT_DIM
                                                         : COLOUR_TEXT;
    TextStyle text = label_style(widgets, box, colour, ALIGN_CENTRE, 0);
    text.bold = style == BUTTON_PRIMARY;
    text.size = box.w < 60 && widgets->least > 0 ? 13 : text.size;
    Box inside = box_inset(box, 3);
    if (widgets->least > 0 && !strchr(label, ' ')) { /* one word shrinks, and is not broken */
        inside = (Box){inside.x, box_centre(box).y - 11, inside.w, 22};
    }
    canvas_text_in(widgets->canvas, inside, 0.5f, text, label);
    return spot.clicked;
}

void widget_tip(Widgets *widgets, Box box, const char *tip) {
    if (widgets->asleep || widgets->down || widgets->hovered != interaction_id(box)) {
        return;
    }
    Canvas *canvas = widgets->canvas;
    TextStyle style = {.size = 13, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE};
    float width = float_min(canvas_text_width(canvas, style, tip) + 21, canvas_box(canvas).w - 12);
    Box sheet = {float_clamp(box_centre(box).x - width / 2, 6, canvas_box(canvas).w - width - 6),
                 box.y + box.h + 9, width,
                 canvas_paragraph_height(canvas, width - 20, style, tip) + 8};
    footprints_hide(canvas->footprints, sheet);
    canvas_rect(canvas, sheet, CORNER, COLOUR_SKY);
    canvas_frame(canvas, sheet, CORNER, 1, COLOUR_EDGE);
    canvas_paragraph(canvas, (Box){sheet.x + 10, sheet.y + 4, width - 20, 0}, style, tip);
}

/* Draws a row's ground and label, and returns the part on its right that is left for a control. */
static Box draw_row(Widgets *widgets, Box box, const char *label, bool lit, float share) {
    widget_ground(widgets, box, BUTTON_QUIET, lit);
    float width = label[0] ? box.w * share : box.w;
    TextStyle style = label_style(widgets, box, lit ? COLOUR_TEXT : COLOUR_TEXT_DIM, ALIGN_LEFT,
                                  float_max(box.w - width - PADDING, 1));
    canvas_text(widgets->canvas, (Vec){box.x + PADDING, box_centre(box).y}, style, label);
    return (Box){box.x + box.w - width, box.y, width, box.h};
}

bool widget_toggle(Widgets *widgets, Box box, const char *label, bool *value) {
    Spot spot = widget_spot(widgets, box, label);
    *value = *value != spot.clicked;
    draw_row(widgets, box, label, spot.lit, (36 + PADDING) / box.w);
    Box track = {box.x + box.w - PADDING - 34, box_centre(box).y - 9, 34, 18};
    canvas_rect(widgets->canvas, track, 9, *value ? colour_fade(COLOUR_ACCENT, 0.7f) : COLOUR_EDGE);
    canvas_disc(widgets->canvas, (Vec){track.x + (*value ? 25.0f : 9.0f), track.y + 9}, 6.5f,
                *value ? COLOUR_WHITE : COLOUR_TEXT_DIM);
    return spot.clicked;
}

static int sideways(Widgets *widgets, Contact contact) {
    return (int)interaction_step(widgets, contact, STEP_RIGHT) -
           (int)interaction_step(widgets, contact, STEP_LEFT);
}

static void draw_track(Canvas *canvas, Vec from, Vec to, float share, bool lit) {
    Vec knob = vec_mix(from, to, share);
    canvas_line(canvas, from, to, 3, COLOUR_EDGE);
    canvas_line(canvas, from, knob, 3, COLOUR_ACCENT);
    canvas_disc(canvas, knob, lit ? 7.5f : 6, COLOUR_TEXT);
}

/* A slider's value, or what it was before a drag that has been cancelled. */
static float undo_if_dropped(Widgets *widgets, Contact contact, float value) {
    if (contact.held && widgets->pressed) {
        widgets->held_value = value;
    }
    return contact.dropped ? widgets->held_value : value;
}

bool widget_track(Widgets *widgets, Box box, const char *name, float *share) {
    Contact contact = interaction_add(widgets, box, name);
    Vec from = {box.x + PADDING, box_centre(box).y}, to = {box.x + box.w - PADDING, from.y};
    *share = undo_if_dropped(widgets, contact, *share);
    if (contact.held) {
        *share = float_clamp((widgets->pointer.x - from.x) / (to.x - from.x), 0, 1);
    }
    draw_track(widgets->canvas, from, to, *share, contact.lit);
    return contact.held || contact.dropped;
}

bool widget_slider(Widgets *widgets, Box box, const char *label, int *value, int low, int high,
                   int step, const char *unit) {
    Contact contact = interaction_add(widgets, box, label);
    Box control = draw_row(widgets, box, label, contact.lit, 0.6f);
    Vec from = {control.x + PADDING, box_centre(box).y};
    Vec to = {control.x + control.w - 84, from.y};
    int wanted =
        (int)undo_if_dropped(widgets, contact, (float)*value) + step * sideways(widgets, contact);
    /* Until the pointer moves or lifts, it may have come to scroll. */
    bool meant = !widgets->confine.on || widgets->dragged || widgets->released;
    if (contact.held && meant && widgets->pressed_at.x >= control.x &&
        widgets->pressed_at.x <= to.x + 12) {
        float share = float_clamp((widgets->pointer.x - from.x) / (to.x - from.x), 0, 1);
        wanted = low + step * (int)lroundf(share * (float)(high - low) / (float)step);
    }
    wanted = clamp_i32(wanted, low, high);
    bool changed = wanted != *value;
    if (changed) {
        interaction_cue(widgets, box, CUE_FOCUS);
    }
    *value = wanted;

    draw_track(widgets->canvas, from, to, (float)(wanted - low) / (float)max_i32(high - low, 1),
               contact.lit);
    char number[48];
    snprintf(number, sizeof number, "%d%s", wanted, unit);
    canvas_text(widgets->canvas, (Vec){box.x + box.w - PADDING, from.y},
                label_style(widgets, box, COLOUR_TEXT, ALIGN_RIGHT, 0), number);
    return changed;
}

static void draw_arrow(Canvas *canvas, Vec tip, float way, Colour colour) {
    canvas_line(canvas, tip, (Vec){tip.x - way * 5, tip.y - 5}, 1.8f, colour);
    canvas_line(canvas, tip, (Vec){tip.x - way * 5, tip.y + 5}, 1.8f, colour);
}

int widget_stepper(Widgets *widgets, Box box, const char *label, const char *value) {
    Contact contact = interaction_add(widgets, box, label[0] ? label : value);
    Box control = draw_row(widgets, box, label, contact.lit, 0.6f);
    Vec middle = box_centre(control);
    int way = sideways(widgets, contact) + interaction_step(widgets, contact, STEP_ACCEPT);
    if (contact.tapped) {
        float across = (widgets->pointer.x - control.x) / control.w;
        way = across > -0.1f && across < 0.35f ? -1 : 1;
    }
    if (way) {
        interaction_cue(widgets, box, CUE_FOCUS);
    }
    Colour colour = contact.lit ? COLOUR_ACCENT : COLOUR_TEXT_DIM;
    draw_arrow(widgets->canvas, (Vec){control.x + PADDING, middle.y}, -1, colour);
    draw_arrow(widgets->canvas, (Vec){control.x + control.w - PADDING, middle.y}, 1, colour);
    canvas_text(widgets->canvas, middle,
                label_style(widgets, box, COLOUR_TEXT, ALIGN_CENTRE, control.w - 2 * PADDING - 16),
                value);
    return way;
}
