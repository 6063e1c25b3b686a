#include "menus/receive.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "campaign/campaign.h"
#include "editor/editor.h"
#include "menus/campaign_screen.h"
#include "menus/start_match.h"
#include "menus/together.h"
#include "platform/runtime.h"
#include "replay/save_slots.h"
#include "share/backup_dialogs.h"
#include "share/card.h"
#include "ui/format.h"
#include "ui/map_thumbnail.h"
#include "ui/page.h"

typedef struct ReceiveScreen {
    Screen screen;
    SharedFile *shared;
    char *facts, *path;
    Installed result;
    bool storing, unstored; /* in a browser, which stores it later or not at all */
} ReceiveScreen;

static void install(ReceiveScreen *self, App *app, Clash clash) {
    Error error;
    free(self->path);
    self->result = shared_file_install(self->shared, clash, &self->path, &error);
    if (self->result == INSTALL_FAILED) {
        app_report(app, &error);
    }
    self->storing = self->result >= INSTALL_HAD;
}

static void follow_storage(ReceiveScreen *self, App *app) {
    Error error;
    if (self->storing && !runtime_is_storing()) {
        self->storing = false;
        self->unstored = !runtime_has_stored(&error);
        if (self->unstored) {
            app_report(app, &error);
        }
    }
}

static ShortText result_of(const ReceiveScreen *self) {
    static const char *const lines[] = {"It could not be added to your",
                                        "Its name is taken in your", "It is already among your",
                                        "Added to your"};
    return format_text("%s %s", lines[self->result], shared_file_noun(self->shared, true));
}

static ShortText status_of(const ReceiveScreen *self) {
    return self->storing    ? format_text("Storing it")
           : self->unstored ? format_text("Not stored: it lasts until the tab closes")
                            : result_of(self);
}

static void play(const ReceiveScreen *self, App *app) {
    const SharedFile *shared = self->shared;
    Error error;
    app_pop(app);
    if (shared->kind == SHARED_MAP) {
        MatchSetup setup = campaign_match(shared->map, DIFFICULTY_BRISK);
        setup.seed = match_fresh_seed();
        start_match(app, setup, 1);
    } else if (shared->kind == SHARED_PACK) {
        app_push(app, campaign_screen_create(app, self->path));
    } else if (shared->kind == SHARED_REPLAY) {
        start_replay(app, self->path);
    } else if (save_bring_back(self->path, &error)) {
        start_saved_match(app);
    } else {
        app_report(app, &error);
    }
}

static void edit(const ReceiveScreen *self, App *app) {
    Error error;
    Document document = {0};
    if (document_open(&document, self->path, &error)) {
        app_replace(app, editor_screen_create(app, document));
    } else {
        app_report(app, &error);
    }
}

static void draw_buttons(ReceiveScreen *self, App *app, Box row) {
    Widgets *widgets = app->widgets;
    float width = (row.w - 16) / 3;
    Box first = cut_left(&row, width, 8), second = cut_left(&row, width, 8);
    SharedFileKind kind = self->shared->kind;
    bool stored = self->result >= INSTALL_HAD, clashed = self->result == INSTALL_CLASHED;
    if (clashed) {
        bool both = widget_button(widgets, first, "Keep both", BUTTON_PRIMARY);
        if (widget_button(widgets, second, "Replace", BUTTON_PLAIN) || both) {
            install(self, app, both ? CLASH_KEEP_BOTH : CLASH_REPLACE);
            app_forget_focus(app);
        }
    } else if ((stored && kind != SHARED_PERSONALITY) || kind == SHARED_MAP) {
        const char *deed = kind == SHARED_REPLAY ? "Watch"
                           : kind == SHARED_SAVE ? "Continue"
                                                 : "Play";
        if (widget_button(widgets, first, deed, BUTTON_PRIMARY)) {
            play(self, app);
        }
        if (stored && kind == SHARED_MAP && widget_button(widgets, second, "Edit", BUTTON_PLAIN)) {
            edit(self, app);
        }
    }
    if (widget_button(widgets, row, clashed ? "Cancel" : "Close", BUTTON_PLAIN)) {
        app_pop(app);
    }
}

static void receive_draw(Screen *screen, App *app) {
    ReceiveScreen *self = (ReceiveScreen *)screen;
    const SharedFile *shared = self->shared;
    Canvas *canvas = app->canvas;
    bool upright = app_is_upright(app);
    Vec size = {float_min(app->width - 24, 720), upright ? 560 : 340};
    Box room = {(app->width - size.x) / 2, (app->height - size.y) / 2, size.x, size.y};
    follow_storage(self, app);
    page_dim(app, 0.6f);
    canvas_rect(canvas, room, 12, COLOUR_SKY);
    widget_panel(app->widgets, room);
    room = box_inset(room, 26);
    if (shared->map) {
        map_thumbnail_draw(canvas, upright ? cut_top(&room, 220, 12) : cut_left(&room, room.h, 24),
                           shared->map, app->settings.look, app->pulse);
    }
    Box buttons = cut_bottom(&room, 40, 10);
    page_text(canvas, cut_bottom(&room, 34, 0), 15,
              self->result >= INSTALL_HAD && !self->unstored ? COLOUR_ACCENT : COLOUR_WARNING,
              ALIGN_LEFT, status_of(self).text);
    page_text(canvas, cut_top(&room, 40, 0), 26, COLOUR_TEXT, ALIGN_LEFT, shared->name);
    if (*shared->author) {
        page_text(canvas, cut_top(&room, 22, 0), 16, COLOUR_TEXT, ALIGN_LEFT,
                  format_text("by %s", format_cut(shared->author, 300).text).text);
    }
    page_text(canvas, cut_top(&room, 40, 4), 14, COLOUR_TEXT_DIM, ALIGN_LEFT, self->facts);
    page_paragraph(canvas, room, 15, COLOUR_TEXT_DIM, shared->about);
    draw_buttons(self, app, buttons);
}

static void receive_destroy(Screen *screen, App *app) {
    (void)app;
    ReceiveScreen *self = (ReceiveScreen *)screen;
    shared_file_destroy(self->shared);
    free(self->facts);
    free(self->path);
    free(self);
}

static const ScreenType receive_type = {.name = "arrival",
                                        .overlay = true,
                                        .menu = true,
                                        .input = page_input,
                                        .draw = receive_draw,
                                        .destroy = receive_destroy};

static bool is_under(const App *app, const char *name) {
    const Screen *screen = app_top(app);
    while (screen && strcmp(screen->type->name, name) != 0) {
        screen = app_below(app, screen);
    }
    return screen != NULL;
}

/* A room has no place in the middle of a match or of another room. */
static void offer_room(App *app, const Link *room) {
    if (is_under(app, "match") || is_under(app, "lobby")) {
        app_toast(app, "That is the link to a room. To join it, paste it on the title.");
    } else {
        together_offer_link(app, room);
    }
}

static void play_day(App *app, const DayLink *day) {
    if (is_under(app, "match") || is_under(app, "lobby")) {
        app_toast(app, "That is a map of the day. To play it, paste it on the title.");
    } else {
        start_level(app, format_text(DAILY_PACK "/%s", day->level).text, day->difficulty);
    }
}

void receive_file(App *app, SharedFile *shared) {
    if (shared->kind >= SHARED_BACKUP) {
        if (shared->kind == SHARED_BACKUP) {
            backup_receive(app, &shared->bytes);
        } else if (shared->kind == SHARED_ROOM) {
            offer_room(app, &shared->room);
        } else {
            play_day(app, &shared->day);
        }
        shared_file_destroy(shared);
        return;
    }
    ReceiveScreen *self = memory_new(1, sizeof *self);
    *self =
        (ReceiveScreen){.screen = {&receive_type}, .shared = shared, .facts = card_facts(shared)};
    if (*shared->warning.text) {
        app_report(app, &shared->warning);
    }
    bool busy = is_under(app, "match");
    install(self, app, busy ? CLASH_KEEP_BOTH : CLASH_REFUSE);
    if (busy) {
        app_confirm_stored(
            app,
            format_text("%s: %s", result_of(self).text, format_cut(shared->name, 300).text).text);
        receive_destroy(&self->screen, app);
    } else {
        app_push(app, &self->screen);
    }
}

static void show_or_report(App *app, SharedFile *shared, const Error *error) {
    if (shared) {
        receive_file(app, shared);
    } else {
        app_report(app, error);
    }
}

static void receive(App *app, const char *text, bool is_path) {
    Error error;
    if (!is_path) {
        show_or_report(app, shared_file_paste(text, &error), &error);
    } else if (file_info(text).kind == FILE_SPECIAL) {
        error_set(&error, text, 0, "this is no ordinary file");
        app_report(app, &error);
    } else {
        show_or_report(app, shared_file_load(text, &error), &error);
    }
}

void receive_listen(App *app) {
    app->receive = receive;
}
