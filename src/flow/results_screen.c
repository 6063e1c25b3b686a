#include "flow/results_screen.h"

#include "base/memory.h"
#include "flow/results_review.h"
#include "map/map.h"
#include "ui/page.h"
#include "view/chance_graph.h"
#include "view/ending_words.h"

typedef struct ResultsScreen {
    Screen screen;
    Results results;
    int pointed; /* the turning point that stands out */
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
                (TextStyle){.size = 36,
                            .colour = COLOUR_TEXT,
                            .align = ALIGN_CENTRE,
                            .spacing = 4,
                            .max_width = box.w},
                words.title.text);
    page_text(app->canvas, cut_top(&box, 26, 0), 16, COLOUR_TEXT, ALIGN_CENTRE, words.story.text);
    bool praised = results->praise.text[0];
    page_text(app->canvas, box, 16, praised ? COLOUR_ACCENT : COLOUR_TEXT_DIM, ALIGN_CENTRE,
              format_text("%s  ·  %s%s%s", format_cut(match_map(results->match)->name, 300).text,
                          format_duration(sim->tick).text, praised ? "  ·  " : "",
                          results->praise.text)
                  .text);
}

static void copy_boast(const Results *results, App *app) {
    if (SDL_SetClipboardText(results->boast.text) == 0) {
        app_trace(app, "copied %s", results->boast.text);
        app_toast(app, "Copied. A friend can open that line to play the same match");
    } else {
        app_toast(app, "The result could not be copied: %s", SDL_GetError());
    }
}

static bool offers_watching_on(const Results *results) {
    return match_sim(results->match)->outcome == OUTCOME_PLAYING;
}

static int button_count(const Results *results) {
    return 2 + results->has_next_level + results->has_replay + (results->boast.text[0] != 0) +
           offers_watching_on(results);
}

static int button_rows(const Results *results, const App *app) {
    return app_is_narrow(app) && button_count(results) > 4 ? 2 : 1;
}

static void draw_buttons(const Results *results, App *app, Box strip) {
    const struct {
        const char *label;
        MatchRequest request;
        bool offered;
    } buttons[] = {
        {"Next level", REQUEST_NEXT_LEVEL, results->has_next_level},
        {"Rematch", REQUEST_REMATCH, true},
        {"Replay", REQUEST_REPLAY, results->has_replay},
        {"Copy result", REQUEST_NOTHING, results->boast.text[0]},
        {"Watch on", REQUEST_WATCH_ON, offers_watching_on(results)},
        {results->quits ? "Quit" : "Menu", REQUEST_LEAVE, true},
    };
    int count = button_count(results), rows = button_rows(results, app), placed = 0;
    int across = (count + rows - 1) / rows;
    Box row = {0};
    float pitch = float_min(170, (strip.w + 10) / (float)across);
    ButtonStyle style = BUTTON_PRIMARY;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (!buttons[i].offered) {
            continue;
        }
        if (placed % across == 0) {
            row = cut_top(&strip, 44, 8);
            cut_left(&row, (row.w + 10 - (float)min_i32(across, count - placed) * pitch) / 2, 0);
        }
        placed++;
        bool clicked =
            widget_button(app->widgets, cut_left(&row, pitch - 10, 10), buttons[i].label, style);
        if (clicked && buttons[i].request) {
            results->choose(results->context, app, buttons[i].request);
        } else if (clicked) {
            copy_boast(results, app);
        }
        style = BUTTON_PLAIN;
    }
}

static void results_draw(Screen *screen, App *app) {
    ResultsScreen *self = (ResultsScreen *)screen;
    const Results *results = &self->results;
    if (!app_is_phone(app)) {
        page_dim(app, 0.85f);
    }
    float width = float_min(app->width - 24, 1060);
    float height = float_min(app->height - 16, app_is_upright(app) ? 1000 : 660);
    Box room = {(app->width - width) / 2, (app->height - height) / 2, width, height};
    draw_headline(results, app, cut_top(&room, height * 0.08f + 52, 4));
    Box buttons = cut_bottom(&room, 52 * (float)button_rows(results, app) - 8, height * 0.02f);

    canvas_rect(app->canvas, room, 12, COLOUR_SKY);
    widget_panel(app->widgets, room);
    MatchRequest request =
        results_review_run(results, app, page_inside(app, room, height * 0.025f), &self->pointed);
    draw_buttons(results, app, buttons);
    if (request) {
        results->choose(results->context, app, request);
    }
}

static const ScreenType results_type = {.name = "results",
                                        .overlay = true,
                                        .fills_phone = true,
                                        .menu = true,
                                        .input = results_input,
                                        .draw = results_draw,
                                        .destroy = page_destroy};

Screen *results_screen_create(const Results *results) {
    ResultsScreen *screen = memory_new(1, sizeof *screen);
    *screen = (ResultsScreen){.screen = {&results_type}, .results = *results, .pointed = NO_MOMENT};
    return &screen->screen;
}
