#include "view/people.h"

#include "command/devices.h"
#include "ui/floating.h"
#include "ui/page.h"
#include "view/order_bar.h"
#include "view/player_input_draw.h"

void people_open(People *people, MatchDisplay *display) {
    *people = (People){.display = display};
    bool company = match_people(display->match) > 1;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (match_has_person(display->match, faction)) {
            PlayerInput *player = &people->players[people->count++];
            *player =
                player_input_make(display->app, display->match, &display->camera_control, faction);
            player->hand.kind = company ? HAND_EMPTY : HAND_ALL;
        }
    }
    if (company) {
        match_display_share(display);
        people->waiting = !match_display_paused(display);
        match_pause(display->match, true);
    }
}

void people_close(People *people) {
    for (int i = 0; i < people->count; i++) {
        player_input_free(&people->players[i]);
    }
}

static bool is_in(const PlayerInput *player) {
    return !match_sim(player->match)->factions[player->selection.faction].out;
}

static bool is_playing(const PlayerInput *player) {
    return is_in(player) && player->hand.kind != HAND_EMPTY;
}

PlayerInput *people_behind(People *people, const Input *input) {
    for (int i = 0; i < people->count; i++) {
        if (is_in(&people->players[i]) && hand_made(people->players[i].hand, input)) {
            return &people->players[i];
        }
    }
    return NULL;
}

PlayerInput *people_absent(People *people) {
    for (int i = 0; i < people->count; i++) {
        if (is_in(&people->players[i]) && people->players[i].hand.kind == HAND_EMPTY) {
            return &people->players[i];
        }
    }
    return NULL;
}

static void take_seat(PlayerInput *player, const Input *input) {
    player->hand = hand_of(input);
    player->cursor = (Vec){input->x, input->y};
    if (player->hand.kind == HAND_PAD) {
        player_input_point_home(player);
    }
    audio_cue(player->app->audio, CUE_CONFIRM, 0);
    app_trace(player->app, "faction %d is seated", player->selection.faction);
}

bool people_input(People *people, const Input *input) {
    if (!people->display->company) {
        return false;
    }
    if (input->kind == INPUT_CANCEL) {
        for (int i = 0; i < people->count; i++) {
            devices_take_input(&people->players[i], input);
        }
        return true;
    }
    PlayerInput *player = people_behind(people, input);
    if (player) {
        player->hand = hand_of(input);
        return false;
    }
    bool claims = input_is_click(input) || input_button(input) == SDL_CONTROLLER_BUTTON_A;
    player = claims ? people_absent(people) : NULL;
    if (player) {
        take_seat(player, input);
    }
    return player != NULL;
}

void people_update(People *people) {
    MatchDisplay *display = people->display;
    people->waiting &= match_display_paused(display);
    for (int i = 0; i < people->count; i++) {
        PlayerInput *player = &people->players[i];
        if (is_playing(player) && !hand_has_device(player->hand, display->app)) {
            player->hand = (Hand){.kind = HAND_EMPTY};
            player->gesture = GESTURE_NONE;
            people->waiting = true;
            match_pause(display->match, true);
        }
        if (is_playing(player)) {
            devices_update(player);
        }
    }
    if (people->waiting && !people_absent(people)) {
        people->waiting = false;
        match_pause(display->match, false);
    }
}

void people_observe(People *people) {
    for (int i = 0; i < people->count; i++) {
        if (is_in(&people->players[i])) {
            player_input_observe(&people->players[i]);
        }
    }
}

/* The bar and the hint have the same place. A controller's hint goes before the mouse's. */
static const PlayerInput *most_in_need_of_hints(const People *people) {
    const PlayerInput *chosen = NULL;
    for (int i = 0; i < people->count; i++) {
        const PlayerInput *player = &people->players[i];
        if (player->hand.kind == HAND_MOUSE &&
            (player->hand.touching || player_input_has_selection(player))) {
            return NULL;
        }
        chosen = is_playing(player) && (!chosen || player->hand.kind == HAND_PAD) ? player : chosen;
    }
    return chosen;
}

void people_run_bars(People *people, bool hints) {
    const PlayerInput *hinted = hints ? most_in_need_of_hints(people) : NULL;
    for (int i = 0; i < people->count; i++) {
        if (is_in(&people->players[i])) {
            order_bar_run(&people->players[i], hinted == &people->players[i]);
        }
    }
}

static void draw_call(People *people, const PlayerInput *absent) {
    App *app = absent->app;
    int32_t faction = absent->selection.faction;
    bool mouse_taken = people_behind(people, &(Input){.kind = INPUT_PRESS});
    Colour colour = look_colour(app->settings.look, faction);
    Box room =
        floating_box(app->canvas, (Box){app->width / 2 - 160, app->height / 2 - 44, 320, 88});
    canvas_rect(app->canvas, room, 12, COLOUR_PANEL);
    canvas_frame(app->canvas, room, 12, 1.5f, colour_fade(colour, 0.6f + 0.4f * app->pulse));
    room = box_inset(room, 14);
    page_text(app->canvas, cut_top(&room, 34, 0), 24, colour_mix(colour, COLOUR_WHITE, 0.3f),
              ALIGN_CENTRE,
              format_text("Who plays %s?", look_faction_name(app->settings.look, faction)).text);
    page_text(app->canvas, room, 15, COLOUR_TEXT, ALIGN_CENTRE,
              mouse_taken ? "Press A on a free controller"
                          : "Press A on a free controller, or click");
}

/* A star's label is as of the beat, and the cursor's words may be newer. They show one number. */
static void match_label_to_cursor(SwarmLabels *labels, const OrderPreview *preview) {
    if (preview->verb != VERB_NONE && preview->lacking > 0) {
        labels->lacking[preview->to.star] = preview->lacking;
    }
}

void people_draw_orders(People *people) {
    MatchDisplay *display = people->display;
    for (int i = 0; i < people->count; i++) {
        people->players[i].paused = match_display_paused(display);
        if (is_playing(&people->players[i])) {
            player_input_draw(&people->players[i], match_display_tick(display));
            match_label_to_cursor(&display->labels, &people->players[i].preview);
        }
    }
}

void people_draw_cursors(People *people) {
    const MatchDisplay *display = people->display;
    for (int i = 0; i < people->count; i++) {
        PlayerInput *player = &people->players[i];
        player->covered = widgets_cover(display->app->widgets, player->cursor.x, player->cursor.y);
        if (is_playing(player)) {
            player_input_draw_label(player);
        }
    }
    const PlayerInput *absent = people_absent(people);
    if (absent && match_display_paused(display)) {
        draw_call(people, absent);
    }
    /* Nobody's label may hide another's cursor. */
    for (int i = 0; i < people->count && display->company; i++) {
        if (is_playing(&people->players[i])) {
            player_input_draw_mark(&people->players[i]);
        }
    }
}
