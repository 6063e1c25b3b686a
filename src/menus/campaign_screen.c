#include "menus/campaign_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "menus/match_flow.h"
#include "render/sky.h"
#include "ui/format.h"
#include "ui/map_thumbnail.h"
#include "ui/page.h"

enum { MOST_LINES = 8 };

/* Stars are placed in a square from 0 to 1, and each line joins two, given as digits. */
static const struct Figure {
    const char *name;
    Vec stars[CONSTELLATION_SIZE];
    const char *lines[MOST_LINES];
} figures[] = {
    {"The Flute",
     {{0, 0.92f}, {0.2f, 0.62f}, {0.42f, 0.7f}, {0.58f, 0.34f}, {0.8f, 0.4f}, {1, 0.04f}},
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
};

typedef struct CampaignScreen {
    Screen screen;
    Sky *sky;
    float drift; /* the sky slides toward the constellation in view */
    Progress progress;
    int level;
    Map **maps; /* by level; NULL for one that cannot be read */
} CampaignScreen;

static const struct Figure *figure_of(int constellation) {
    return &figures[constellation % COUNT_OF(figures)];
}

static const char *level_name(const CampaignScreen *self, int level) {
    return self->maps[level] ? self->maps[level]->name : campaign_level(level)->map;
}

static void find_next(CampaignScreen *self, App *app) {
    Error error;
    if (!progress_load(&self->progress, &error)) {
        app_report(app, &error);
    }
    int next = campaign_next(&self->progress, self->level - 1);
    self->level = next == NO_LEVEL ? self->level : next;
}

static void campaign_refresh(Screen *screen, App *app) {
    find_next((CampaignScreen *)screen, app);
    app_forget_focus(app);
}

static void draw_tabs(CampaignScreen *self, App *app, Box row) {
    int count = campaign_constellation_count();
    float width = (row.w + 8) / (float)count - 8;
    for (int i = 0; i < count; i++) {
        Box tab = cut_left(&row, width, 8);
        bool shown = i == self->level / CONSTELLATION_SIZE;
        if (widget_button(app->widgets, cut_top(&tab, 36, 2), figure_of(i)->name,
                          shown ? BUTTON_SELECTED : BUTTON_QUIET)) {
            self->level = i * CONSTELLATION_SIZE;
        }
        int wins = campaign_wins(&self->progress, i);
        for (int pip = 0; pip < CONSTELLATION_SIZE; pip++) {
            Vec at = {box_centre(tab).x + 10 * ((float)pip - 2.5f), box_centre(tab).y};
            canvas_disc(app->canvas, at, 2.2f,
                        pip < wins ? look_colour(app->settings.look, 1)
                                   : colour_fade(COLOUR_EDGE,
                                                 campaign_is_open(&self->progress, i) ? 2 : 0.6f));
        }
    }
}

static void draw_star(App *app, Vec at, bool open, bool won, bool selected) {
    Canvas *canvas = app->canvas;
    Colour colour = won ? look_colour(app->settings.look, 1) : COLOUR_TEXT;
    float pulse = won || selected ? app->pulse : 0;
    if (won) {
        canvas_glow(canvas, at, 60, colour_fade(colour, 0.9f + 0.35f * pulse));
        canvas_flare(canvas, at, (Vec){42 + 8 * pulse, 3}, COLOUR_WHITE);
        canvas_flare(canvas, at, (Vec){3, 28 + 6 * pulse}, COLOUR_WHITE);
    } else if (open) {
        canvas_glow(canvas, at, 30, colour_fade(colour, 0.35f + 0.25f * pulse));
    }
    canvas_disc(canvas, at, won ? 7 : open ? 4.5f : 3, open ? COLOUR_WHITE : COLOUR_TEXT_DIM);
    if (selected) {
        canvas_ring(canvas, at, 18 + 2 * pulse, 1.5f, COLOUR_ACCENT);
    }
}

static void draw_lines(const CampaignScreen *self, App *app, const Vec *places, int first,
                       int count) {
    const struct Figure *figure = figure_of(first / CONSTELLATION_SIZE);
    for (int i = 0; i < MOST_LINES && figure->lines[i]; i++) {
        int a = figure->lines[i][0] - '0';
        int b = figure->lines[i][1] - '0';
        if (a >= count || b >= count) {
            continue;
        }
        bool lit = progress_find(&self->progress, campaign_level(first + a)->map) &&
                   progress_find(&self->progress, campaign_level(first + b)->map);
        Vec clear = vec_scale(vec_toward(places[a], places[b]), 24);
        canvas_line(app->canvas, vec_add(places[a], clear), vec_sub(places[b], clear), 1.3f,
                    lit ? colour_fade(look_colour(app->settings.look, 1), 0.7f)
                        : colour_fade(COLOUR_EDGE, 1.7f));
    }
}

static void draw_constellation(CampaignScreen *self, App *app, Box room) {
    int constellation = self->level / CONSTELLATION_SIZE;
    int first = constellation * CONSTELLATION_SIZE;
    int count = min_i32(CONSTELLATION_SIZE, campaign_level_count() - first);
    bool open = campaign_is_open(&self->progress, constellation);
    float side = room.w * 0.1f + 10;
    room = (Box){room.x + side, room.y + room.h * 0.1f, room.w - 2 * side, room.h * 0.8f - 30};
    Vec places[CONSTELLATION_SIZE];
    for (int i = 0; i < CONSTELLATION_SIZE; i++) {
        Vec share = figure_of(constellation)->stars[i];
        places[i] = (Vec){room.x + room.w * share.x, room.y + room.h * share.y};
    }
    draw_lines(self, app, places, first, count);
    for (int i = 0; i < count; i++) {
        const char *name = campaign_level(first + i)->map;
        bool selected = first + i == self->level;
        if (selected) {
            widgets_prefer_next(app->widgets);
        }
        Spot spot =
            widget_spot(app->widgets, (Box){places[i].x - 34, places[i].y - 28, 68, 72}, name);
        draw_star(app, places[i], open, progress_find(&self->progress, name), selected);
        float width =
            canvas_text_width(app->canvas, (TextStyle){.size = 15}, level_name(self, first + i));
        canvas_rect(app->canvas,
                    (Box){places[i].x - width / 2 - 6, places[i].y + 24, width + 12, 22}, 11,
                    colour_fade(COLOUR_SKY, 0.85f));
        page_text(app->canvas, (Box){places[i].x - 70, places[i].y + 26, 140, 18}, 15,
                  spot.lit ? COLOUR_TEXT : COLOUR_TEXT_DIM, ALIGN_CENTRE,
                  level_name(self, first + i));
        /* A click first shows a level and then plays it; keys show whichever they reach. */
        bool steered = app->device == DEVICE_KEYS || app->device == DEVICE_PAD;
        if (spot.clicked && selected && open) {
            match_flow_start_level(app, self->level);
        } else if (!selected && (spot.clicked || (spot.lit && steered))) {
            self->level = first + i;
        }
    }
}

static void draw_details(CampaignScreen *self, App *app, Box room) {
    const Level *level = campaign_level(self->level);
    const Record *record = progress_find(&self->progress, level->map);
    int constellation = self->level / CONSTELLATION_SIZE;
    bool open = campaign_is_open(&self->progress, constellation);
    widget_panel(app->widgets, room);
    room = box_inset(room, 18);
    if (widget_button(app->widgets, cut_bottom(&room, 44, 8), open ? "Play" : "Not open yet",
                      open ? BUTTON_PRIMARY : BUTTON_DISABLED)) {
        match_flow_start_level(app, self->level);
    }
    ShortText status = format_text("Not won yet");
    if (record) {
        status = format_text("Best time %s  ·  %d %s", format_duration(record->best_ticks).text,
                             record->wins, record->wins == 1 ? "win" : "wins");
    } else if (!open) {
        status = format_text("Win %d more in %s",
                             WINS_TO_OPEN - campaign_wins(&self->progress, constellation - 1),
                             figure_of(constellation - 1)->name);
    }
    page_text(app->canvas, cut_bottom(&room, 22, 0), 15, record ? COLOUR_ACCENT : COLOUR_TEXT_DIM,
              ALIGN_LEFT, status.text);
    const char *players[FACTION_SLOTS] = {NULL, "human", level->rivals[0], level->rivals[1]};
    page_text(app->canvas, cut_bottom(&room, 22, 4), 15, COLOUR_TEXT, ALIGN_LEFT,
              format_players(players).text);
    page_text(app->canvas, cut_top(&room, 26, 4), 22, COLOUR_TEXT, ALIGN_LEFT,
              level_name(self, self->level));
    const Map *map = self->maps[self->level];
    if (map) {
        page_paragraph(app->canvas, cut_bottom(&room, 80, 6), 14, COLOUR_TEXT_DIM, map->about);
        map_thumbnail_draw(app->canvas, room, map, app->settings.look, app->pulse);
    }
}

static void campaign_draw(Screen *screen, App *app) {
    CampaignScreen *self = (CampaignScreen *)screen;
    int constellation = self->level / CONSTELLATION_SIZE;
    self->drift = float_mix(self->drift, (float)constellation, 1 - expf(-5 * app->elapsed));
    Camera camera = {canvas_box(app->canvas), {self->drift * 2500, 0}, 0.5f};
    sky_draw(self->sky, app->canvas, &camera, app->beat);

    Box room = page_begin(app, "Campaign");
    if (widget_button(app->widgets, page_corner(app), "Tutorial", BUTTON_PLAIN)) {
        match_flow_start_tutorial(app);
    }
    draw_tabs(self, app, cut_top(&room, 50, 6));
    Box details = cut_right(&room, float_max(room.w * 0.28f, 280), 0);
    draw_constellation(self, app, room);
    draw_details(self, app, details);
}

static void campaign_destroy(Screen *screen, App *app) {
    (void)app;
    CampaignScreen *self = (CampaignScreen *)screen;
    sky_destroy(self->sky);
    for (int i = 0; i < campaign_level_count(); i++) {
        map_destroy(self->maps[i]);
    }
    free(self->maps);
    free(self);
}

static const ScreenType campaign_type = {.name = "campaign",
                                         .menu = true,
                                         .input = page_input,
                                         .draw = campaign_draw,
                                         .resume = campaign_refresh,
                                         .destroy = campaign_destroy};

Screen *campaign_screen_create(App *app) {
    CampaignScreen *self = memory_new(1, sizeof *self);
    self->screen.type = &campaign_type;
    self->sky = sky_create();
    self->maps = memory_new((size_t)campaign_level_count(), sizeof(Map *));
    for (int i = 0; i < campaign_level_count(); i++) {
        Error error;
        self->maps[i] = campaign_load_map(campaign_level(i), &error);
        if (!self->maps[i]) {
            app_report(app, &error);
        }
    }
    find_next(self, app);
    return &self->screen;
}
