#include "editor/screen/analysis_tab.h"

#include <stdlib.h>

#include "analysis/statistics.h"
#include "base/text.h"
#include "editor/screen/commands.h"
#include "ui/format.h"
#include "ui/page.h"

static const float LINE_HEIGHT = 20, PROGRESS_HEIGHT = 56;

static TextStyle small(Colour colour, Align align) {
    return (TextStyle){.size = 13, .colour = colour, .align = align};
}

/* A bar for a share of the matches, with a whisker for its interval. */
static void draw_share(Canvas *canvas, Box *box, const char *label, Colour colour, WinRate odds,
                       const char *before) {
    float y = box->y + LINE_HEIGHT / 2, left = box->x + 72;
    float width = box->w - 72 - (*before ? 88.0f : 38.0f);
    canvas_text(canvas, (Vec){box->x, y}, small(colour, ALIGN_LEFT), label);
    canvas_rect(canvas, (Box){left, y - 5, width, 10}, 2, colour_fade(COLOUR_EDGE, 0.5f));
    canvas_rect(canvas, (Box){left, y - 5, width * (float)odds.share, 10}, 2,
                colour_fade(colour, 0.75f));
    canvas_line(canvas, (Vec){left + width * (float)odds.low, y},
                (Vec){left + width * (float)odds.high, y}, 1.5f, COLOUR_TEXT);
    canvas_text(canvas, (Vec){box->x + box->w, y}, small(COLOUR_TEXT, ALIGN_RIGHT),
                format_text("%s%.0f%%", before, 100 * odds.share).text);
    cut_top(box, LINE_HEIGHT, 0);
}

/* With faction 0, the stalemates. */
static int count_of(const Analysis *analysis, int faction) {
    return faction ? analysis->wins[faction] : analysis->stalemates;
}

static void draw_shares(App *app, Box *box, const AnalysisJob *job) {
    Look look = app->settings.look;
    const Analysis *before = job->before ? job->before->analysis : NULL;
    for (int turn = 1; turn <= MAX_FACTIONS + 1; turn++) {
        int faction = turn % (MAX_FACTIONS + 1);
        if (faction && !job->map->present[faction]) {
            continue;
        }
        ShortText was =
            before ? format_text("%.0f%% to ", 100.0 * count_of(before, faction) / before->matches)
                   : (ShortText){""};
        draw_share(app->canvas, box,
                   faction ? format_text("%d  %s", faction, look_faction_name(look, faction)).text
                           : "Stalemate",
                   faction ? look_colour(look, faction) : COLOUR_TEXT_DIM,
                   win_rate_of(count_of(job->analysis, faction), job->analysis->matches), was.text);
    }
}

/* The words share what the bars leave, by how much each has to say. Returns the height that
 * all would like. */
static float draw_findings(App *app, Box box, const AnalysisJob *job) {
    float top = box.y;
    const AnalysisJob *before = job->before;
    draw_shares(app, &box, job);
    char *now = text_format("%s\n%s", job->verdict, job->insight);
    char *then =
        before ? text_format("Before the edit it took %.1f minutes. %s",
                             (double)before->analysis->median / BEATS_PER_MINUTE, before->insight)
               : text_copy("");
    TextStyle style = small(COLOUR_TEXT, ALIGN_LEFT);
    float wanted = canvas_paragraph_height(app->canvas, box.w, style, now);
    float all = wanted + (before ? canvas_paragraph_height(app->canvas, box.w, style, then) : 0);
    cut_top(&box, 6, 0);
    float height = box.y - top + all;
    canvas_text_in(app->canvas, cut_top(&box, wanted * float_min(box.h / all, 1), 0), 0, style,
                   now);
    canvas_text_in(app->canvas, box, 0, small(COLOUR_TEXT_DIM, ALIGN_LEFT), then);
    free(now);
    free(then);
    return height;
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

static void draw_report(Form *form, const AnalysisJob *job) {
    App *app = form->app;
    Box box = box_inset(form->room, 4);
    float height = PROGRESS_HEIGHT;
    PixelBox clip = canvas_clip(app->canvas, box_inset(box, -4));
    TextStyle style = {.size = box.h < 380 ? 13 : 14, .colour = COLOUR_TEXT};
    if (job->running) {
        draw_progress(app->canvas, box, style, job);
    } else if (job->analysis) {
        height = draw_findings(app, box, job);
    } else {
        canvas_text_in(app->canvas, box, 0, style, job->verdict);
        height = canvas_paragraph_height(app->canvas, box.w, style, job->verdict);
    }
    app->canvas->clip = clip;
    cut_top(&form->room, height + 8, 0);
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
    /* Where the panel scrolls, the report comes first so that it is in sight. */
    bool report_first = form->app->thumb;
    if (job && report_first) {
        draw_report(form, job);
    }
    form_ai(form, "Test AI", "Default", editor->ai);
    if (!job) {
        form_note(form, "Analyze plays 60 AI matches in the background. It tells you whether the "
                        "seats are fair, whether the map deadlocks, where the fighting is, and "
                        "which stars decide it or never matter.\n\n"
                        "The test AI plays every seat there, and your rivals in Play.");
        return;
    }
    bool finished = !job->running && job->analysis;
    if (!analysis_job_fits(job, &form->draft->layout)) {
        form_note(form, "The map has changed. Analyze again to compare.");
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
    if (!report_first) {
        draw_report(form, job);
    }
}
