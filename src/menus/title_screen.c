#include "menus/title_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "editor/editor.h"
#include "flow/settings_screen.h"
#include "menus/campaign_screen.h"
#include "menus/lessons_screen.h"
#include "menus/receive.h"
#include "menus/replay_list_screen.h"
#include "menus/skirmish_screen.h"
#include "menus/start_match.h"
#include "menus/title_backdrop.h"
#include "menus/together.h"
#include "platform/runtime.h"
#include "replay/save_slots.h"
#include "ui/dialog.h"
#include "ui/format.h"
#include "ui/logo.h"
#include "ui/page.h"

static const float COLUMN = 300, SMALL_COLUMN = 140;
static const float BATTLE_SECONDS = 60; /* for which it goes on with nobody there */

/* So many of the first entries are large, up to Play together. The rest go two to a row. */
enum { MOST_LARGE = 5 };

typedef enum TitleEntry {
    ENTRY_CONTINUE,
    ENTRY_TUTORIAL,
    ENTRY_CAMPAIGN,
    ENTRY_DAILY,
    ENTRY_SKIRMISH,
    ENTRY_TOGETHER,
    ENTRY_MILLION,
    ENTRY_LESSONS,
    ENTRY_REPLAYS,
    ENTRY_EDITOR,
    ENTRY_SETTINGS,
    ENTRY_QUIT,
    ENTRY_COUNT,
} TitleEntry;

static const char *const labels[ENTRY_COUNT] = {
    "Continue",         "Learn to play", "Campaign", "Map of the day", "Skirmish", "Play together",
    "A million troops", "Lessons",       "Replays",  "Editor",         "Settings", "Quit",
};

typedef struct TitleScreen {
    Screen screen;
    Backdrop *backdrop;

    bool offered[ENTRY_COUNT];
    ShortText notes[ENTRY_COUNT];
    Saver saver;   /* what the note on Continue is of */
    bool reported; /* what is wrong with the player's files is said once */
} TitleScreen;

static void look_at_save(TitleScreen *title, App *app) {
    char *path = save_path();
    ReplayInfo info;
    Error error;
    title->offered[ENTRY_CONTINUE] = save_read_info(path, &info, &error);
    if (title->offered[ENTRY_CONTINUE]) {
        title->notes[ENTRY_CONTINUE] =
            format_text("%s  %s", format_duration(info.ticks).text, info.map_name);
        replay_info_free(&info);
    } else if (file_exists(path) && !title->reported) {
        app_report(app, &error);
    }
    free(path);
}

static void look_at_progress(TitleScreen *title, App *app) {
    Error error;
    Campaign *campaign = campaign_create(SHIPPED_PACK, &error);
    if ((!campaign || !campaign_read_progress(campaign, &error)) && !title->reported) {
        app_report(app, &error);
    }
    int wins = campaign ? campaign_count_won(campaign, NO_CONSTELLATION) : 0;
    title->offered[ENTRY_TUTORIAL] =
        !campaign || (!wins && !progress_find(&campaign->progress, TUTORIAL_LEVEL));
    title->notes[ENTRY_CAMPAIGN] =
        wins ? format_text("%d of %d", wins, campaign->pack->level_count) : (ShortText){""};
    campaign_destroy(campaign);
}

static void look_at_today(TitleScreen *title) {
    Error error; /* its own screen reports it */
    Campaign *today = campaign_of_days(1);
    campaign_read_progress(today, &error);
    Map *map = pack_level_map(today->pack, 0, &error);
    title->notes[ENTRY_DAILY] =
        format_text("%s%s", map ? map->name : "", campaign_record(today, 0) ? ", won" : "");
    map_destroy(map);
    campaign_destroy(today);
}

static void title_refresh(Screen *screen, App *app) {
    TitleScreen *title = (TitleScreen *)screen;
    bool had_save = title->offered[ENTRY_CONTINUE];
    bool had_tutorial = title->offered[ENTRY_TUTORIAL];
    saver_look(&title->saver);
    look_at_save(title, app);
    look_at_progress(title, app);
    look_at_today(title);
    if (title->reported && (had_save != title->offered[ENTRY_CONTINUE] ||
                            had_tutorial != title->offered[ENTRY_TUTORIAL])) {
        app_forget_focus(app);
    }
    title->reported = true;
}

/* Another copy of the game may save at any time. */
static void title_update(Screen *screen, App *app) {
    if (saver_watch(&((TitleScreen *)screen)->saver, app->now)) {
        app_stir(app);
        title_refresh(screen, app);
    }
}

static void choose(App *app, TitleEntry entry) {
    switch (entry) {
    case ENTRY_CONTINUE:
        start_saved_match(app);
        break;
    case ENTRY_LESSONS:
        app_push(app, lessons_screen_create());
        break;
    case ENTRY_TUTORIAL:
        start_tutorial(app);
        break;
    case ENTRY_CAMPAIGN:
        app_push(app, campaign_screen_create(app, NULL));
        break;
    case ENTRY_DAILY:
        app_push(app, campaign_screen_of_days(app));
        break;
    case ENTRY_SKIRMISH:
        app_push(app, skirmish_screen_create(app));
        break;
    case ENTRY_TOGETHER:
        together_offer(app);
        break;
    case ENTRY_MILLION:
        start_million(app);
        break;
    case ENTRY_REPLAYS:
        app_push(app, replay_list_screen_create(app));
        break;
    case ENTRY_EDITOR:
        app_push(app, editor_screen_new(app));
        break;
    case ENTRY_SETTINGS:
        app_push(app, settings_screen_create());
        break;
    default:
        app_quit(app);
    }
}

static void draw_name(App *app, Box box) {
    float middle = box_centre(box).y;
    logo_draw(app->canvas, (Vec){box.x + 30, middle}, 24, app->settings.look,
              (float)fmod(app->beat / 64, 1), app->pulse);
    canvas_text(app->canvas, (Vec){box.x + 74, middle},
                (TextStyle){.size = 40, .colour = COLOUR_TEXT, .spacing = 5}, "STARBEAT");
}

static bool draw_entry(const TitleScreen *title, App *app, Box box, TitleEntry entry) {
    Canvas *canvas = app->canvas;
    Spot spot = widget_spot(app->widgets, box, labels[entry]);
    Vec star = {box.x + 30, box_centre(box).y};
    if (spot.lit) {
        Colour light = colour_fade(COLOUR_ACCENT, 0.7f + 0.4f * app->pulse);
        canvas_glow(canvas, star, 26, light);
        canvas_flare(canvas, star, (Vec){20 + 4 * app->pulse, 2}, COLOUR_WHITE);
    }
    canvas_disc(canvas, star, spot.lit ? 4 : 1.8f, spot.lit ? COLOUR_WHITE : COLOUR_TEXT_DIM);
    Colour resting = colour_mix(COLOUR_TEXT_DIM, COLOUR_TEXT, 0.5f);
    const char *note = title->notes[entry].text;
    cut_left(&box, 76, 0);
    canvas_text(canvas, (Vec){box.x, star.y - (*note ? 7.0f : 0)},
                (TextStyle){.size = 22, .colour = spot.lit ? COLOUR_WHITE : resting},
                labels[entry]);
    page_text(canvas, (Box){box.x, star.y + 6, box.w, 16}, 13, COLOUR_TEXT_DIM, ALIGN_LEFT, note);
    return spot.clicked;
}

static bool draw_small_entry(App *app, Box box, TitleEntry entry) {
    Spot spot = widget_spot(app->widgets, box, labels[entry]);
    widget_ground(app->widgets, box, BUTTON_QUIET, spot.lit);
    page_text(app->canvas, box_inset(box, 8), 14, spot.lit ? COLOUR_WHITE : COLOUR_TEXT_DIM,
              ALIGN_LEFT, labels[entry]);
    return spot.clicked;
}

static void draw_entries(const TitleScreen *title, App *app, Box column) {
    TitleEntry entries[ENTRY_COUNT];
    int count = 0, large = 0;
    for (TitleEntry entry = 0; entry < ENTRY_COUNT; entry++) {
        entries[count] = entry;
        count += title->offered[entry];
        large += title->offered[entry] && entry <= ENTRY_TOGETHER && large < MOST_LARGE;
    }
    /* A low screen has the small ones in a column of their own. */
    bool beside = app_is_low(app);
    float small_rows = beside ? 0 : ceilf((float)(count - large) / 2);
    float tall_rows = (beside ? 1.5f : 2.4f) + (float)large;
    float row = float_min((column.h - 24) / (tall_rows + 0.66f * small_rows), 56);
    float small = app_target(app, row * 0.66f);
    row = app_target(app, float_min(row, (column.h - 24 - small * small_rows) / tall_rows));
    float height = row * tall_rows + small * small_rows;
    Box room = {column.x, column.y + (column.h - height) / 2, COLUMN, height}, pair = {0};
    Box side = {column.x + COLUMN + 24, (column.h - small * (float)(count - large)) / 2,
                SMALL_COLUMN, 0};
    draw_name(app, cut_top(&room, row * 1.5f, beside ? 0 : row * 0.5f));
    for (int i = 0; i < count; i++) {
        if (i >= large && (i - large) % 2 == 0) {
            pair = cut_top(&room, small, 0);
            cut_left(&pair, 18, 0);
        }
        Box box = i < large ? cut_top(&room, row, i == large - 1 ? row * 0.4f : 0)
                  : beside  ? cut_top(&side, small, 0)
                            : cut_left(&pair, (COLUMN - 18) / 2, 0);
        if (i < large ? draw_entry(title, app, box, entries[i])
                      : draw_small_entry(app, box, entries[i])) {
            choose(app, entries[i]);
        }
    }
}

static void draw_credits(App *app) {
    Box box = {app->width - 98, app->height - 42, 86, 30};
    if (widget_button(app->widgets, box, "Credits", BUTTON_QUIET)) {
        dialog_open(
            app,
            &(Dialog){.title = "Starbeat " STARBEAT_VERSION,
                      .text = "Free software, under the MIT licence.\n\n"
                              "Built on SDL, OpenAL Soft, stb, zlib, libwebsockets, Jansson and "
                              "xxHash. The typeface is Play, by Jonas Hecksher, "
                              "under the SIL Open Font License.",
                      .choices = {"Close"}});
    }
}

static void title_draw(Screen *screen, App *app) {
    TitleScreen *title = (TitleScreen *)screen;
    float margin = float_clamp((app->width - APP_MIN_WIDTH) * 0.12f + 24, 24, 140);
    Box view = box_inset(canvas_box(app->canvas), 28);
    Box column = {margin, 0, COLUMN, app->height};
    if (app_is_upright(app)) {
        float foot = app->thumb ? 40 : 20, height = app->thumb ? 540 : 580;
        column = (Box){(app->width - COLUMN) / 2, app->height - foot - height, COLUMN, height};
        view.h = float_max(column.y - view.y, 120);
    } else {
        cut_left(&view, margin + COLUMN + (app_is_low(app) ? SMALL_COLUMN : 0), 0);
    }
    backdrop_draw(title->backdrop, app, view, app_top(app) != screen);
    if (app_top(app) != screen) {
        return;
    }
    draw_entries(title, app, column);
    draw_credits(app);
}

static void title_destroy(Screen *screen, App *app) {
    (void)app;
    backdrop_destroy(((TitleScreen *)screen)->backdrop);
    free(screen);
}

static const ScreenType title_type = {.name = "title",
                                      .menu = true,
                                      .lingers = BATTLE_SECONDS,
                                      .update = title_update,
                                      .draw = title_draw,
                                      .resume = title_refresh,
                                      .destroy = title_destroy};

Screen *title_screen_create(App *app) {
    TitleScreen *title = memory_new(1, sizeof *title);
    title->screen.type = &title_type;
    title->backdrop = backdrop_create();
    receive_listen(app);

    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        title->offered[entry] = true;
    }
    title->offered[ENTRY_QUIT] = !runtime_is_browser();
    title_refresh(&title->screen, app);
    return &title->screen;
}
