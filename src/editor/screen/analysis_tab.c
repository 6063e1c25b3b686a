#include "editor/screen/analysis_tab.h"

#include "analysis/statistics.h"
#include "base/text.h"
#include "editor/screen/commands.h"
#include "ui/format.h"
#include "ui/page.h"

static const float LINE_HEIGHT = 20;

static TextStyle small(Colour colour, Align align) {
    return (TextStyle){.size = 13, .colour = colour, .align = align};
}

/* A bar for a share of the matches, with a whisker for its interval. */
/* The shares, the lengths and the busiest star. The next busiest are listed as there is room. */
static const float LEAST_FIGURES_HEIGHT = 170;

static void draw_share(Canvas *canvas, Box *box, const char *label, Colour colour, WinRate odds) {
    float y = box->y + LINE_HEIGHT / 2, left = box->x + 72, width = box->w - 72 - 38;
    canvas_text(canvas, (Vec){box->x, y}, small(colour, ALIGN_LEFT), label);
    canvas_rect(canvas, (Box){left, y - 5, width, 10}, 2, colour_fade(COLOUR_EDGE, 0.5f));
    canvas_rect(canvas, (Box){left, y - 5, width * (float)odds.share, 10}, 2,
                colour_fade(colour, 0.75f));
    canvas_line(canvas, (Vec){left + width * (float)odds.low, y},
                (Vec){left + width * (float)odds.high, y}, 1.5f, COLOUR_TEXT);
    canvas_text(canvas, (Vec){box->x + box->w, y}, small(COLOUR_TEXT, ALIGN_RIGHT),
                format_text("%.0f%%", 100 * odds.share).text);
    box->y += LINE_HEIGHT;
}

static void draw_figures(App *app, Box box, const Map *map, const Analysis *analysis) {
    Canvas *canvas = app->canvas;
    Look look = app->settings.look;
    float bottom = box.y + box.h;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (map->present[faction]) {
            draw_share(canvas, &box,
                       format_text("%d  %s", faction, look_faction_name(look, faction)).text,
                       look_colour(look, faction),
                       win_rate_of(analysis->wins[faction], analysis->matches));
        }
    }
    draw_share(canvas, &box, "Stalemate", COLOUR_TEXT_DIM,
               win_rate_of(analysis->stalemates, analysis->matches));
    TextStyle style = small(COLOUR_TEXT_DIM, ALIGN_LEFT);
    ShortText lengths =
        format_text("Of %d matches, eight in ten last %.1f to %.1f minutes. Times lost in a match:",
                    analysis->matches, (double)analysis->shortest_tenth / BEATS_PER_MINUTE,
                    (double)analysis->longest_tenth / BEATS_PER_MINUTE);
    box.y += 8;
    box.y += canvas_paragraph(canvas, box, style, lengths.text);
    style.max_width = box.w - 50;
    int rows = min_i32((int)((bottom - box.y) / LINE_HEIGHT), 4);
    for (int i = 0; i < rows && i < map->star_count; i++) {
        int id = analysis->busiest[i];
        Vec at = vec_from_point(map->stars[id].at);
        float y = box.y + ((float)i + 0.5f) * LINE_HEIGHT;
        canvas_text(canvas, (Vec){box.x + 10, y}, style,
                    format_text("%s (%.0f, %.0f)", map->star_names[id], at.x, at.y).text);
        canvas_text(canvas, (Vec){box.x + box.w, y}, small(COLOUR_TEXT, ALIGN_RIGHT),
                    format_text("%.1f", (double)analysis->falls[id] / analysis->matches).text);
    }
}

static void draw_progress(Canvas *canvas, Box box, TextStyle style, const AnalysisJob *job) {
    int done = job->done, left = analysis_job_seconds_left(job);
    ShortText wait = left < 0 ? format_text("Timing the first.")
                              : format_text("About %s left.", text_clock(left).text);
    ShortText said = format_text("Played %d of %d matches.\n%s", done, job->matches, wait.text);
    Box bar = {box.x, box.y + canvas_paragraph(canvas, box, style, said.text) + 8, box.w, 6};
    canvas_rect(canvas, bar, 3, COLOUR_EDGE);
    bar.w *= (float)done / (float)job->matches;
    canvas_rect(canvas, bar, 3, COLOUR_ACCENT);
}

static void draw_report(App *app, Box box, const AnalysisJob *job) {
    PixelBox clip = canvas_clip(app->canvas, box_inset(box, -4));
    TextStyle style = {.size = box.h < 380 ? 13 : 14, .colour = COLOUR_TEXT};
    if (job->running) {
        draw_progress(app->canvas, box, style, job);
    } else {
        float room = job->analysis ? box.h - LEAST_FIGURES_HEIGHT : box.h;
        float height = canvas_paragraph_height(app->canvas, box.w, style, job->verdict);
        canvas_text_in(app->canvas, cut_top(&box, float_min(height, room), 10), 0, style,
                       job->verdict);
        if (job->analysis) {
            draw_figures(app, box, job->map, job->analysis);
        }
    }
    app->canvas->clip = clip;
}

static void draw_watch(EditorState *editor, Form *form) {
    App *app = form->app;
    StudyMatch match = editor->job->played[editor->watched];
    const char *end = match.outcome == OUTCOME_WIN
                          ? look_faction_name(app->settings.look, match.winner)
                      : match.outcome == OUTCOME_DRAW ? "Draw"
                                                      : "Stuck";
    ShortText summary =
        format_text("%d: %s, %s", editor->watched + 1, end, format_duration(match.ticks).text);
    Box row = form_row(form);
    if (form_button(form, cut_right(&row, 62, 5), "Watch", false)) {
        editor_do(editor, app, DO_WATCH);
    }
    int step = widget_stepper(app->widgets, row, "", summary.text);
    editor->watched = (editor->watched + step + editor->job->matches) % editor->job->matches;
}

void analysis_tab_draw(EditorState *editor, Form *form) {
    const AnalysisJob *job = editor->job;
    form_ai(form, "Test AI", "Default", editor->ai);
    if (!job) {
        form_note(form, "Analyze plays 60 AI matches in the background. It tells you whether the "
                        "seats are fair, whether the map deadlocks, and where the fighting is.\n\n"
                        "The test AI plays every seat there, and your rivals in Play.");
        return;
    }
    bool finished = !job->running && job->analysis;
    if (!analysis_job_fits(job, &form->draft->layout)) {
        form_note(form, "The map has changed since.");
    } else if (finished) {
        Box row = form_row(form);
        bool more = form_button(form, cut_right(&row, 96, 5), "Play more", false);
        widget_toggle(form->app->widgets, row, "Heat map", &editor->show_heat);
        if (more) {
            editor_do(editor, form->app, DO_ANALYZE_MORE);
            return;
        }
    }
    if (finished) {
        draw_watch(editor, form);
    }
    draw_report(form->app, box_inset(form->room, 4), job);
}
