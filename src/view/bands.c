#include "view/bands.h"

#include "map/map.h"
#include "ui/page.h"
#include "view/hud.h"

static const float EDGE = 12, BAR_BAND = 58, NAME_HEIGHT = 26, ABOUT_SIZE = 14;

static float briefing_height(const MatchDisplay *display, float width) {
    return NAME_HEIGHT + canvas_paragraph_height(display->app->canvas, width,
                                                 (TextStyle){.size = ABOUT_SIZE},
                                                 match_map(display->match)->about);
}

static float zoom_between(const MatchDisplay *display, Margins margins) {
    const App *app = display->app;
    Box view = {0, 0, app->width - margins.left - margins.right,
                app->height - margins.top - margins.bottom};
    return camera_fit(view, display->camera_control.bounds).zoom;
}

Bands bands_lay_out(const MatchDisplay *display, float raised, bool in_room) {
    const App *app = display->app;
    Margins least = {EDGE, hud_height(display), in_room && !app_is_upright(app) ? ROOM_BAND : EDGE,
                     BAR_BAND + raised};
    Bands above = {least, {16, least.top + 2, app->width - 20 - least.right, 0}};
    above.briefing.h = float_min(briefing_height(display, above.briefing.w), app->height / 4);
    above.margins.top += above.briefing.h;

    if (app_is_narrow(app)) {
        return above;
    }

    Bands beside = {least, {16, least.top + 24, float_max(app->width * 0.2f, 200), 0}};
    beside.briefing.h = float_min(briefing_height(display, beside.briefing.w),
                                  app->height - beside.briefing.y - least.bottom);
    beside.margins.left = beside.margins.right = beside.briefing.w + 16;
    return zoom_between(display, beside.margins) >= zoom_between(display, above.margins) ? beside
                                                                                         : above;
}

float bands_teaching_height(const App *app) {
    return TEACHING_BAND + (app_is_narrow(app) ? 16 : 0);
}

Bands bands_for_lesson(const MatchDisplay *display) {
    return app_is_low(display->app)
               ? (Bands){.margins = {TEACHING_COLUMN, hud_height(display), EDGE, BAR_BAND}}
               : bands_lay_out(display, bands_teaching_height(display->app), false);
}

void bands_draw_briefing(const Bands *bands, const MatchDisplay *display) {
    Canvas *canvas = display->app->canvas;
    const Map *map = match_map(display->match);
    Box room = bands->briefing;
    page_text(canvas, cut_top(&room, NAME_HEIGHT, 0), 20, COLOUR_TEXT, ALIGN_LEFT, map->name);
    page_paragraph(canvas, room, ABOUT_SIZE, COLOUR_TEXT_DIM, map->about);
}
