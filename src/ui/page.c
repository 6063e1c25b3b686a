#include "ui/page.h"

#include <stdlib.h>

static const float MOST_WIDTH = 1160, MOST_HEIGHT = 680, PHONE_MARGIN = 12;

static Box page_room(const App *app, Box *heading) {
    float width = float_min(app->width - (app_is_narrow(app) ? 16 : 40), MOST_WIDTH);
    float height = float_min(app->height - (app_is_low(app) ? 8 : 24),
                             app_is_upright(app) ? MOST_WIDTH : MOST_HEIGHT);
    Box room = {(app->width - width) / 2, (app->height - height) / 2, width, height};
    float spare = (float_min(height, MOST_HEIGHT) - (APP_MIN_HEIGHT - 24)) / 10;
    spare = app_is_phone(app) ? 0 : spare;
    *heading = cut_top(&room, 44 + spare, 6 + spare / 2);
    cut_bottom(&room, 6 + spare / 2, 0);
    return room;
}

Box page_corner(const App *app) {
    Box heading;
    page_room(app, &heading);
    float width = app_is_narrow(app) ? 92 : 110;
    return (Box){heading.x + heading.w - width, box_centre(heading).y - 18, width, 36};
}

Box page_begin_staying(App *app, const char *title, bool *leaves) {
    Box heading;
    Box room = page_room(app, &heading);
    canvas_text(app->canvas, box_centre(heading),
                (TextStyle){.size = app_is_narrow(app) ? 22 : 26,
                            .colour = COLOUR_TEXT,
                            .align = ALIGN_CENTRE,
                            .spacing = 2,
                            .max_width = heading.w - (app_is_narrow(app) ? 196 : 240)},
                title);
    Box back = {heading.x, box_centre(heading).y - 18, 92, 36};
    *leaves = widget_button(app->widgets, back, "Back", BUTTON_PLAIN);
    return room;
}

Box page_begin(App *app, const char *title) {
    bool leaves = false;
    Box room = page_begin_staying(app, title, &leaves);
    if (leaves) {
        app_pop(app);
    }
    return room;
}

Box page_aside(const App *app, Box *room, float width, float height, float gap) {
    return app_is_upright(app) ? cut_bottom(room, height, gap) : cut_right(room, width, gap);
}

Box page_sheet(const App *app, float width, float height) {
    width = float_min(width, app->width - 16);
    height = float_min(height, app->height - 16);
    return (Box){(app->width - width) / 2, (app->height - height) / 2, width, height};
}

Box page_inside(const App *app, Box panel, float margin) {
    bool phone = app_is_phone(app);
    return box_inset(panel, phone ? float_min(margin, PHONE_MARGIN) : margin);
}

float page_rows(Box room, float height) {
    return float_max(floorf(room.h / height), 1);
}

void page_input(Screen *screen, App *app, const Input *input) {
    (void)screen;
    if (input_is_back(input)) {
        audio_cue(app->audio, CUE_BACK, 0);
        app_pop(app);
    }
}

void page_destroy(Screen *screen, App *app) {
    (void)app;
    free(screen);
}

void page_dim(App *app, float share) {
    canvas_rect(app->canvas, canvas_box(app->canvas), 0, colour_fade(COLOUR_SKY, share));
}

Box cut_top(Box *room, float height, float gap) {
    Box strip = {room->x, room->y, room->w, height};
    room->y += height + gap;
    room->h -= height + gap;
    return strip;
}

Box cut_bottom(Box *room, float height, float gap) {
    Box strip = {room->x, room->y + room->h - height, room->w, height};
    room->h -= height + gap;
    return strip;
}

Box cut_left(Box *room, float width, float gap) {
    Box strip = {room->x, room->y, width, room->h};
    room->x += width + gap;
    room->w -= width + gap;
    return strip;
}

Box cut_right(Box *room, float width, float gap) {
    Box strip = {room->x + room->w - width, room->y, width, room->h};
    room->w -= width + gap;
    return strip;
}

void page_text(Canvas *canvas, Box box, float size, Colour colour, Align align, const char *text) {
    canvas_text_in(canvas, box, 0.5f, (TextStyle){.size = size, .colour = colour, .align = align},
                   text);
}

void page_tag(Canvas *canvas, Vec centre, Colour colour, const char *text) {
    TextStyle style = {.size = 12, .colour = colour, .align = ALIGN_CENTRE};
    float width = canvas_text_width(canvas, style, text) + 10;
    canvas_rect(canvas, (Box){centre.x - width / 2, centre.y - 8, width, 16}, 8,
                colour_fade(COLOUR_SKY, 0.7f));
    canvas_text(canvas, centre, style, text);
}

void page_paragraph(Canvas *canvas, Box box, float size, Colour colour, const char *text) {
    canvas_text_in(canvas, box, 0, (TextStyle){.size = size, .colour = colour}, text);
}
