#include "flow/results_graph.h"

#include "base/text.h"
#include "render/stars.h"
#include "ui/format.h"

static const float LABEL_WIDTH = 68;

typedef struct Plot {
    Box box;
    GraphKind kind;
    int32_t last_tick;
    int64_t top;
} Plot;

static int32_t value_of(const HistorySample *sample, GraphKind kind, int faction) {
    return kind == GRAPH_TROOPS ? sample->troops[faction] : sample->stars[faction];
}

/* The least round number from `value` up whose half is whole and round too. */
static int64_t round_up(int64_t value) {
    int64_t step = 2;
    while (value > 20 * step) {
        step *= 10;
    }
    return (value > 0 ? (value + step - 1) / step : 1) * step;
}

static Vec place(const Plot *plot, int32_t tick, int64_t value) {
    return (Vec){plot->box.x + plot->box.w * (float)tick / (float)plot->last_tick,
                 plot->box.y + plot->box.h * (1 - (float)value / (float)plot->top)};
}

static void draw_axes(Canvas *canvas, const Plot *plot) {
    TextStyle label = {.size = 12, .colour = COLOUR_TEXT_DIM, .align = ALIGN_RIGHT};
    for (int i = 0; i <= 2; i++) {
        Vec left = place(plot, 0, plot->top * i / 2);
        canvas_rect(canvas, (Box){left.x, left.y, plot->box.w, 1}, 0,
                    colour_fade(COLOUR_EDGE, i == 0 ? 1.4f : 0.5f));
        canvas_text(canvas, (Vec){left.x - 8, left.y}, label, text_count(plot->top * i / 2).text);
    }
    int64_t step = 15 * TICKS_PER_SECOND;
    while (step * 7 < plot->last_tick) {
        step *= 2;
    }
    label.align = ALIGN_CENTRE;
    for (int64_t tick = step; plot->kind == GRAPH_STARS && tick <= plot->last_tick; tick += step) {
        Vec at = place(plot, (int32_t)tick, 0);
        canvas_text(canvas, (Vec){at.x, at.y + 13}, label, format_duration((int32_t)tick).text);
    }
}

static void draw_line(Canvas *canvas, const Plot *plot, const History *history, int faction,
                      Look look, float shown) {
    Colour colour = look_colour(look, faction);
    /* Equal counts of stars are common, so each line lies a little apart from the others. */
    Vec apart = {0, plot->kind == GRAPH_STARS ? 1.6f * (float)(faction - 2) : 0};
    Vec pen = {0};
    Vec start = {0};
    float next_mark = plot->box.x + 30 * (float)faction;
    for (int i = 0; i < history->count; i++) {
        const HistorySample *sample = &history->samples[i];
        Vec at = vec_add(place(plot, sample->tick, value_of(sample, plot->kind, faction)), apart);
        if (at.x > plot->box.x + plot->box.w * shown + 0.5f) {
            break;
        }
        /* Round ends that overlap would show as beads, so a level run is drawn in one piece. */
        if (i == 0) {
            start = at;
        } else if (at.y != pen.y) {
            canvas_line(canvas, start, pen, 1.8f, colour);
            canvas_line(canvas, pen, at, 1.8f, colour);
            start = at;
        }
        pen = at;
        if (look.marks && at.x >= next_mark) {
            faction_mark_draw(canvas, at, 5, faction, colour);
            next_mark = at.x + 90;
        }
        if (sample->troops[faction] == 0 && sample->stars[faction] == 0) {
            return;
        }
    }
    canvas_line(canvas, start, pen, 1.8f, colour);
    canvas_glow(canvas, pen, 14, colour);
}

void results_graph_draw(Canvas *canvas, Box box, const History *history, GraphKind kind, Look look,
                        float shown) {
    Plot plot = {
        {box.x + LABEL_WIDTH, box.y + 24, box.w - LABEL_WIDTH - 8, box.h - 24}, kind, 1, 0};
    for (int i = 0; i < history->count; i++) {
        plot.last_tick = max_i32(plot.last_tick, history->samples[i].tick);
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            plot.top = max_i32((int32_t)plot.top, value_of(&history->samples[i], kind, faction));
        }
    }
    plot.top = round_up(plot.top);
    canvas_text(canvas, (Vec){plot.box.x, box.y + 11},
                (TextStyle){.size = 14, .colour = COLOUR_TEXT},
                kind == GRAPH_TROOPS ? "Troops" : "Stars");
    draw_axes(canvas, &plot);
    for (int faction = MAX_FACTIONS; faction >= 1; faction--) {
        if (history->count > 0 && history->samples[0].stars[faction] > 0) {
            draw_line(canvas, &plot, history, faction, look, shown);
        }
    }
}
