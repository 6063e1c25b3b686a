#include "menus/skirmish_screen.h"

#include <stdlib.h>
#include <string.h>

#include "ai/ai.h"
#include "base/memory.h"
#include "base/text.h"
#include "editor/editor.h"
#include "menus/map_picker.h"
#include "menus/match_choices.h"
#include "menus/own_file_menu.h"
#include "menus/skirmish_options.h"
#include "menus/start_match.h"
#include "render/stars.h"
#include "ui/dialog.h"
#include "ui/map_thumbnail.h"
#include "ui/page.h"

typedef struct Opponent {
    ShortText who, name, about;
} Opponent;

typedef struct SkirmishScreen {
    Screen screen;
    const App *app;
    Skirmish choice;
    Skirmish saved; /* as this screen last loaded or saved it */
    MapList maps;
    int chosen; /* among the maps; the list's own selection is only where the keys have got to */
    List list;
    Opponent *opponents; /* the first is the person */
    int opponent_count;
} SkirmishScreen;

static void load_opponents(SkirmishScreen *self, App *app) {
    PersonalityList names = personality_list();
    self->opponents = memory_new((size_t)names.count + 1, sizeof(Opponent));
    self->opponents[self->opponent_count++] =
        (Opponent){{"human"},
                   {"You"},
                   {"Give it to an AI to watch, or give more seats to people with controllers."}};
    for (int i = 0; i < names.count; i++) {
        Error error;
        Personality *personality = personality_load(names.names[i], &error);
        if (!personality) {
            app_report(app, &error);
            continue;
        }
        self->opponents[self->opponent_count++] = (Opponent){
            format_text("%s", names.names[i]), format_text("%s", personality_name(personality)),
            format_text("%s", personality_about(personality))};
        personality_destroy(personality);
    }
    personality_list_free(&names);
}

static const MapListEntry *chosen_entry(const SkirmishScreen *self) {
    return &self->maps.entries[self->chosen];
}

/* NULL if it needs mending. */
static const Map *chosen_map(const SkirmishScreen *self) {
    return chosen_entry(self)->map;
}

static int person_seat(const SkirmishScreen *self) {
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (player_is_human(self->choice.players[faction].text)) {
            return faction;
        }
    }
    return 0;
}

/* Keeps the person in the match when the new map lacks their faction. */
static void choose_map(SkirmishScreen *self, int index) {
    self->chosen = self->list.selected = index;
    const Map *map = chosen_map(self);
    ShortText *players = self->choice.players;
    int seat = person_seat(self);
    snprintf(self->choice.map, sizeof self->choice.map, "%s", chosen_entry(self)->key);
    if (map && seat && !map->present[seat]) {
        int other = map->present[1] ? 1 : 2;
        players[seat] = players[other];
        players[other] = format_text("human");
    }
}

static void mend(const SkirmishScreen *self, App *app) {
    Error error;
    Document document = {0};
    if (document_open(&document, chosen_entry(self)->path, &error)) {
        app_push(app, editor_screen_create(app, document));
    } else {
        dialog_open(
            app,
            &(Dialog){.title = "Mend it in a text editor", .text = error.text, .choices = {"OK"}});
    }
}

static void start(SkirmishScreen *self, App *app) {
    if (!chosen_map(self)) {
        mend(self, app);
        return;
    }
    MatchSetup setup = {
        .map = chosen_map(self), .seed = match_fresh_seed(), .swarm = self->choice.swarm};
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        setup.players[faction] = self->choice.players[faction].text;
        setup.extra_troops[faction] =
            setup.map->present[faction] ? self->choice.troops[faction] : 0;
    }
    Error error;
    if (skirmish_save_changes(&self->saved, &self->choice, &error)) {
        self->saved = self->choice;
    } else {
        app_report(app, &error);
    }
    start_match(app, setup, self->choice.speed);
}

static void draw_tile(void *context, Canvas *canvas, Box box, int index) {
    (void)canvas;
    const SkirmishScreen *self = context;
    bool chosen = index == self->chosen;
    if (chosen && index != self->list.selected) {
        widget_ground(self->app->widgets, box, BUTTON_SELECTED, false);
    }
    map_picker_draw_tile(self->app, box, &self->maps.entries[index], chosen);
}

/* The index of whoever has this seat, or else 0. */
static int find_opponent(const SkirmishScreen *self, int faction) {
    int at = self->opponent_count - 1;
    while (at > 0 &&
           strcmp(self->opponents[at].who.text, self->choice.players[faction].text) != 0) {
        at--;
    }
    return at;
}

/* With the focus, it sets `hint` to what there is to say about this seat's player. */
static void draw_seat(SkirmishScreen *self, App *app, Box row, int faction, const char **hint) {
    ShortText *who = &self->choice.players[faction];
    int at = find_opponent(self, faction);
    Look look = app->settings.look;
    bool guest = at == 0 && person_seat(self) != faction;
    int way = widget_stepper(app->widgets, row, look_faction_name(look, faction),
                             guest ? "A friend" : self->opponents[at].name.text);
    faction_mark_draw(app->canvas, (Vec){row.x + row.w * 0.4f - 16, box_centre(row).y}, 5.5f,
                      look.marks ? faction : 1, look_colour(look, faction));
    if (way) {
        at = (at + way + self->opponent_count) % self->opponent_count;
        *who = self->opponents[at].who;
    }
    if (widgets_focused(app->widgets, row)) {
        *hint = guest ? "Plays on this screen. One of you can have the mouse, and the others need "
                        "controllers."
                      : self->opponents[at].about.text;
    }
}

/* Takes its rows from the bottom of `room`, or from the top where that may scroll. Returns a hint
 * on the focused row, or NULL. */
static const char *draw_options(SkirmishScreen *self, App *app, Box *room) {
    Skirmish *choice = &self->choice;
    float height = app_target(app, 35);
    Box rows = (app->thumb ? cut_top : cut_bottom)(room, 5 * (height + 1), 6);
    const char *hint = NULL;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        Box row = cut_top(&rows, height, 1);
        if (chosen_map(self)->present[faction]) {
            draw_seat(self, app, row, faction, &hint);
        }
    }
    Box swarm = cut_top(&rows, height, 1);
    choice->swarm = swarm_choice_step(
        choice->swarm, widget_stepper(app->widgets, swarm, "Swarm",
                                      format_text("× %s", text_count(choice->swarm).text).text));
    choice->speed = speed_choice_step(
        choice->speed, widget_stepper(app->widgets, cut_top(&rows, height, 1), "Speed",
                                      format_text("× %d", choice->speed).text));
    return widgets_focused(app->widgets, swarm)
               ? "Multiplies every troop and every cost: the same match, with vast swarms."
               : hint;
}

static void shuffle(SkirmishScreen *self) {
    self->choice.recipe.seed = match_fresh_seed();
    map_list_generate(&self->maps, self->choice.recipe);
}

static void load_maps(SkirmishScreen *self) {
    map_list_free(&self->maps);
    self->maps = map_list_load();
    shuffle(self);
    self->list.count = self->maps.count;
    choose_map(self, map_list_find(&self->maps, self->choice.map));
}

static void own_map_changed(void *context, App *app, const char *path) {
    (void)app;
    SkirmishScreen *self = context;
    load_maps(self);
    for (int i = 0; path && i < self->maps.count; i++) {
        if (strcmp(self->maps.entries[i].path, path) == 0) {
            choose_map(self, i);
        }
    }
}

static void draw_details(SkirmishScreen *self, App *app, Box room) {
    widget_panel(app->widgets, room);
    room = page_inside(app, room, 14);
    Box go = cut_bottom(&room, 44, 8);
    Box heading = cut_top(&room, app_target(app, 32), 2);
    const MapListEntry *entry = chosen_entry(self);
    if (entry->own &&
        widget_button(app->widgets, cut_right(&heading, 76, 6), "More", BUTTON_PLAIN)) {
        own_file_menu_open(app, entry->path, own_map_changed, self);
    }
    if (!entry->map) {
        page_text(app->canvas, box_inset(heading, 8), 22, COLOUR_TEXT, ALIGN_LEFT, entry->label);
        page_paragraph(
            app->canvas, box_inset(room, 8), 14, COLOUR_WARNING,
            format_text("%s%s", SDL_isdigit(entry->problem[0]) ? "Line " : "", entry->problem)
                .text);
        if (widget_button(app->widgets, go, "Mend", BUTTON_PRIMARY)) {
            mend(self, app);
        }
        return;
    }
    if (self->chosen == MAP_LIST_RANDOM &&
        widget_button(app->widgets, cut_right(&heading, 84, 6), "Another", BUTTON_PLAIN)) {
        shuffle(self);
    }
    const Map *map = entry->map;
    cut_left(&heading, 14, 0);
    if (self->chosen != MAP_LIST_RANDOM && !entry->own) {
        page_text(app->canvas, cut_right(&heading, 76, 0), 14, COLOUR_TEXT_DIM, ALIGN_CENTRE,
                  format_text("%d stars", map->star_count).text);
    }
    page_text(app->canvas, heading, 22, COLOUR_TEXT, ALIGN_LEFT, map->name);
    room = widget_scroll_begin(app->widgets, room, app->thumb ? 5 * (THUMB_TARGET + 1) + 66 : 0);
    const char *hint = draw_options(self, app, &room);
    room = (Box){room.x + 14, room.y, room.w - 28, room.h};
    if (room.h > 180) {
        map_thumbnail_draw(app->canvas, cut_top(&room, room.h - 90, 8), map, app->settings.look,
                           app->pulse);
    }
    ShortText offer = format_text("%s chooses %s.", app->device == DEVICE_PAD ? "A" : "Enter",
                                  self->maps.entries[self->list.selected].label);
    bool browsing = self->list.selected != self->chosen;
    page_paragraph(app->canvas, room, 14, browsing ? COLOUR_ACCENT : COLOUR_TEXT_DIM,
                   browsing ? offer.text
                   : hint   ? hint
                            : map->about);
    widget_scroll_end(app->widgets);
    Box more = cut_right(&go, 96, 8);
    if (widget_button(app->widgets, go, person_seat(self) ? "Play" : "Watch", BUTTON_PRIMARY)) {
        start(self, app);
    }
    const int *troops = self->choice.troops;
    if (widget_button(app->widgets, more, "Options",
                      troops[1] || troops[2] || troops[3] ? BUTTON_SELECTED : BUTTON_PLAIN)) {
        app_push(app, skirmish_options_create(&self->choice, &self->maps, self->chosen));
    }
}

/* Arrows pass over the maps and choose none, since they are also the way to the options. */
static void draw_maps(SkirmishScreen *self, App *app, Box room) {
    List *list = &self->list;
    map_picker_fit(app, list, room);
    bool focused = widgets_focused(app->widgets, room);
    list->selected = focused ? list->selected : self->chosen;
    widgets_prefer_next(app->widgets);
    ListResult result = widget_list(app->widgets, room, list);
    bool tabbed_on = focused && app->widgets->step == STEP_NEXT;
    if (result == LIST_CHOSEN && list->selected == self->chosen) {
        start(self, app);
    } else if (result == LIST_CHOSEN || list->tapped || tabbed_on) {
        choose_map(self, list->selected);
        if (chosen_map(self) && *chosen_map(self)->warning.text) {
            app_report(app, &chosen_map(self)->warning);
        }
    }
}

static void skirmish_draw(Screen *screen, App *app) {
    SkirmishScreen *self = (SkirmishScreen *)screen;
    Box room = page_begin(app, "Skirmish");
    Box details = page_aside(app, &room, float_max(room.w * 0.31f, 316),
                             app->thumb ? float_min(room.h * 0.56f, 414) : 380, 14);
    widget_panel(app->widgets, room);
    draw_maps(self, app, box_inset(room, 10));
    draw_details(self, app, details);
}

/* A seat takes only those on offer. */
static void recall_choice(SkirmishScreen *self, App *app) {
    Error error;
    if (!skirmish_load(&self->choice, &error)) {
        app_report(app, &error);
    }
    self->saved = self->choice;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (find_opponent(self, faction) == 0 &&
            !player_is_human(self->choice.players[faction].text)) {
            self->choice.players[faction] = format_text("easy");
        }
    }
}

/* The editor may have changed the maps. A random one that was just played stays. */
static void skirmish_resume(Screen *screen, App *app) {
    (void)app;
    SkirmishScreen *self = (SkirmishScreen *)screen;
    if (!chosen_map(self)) {
        load_maps(self);
    }
    choose_map(self, self->chosen);
}

static void skirmish_destroy(Screen *screen, App *app) {
    (void)app;
    SkirmishScreen *self = (SkirmishScreen *)screen;
    map_list_free(&self->maps);
    free(self->opponents);
    free(self);
}

static const ScreenType skirmish_type = {.name = "skirmish",
                                         .overlay = true,
                                         .menu = true,
                                         .input = page_input,
                                         .draw = skirmish_draw,
                                         .resume = skirmish_resume,
                                         .destroy = skirmish_destroy};

Screen *skirmish_screen_create(App *app) {
    SkirmishScreen *self = memory_new(1, sizeof *self);
    *self = (SkirmishScreen){.screen = {&skirmish_type},
                             .app = app,
                             .list = {.name = "map", .draw_item = draw_tile, .context = self}};
    load_opponents(self, app);
    recall_choice(self, app);
    load_maps(self);
    return &self->screen;
}
