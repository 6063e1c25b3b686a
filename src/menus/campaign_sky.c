#include "menus/campaign_sky.h"

#include <string.h>

#include "base/memory.h"
#include "ui/format.h"
#include "ui/page.h"

enum { MOST_LINES = 8, NAMED_FIGURES = 5 };

/* In a figure of this many points, no two stars are nearer than a thumb's target. */
static const float THUMB_SIDE = 186;

/* Stars are placed in a square from 0 to 1, and each line joins two, given as digits. A figure with
 * a name is kept for the constellation of that name. */
static const struct Figure {
    const char *name;
    Vec stars[CONSTELLATION_SIZE];
    const char *lines[MOST_LINES];
} figures[] = {
    {"The Flute",
     {{0, 0.92f}, {0.2f, 0.62f}, {0.44f, 0.72f}, {0.56f, 0.32f}, {0.82f, 0.4f}, {1, 0.04f}},
     {"01", "12", "23", "34", "45"}},
    {"The Bell",
     {{0.08f, 0.8f}, {0.27f, 0.3f}, {0.52f, 0}, {0.76f, 0.34f}, {0.94f, 0.76f}, {0.53f, 1}},
     {"01", "12", "23", "34", "45", "50"}},
    {"The Horn",
     {{0, 0.3f}, {0.18f, 0.76f}, {0.48f, 0.95f}, {0.62f, 0.48f}, {0.8f, 0}, {1, 0.62f}},
     {"01", "12", "23", "34", "45", "52"}},
    {"The Harp",
     {{0.3f, 1}, {0.14f, 0.5f}, {0.08f, 0}, {0.52f, 0.22f}, {0.96f, 0.1f}, {0.7f, 0.64f}},
     {"01", "12", "23", "34", "45", "50", "03"}},
    {"The Drum",
     {{0.02f, 0.2f}, {0.16f, 0.9f}, {0.46f, 0.44f}, {0.54f, 0}, {0.82f, 0.96f}, {0.98f, 0.26f}},
     {"01", "02", "03", "25", "35", "14", "45"}},
    {"",
     {{0.02f, 0.3f}, {0.45f, 0}, {0.94f, 0.3f}, {0.84f, 0.9f}, {0.3f, 0.96f}, {0.46f, 0.52f}},
     {"01", "12", "23", "34", "45"}},
    {"",
     {{0, 0.95f}, {0.06f, 0.2f}, {0.42f, 0.1f}, {0.5f, 0.7f}, {0.9f, 0.8f}, {1, 0.05f}},
     {"01", "12", "23", "34", "45"}},
    {"",
     {{0.08f, 1}, {0.12f, 0.42f}, {0.3f, 0}, {0.74f, 0.04f}, {0.88f, 0.48f}, {0.94f, 0.96f}},
     {"01", "12", "23", "34", "45", "14"}},
    {"",
     {{0, 0.14f}, {0.06f, 0.86f}, {0.36f, 0.56f}, {0.66f, 0.42f}, {0.94f, 0.04f}, {1, 0.82f}},
     {"01", "12", "20", "23", "34", "45", "53"}},
    {"",
     {{0, 0.42f}, {0.44f, 0}, {0.98f, 0.26f}, {0.84f, 0.92f}, {0.22f, 1}, {0.5f, 0.52f}},
     {"05", "15", "25", "35", "45"}},
    {"",
     {{0.14f, 0.95f}, {0, 0.2f}, {0.36f, 0.56f}, {0.56f, 0}, {1, 0.24f}, {0.84f, 0.92f}},
     {"01", "12", "23", "34", "45", "50"}},
    {"",
     {{0, 0.2f}, {0.28f, 0.06f}, {0.46f, 0.4f}, {0.42f, 0.92f}, {0.92f, 1}, {1, 0.4f}},
     {"01", "12", "23", "34", "45", "52"}},
    {"",
     {{0.1f, 1}, {0.36f, 0.66f}, {0.1f, 0.26f}, {0.56f, 0.24f}, {1, 0}, {0.82f, 0.74f}},
     {"01", "12", "23", "34", "45", "51", "13"}},
};

static const Colour hues[] = {
    {0.2f, 0.45f, 1, 1},    {0.1f, 0.7f, 0.75f, 1}, {0.55f, 0.3f, 1, 1},  {1, 0.5f, 0.25f, 1},
    {0.2f, 0.7f, 0.45f, 1}, {0.95f, 0.3f, 0.6f, 1}, {0.35f, 0.35f, 1, 1},
};

typedef struct Chart {
    App *app;
    const Campaign *campaign;
    const Pack *pack;
    Map *const *maps;
    Box cells[MAX_PACK_LEVELS]; /* by constellation: the figure's square */
    const struct Figure *figures[MAX_PACK_LEVELS];
    bool open[MAX_PACK_LEVELS];
    Vec places[MAX_PACK_LEVELS]; /* by level */
    float size;                  /* 1 for a figure 100 points across */
    float cell_width;
    bool named; /* there is room for the name of every star */
} Chart;

Colour campaign_medal_colour(Difficulty medal) {
    return medal == DIFFICULTY_CALM    ? (Colour){0.95f, 0.56f, 0.34f, 1}
           : medal == DIFFICULTY_BRISK ? (Colour){0.72f, 0.85f, 1, 1}
                                       : (Colour){1, 0.84f, 0.3f, 1};
}

static const struct Figure *choose_figure(const char *name, int *unnamed) {
    for (int i = 0; i < NAMED_FIGURES; i++) {
        if (strcmp(figures[i].name, name) == 0) {
            return &figures[i];
        }
    }
    return &figures[(NAMED_FIGURES + (*unnamed)++) % COUNT_OF(figures)];
}

static float side_in(Box room, int count, int columns) {
    int rows = (count + columns - 1) / columns;
    return float_min(room.w / (float)columns * 0.68f, (room.h / (float)rows - 24) * 0.7f);
}

/* Rows run right and left in turn, so that each constellation lies beside the one before it. */
static void lay_out(Chart *chart, Box room) {
    int count = chart->pack->constellation_count, columns = 1, unnamed = 0;
    for (int tried = 2; tried <= count; tried++) {
        columns = side_in(room, count, tried) > side_in(room, count, columns) ? tried : columns;
    }
    int rows = (count + columns - 1) / columns;
    float side = float_min(side_in(room, count, columns), 320);
    Vec cell = {room.w / (float)columns, room.h / (float)rows};
    chart->cell_width = cell.x;
    for (int i = 0; i < count; i++) {
        const Constellation *group = &chart->pack->constellations[i];
        int row = i / columns, in_row = min_i32(columns, count - row * columns);
        float along = (float)(i % columns) + 0.5f + (float)(columns - in_row) / 2;
        float sway = count > 2 ? sinf((float)i * 2.4f) * (cell.y - 24 - side) * 0.2f : 0;
        Vec centre = {room.x + cell.x * (row % 2 ? (float)columns - along : along),
                      room.y + cell.y * ((float)row + 0.5f) - 12 + sway};
        chart->cells[i] = (Box){centre.x - side / 2, centre.y - side / 2, side, side};
        chart->figures[i] = choose_figure(group->name, &unnamed);
        chart->open[i] = campaign_reaches(chart->campaign, i);
        for (int star = 0; star < group->count; star++) {
            Vec share = vec_sub(chart->figures[i]->stars[star], (Vec){0.5f, 0.5f});
            chart->places[group->first + star] = vec_add(centre, vec_scale(share, side));
        }
    }
}

/* The world has y up, and its origin in the middle of the room. */
static Vec in_world(Box room, Vec at) {
    return (Vec){at.x - box_centre(room).x, box_centre(room).y - at.y};
}

static void look_through(Chart *chart, const Camera *camera) {
    float side = chart->cells[0].w * camera->zoom;
    chart->size = float_clamp(side / 100, 0.5f, 1.7f);
    chart->named = side >= 230;
    chart->cell_width *= camera->zoom;
    for (int i = 0; i < chart->pack->constellation_count; i++) {
        Vec at = camera_to_screen(camera, in_world(camera->view, box_centre(chart->cells[i])));
        chart->cells[i] = (Box){at.x - side / 2, at.y - side / 2, side, side};
    }
    for (int level = 0; level < chart->pack->level_count; level++) {
        chart->places[level] =
            camera_to_screen(camera, in_world(camera->view, chart->places[level]));
    }
}

/* Near enough for a thumb, with room below for the constellation's name. */
static void go_in(CameraControl *control, Box cell) {
    float zoom = (THUMB_SIDE + 1) / cell.w;
    if (zoom > 1) {
        control->fitted = false;
        control->goal.zoom = float_max(control->goal.zoom, zoom);
        control->goal.centre = in_world(control->goal.view, box_centre(cell));
        control->goal.centre.y -= 10 / control->goal.zoom;
    }
}

static void steer(SkyView *view, const Chart *chart, Box room, int selected) {
    CameraControl *control = &view->control;
    const App *app = chart->app;
    bool fresh = !view->shown || room.w != control->bounds.w || room.h != control->bounds.h;
    control->bounds = control->range = (Box){-room.w / 2, -room.h / 2, room.w, room.h};
    control->margins =
        (Margins){room.x, room.y, app->width - room.x - room.w, app->height - room.y - room.h};
    control->goal.view = room;
    if (fresh || (control->goal.zoom < 1 && control->finger_count == 0)) {
        camera_control_fit(control);
    }
    /* A star that has just been tapped stays under the finger, for the tap that plays it. */
    bool in_reach = chart->cells[0].w * control->goal.zoom >= THUMB_SIDE &&
                    box_contains(room, camera_to_screen(&control->goal,
                                                        in_world(room, chart->places[selected])));
    if (app->thumb && (fresh || view->shown != selected + 1) && !in_reach) {
        go_in(control, chart->cells[chart->pack->levels[selected].constellation]);
    }
    view->shown = selected + 1;
    control->camera = fresh ? control->goal : control->camera;
    control->locked = true; /* keys and sticks move the focus here */
    camera_control_update(control, app);
    control->locked = false;
}

void campaign_sky_input(SkyView *view, App *app, const Input *input) {
    CameraControl *control = &view->control;
    if (input->kind == INPUT_FINGER_DOWN
            ? box_contains(control->goal.view, (Vec){input->x, input->y})
            : input->kind == INPUT_FINGER_MOVE || input->kind == INPUT_FINGER_UP ||
                  input->kind == INPUT_CANCEL) {
        camera_control_input(control, input, !app->widgets->down || app->widgets->dragged);
    }
    app->widgets->dragged |= control->finger_count > 1; /* neither finger of a pinch taps */
}

/* Every medal adds to a cloud behind its constellation. */
static void draw_cloud(const Chart *chart, int index) {
    const Constellation *group = &chart->pack->constellations[index];
    Colour hue = hues[index % COUNT_OF(hues)];
    Box cell = chart->cells[index];
    float won = (float)campaign_count_won(chart->campaign, index) / (float)group->count;
    if (chart->open[index]) {
        canvas_glow(chart->app->canvas, box_centre(cell), cell.w * (1.1f + 0.5f * won),
                    colour_fade(hue, 0.1f + 0.42f * won));
    }
    for (int level = group->first; level < group->first + group->count; level++) {
        Difficulty medal = campaign_medal(chart->campaign, level);
        if (medal) {
            canvas_glow(chart->app->canvas, chart->places[level], cell.w * 0.55f,
                        colour_fade(hue, 0.1f + 0.07f * (float)medal));
        }
    }
}

/* A road to one that is no neighbour bows round those between, and their names. */
static void draw_long_road(const Chart *chart, int from, int to, Colour colour) {
    Box cell = chart->cells[to];
    Vec start = box_centre(chart->cells[from]), end = box_centre(cell);
    Vec along =
        vec_scale(vec_toward(start, end), end.x > start.x ? 1.55f * cell.h : -1.55f * cell.h);
    Vec bend = vec_add(vec_scale(vec_add(start, end), 0.5f), (Vec){along.y, -along.x});
    int steps = (int)(vec_distance(start, end) / 6) | 1;
    Vec last = start;
    for (int step = 1; step <= steps; step++) {
        float t = (float)step / (float)steps;
        Vec at = vec_add(vec_add(vec_scale(start, (1 - t) * (1 - t)), vec_scale(end, t * t)),
                         vec_scale(bend, 2 * t * (1 - t)));
        if (step % 2 &&
            float_min(vec_distance(at, start), vec_distance(at, end)) > cell.w * 0.62f) {
            canvas_line(chart->app->canvas, last, at, 1.2f, colour);
        }
        last = at;
    }
}

/* A road is lit only if it comes from the constellation whose wins opened this one. */
static void draw_road(const Chart *chart, int to) {
    int opener = campaign_opener(chart->campaign, to);
    bool lit = campaign_wins_wanted(chart->campaign, opener) == 0;
    Colour colour = colour_fade(COLOUR_EDGE, lit ? 2 : 0.7f);
    Vec from = box_centre(chart->cells[to - 1]), end = box_centre(chart->cells[to]);
    Vec clear = vec_scale(vec_toward(from, end), chart->cells[to].w * 0.62f);
    if (chart->open[to] && opener != to - 1) {
        draw_long_road(chart, opener, to, colour);
    } else if (vec_distance(from, end) > chart->cells[to].w * 1.3f &&
               fabsf(clear.x) > fabsf(clear.y)) {
        canvas_dashes(chart->app->canvas, vec_add(from, clear), vec_sub(end, clear), 1.2f, 6, 0,
                      colour);
    }
}

static void draw_figure(const Chart *chart, int index, bool selected) {
    Canvas *canvas = chart->app->canvas;
    const Constellation *group = &chart->pack->constellations[index];
    const struct Figure *figure = chart->figures[index];
    Colour light = colour_mix(hues[index % COUNT_OF(hues)], COLOUR_WHITE, 0.55f);
    for (int i = 0; i < MOST_LINES && figure->lines[i]; i++) {
        int a = group->first + figure->lines[i][0] - '0';
        int b = group->first + figure->lines[i][1] - '0';
        if (max_i32(a, b) >= group->first + group->count) {
            continue;
        }
        bool lit = campaign_record(chart->campaign, a) && campaign_record(chart->campaign, b);
        Vec clear = vec_scale(vec_toward(chart->places[a], chart->places[b]), 9 * chart->size);
        canvas_line(canvas, vec_add(chart->places[a], clear), vec_sub(chart->places[b], clear),
                    lit ? 1.3f : 1,
                    lit ? colour_fade(light, 0.8f)
                        : colour_fade(COLOUR_EDGE, chart->open[index] ? 1.8f : 0.7f));
    }
    Box cell = chart->cells[index];
    float size = float_clamp(14 * chart->size, 11, 18);
    Box label = {box_centre(cell).x - chart->cell_width / 2 + 2,
                 cell.y + cell.h + (chart->named ? 44 : 13 * chart->size), chart->cell_width - 4,
                 chart->app->thumb && chart->cell_width < 70 ? 24 : 18};
    page_text(canvas, label, size,
              selected ? COLOUR_TEXT : colour_fade(COLOUR_TEXT_DIM, chart->open[index] ? 1 : 0.55f),
              ALIGN_CENTRE, group->name);
}

static void draw_star(const Chart *chart, int level, bool selected, bool lit) {
    Canvas *canvas = chart->app->canvas;
    Vec at = chart->places[level];
    Difficulty medal = campaign_medal(chart->campaign, level);
    bool open = chart->open[chart->pack->levels[level].constellation];
    float size = chart->size;
    /* One star of each figure answers each beat. */
    float pulse =
        selected || (int)fmod(chart->app->beat, CONSTELLATION_SIZE) == level % CONSTELLATION_SIZE
            ? chart->app->pulse
            : 0;
    if (medal) {
        Colour colour = campaign_medal_colour(medal);
        float reach = size * (7 + 5 * (float)medal + 4 * pulse);
        canvas_glow(canvas, at, size * (17 + 3 * (float)medal),
                    colour_fade(colour, 0.95f + 0.3f * pulse));
        canvas_flare(canvas, at, (Vec){reach, 1.6f * size}, colour);
        canvas_flare(canvas, at, (Vec){1.6f * size, reach * 0.8f}, colour);
        canvas_disc(canvas, at, 3.4f * size, colour_mix(colour, COLOUR_WHITE, 0.45f));
    } else if (open) {
        canvas_glow(canvas, at, 13 * size, colour_fade(COLOUR_TEXT, 0.2f + 0.2f * pulse));
        canvas_ring(canvas, at, 3.4f * size, 1.3f, COLOUR_TEXT);
    } else {
        canvas_disc(canvas, at, 1.8f * size, colour_fade(COLOUR_TEXT_DIM, 0.7f));
    }
    if (selected || lit) {
        canvas_ring(canvas, at, size * (12 + 1.5f * pulse), 1.5f,
                    selected ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
    }
}

static void draw_name(const Chart *chart, int level, Colour colour) {
    const Map *map = chart->maps[level];
    page_tag(chart->app->canvas, vec_add(chart->places[level], (Vec){0, 14 + 12 * chart->size}),
             colour, format_cut(map ? map->name : chart->pack->levels[level].name, 28).text);
}

/* Returns the one that was clicked, or NO_LEVEL. */
static int run_stars(const Chart *chart, int selected, bool are_targets) {
    Widgets *widgets = chart->app->widgets;
    const Pack *pack = chart->pack;
    int clicked = NO_LEVEL, pointed = NO_LEVEL;
    float reach = chart->app->thumb ? chart->cells[0].w / THUMB_SIDE * THUMB_TARGET / 2
                                    : float_min(chart->cells[0].w * 0.15f, 34);
    for (int level = 0; level < pack->level_count; level++) {
        Vec at = chart->places[level];
        if (level == selected) {
            widgets_prefer_next(widgets);
        }
        Spot spot = are_targets ? widget_spot(widgets, box_inset((Box){at.x, at.y, 0, 0}, -reach),
                                              pack->levels[level].name)
                                : (Spot){0};
        draw_star(chart, level, level == selected, spot.lit);
        clicked = spot.clicked ? level : clicked;
        pointed = spot.lit ? level : pointed;
    }
    for (int level = 0; level < pack->level_count; level++) {
        if (chart->named || (level == pointed && level != selected)) {
            draw_name(chart, level, level == pointed ? COLOUR_TEXT : COLOUR_TEXT_DIM);
        }
    }
    return clicked;
}

/* Returns the star nearest to a tap on a constellation, or NO_LEVEL. */
static int run_constellations(const Chart *chart) {
    Widgets *widgets = chart->app->widgets;
    int nearest = NO_LEVEL;
    for (int i = 0; i < chart->pack->constellation_count; i++) {
        const Constellation *group = &chart->pack->constellations[i];
        if (!widget_spot(widgets, box_inset(chart->cells[i], -4), group->name).clicked) {
            continue;
        }
        nearest = group->first;
        for (int level = group->first; level < group->first + group->count; level++) {
            if (vec_distance(chart->places[level], widgets->pointer) <
                vec_distance(chart->places[nearest], widgets->pointer)) {
                nearest = level;
            }
        }
    }
    return nearest;
}

int campaign_sky_draw(SkyView *view, App *app, Box room, const Campaign *campaign, Map *const *maps,
                      int selected) {
    Chart chart = {.app = app, .campaign = campaign, .pack = campaign->pack, .maps = maps};
    const Pack *pack = chart.pack;
    lay_out(&chart, room);
    steer(view, &chart, room, selected);
    look_through(&chart, &view->control.camera);
    for (int i = 0; i < pack->constellation_count; i++) {
        draw_cloud(&chart, i);
    }
    /* The whole sky may spill over the edge of its room. */
    widgets_confine(app->widgets,
                    view->control.fitted && !app->thumb ? canvas_box(app->canvas) : room, true);
    for (int i = 0; i < pack->constellation_count; i++) {
        if (i > 0) {
            draw_road(&chart, i);
        }
        draw_figure(&chart, i, i == pack->levels[selected].constellation);
    }
    bool far = app->thumb && chart.cells[0].w < THUMB_SIDE;
    int clicked = run_stars(&chart, selected, !far);
    int approached = far ? run_constellations(&chart) : NO_LEVEL;
    widgets_release(app->widgets);
    if (approached != NO_LEVEL) {
        view->shown = -1; /* it goes there even if that is the level selected */
        return approached == selected ? NO_LEVEL : approached;
    }
    return clicked;
}
