#include "menus/lobby_screen.h"

#include <stdlib.h>
#include <string.h>

#include "ai/personality.h"
#include "base/memory.h"
#include "base/text.h"
#include "menus/map_picker.h"
#include "menus/match_choices.h"
#include "menus/room_mode.h"
#include "net/capacity.h"
#include "net/host.h"
#include "net/identity.h"
#include "platform/runtime.h"
#include "render/stars.h"
#include "ui/format.h"
#include "ui/map_thumbnail.h"
#include "ui/page.h"

typedef struct LobbyScreen {
    Screen screen;
    Online *online;
    RoomStart start;
    RoomMode match;
    MapList maps; /* once they have been asked for */
    PersonalityList opponents;
    uint64_t shown; /* a digest of the room as it was last seen */
    char name[PERSON_NAME_BYTES + 1], given_name[PERSON_NAME_BYTES + 1];
} LobbyScreen;

static void start(LobbyScreen *self) {
    host_begin_round(self->online->session,
                     self->start.seeded ? self->start.seed : match_fresh_seed(), self->start.beats);
    self->start.seeded = self->start.when_full = false;
}

/* The room changes with nobody here touching anything. */
static void notice_changes(LobbyScreen *self, App *app) {
    const Session *session = self->online->session;
    const uint8_t *bytes = (const uint8_t *)&session->lobby;
    uint64_t digest = hash_mix((uint64_t)session->phase, (uintptr_t)session->map);
    for (size_t i = 0; i < sizeof session->lobby; i++) {
        digest = hash_mix(digest, bytes[i]);
    }
    for (const char *letter = session->map ? session->map->name : ""; *letter; letter++) {
        digest = hash_mix(digest, (uint8_t)*letter);
    }
    for (int i = 0; i < ROOM_PEOPLE; i++) {
        digest = hash_mix(digest, (uint64_t)session->signals[i].count);
    }
    if (digest != self->shown) {
        self->shown = digest;
        app_stir(app);
    }
}

static void lobby_background(Screen *screen, App *app) {
    LobbyScreen *self = (LobbyScreen *)screen;
    Session *session = self->online->session;
    online_serve(self->online, 0);
    notice_changes(self, app);
    for (char *notice; (notice = session_take_notice(session)); free(notice)) {
        app_toast(app, "%s", notice);
    }
    if (self->start.when_full && session_leads(session) && lobby_is_full(&session->lobby)) {
        start(self);
    }
    self->start.when_full &= !session->lobby.playing;
    char *address = text_format("%s%s", link_text(&self->online->link).text,
                                session->setup.watches ? "&watch" : "");
    runtime_show_room(session->phase == SESSION_CLOSED ? NULL : address,
                      session->self == HOST && room_mode_has_company(&self->match));
    free(address);
    room_mode_update(&self->match, app);
}

/* A stepper for the host, and a plain row for the others. */
static int choice_row(const Session *session, App *app, Box *room, const char *label,
                      const char *value) {
    Box row = cut_top(room, app_target(app, 35), 1);
    if (session_leads(session)) {
        return widget_stepper(app->widgets, row, label, value);
    }
    row = (Box){row.x + 14, row.y, row.w - 28, row.h};
    page_text(app->canvas, cut_left(&row, 90, 0), 16, COLOUR_TEXT_DIM, ALIGN_LEFT, label);
    page_text(app->canvas, row, 16, COLOUR_TEXT, ALIGN_RIGHT, value);
    return 0;
}

static void pick_map(void *context, App *app, int index) {
    LobbyScreen *self = context;
    if (index == MAP_LIST_RANDOM) {
        map_list_shuffle(&self->maps);
    }
    Error error;
    if (host_set_map(self->online->session, self->maps.entries[index].map, &error)) {
        error = self->maps.entries[index].map->warning;
    }
    if (*error.text) {
        app_report(app, &error);
    }
}

static void open_map_picker(LobbyScreen *self, App *app) {
    int current = 0;
    self->maps = self->maps.count ? self->maps : map_list_load();
    for (int i = 0; i < self->maps.count; i++) {
        const Map *map = self->maps.entries[i].map;
        current = map && strcmp(map->text, self->online->session->map->text) == 0 ? i : current;
    }
    app_push(app, map_picker_create(&self->maps, current, pick_map, self));
}

static void draw_map(LobbyScreen *self, App *app, Box room) {
    const Session *session = self->online->session;
    Box heading = cut_top(&room, app_target(app, 36), 4);
    if (session_leads(session) &&
        widget_button(app->widgets, cut_right(&heading, 120, 8), "Change map", BUTTON_PLAIN)) {
        open_map_picker(self, app);
    }
    cut_left(&heading, 14, 0);
    page_text(app->canvas, heading, 22, COLOUR_TEXT, ALIGN_LEFT, session->map->name);
    if (room.h > 50) {
        map_thumbnail_draw(app->canvas, room, session->map, app->settings.look, app->pulse);
    }
}

/* The choices are one person, two people, and then the AIs. */
static void step_player(LobbyScreen *self, int32_t faction, int way) {
    Session *session = self->online->session;
    int at = session->lobby.seats[faction] - 1, count = SEATS_A_FACTION + self->opponents.count;
    for (int i = 0; i < self->opponents.count && at < 0; i++) {
        if (strcmp(self->opponents.names[i], session->lobby.players[faction]) == 0) {
            at = SEATS_A_FACTION + i;
        }
    }
    at = (max_i32(at, 0) + way + count) % count;
    bool people = at < SEATS_A_FACTION;
    host_set_player(session, faction, people ? at + 1 : 0,
                    people ? NULL : self->opponents.names[at - SEATS_A_FACTION]);
}

static void draw_choices(LobbyScreen *self, App *app, Box room) {
    Session *session = self->online->session;
    const Lobby *lobby = &session->lobby;
    for (int32_t f = 1; f <= MAX_FACTIONS; f++) {
        ShortText who = lobby->seats[f] == 1 ? format_text("One person")
                        : lobby->seats[f]    ? format_text("Two people")
                                             : format_player(lobby->players[f]);
        int way = session->map->present[f]
                      ? choice_row(session, app, &room, look_faction_name(app->settings.look, f),
                                   who.text)
                      : 0;
        if (way) {
            step_player(self, f, way);
        }
    }
    int way = choice_row(session, app, &room, "Swarm",
                         format_text("× %s", text_count(lobby->swarm).text).text);
    if (way) {
        host_set_swarm(session, swarm_choice_step(lobby->swarm, way));
    }
    way = choice_row(session, app, &room, "Speed", format_text("× %d", lobby->speed).text);
    if (way) {
        host_set_speed(session, speed_choice_step(lobby->speed, way));
    }
}

static void draw_match(LobbyScreen *self, App *app, Box room) {
    const Session *session = self->online->session;
    const Lobby *lobby = &session->lobby;
    widget_panel(app->widgets, room);
    room = page_inside(app, room, 14);
    Box go = cut_bottom(&room, 44, 4);
    int weakest = capacity_weakest(lobby, session->map);
    ShortText note =
        weakest != NOBODY
            ? format_text(CAPACITY_WARNING, lobby->members[weakest].name)
            : format_text("%s", lobby_free_seat(lobby) ? "The AI holds any seat that is free" : "");
    page_text(app->canvas, cut_bottom(&room, 22, 4), 14,
              weakest != NOBODY ? COLOUR_WARNING : COLOUR_TEXT_DIM, ALIGN_CENTRE, note.text);
    float rows = 5 * (app_target(app, 35) + 1);
    room = widget_scroll_begin(app->widgets, room, rows + app_target(app, 36) + 8);
    Box choices = cut_bottom(&room, rows, 8);
    draw_map(self, app, room);
    draw_choices(self, app, choices);
    widget_scroll_end(app->widgets);
    if (!session_leads(session)) {
        const Member *leader = &lobby->members[max_i32(lobby->leader, HOST)];
        page_text(app->canvas, go, 17, COLOUR_TEXT, ALIGN_CENTRE,
                  format_text("Waiting for %s to %s", leader->presence ? leader->name : "a player",
                              member_is_present(leader) ? "start" : "come back")
                      .text);
    } else if (widget_button(app->widgets, go, "Start", BUTTON_PRIMARY)) {
        start(self);
    }
}

static void step_seat(Session *session, int way) {
    const Lobby *lobby = &session->lobby;
    int32_t faction = lobby->members[session->self].faction;
    do {
        faction = (faction + way + FACTION_SLOTS) % FACTION_SLOTS;
    } while (faction && lobby_seated(lobby, faction) >= lobby->seats[faction]);
    session_sit(session, faction);
}

static const char *seat_name(const App *app, int32_t faction) {
    return faction ? look_faction_name(app->settings.look, faction) : "Watching";
}

static void draw_link(const Online *online, App *app, Box *room) {
    const Server *server = online->server;
    LinkText link = server && !site_exists(&server->site) ? link_text(&online->link)
                                                          : link_page_text(&online->link);
    Box row = cut_top(room, app_target(app, 36), 2);
    if (widget_button(app->widgets, cut_right(&row, 100, 8), "Copy link", BUTTON_PLAIN)) {
        app_toast(app,
                  SDL_SetClipboardText(link.text) == 0 ? "Copied %s" : "It could not be copied: %s",
                  link.text);
    }
    page_text(app->canvas, row, 15, COLOUR_ACCENT, ALIGN_LEFT, link.text);
    page_text(app->canvas, cut_top(room, 20, 10), 13, COLOUR_TEXT_DIM, ALIGN_LEFT,
              !server                     ? "Whoever has the link can come in"
              : server_is_private(server) ? "Only this machine can reach it"
              : site_exists(&server->site)
                  ? "Friends on your network open it in a browser"
                  : "Friends on your network paste it in Play together, Join");
}

static void draw_place(App *app, Box *room, const char *name, Colour colour, int32_t faction) {
    if (room->h >= 28) {
        Box row = cut_top(room, 28, 0);
        page_text(app->canvas, cut_right(&row, 100, 8), 16,
                  faction ? look_colour(app->settings.look, faction) : COLOUR_TEXT_DIM, ALIGN_RIGHT,
                  seat_name(app, faction));
        page_text(app->canvas, row, 18, colour, ALIGN_LEFT, name);
    }
}

/* Each faction's seats, and then those who watch. */
static void draw_places(const Session *session, App *app, Box room) {
    const Lobby *lobby = &session->lobby;
    for (int32_t turn = 1; turn <= FACTION_SLOTS; turn++) {
        int32_t faction = turn % FACTION_SLOTS;
        for (int i = 0; i < ROOM_PEOPLE; i++) {
            const Member *member = &lobby->members[i];
            if (member->presence && member->faction == faction) {
                ShortText name = format_text("%s%s", member->name,
                                             i == session->self          ? " (you)"
                                             : member_is_present(member) ? ""
                                                                         : " (away)");
                draw_place(app, &room, name.text,
                           member_is_present(member) ? COLOUR_TEXT : COLOUR_TEXT_DIM, faction);
            }
        }
        for (int i = lobby_seated(lobby, faction); faction && i < lobby->seats[faction]; i++) {
            draw_place(app, &room, "Free seat", colour_fade(COLOUR_TEXT_DIM, 0.7f), faction);
        }
    }
}

static void draw_people(LobbyScreen *self, App *app, Box room) {
    Session *session = self->online->session;
    const Member *members = session->lobby.members;
    widget_panel(app->widgets, room);
    room = page_inside(app, room, 14);
    draw_link(self->online, app, &room);
    Box seat = cut_bottom(&room, app_target(app, 35), 4),
        field = cut_bottom(&room, app_target(app, 35), 4);
    widget_field(app->widgets, field, "Your name", self->name, sizeof self->name);
    if (strcmp(self->name, self->given_name) != 0) {
        memcpy(self->given_name, self->name, sizeof self->name);
        session_rename(session, self->name);
        identity_keep_name(self->name);
    }
    int way = widget_stepper(app->widgets, seat, "Your seat",
                             seat_name(app, members[session->self].faction));
    if (way) {
        step_seat(session, way);
    }
    draw_places(session, app, room);
}

static void watch_instead(LobbyScreen *self, App *app) {
    SessionSetup setup = self->online->session->setup;
    setup.watches = true;
    Error error;
    Online *online = online_join(setup, link_text(&self->online->link).text, &error);
    if (!online) {
        app_report(app, &error);
        return;
    }
    online_destroy(self->online);
    self->online = self->match.online = online;
}

static void draw_outside(LobbyScreen *self, App *app, Box room) {
    const Session *session = self->online->session;
    const char *why = session->phase == SESSION_CLOSED ? session->failure.text
                      : session->phase == SESSION_ENTERING
                          ? "connecting…"
                          : "the room cannot be reached; trying again…";
    page_text(app->canvas, room, 18, COLOUR_TEXT, ALIGN_CENTRE, format_sentence(why).text);
    Box button = {room.x + room.w / 2 - 90, room.y + room.h / 2 + 28, 180, 40};
    if (session->found_full && !self->match.flow &&
        widget_button(app->widgets, button, "Watch instead", BUTTON_PRIMARY)) {
        watch_instead(self, app);
    }
}

static void lobby_input(Screen *screen, App *app, const Input *input) {
    if (input_is_back(input)) {
        audio_cue(app->audio, CUE_BACK, 0);
        room_mode_leave(&((LobbyScreen *)screen)->match, app);
    }
}

static void lobby_draw(Screen *screen, App *app) {
    LobbyScreen *self = (LobbyScreen *)screen;
    const Session *session = self->online->session;
    bool leaves = false;
    Box room = page_begin_staying(app, "Play together", &leaves);
    if (leaves) {
        room_mode_leave(&self->match, app);
    }
    if (session->phase != SESSION_INSIDE) {
        draw_outside(self, app, room);
        return;
    }
    Box people = app_is_upright(app) ? cut_top(&room, float_max(room.h * 0.4f, 284), 10)
                                     : cut_left(&room, room.w * 0.5f, 14);
    draw_people(self, app, people);
    draw_match(self, app, room);
}

static void lobby_destroy(Screen *screen, App *app) {
    (void)app;
    LobbyScreen *self = (LobbyScreen *)screen;
    runtime_show_room(NULL, false);
    online_destroy(self->online);
    map_list_free(&self->maps);
    personality_list_free(&self->opponents);
    free(self);
}

static const ScreenType lobby_type = {.name = "lobby",
                                      .overlay = true,
                                      .menu = true,
                                      .input = lobby_input,
                                      .draw = lobby_draw,
                                      .destroy = lobby_destroy,
                                      .background = lobby_background};

Screen *lobby_screen_create(Online *online, RoomStart start) {
    LobbyScreen *self = memory_new(1, sizeof *self);
    *self = (LobbyScreen){.screen = {&lobby_type},
                          .online = online,
                          .start = start,
                          .opponents = personality_list(),
                          .match = {.online = online,
                                    .lobby = &self->screen,
                                    .record = start.record,
                                    .concluded = start.concluded}};
    lobby_set_text(self->name, sizeof self->name, online->session->setup.name);
    memcpy(self->given_name, self->name, sizeof self->name);
    return &self->screen;
}
