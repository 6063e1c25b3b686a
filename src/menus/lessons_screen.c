#include "menus/lessons_screen.h"

#include "base/memory.h"
#include "campaign/lesson_mode.h"
#include "menus/start_match.h"
#include "ui/page.h"

typedef struct LessonsScreen {
    Screen screen;
    uint32_t done;
} LessonsScreen;

static void draw_tick(Canvas *canvas, Vec at) {
    Vec foot = {at.x - 2, at.y + 5};
    canvas_line(canvas, (Vec){at.x - 6, at.y}, foot, 2.2f, COLOUR_ACCENT);
    canvas_line(canvas, foot, (Vec){at.x + 6, at.y - 6}, 2.2f, COLOUR_ACCENT);
}

static bool draw_row(App *app, Box row, const char *title, const char *moral, bool done) {
    Box words = page_aside(app, &row, row.w - 218, 30, app_is_upright(app) ? 0 : 18);
    bool chosen = widget_button(app->widgets, row, title, BUTTON_PLAIN);
    if (done) {
        draw_tick(app->canvas, (Vec){row.x + 17, box_centre(row).y});
    }
    page_text(app->canvas, words, app_is_upright(app) ? 13 : 15, COLOUR_TEXT_DIM,
              app_is_upright(app) ? ALIGN_CENTRE : ALIGN_LEFT, moral);
    return chosen;
}

static void lessons_draw(Screen *screen, App *app) {
    uint32_t done = ((LessonsScreen *)screen)->done;
    Box room = page_begin(app, "Lessons");
    float row = app_is_upright(app) ? 80 : 44, gap = app_is_low(app) ? 4 : 12;
    float margin = app_is_low(app) ? 12 : 20;
    Vec size = {float_min(room.w, 760), (LESSON_COUNT + 1) * (row + gap) - gap + 2 * margin};
    float height = float_min(size.y, room.h);
    room = (Box){box_centre(room).x - size.x / 2, room.y + (room.h - height) / 3, size.x, height};
    widget_panel(app->widgets, room);
    room = widget_scroll_begin(app->widgets, box_inset(room, margin), size.y - 2 * margin);
    widgets_prefer_next(app->widgets);
    if (draw_row(app, cut_top(&room, row, gap), "First steps",
                 "Select, send, build, upgrade and attack: all that you need to play.",
                 done & TUTORIAL_DONE)) {
        start_tutorial(app);
    }
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        bool chosen = draw_row(app, cut_top(&room, row, gap), lesson_title(lesson),
                               lesson_moral(lesson), done >> lesson & 1);
        Screen *flow = chosen ? lesson_flow_create(app, lesson, false) : NULL;
        if (flow) {
            app_push(app, flow);
        }
    }
    widget_scroll_end(app->widgets);
}

static void lessons_refresh(Screen *screen, App *app) {
    (void)app;
    ((LessonsScreen *)screen)->done = lessons_done();
}

static const ScreenType lessons_type = {.name = "lessons",
                                        .overlay = true,
                                        .menu = true,
                                        .input = page_input,
                                        .draw = lessons_draw,
                                        .resume = lessons_refresh,
                                        .destroy = page_destroy};

Screen *lessons_screen_create(void) {
    LessonsScreen *self = memory_new(1, sizeof *self);
    *self = (LessonsScreen){{&lessons_type}, lessons_done()};
    return &self->screen;
}
