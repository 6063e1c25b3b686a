#include "flow/results_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "flow/results_graph.h"
#include "map/map.h"
#include "render/stars.h"
#include "ui/page.h"
#include "view/ending_words.h"

static const double DRAWING_BEATS = 4;

typedef struct ResultsScreen {
    Screen screen;
    Results results;
    double first_beat; /* on which the graphs start to be drawn in; 0 until the first frame */
} ResultsScreen;

static void results_input(Screen *screen, App *app, const Input *input) {
    const Results *results = &((ResultsScreen *)screen)->results;
    if (input_is_back(input)) {
        audio_cue(app->audio, CUE_BACK, 0);
        results->choose(results->context, app, REQUEST_LEAVE);
    }
}

static void draw_headline(const Results *results, App *app, Box box) {
    const Sim *sim = match_sim(results->match);
    Look look = app->settings.look;
    EndingWords words = ending_words(results->match, match_sole_person(results->match), look);
    Colour colour = look_colour(look, sim->winner);
    Vec centre = box_centre(cut_top(&box, box.h - 52, 0));
    canvas_flare(app->canvas, centre, (Vec){260, 34},
                 colour_fade(colour, 0.3f + 0.12f * app->pulse));
    canvas_text(app->canvas, centre,
                (TextStyle){.size = 36, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE, .spacing = 4},
                words.title.text);
    page_text(app->canvas, cut_top(&box, 26, 0), 16, COLOUR_TEXT, ALIGN_CENTRE, words.story.text);
    bool praised = results->praise.text[0];
    page_text(app->canvas, box, 16, praised ? COLOUR_ACCENT : COLOUR_TEXT_DIM, ALIGN_CENTRE,
              format_text("%s  ·  %s%s%s", format_cut(match_map(results->match)->name, 300).text,
                          format_duration(sim->tick).text, praised ? "  ·  " : "",
                          results->praise.text)
                  .text);
}

static void draw_legend(const Match *match, App *app, Box box) {
    const Sim *sim = match_sim(match);
    Look look = app->settings.look;
    float height = float_min(box.h / MAX_FACTIONS, 110);
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        const Faction *tally = &sim->factions[faction];
        if (!tally->present) {
            continue;
        }
        Box entry = cut_top(&box, height, 0);
        Box name = cut_top(&entry, 24, 1);
        faction_mark_draw(app->canvas, (Vec){name.x + 7, box_centre(name).y}, 6,
                          look.marks ? faction : 1, look_colour(look, faction));
        cut_left(&name, 22, 0);
        cut_left(&entry, 22, 0);
        const char *who = match_player(match, faction);
        bool nameless = player_is_human(who) && faction != match_sole_person(match);
        page_text(app->canvas,
                  (Box){name.x, name.y, name.w - (tally->resigned ? 54.0f : 0), name.h}, 17,
                  look_colour(look, faction), ALIGN_LEFT,
                  format_text("%s%s%s", look_faction_name(look, faction), nameless ? "" : " · ",
                              nameless ? "" : format_player(who).text)
                      .text);
        if (tally->resigned) {
            page_text(app->canvas, name, 12, COLOUR_TEXT_DIM, ALIGN_RIGHT, "resigned");
        }
        const char *labels[] = {"Made", "Lost in battle", "Spent on stars"};
        int64_t counts[] = {tally->made, tally->fought, tally->spent};
        for (int i = 0; i < COUNT_OF(labels); i++) {
            Box line = cut_top(&entry, 18, 0);
            page_text(app->canvas, line, 13, COLOUR_TEXT_DIM, ALIGN_LEFT, labels[i]);
            page_text(app->canvas, line, 13, COLOUR_TEXT, ALIGN_RIGHT, text_count(counts[i]).text);
        }
    }
}

static void draw_buttons(const Results *results, App *app, Box row) {
    const struct {
        const char *label;
        MatchRequest request;
        bool offered;
    } buttons[] = {
        {"Next level", REQUEST_NEXT_LEVEL, results->has_next_level},
        {"Rematch", REQUEST_REMATCH, true},
        {"Replay", REQUEST_REPLAY, results->has_replay},
        {"Watch on", REQUEST_WATCH_ON, match_sim(results->match)->outcome == OUTCOME_PLAYING},
        {results->quits ? "Quit" : "Menu", REQUEST_LEAVE, true},
    };
    float count = 0;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        count += buttons[i].offered;
    }
    float pitch = float_min(170, (row.w + 10) / count);
    cut_left(&row, (row.w + 10 - count * pitch) / 2, 0);
    ButtonStyle style = BUTTON_PRIMARY;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (!buttons[i].offered) {
            continue;
        }
        if (widget_button(app->widgets, cut_left(&row, pitch - 10, 10), buttons[i].label, style)) {
            results->choose(results->context, app, buttons[i].request);
        }
        style = BUTTON_PLAIN;
    }
}

static void results_draw(Screen *screen, App *app) {
    ResultsScreen *self = (ResultsScreen *)screen;
    const Results *results = &self->results;
    if (self->first_beat == 0) {
        self->first_beat = floor(app->beat) + 1;
    }
    page_dim(app, 0.85f);
    float width = float_min(app->width - 40, 980);
    float height = float_min(app->height - 28, app_is_upright(app) ? 860 : 600);
    Box room = {(app->width - width) / 2, (app->height - height) / 2, width, height};
    draw_headline(results, app, cut_top(&room, height * 0.12f + 36, height * 0.015f));
    Box buttons = cut_bottom(&room, 44, height * 0.03f);

    canvas_rect(app->canvas, room, 12, COLOUR_SKY);
    widget_panel(app->widgets, room);
    room = box_inset(room, height * 0.035f);
    draw_legend(results->match, app, page_aside(app, &room, 200, 250, 24));
    cut_bottom(&room, 16, 0);
    const History *history = match_history(results->match);
    float shown = float_clamp((float)((app->beat - self->first_beat) / DRAWING_BEATS), 0, 1);
    results_graph_draw(app->canvas, cut_top(&room, room.h * 0.56f, 16), history, GRAPH_TROOPS,
                       app->settings.look, shown);
    results_graph_draw(app->canvas, room, history, GRAPH_STARS, app->settings.look, shown);
    draw_buttons(results, app, buttons);
}

static const ScreenType results_type = {.name = "results",
                                        .overlay = true,
                                        .menu = true,
                                        .input = results_input,
                                        .draw = results_draw,
                                        .destroy = page_destroy};

Screen *results_screen_create(const Results *results) {
    ResultsScreen *screen = memory_new(1, sizeof *screen);
    *screen = (ResultsScreen){.screen = {&results_type}, .results = *results};
    return &screen->screen;
}
