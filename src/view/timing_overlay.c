#include "view/timing_overlay.h"

#include "base/text.h"
#include "ui/format.h"

static const float ROW_HEIGHT = 18;

static void start_sums(TimingOverlay *timings) {
    timings->last = timings->sums;
    timings->sums = (TimingSums){0};
    phase_timer_reset(&timings->sums.phases);
}

void timing_overlay_toggle(TimingOverlay *timings) {
    *timings = (TimingOverlay){.shown = !timings->shown};
    start_sums(timings);
}

/* Draws a row with a bar `share` long, and moves `row` down. */
static void draw_row(Canvas *canvas, Box *row, const char *name, double seconds, double share) {
    ShortText value = format_text("%.3f ms", seconds * 1e3);
    Box bar = {row->x + 62, row->y + 6, 66 * float_clamp((float)share, 0, 1), 6};
    float y = box_centre(*row).y;
    canvas_rect(canvas, bar, 2, colour_fade(COLOUR_ACCENT, 0.8f));
    canvas_text(canvas, (Vec){row->x, y}, (TextStyle){.size = 12, .colour = COLOUR_TEXT_DIM}, name);
    canvas_text(canvas, (Vec){row->x + row->w, y},
                (TextStyle){.size = 12, .colour = COLOUR_TEXT, .align = ALIGN_RIGHT}, value.text);
    row->y += ROW_HEIGHT;
}

static void draw_heading(Canvas *canvas, Box *row, ShortText heading) {
    canvas_text(canvas, (Vec){row->x, box_centre(*row).y},
                (TextStyle){.size = 12, .colour = COLOUR_TEXT, .bold = true}, heading.text);
    row->y += ROW_HEIGHT;
}

static void draw_panel(const TimingSums *sums, Canvas *canvas, const Sim *sim) {
    Box panel = {12, 64, 226, (PHASE_COUNT_OF + 5) * ROW_HEIGHT + 18};
    Box row = {panel.x + 12, panel.y + 9, panel.w - 24, ROW_HEIGHT};
    canvas_rect(canvas, panel, 9, COLOUR_PANEL);
    canvas_frame(canvas, panel, 9, 1, COLOUR_EDGE);
    draw_heading(canvas, &row,
                 format_text("A tick of %s troops (%s)", text_count(sim_troops_alive(sim)).text,
                             simd_name(sim_simd(sim))));
    double ticks = fmax((double)sums->phases.ticks, 1);
    double whole = fmax(sums->running, 1e-9);
    for (Phase phase = 0; phase < PHASE_COUNT_OF; phase++) {
        double seconds = (double)sums->phases.nanoseconds[phase] / 1e9;
        draw_row(canvas, &row, phase_name(phase), seconds / ticks, seconds / whole);
    }
    double rest = fmax(sums->running - (double)phase_timer_total(&sums->phases) / 1e9, 0);
    draw_row(canvas, &row, "players", rest / ticks, rest / whole);
    draw_row(canvas, &row, "in all", sums->running / ticks, 0);
    double seconds = fmax(sums->seconds, 1e-9);
    draw_heading(canvas, &row,
                 format_text("%.0f frames, %.0f ticks a second", sums->frames / seconds,
                             (double)sums->phases.ticks / seconds));
    draw_row(canvas, &row, "drawing", sums->drawing / fmax(sums->frames, 1),
             sums->drawing / seconds);
}

void timing_overlay_draw(TimingOverlay *timings, const App *app, const Sim *sim) {
    if (!timings->shown) {
        return;
    }
    timings->sums.frames++;
    timings->sums.seconds += app->elapsed;
    if (timings->sums.seconds >= 1) {
        start_sums(timings);
    }
    draw_panel(timings->last.frames ? &timings->last : &timings->sums, app->canvas, sim);
}
