#include "view/hud.h"

#include "view/ending_words.h"

#include <string.h>

#include "base/text.h"
#include "render/stars.h"
#include "ui/floating.h"
#include "ui/format.h"
#include "view/points_race.h"

static const float STANDING_WIDTH = 150;
static const float NARROWEST_RACE = 200; /* with less room it goes under the standings */
static const float BUTTON_SIZE = 32;
static const double HALT_NOTICE_SECONDS = 4;

MatchRequest hud_request(const Input *input) {
    Action action = input_action(input);
    int button = input_button(input);
    if (action == ACTION_HELP || button == SDL_CONTROLLER_BUTTON_DPAD_DOWN) {
        return REQUEST_HELP;
    }
    return action == ACTION_MENU || button == SDL_CONTROLLER_BUTTON_START ? REQUEST_MENU
                                                                          : REQUEST_NOTHING;
}

static float button_size(const App *app) {
    return app_target(app, BUTTON_SIZE);
}

/* At most, with the clock. */
static float buttons_width(const App *app) {
    return 6 * (button_size(app) + 2) + 88;
}

static float standing_width(const App *app) {
    float room = app_is_upright(app) ? app->width - 12 : app->width - buttons_width(app);
    return float_min(STANDING_WIDTH, room / MAX_FACTIONS);
}

/* One thin line across the top, shared out by troops. */
static void draw_balance(const App *app, const Sim *sim) {
    int64_t total = sim_troops_alive(sim);
    float x = 0;
    for (int32_t faction = 1; faction <= MAX_FACTIONS && total > 0; faction++) {
        float width = app->width * (float)sim->factions[faction].alive / (float)total;
        canvas_rect(app->canvas, (Box){x, 0, width - 2, 2}, 0,
                    colour_fade(look_colour(app->settings.look, faction), 0.75f));
        x += width;
    }
}

/* A faction goes by its colour's name wherever it is spoken of, so that comes first. */
static ShortText describe_faction(const MatchDisplay *display, int32_t faction) {
    const Faction *standing = &match_sim(display->match)->factions[faction];
    const char *name = look_faction_name(display->app->settings.look, faction);
    ShortText who = standing->out ? format_text(standing->resigned ? "resigned" : "out")
                                  : who_plays(display->match, faction, display->faction);
    return format_text("%s%s%s", name, *who.text ? " · " : "", who.text);
}

static void draw_standings(const MatchDisplay *display) {
    const App *app = display->app;
    const Sim *sim = match_sim(display->match);
    float x = 22;
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        const Faction *standing = &sim->factions[faction];
        if (!standing->present) {
            continue;
        }
        float opacity = standing->out ? 0.35f : 1;
        Colour colour = colour_fade(look_colour(app->settings.look, faction), opacity);

        canvas_glow(app->canvas, (Vec){x, 22}, 20, colour_fade(colour, 0.6f));
        faction_mark_draw(app->canvas, (Vec){x, 22}, 5.5f, app->settings.look.marks ? faction : 1,
                          colour);
        TextStyle number = {.size = 18, .colour = colour_mix(colour, COLOUR_TEXT, 0.55f * opacity)};
        number.bold = true;
        ShortText made = format_text("+%s", text_count(sim_production(sim, faction)).text);
        TextStyle rate = {.size = 14, .colour = colour, .bold = true, .max_width = 44};
        number.max_width =
            standing_width(app) - 34 - canvas_text_width(app->canvas, rate, made.text);
        float width =
            canvas_text(app->canvas, (Vec){x + 15, 22}, number, text_count(standing->alive).text);
        canvas_text(app->canvas, (Vec){x + 22 + width, 23}, rate, standing->out ? "" : made.text);
        TextStyle small = {.size = 12, .colour = colour_fade(COLOUR_TEXT_DIM, opacity)};
        small.max_width = standing_width(app) - 22;
        canvas_text(app->canvas, (Vec){x + 15, 40}, small, describe_faction(display, faction).text);
        x += standing_width(app);
    }
}

/* Upright, the buttons go under the standings. */
static float buttons_top(const App *app) {
    return app_is_upright(app) ? (app->thumb ? 50 : 56) : app->thumb ? 6 : 10;
}

static Box race_box(const App *app) {
    float left = MAX_FACTIONS * STANDING_WIDTH + 14;
    Box race = {left, 10, app->width - buttons_width(app) - left, BUTTON_SIZE};
    return race.w >= NARROWEST_RACE
               ? race
               : (Box){4, buttons_top(app) + THUMB_TARGET + (app->thumb ? 2 : 0),
                       NARROWEST_RACE + 40, BUTTON_SIZE};
}

float hud_height(const MatchDisplay *display) {
    const App *app = display->app;
    bool races = match_sim(display->match)->terrain.points > 0;
    return float_max(buttons_top(app) + button_size(app),
                     races ? race_box(app).y + BUTTON_SIZE : 0) +
           4;
}

/* Runs the next button leftward from `*right`, and gives its middle. */
static Spot next_button(App *app, float *right, const char *name, bool on, Vec *middle) {
    *right -= button_size(app) + 2;
    Box box = {*right, buttons_top(app), button_size(app), button_size(app)};
    Spot spot = widget_spot(app->widgets, box, name);
    widget_ground(app->widgets, box, on ? BUTTON_SELECTED : BUTTON_QUIET, spot.lit);
    *middle = box_centre(box);
    return spot;
}

static bool text_button(App *app, float *right, const char *name, const char *label, bool on) {
    Vec at;
    Spot spot = next_button(app, right, name, on, &at);
    Colour colour = on || spot.lit ? COLOUR_TEXT : COLOUR_TEXT_DIM;
    canvas_text(app->canvas, at, (TextStyle){14, colour, ALIGN_CENTRE, true, 0, 0}, label);
    return spot.clicked;
}

static bool menu_button(App *app, float *right) {
    Vec at;
    Spot spot = next_button(app, right, "Menu", false, &at);
    for (int i = -1; i <= 1; i++) {
        float y = at.y + 5 * (float)i;
        canvas_line(app->canvas, (Vec){at.x - 6, y}, (Vec){at.x + 6, y}, 1.7f,
                    spot.lit ? COLOUR_TEXT : COLOUR_TEXT_DIM);
    }
    return spot.clicked;
}

static bool pause_button(App *app, float *right, bool paused) {
    Vec at;
    Spot spot = next_button(app, right, paused ? "Play" : "Pause", paused, &at);
    Colour colour = paused || spot.lit ? COLOUR_TEXT : COLOUR_TEXT_DIM;
    if (paused) {
        canvas_polygon(app->canvas,
                       (Vec[]){{at.x - 4, at.y - 7}, {at.x + 7, at.y}, {at.x - 4, at.y + 7}}, 3,
                       colour);
    } else {
        canvas_rect(app->canvas, (Box){at.x - 5, at.y - 6, 3.5f, 12}, 1, colour);
        canvas_rect(app->canvas, (Box){at.x + 1.5f, at.y - 6, 3.5f, 12}, 1, colour);
    }
    return spot.clicked;
}

/* The corners of a viewfinder. */
static void follow_button(App *app, float *right, CameraControl *camera_control) {
    Vec at;
    Spot spot = next_button(app, right, "Follow", camera_control->following, &at);
    Colour colour = camera_control->following || spot.lit ? COLOUR_TEXT : COLOUR_TEXT_DIM;
    for (int corner = 0; corner < 4; corner++) {
        canvas_arc(app->canvas, at, 7, 1.6f, ((float)corner + 0.25f) / 4, 0.125f, colour);
    }
    canvas_disc(app->canvas, at, 2.2f, colour);
    if (spot.clicked) {
        (camera_control->following ? camera_control_fit : camera_control_follow)(camera_control);
    }
}

static MatchRequest run_buttons(MatchDisplay *display) {
    App *app = display->app;
    float right = app->width - 10;
    MatchRequest request = menu_button(app, &right) ? REQUEST_MENU : REQUEST_NOTHING;
    request = text_button(app, &right, "Help", "?", false) ? REQUEST_HELP : request;
    if (!display->faction && !display->company) {
        follow_button(app, &right, &display->camera_control);
    }
    right -= 10;
    bool ahead = display->ahead.running;
    MatchClock clock = match_clock(display->match);
    if (display->solo && text_button(app, &right, "Run ahead", "»", ahead)) {
        request = REQUEST_RUN_AHEAD;
    }
    if (text_button(app, &right, "Speed", format_text("%d×", clock.speed).text,
                    clock.speed > 1 && !ahead)) {
        match_display_set_speed(display, clock.speed < FASTEST_SPEED ? 2 * clock.speed : 1);
    }
    if (pause_button(app, &right, clock.paused)) {
        match_display_toggle_pause(display);
    }
    if (display->solo && text_button(app, &right, "Step back", "«", false)) {
        request = REQUEST_STEP_BACK;
    }
    canvas_text(app->canvas, (Vec){right - 12, buttons_top(app) + button_size(app) / 2},
                (TextStyle){.size = 15, .colour = COLOUR_TEXT, .align = ALIGN_RIGHT},
                format_duration(match_sim(display->match)->tick).text);
    if (match_sim(display->match)->terrain.points > 0) {
        footprints_add(app->canvas->footprints, race_box(app), FOOTPRINT_CONTROL);
        points_race_draw(app->canvas, race_box(app), match_sim(display->match), app->settings.look,
                         app->pulse);
    }
    return request;
}

/* It would like to be under the buttons. */
static void draw_notice(const App *app, Colour colour, const char *text) {
    floating_note(app->canvas, (Vec){app->width - 12, buttons_top(app) + button_size(app) + 6},
                  (TextStyle){.size = 13, .colour = colour, .align = ALIGN_RIGHT}, COLOUR_EDGE,
                  text);
}

static void draw_homeless(const MatchDisplay *display, int32_t faction) {
    const Faction *standing = &match_sim(display->match)->factions[faction];
    bool own = faction == display->faction;
    if ((own || (display->company && match_has_person(display->match, faction))) &&
        standing->stars == 0 && !standing->out) {
        ShortText left =
            format_duration(HOMELESS_BEATS * TICKS_PER_BEAT - standing->starless_ticks);
        draw_notice(
            display->app, COLOUR_WARNING,
            format_text("%s %s no star: build one within %s",
                        own ? "You" : look_faction_name(display->app->settings.look, faction),
                        own ? "have" : "has", left.text)
                .text);
    }
}

void hud_draw_notices(const MatchDisplay *display) {
    const App *app = display->app;
    const Sim *sim = match_sim(display->match);
    if (match_display_paused(display)) {
        KeyLabel key = bindings_label(&app->settings.bindings, ACTION_PAUSE);
        const char *play = app->device == DEVICE_PAD     ? "Back"
                           : app->device == DEVICE_TOUCH ? "Play, above,"
                                                         : key.text;
        ShortText notice =
            display->awaits
                ? format_text("Your first order or %s starts the clock", play)
                : format_text("Paused%s · %s resumes",
                              display->faction || display->company ? " · orders still work" : "",
                              play);
        draw_notice(app, colour_mix(COLOUR_ACCENT, COLOUR_WHITE, app->pulse), notice.text);
    }
    if (sim->tick < display->reminds_until) {
        draw_notice(app, COLOUR_TEXT, display->reminder.text);
    }
    if (display->ahead.running && !match_display_paused(display)) {
        draw_notice(app, COLOUR_ACCENT, "Running ahead until you are needed");
    } else if (display->halted_for && app->now - display->halted_at < HALT_NOTICE_SECONDS) {
        draw_notice(app, COLOUR_WHITE, display->halted_for);
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (sim->factions[faction].alive >= TROOP_LIMIT) {
            bool own = faction == display->faction;
            ShortText notice =
                format_text("%s reached the limit of %s troops: %s stars make no more",
                            own ? "You" : look_faction_name(app->settings.look, faction),
                            text_count(TROOP_LIMIT).text, own ? "your" : "its");
            draw_notice(app, own ? COLOUR_WARNING : COLOUR_TEXT_DIM, notice.text);
        }
        draw_homeless(display, faction);
    }
}

void hud_shade(Canvas *canvas, float middle, float reach, float opacity) {
    float half = reach * canvas->scale;
    for (int i = -(int)half; i < (int)half; i++) {
        float off = (float)i / half;
        Box row = {0, (roundf(middle * canvas->scale) + (float)i) / canvas->scale,
                   canvas_box(canvas).w, 1 / canvas->scale};
        canvas_rect(canvas, row, 0,
                    colour_fade(COLOUR_SKY, opacity * (1 - off * off) * (1 - off * off)));
    }
}

static void draw_finale(const MatchDisplay *display) {
    const App *app = display->app;
    Canvas *canvas = app->canvas;
    const Finale *finale = &display->finale;
    float age = (float)match_display_finale_age(display);
    float shown = float_clamp((age - 0.5f) / 2.5f, 0, 1);
    Vec at = {app->width / 2, app->height * 0.47f};
    Colour colour = look_colour(app->settings.look, finale->faction);
    hud_shade(canvas, at.y + 18, 130, 0.72f * shown);
    canvas_flare(canvas, at, (Vec){520, 80},
                 colour_fade(colour, (0.4f + 0.15f * app->pulse) * shown));
    canvas_flare(canvas, (Vec){at.x, at.y + 38}, (Vec){460 * shown, 2},
                 colour_fade(colour, 2 * shown));
    TextStyle title = {.size = 60, .align = ALIGN_CENTRE, .spacing = 24 - 14 * expf(-age / 4)};
    title.colour = colour_fade(colour_mix(colour, COLOUR_WHITE, 0.8f), shown);
    title.max_width = app->width - 32;
    canvas_text(canvas, at, title, finale->title.text);
    TextStyle subtitle = {.size = 17, .align = ALIGN_CENTRE, .spacing = 1.5f};
    subtitle.colour = colour_fade(COLOUR_TEXT, float_clamp((age - 2) / 2, 0, 1));
    canvas_text_in(canvas, (Box){16, at.y + 50, app->width - 32, 72}, 0, subtitle,
                   finale->subtitle.text);
}

MatchRequest hud_run(MatchDisplay *display) {
    const Sim *sim = match_sim(display->match);
    if (!display->camera_control.fitted) {
        hud_shade(display->app->canvas, 0, 90, 0.85f);
    }
    draw_balance(display->app, sim);
    draw_standings(display);
    if (display->finale.running) {
        draw_finale(display);
    }
    timing_overlay_draw(&display->timings, display->app, sim);
    return run_buttons(display);
}
