#include "menus/replay_list_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "menus/start_match.h"
#include "platform/clock.h"
#include "platform/paths.h"
#include "platform/runtime.h"
#include "replay/replay_library.h"
#include "replay/save_slots.h"
#include "ui/dialog.h"
#include "ui/format.h"
#include "ui/page.h"

/* A saved match and its replay share a row. */
typedef struct Row {
    const ReplayLibraryEntry *shown;  /* the save, if there is one */
    const ReplayLibraryEntry *replay; /* or NULL */
} Row;

typedef struct ReplayListScreen {
    Screen screen;
    const App *app;
    ReplayLibrary library;
    Row *rows;
    List list;
    Saver saver;
    char *doomed; /* the file that the player is being asked about deleting */
} ReplayListScreen;

static bool same_moment(const ReplayInfo *a, const ReplayInfo *b) {
    return a->map_name && b->map_name && strcmp(a->map_name, b->map_name) == 0 &&
           a->seed == b->seed && a->swarm == b->swarm && a->ticks == b->ticks;
}

/* The library lists the saves first. */
static void add_to_rows(ReplayListScreen *self, const ReplayLibraryEntry *entry) {
    for (int i = 0; !entry->saved && i < self->list.count; i++) {
        if (!self->rows[i].replay && same_moment(&self->rows[i].shown->info, &entry->info)) {
            self->rows[i].replay = entry;
            return;
        }
    }
    self->rows[self->list.count++] = (Row){entry, entry->saved ? NULL : entry};
}

static void replay_list_refresh(Screen *screen, App *app) {
    (void)app;
    ReplayListScreen *self = (ReplayListScreen *)screen;
    saver_look(&self->saver);
    replay_library_free(&self->library);
    self->library = replay_library_list();
    self->rows = memory_resize(self->rows, (size_t)self->library.count, sizeof *self->rows);
    self->list.count = 0;
    for (int i = 0; i < self->library.count; i++) {
        add_to_rows(self, &self->library.entries[i]);
    }
    self->list.selected = max_i32(min_i32(self->list.selected, self->list.count - 1), 0);
}

/* Another copy of the game may save at any time. */
static void replay_list_update(Screen *screen, App *app) {
    if (saver_watch(&((ReplayListScreen *)screen)->saver, app->now)) {
        app_stir(app);
        replay_list_refresh(screen, app);
    }
}

/* 0 unless there is just one. */
static int32_t person_in(const ReplayInfo *info) {
    int32_t person = 0, people = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (player_is_human(info->players[faction])) {
            person = faction;
            people++;
        }
    }
    return people == 1 ? person : 0;
}

static ShortText outcome_phrase(const ReplayInfo *info, Look look) {
    if (info->outcome != OUTCOME_WIN) {
        return format_text("%s", info->outcome == OUTCOME_DRAW ? "Draw"
                                 : info->whole                 ? "Unfinished"
                                                               : "Cut short");
    }
    if (person_in(info)) {
        return format_text("%s", person_in(info) == info->winner ? "Victory" : "Defeat");
    }
    return format_text("%s won", look_faction_name(look, info->winner));
}

static Colour outcome_colour(const ReplayInfo *info, Look look) {
    if (info->outcome != OUTCOME_WIN) {
        return COLOUR_TEXT_DIM;
    }
    return !person_in(info)                  ? look_colour(look, info->winner)
           : person_in(info) == info->winner ? COLOUR_ACCENT
                                             : COLOUR_WARNING;
}

static ShortText date_phrase(int64_t seconds) {
    ShortText date = {""};
    struct tm local;
    if (clock_local_date(seconds, &local)) {
        strftime(date.text, sizeof date.text, "%d %b %Y, %H:%M", &local);
    }
    return date;
}

static void draw_entry(void *context, Canvas *canvas, Box box, int index) {
    const ReplayListScreen *self = context;
    const ReplayLibraryEntry *entry = self->rows[index].shown;
    const ReplayInfo *info = &entry->info;
    box = (Box){box.x + 14, box_centre(box).y - 21, box.w - 28, 42};
    /* A narrow row has one column on its right, and leaves out how long the match was. */
    bool narrow = app_is_narrow(self->app);
    const char *standing = entry->saved ? "Saved match" : entry->kept ? "Kept" : "";
    Box right = cut_right(&box, narrow ? 112 : 140, 10), corner = cut_top(&right, 22, 0);
    page_text(canvas, corner, 14, COLOUR_ACCENT, ALIGN_RIGHT, standing);
    page_text(canvas, right, 13, COLOUR_TEXT_DIM, ALIGN_RIGHT, date_phrase(entry->time).text);
    if (entry->problem) {
        char *name = path_stem(entry->path);

        page_text(canvas, cut_top(&box, 22, 0), 17, COLOUR_TEXT_DIM, ALIGN_LEFT, name);
        page_text(canvas, box, 13, COLOUR_WARNING, ALIGN_LEFT, entry->problem);
        free(name);
        return;
    }
    Look look = self->app->settings.look;
    if (!narrow) {
        Box middle = cut_right(&box, 130, 10);
        page_text(canvas, cut_top(&middle, 22, 0), 15, outcome_colour(info, look), ALIGN_LEFT,
                  outcome_phrase(info, look).text);
        page_text(canvas, middle, 13, COLOUR_TEXT_DIM, ALIGN_LEFT,
                  format_duration(info->ticks).text);
    } else if (!*standing) {
        page_text(canvas, corner, 14, outcome_colour(info, look), ALIGN_RIGHT,
                  outcome_phrase(info, look).text);
    }
    page_text(canvas, cut_top(&box, 22, 0), 17, COLOUR_TEXT, ALIGN_LEFT, info->map_name);
    ShortText detail = format_players((const char *const *)info->players);
    if (info->swarm > 1) {
        detail = format_text("%s  ·  swarm %s", detail.text, text_count(info->swarm).text);
    }
    page_text(canvas, box, 13, COLOUR_TEXT_DIM, ALIGN_LEFT, detail.text);
}

static void resume(App *app, const ReplayLibraryEntry *entry) {
    Error error;
    if (save_bring_back(entry->path, &error)) {
        start_saved_match(app);
    } else {
        app_report(app, &error);
    }
}

static void toggle_kept(ReplayListScreen *self, App *app, const ReplayLibraryEntry *entry) {
    Error error;
    char *path = replay_library_keep(entry->path, !entry->kept, &error);
    if (!path) {
        app_report(app, &error);
    }
    replay_list_refresh(&self->screen, app);
    for (int i = 0; path && i < self->list.count; i++) {
        if (self->rows[i].replay && strcmp(self->rows[i].replay->path, path) == 0) {
            self->list.selected = i;
        }
    }
    free(path);
}

static void answer_delete(App *app, void *context, int choice, const char *entry) {
    (void)entry;
    ReplayListScreen *self = context;
    Error error;
    if (choice == 0 && !replay_library_delete(self->doomed, &error)) {
        app_report(app, &error);
    }
    replay_list_refresh(&self->screen, app);
}

static void ask_delete(ReplayListScreen *self, App *app, const ReplayLibraryEntry *entry) {
    free(self->doomed);
    self->doomed = text_copy(entry->path);
    dialog_open(
        app, &(Dialog){.title = entry->saved ? "Delete this saved match?" : "Delete this replay?",
                       .text = strrchr(entry->path, '/') + 1,
                       .choices = {"Delete", "Cancel"},
                       .answer = answer_delete,
                       .context = self});
}

/* The next button's place: down the side, or three to a row when it is narrow. */
static Box next_button(const App *app, Box *side, Box *row) {
    if (!app_is_narrow(app)) {
        return cut_top(side, 44, 8);
    }
    if (row->w <= 0) {
        *row = cut_top(side, 44, 8);
    }
    return cut_left(row, (side->w - 16) / 3, 8);
}

static void replay_list_draw(Screen *screen, App *app) {
    ReplayListScreen *self = (ReplayListScreen *)screen;
    Widgets *widgets = app->widgets;
    Box room = page_begin(app, "Replays and saves");
    if (runtime_is_browser() &&
        widget_button(widgets, page_corner(app), "Open a file", BUTTON_PLAIN)) {
        runtime_pick_files();
    }
    if (self->list.count == 0) {
        page_text(app->canvas, room, 18, COLOUR_TEXT_DIM, ALIGN_CENTRE,
                  "Every match is recorded. Play one, and it will be here.");
        return;
    }
    Box side = page_aside(app, &room, 170, app_is_narrow(app) ? 146 : 310, 14), row = {0};
    widget_panel(widgets, room);
    room = box_inset(room, 10);
    self->list.row_height = room.h / page_rows(room, 54);
    widgets_prefer_next(widgets);
    bool chosen = widget_list(widgets, room, &self->list) == LIST_CHOSEN;
    const ReplayLibraryEntry *entry = self->rows[self->list.selected].shown;
    const ReplayLibraryEntry *replay = self->rows[self->list.selected].replay;
    chosen |=
        widget_button(widgets, next_button(app, &side, &row), entry->saved ? "Continue" : "Watch",
                      entry->problem ? BUTTON_DISABLED : BUTTON_PRIMARY);
    bool watched = entry->saved && replay &&
                   widget_button(widgets, next_button(app, &side, &row), "Watch", BUTTON_PLAIN);
    bool keep = widget_button(widgets, next_button(app, &side, &row),
                              replay && replay->kept ? "Let go" : "Keep",
                              replay ? BUTTON_PLAIN : BUTTON_DISABLED);
    if (runtime_is_browser() &&
        widget_button(widgets, next_button(app, &side, &row), "Download", BUTTON_PLAIN)) {
        runtime_download(entry->path);
    }
    bool delete = widget_button(widgets, next_button(app, &side, &row), "Delete", BUTTON_PLAIN);
    cut_top(&side, 8, 0);
    page_paragraph(
        app->canvas, side, 14, COLOUR_TEXT_DIM,
        side.h < 30
            ? ""
            : format_text("The latest %d replays and %d earlier saves stay here. A replay that you "
                          "keep stays for good.",
                          REPLAY_LIBRARY_AUTOMATIC_LIMIT, SAVES_SET_ASIDE)
                  .text);
    if (chosen && entry->saved && !entry->problem) {
        resume(app, entry);
    } else if (replay && (watched || (chosen && !entry->saved))) {
        start_replay(app, replay->path);
    } else if (replay && keep) {
        toggle_kept(self, app, replay);
    } else if (delete) {
        ask_delete(self, app, entry);
    }
}

static void replay_list_destroy(Screen *screen, App *app) {
    (void)app;
    ReplayListScreen *self = (ReplayListScreen *)screen;
    replay_library_free(&self->library);
    free(self->rows);
    free(self->doomed);
    free(self);
}

static const ScreenType replay_list_type = {.name = "replays",
                                            .overlay = true,
                                            .menu = true,
                                            .input = page_input,
                                            .update = replay_list_update,
                                            .draw = replay_list_draw,
                                            .resume = replay_list_refresh,
                                            .destroy = replay_list_destroy};

Screen *replay_list_screen_create(App *app) {
    ReplayListScreen *self = memory_new(1, sizeof *self);
    *self =
        (ReplayListScreen){.screen = {&replay_list_type},
                           .app = app,
                           .list = {.name = "replay", .draw_item = draw_entry, .context = self}};
    replay_list_refresh(&self->screen, app);
    return &self->screen;
}
