#include "menus/campaign_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "menus/campaign_sky.h"
#include "menus/own_file_menu.h"
#include "menus/start_match.h"
#include "platform/paths.h"
#include "render/sky.h"
#include "ui/format.h"
#include "ui/map_thumbnail.h"
#include "ui/page.h"

typedef struct CampaignScreen {
    Screen screen;
    Sky *sky;
    SkyView view;
    Campaign *campaign;         /* NULL if not even the shipped one can be read */
    Map *maps[MAX_PACK_LEVELS]; /* NULL for one that cannot be read */
    FileList packs;
    int pack; /* which of them is shown */
    int level;
    Difficulty difficulty;
    ShortText rivals; /* at that difficulty */
} CampaignScreen;

static bool shows_daily(const CampaignScreen *self) {
    return strcmp(self->campaign->id, DAILY_PACK) == 0;
}

static void choose_difficulty(CampaignScreen *self, Difficulty difficulty) {
    const Map *map = self->maps[self->level];
    self->difficulty = difficulty;
    self->rivals = (ShortText){""};
    if (map) {
        MatchSetup setup = campaign_match(map, difficulty);
        const char *lead = difficulty == DIFFICULTY_CALM ? ", from ahead" : ", from behind";
        self->rivals = format_text("%s%s", format_players(setup.players).text,
                                   setup_has_extra_troops(&setup) ? lead : "");
    }
}

/* A level that is won offers its next medal. A new one is Brisk, unless the player chose Calm. */
static void choose_level(CampaignScreen *self, int level) {
    Difficulty medal = campaign_medal(self->campaign, level);
    self->level = level;
    choose_difficulty(self, medal ? (Difficulty)min_i32((int)medal + 1, DIFFICULTY_FIERCE)
                            : self->difficulty == DIFFICULTY_CALM ? DIFFICULTY_CALM
                                                                  : DIFFICULTY_BRISK);
}

/* NO_LEVEL unless one of this campaign has been played since the screen last looked. */
static int take_last_level(const CampaignScreen *self, App *app) {
    int found = NO_LEVEL;
    for (int i = 0; *app->last_level && i < self->campaign->pack->level_count; i++) {
        char *tag = campaign_tag(self->campaign, i);
        if (strcmp(tag, app->last_level) == 0) {
            found = i;
            *app->last_level = '\0';
        }
        free(tag);
    }
    return found;
}

/* Only a win moves on. `kept` is the level that was selected, or NO_LEVEL for a first look. */
static void find_next(CampaignScreen *self, App *app, int kept) {
    const Campaign *campaign = self->campaign;
    int played = take_last_level(self, app);
    int level = played != NO_LEVEL  ? played
                : kept != NO_LEVEL  ? kept
                : shows_daily(self) ? campaign->pack->level_count - 1
                                    : 0;
    bool won = played != NO_LEVEL ? app->last_level_won
                                  : kept == NO_LEVEL && campaign_record(campaign, level);
    int next = won && !shows_daily(self) ? campaign_level_after(campaign, level) : NO_LEVEL;
    if (level == kept && !won) {
        self->level = level;
        choose_difficulty(self, self->difficulty);
    } else {
        choose_level(self, next == NO_LEVEL ? level : next);
    }
}

static void forget_campaign(CampaignScreen *self) {
    for (int i = 0; i < MAX_PACK_LEVELS; i++) {
        map_destroy(self->maps[i]);
        self->maps[i] = NULL;
    }
    campaign_destroy(self->campaign);
}

/* On an error the one that was shown stays. */
static void show(CampaignScreen *self, App *app, const char *id) {
    Error error;
    Campaign *campaign = campaign_create(id, &error);
    if (!campaign) {
        app_report(app, &error);
        return;
    }
    bool again = self->campaign && strcmp(self->campaign->id, campaign->id) == 0;
    int kept = again ? pack_find(campaign->pack, self->campaign->pack->levels[self->level].name)
                     : NO_LEVEL;
    forget_campaign(self);
    self->campaign = campaign;
    self->view = again ? self->view : (SkyView){0};
    if (!campaign_read_progress(campaign, &error)) {
        app_report(app, &error);
    }
    for (int i = 0; i < campaign->pack->level_count; i++) {
        self->maps[i] = pack_level_map(campaign->pack, i, &error);
        if (!self->maps[i]) {
            app_report(app, &error);
        }
    }
    find_next(self, app, kept);
}

static void show_pack(CampaignScreen *self, App *app, int index) {
    self->pack = (index + self->packs.count) % self->packs.count;
    char *id = path_stem(self->packs.paths[self->pack]);
    show(self, app, id);
    free(id);
}

/* Looks afresh for packs, and finds the one with this file among them. */
static void list_packs(CampaignScreen *self, const char *path) {
    FileList packs = pack_list();
    self->pack = packs.count - 1;
    while (self->pack > 0 && !(path && strcmp(packs.paths[self->pack], path) == 0)) {
        self->pack--;
    }
    file_list_free(&self->packs);
    self->packs = packs;
}

static void campaign_refresh(Screen *screen, App *app) {
    CampaignScreen *self = (CampaignScreen *)screen;
    list_packs(self, self->packs.paths[self->pack]);
    if (self->campaign) {
        show(self, app, self->campaign->id); /* an update may have arrived */
    }
    app_forget_focus(app);
}

static void play(CampaignScreen *self, App *app) {
    char *tag = campaign_tag(self->campaign, self->level);
    start_level(app, tag, self->difficulty);
    free(tag);
}

static void own_pack_changed(void *context, App *app, const char *path) {
    CampaignScreen *self = context;
    list_packs(self, path);
    show_pack(self, app, self->pack);
}

static void draw_packs(CampaignScreen *self, App *app, Box row) {
    int step = widget_stepper(app->widgets, cut_left(&row, 220, 0), "", self->campaign->pack->name);
    if (step) {
        show_pack(self, app, self->pack + step);
    }
    cut_left(&row, 6, 0);
    if (self->pack > 0 &&
        widget_button(app->widgets, cut_left(&row, 76, 0), "More", BUTTON_PLAIN)) {
        own_file_menu_open(app, self->packs.paths[self->pack], own_pack_changed, self);
    }
}

static void draw_total(const CampaignScreen *self, App *app, Box row) {
    int levels = self->campaign->pack->level_count;
    int won = campaign_count_won(self->campaign, NO_CONSTELLATION);
    Box bar = cut_bottom(&row, 3, 2);
    page_text(app->canvas, row, 15, COLOUR_TEXT, ALIGN_LEFT,
              format_text("%d of %d won", won, levels).text);
    canvas_rect(app->canvas, bar, 1.5f, COLOUR_EDGE);
    bar.w *= (float)won / (float)levels;
    if (won) {
        canvas_rect(app->canvas, bar, 1.5f, COLOUR_ACCENT);
    }
}

static void draw_difficulties(CampaignScreen *self, App *app, Box row) {
    float width = (row.w - 8) / 3;
    for (Difficulty each = DIFFICULTY_CALM; each <= DIFFICULTY_FIERCE; each++) {
        if (widget_button(app->widgets, cut_left(&row, width, 4), difficulty_name(each),
                          each == self->difficulty ? BUTTON_SELECTED : BUTTON_PLAIN)) {
            choose_difficulty(self, each);
        }
    }
}

static void draw_times(const CampaignScreen *self, App *app, Box row) {
    const Map *map = self->maps[self->level];
    const Record *record = campaign_record(self->campaign, self->level);
    if (map && map->scenario.par) {
        page_text(app->canvas, cut_left(&row, 80, 0), 15, COLOUR_TEXT_DIM, ALIGN_LEFT,
                  format_text("Par %s", text_clock(map->scenario.par).text).text);
    }
    if (record) {
        page_text(app->canvas, row, 15, campaign_medal_colour(record->medal), ALIGN_RIGHT,
                  format_text("%s  ·  best %s", medal_name(record->medal),
                              format_duration(record->best_ticks).text)
                      .text);
    }
}

static void draw_play(CampaignScreen *self, App *app, Box box, int constellation) {
    const Campaign *campaign = self->campaign;
    if (campaign_reaches(campaign, constellation)) {
        if (widget_button(app->widgets, box, "Play", BUTTON_PRIMARY)) {
            play(self, app);
        }
        return;
    }
    int before = campaign_opener(campaign, constellation);
    widget_button(app->widgets, box,
                  format_text("Win %d more in %s", campaign_wins_wanted(campaign, before),
                              format_cut(campaign->pack->constellations[before].name, 60).text)
                      .text,
                  BUTTON_DISABLED);
}

/* The picture takes the room that the words leave, or if that is little, stands beside them. */
static void draw_map(const App *app, Box room, const Map *map) {
    bool tall = room.h > 140;
    Box about =
        tall ? cut_bottom(&room, 80, 6) : cut_right(&room, room.w - (room.w > 300 ? 92 : 0), 8);
    page_paragraph(app->canvas, about, 14, COLOUR_TEXT_DIM, map->about);
    if (room.w > 0) {
        map_thumbnail_draw(app->canvas, room, map, app->settings.look, app->pulse);
    }
}

static void draw_details(CampaignScreen *self, App *app, Box room) {
    const PackLevel *level = &self->campaign->pack->levels[self->level];
    const Map *map = self->maps[self->level];
    widget_panel(app->widgets, room);
    room = page_inside(app, room, 16);
    draw_play(self, app, cut_bottom(&room, app_target(app, 40), 6), level->constellation);
    room = widget_scroll_begin(app->widgets, room, 184);
    draw_times(self, app, cut_bottom(&room, 24, 4));
    draw_difficulties(self, app, cut_bottom(&room, app_target(app, 32), 4));
    page_text(app->canvas, cut_bottom(&room, 22, 2), 14, COLOUR_TEXT, ALIGN_LEFT,
              self->rivals.text);
    page_text(app->canvas, cut_top(&room, 26, 6), 22, COLOUR_TEXT, ALIGN_LEFT,
              map ? map->name : level->name);
    if (map) {
        draw_map(app, room, map);
    }
    widget_scroll_end(app->widgets);
}

static void campaign_input(Screen *screen, App *app, const Input *input) {
    campaign_sky_input(&((CampaignScreen *)screen)->view, app, input);
    page_input(screen, app, input);
}

static void campaign_draw(Screen *screen, App *app) {
    CampaignScreen *self = (CampaignScreen *)screen;
    Camera camera = {canvas_box(app->canvas), {0, 0}, 0.5f};
    sky_draw(self->sky, app->canvas, &camera, app->beat);
    Box room = page_begin(app, self->campaign && shows_daily(self) ? "Map of the day" : "Campaign");
    if (!self->campaign) {
        return;
    }
    if (!self->view.control.fitted && self->view.shown &&
        widget_button(app->widgets, page_corner(app), "Whole sky", BUTTON_PLAIN)) {
        camera_control_fit(&self->view.control);
    }
    Box details =
        page_aside(app, &room, float_max(room.w * 0.26f, 280),
                   app->thumb ? float_clamp(room.h * 0.44f, 270, 440) : 440, app->thumb ? 8 : 16);
    if (self->packs.count > 1 && !shows_daily(self)) {
        draw_packs(self, app, cut_top(&room, app_target(app, 32), 6));
    }
    draw_total(self, app, cut_top(&details, 32, 10));
    const Pack *pack = self->campaign->pack;
    const char *about = pack->constellations[pack->levels[self->level].constellation].about;
    page_text(app->canvas, app->thumb ? cut_bottom(&room, 30, 0) : cut_bottom(&room, 20, 14), 14,
              COLOUR_TEXT_DIM, ALIGN_CENTRE, *about ? about : pack->about);
    /* A click first shows a level, and then plays it. */
    int clicked =
        campaign_sky_draw(&self->view, app, room, self->campaign, self->maps, self->level);
    if (clicked == self->level &&
        campaign_reaches(self->campaign, pack->levels[clicked].constellation)) {
        play(self, app);
    } else if (clicked != NO_LEVEL) {
        choose_level(self, clicked);
    }
    draw_details(self, app, details);
}

static void campaign_screen_destroy(Screen *screen, App *app) {
    (void)app;
    CampaignScreen *self = (CampaignScreen *)screen;
    sky_destroy(self->sky);
    forget_campaign(self);
    file_list_free(&self->packs);
    free(self);
}

static const ScreenType campaign_type = {.name = "campaign",
                                         .menu = true,
                                         .input = campaign_input,
                                         .draw = campaign_draw,
                                         .resume = campaign_refresh,
                                         .destroy = campaign_screen_destroy};

static CampaignScreen *blank_screen(const char *path) {
    CampaignScreen *self = memory_new(1, sizeof *self);
    self->screen.type = &campaign_type;
    self->sky = sky_create();
    list_packs(self, path);
    return self;
}

Screen *campaign_screen_of_days(App *app) {
    CampaignScreen *self = blank_screen(NULL);
    show(self, app, DAILY_PACK);
    return &self->screen;
}

Screen *campaign_screen_create(App *app, const char *path) {
    CampaignScreen *self = blank_screen(path);
    show_pack(self, app, self->pack);
    return &self->screen;
}
