#include "editor/status_text.h"

#include <stdio.h>
#include <stdlib.h>

#include "analysis/statistics.h"
#include "base/text.h"
#include "render/stars.h"

enum { TOTAL_STARS, TOTAL_INCOME, TOTAL_TROOPS, TOTAL_NEAREST, TOTAL_COUNT };
enum { PROBLEMS_SHOWN = 3 };

static const float LINE_HEIGHT = 20;

static TextStyle small(Colour colour, Align align) {
    return (TextStyle){.size = 13, .colour = colour, .align = align};
}

float status_text_totals(App *app, Box box, const Layout *layout, const Reach *reach) {
    static const char *const heads[] = {"Stars", "Levels", "Troops", "Nearest"};
    int64_t totals[FACTION_SLOTS][TOTAL_COUNT] = {0};
    for (int id = 0; id < layout->count; id++) {
        const StarSetup *star = &layout->stars[id];
        totals[star->owner][TOTAL_STARS]++;
        totals[star->owner][TOTAL_INCOME] += star->level;
        totals[star->owner][TOTAL_TROOPS] += star->troops;
        if (!star->owner && id < MAX_STARS) {
            totals[reach_first_to(reach, id)][TOTAL_NEAREST]++;
        }
    }
    float height = FACTION_SLOTS * LINE_HEIGHT + 6, top = box.y + box.h - height;
    if (height > box.h) {
        return 0;
    }
    canvas_rect(app->canvas, (Box){box.x, top, box.w, 1}, 0, COLOUR_EDGE);
    for (int faction = 0; faction < FACTION_SLOTS; faction++) {
        float y = top + 16 + (float)faction * LINE_HEIGHT;
        Colour colour = faction ? look_colour(app->settings.look, faction) : COLOUR_TEXT_DIM;
        colour = colour_fade(colour, !faction || totals[faction][TOTAL_STARS] ? 1 : 0.35f);
        if (faction) {
            faction_mark_draw(app->canvas, (Vec){box.x + 12, y}, 5, faction, colour);
        }
        for (int i = 0; i < TOTAL_COUNT; i++) {
            Vec at = {box.x + box.w - 4 - (float)(TOTAL_COUNT - 1 - i) * (box.w - 20) / TOTAL_COUNT,
                      y};
            CountText count = text_count(totals[faction][i]);
            canvas_text(app->canvas, at, small(colour, ALIGN_RIGHT),
                        faction ? count.text : heads[i]);
        }
    }
    return height;
}

/* A bar for a share of the matches, with a whisker for its interval. */
static void draw_share(Canvas *canvas, Box *box, const char *label, Colour colour, WinRate odds) {
    char text[16];
    float y = box->y + LINE_HEIGHT / 2, left = box->x + 72, width = box->w - 72 - 38;
    snprintf(text, sizeof text, "%.0f%%", 100 * odds.share);
    canvas_text(canvas, (Vec){box->x, y}, small(colour, ALIGN_LEFT), label);
    canvas_rect(canvas, (Box){left, y - 5, width, 10}, 2, colour_fade(COLOUR_EDGE, 0.5f));
    canvas_rect(canvas, (Box){left, y - 5, width * (float)odds.share, 10}, 2,
                colour_fade(colour, 0.75f));
    canvas_line(canvas, (Vec){left + width * (float)odds.low, y},
                (Vec){left + width * (float)odds.high, y}, 1.5f, COLOUR_TEXT);
    canvas_text(canvas, (Vec){box->x + box->w, y}, small(COLOUR_TEXT, ALIGN_RIGHT), text);
    box->y += LINE_HEIGHT;
}

static void draw_figures(App *app, Box box, const Map *map, const Analysis *analysis) {
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (map->present[faction]) {
            char label[48];
            snprintf(label, sizeof label, "%d  %s", faction,
                     look_faction_name(app->settings.look, faction));
            draw_share(app->canvas, &box, label, look_colour(app->settings.look, faction),
                       win_rate_of(analysis->wins[faction], analysis->matches));
        }
    }
    draw_share(app->canvas, &box, "Stalemate", COLOUR_TEXT_DIM,
               win_rate_of(analysis->stalemates, analysis->matches));
    TextStyle style = small(COLOUR_TEXT_DIM, ALIGN_LEFT);
    char text[160];
    snprintf(text, sizeof text,
             "Of %d matches, eight in ten last %.1f to %.1f minutes. Times lost in a match:",
             analysis->matches, (double)analysis->shortest_tenth / BEATS_PER_MINUTE,
             (double)analysis->longest_tenth / BEATS_PER_MINUTE);
    box.y += 8;
    box.y += canvas_paragraph(app->canvas, box, style, text);
    style.max_width = box.w - 50;
    for (int i = 0; i < 4 && i < map->star_count; i++) {
        int id = analysis->busiest[i];
        Vec at = vec_from_point(map->stars[id].at);
        char *name = text_format("%s (%.0f, %.0f)", map->star_names[id], at.x, at.y);
        float y = box.y + ((float)i + 0.5f) * LINE_HEIGHT;
        snprintf(text, sizeof text, "%.1f", (double)analysis->falls[id] / analysis->matches);
        canvas_text(app->canvas, (Vec){box.x + 10, y}, style, name);
        canvas_text(app->canvas, (Vec){box.x + box.w, y}, small(COLOUR_TEXT, ALIGN_RIGHT), text);
        free(name);
    }
}

void status_text_trial(App *app, Box box, const AnalysisJob *job) {
    PixelBox clip = canvas_clip(app->canvas, box_inset(box, -4));
    TextStyle style = {.size = box.h < 380 ? 13 : 14, .colour = COLOUR_TEXT};
    if (job->running) {
        char text[128];
        int done = job->done, left = analysis_job_seconds_left(job);
        snprintf(text, sizeof text, "Played %d of %d matches.\n%s%s%s", done, job->matches,
                 left < 0 ? "Timing the first" : "About ", left < 0 ? "" : text_clock(left).text,
                 left < 0 ? "." : " left.");
        Box bar = {box.x, box.y + canvas_paragraph(app->canvas, box, style, text) + 8, box.w, 6};
        canvas_rect(app->canvas, bar, 3, COLOUR_EDGE);
        bar.w *= (float)done / (float)job->matches;
        canvas_rect(app->canvas, bar, 3, COLOUR_ACCENT);
    } else {
        box.y += canvas_paragraph(app->canvas, box, style, job->verdict) + 10;
        if (job->analysis) {
            draw_figures(app, box, job->map, job->analysis);
        }
    }
    app->canvas->clip = clip;
}

static float draw_status_line(Canvas *canvas, Box box, Colour colour, const char *text) {
    TextStyle style = {.size = 14, .colour = colour};
    float width = float_min(canvas_text_width(canvas, style, text) + 2, box.w - 20);
    float height = canvas_paragraph_height(canvas, width, style, text) + 8;
    float top = box.y + box.h - height;
    canvas_rect(canvas, (Box){box.x, top, width + 20, height}, 8, COLOUR_PANEL);
    canvas_paragraph(canvas, (Box){box.x + 10, top + 4, width, height}, style, text);
    return height + 3;
}

void status_text_status(App *app, Box box, const Layout *layout, const Problems *problems,
                        const char *advice) {
    const char *hint =
        advice                         ? advice
        : layout->count == 0           ? "Click the sky to place a star. Its copies appear with it."
        : layout_factions(layout) == 0 ? "Select a star and press 1 to make it a home."
        : problems->count == 0 ? "Ready. F5 plays it, F6 analyzes it, and F1 lists the controls."
                               : NULL;
    if (hint) {
        box.h -= draw_status_line(app->canvas, box, COLOUR_TEXT_DIM, hint);
    }
    int shown = 0, count = problems->count - (layout_factions(layout) == 0);
    for (; shown < count && shown < PROBLEMS_SHOWN; shown++) {
        char *text = text_copy(problems->items[shown].text);
        text[0] = (char)SDL_toupper(text[0]);
        box.h -= draw_status_line(app->canvas, box, COLOUR_WARNING, text);
        free(text);
    }
    if (shown < count) {
        char more[48];
        snprintf(more, sizeof more, "%d problems in all", count);
        draw_status_line(app->canvas, box, COLOUR_WARNING, more);
    }
}
