#include "editor/screen/timeline.h"

#include <stdlib.h>

#include "ui/format.h"
#include "ui/page.h"

enum { SHORTEST_SPAN = 32, HASTE = 4 }; /* time runs this many times as fast as in a match */

static const float HEIGHT = 34;

int32_t timeline_span(const Layout *layout) {
    int32_t span = 0;
    for (int id = 0; id < layout->count; id++) {
        span = max_i32(span, abs(layout->stars[id].orbit.beats));
    }
    for (int id = 0; id < layout->piece_count; id++) {
        const int32_t *values = layout->pieces[id].values;
        span = max_i32(span, values[PIECE_OPEN] + values[PIECE_SHUT] + values[PIECE_EVERY]);
    }
    return span ? span * ((SHORTEST_SPAN + span - 1) / span) : 0;
}

void timeline_update(EditorState *editor, const App *app) {
    double span = timeline_span(&editor->document.draft->layout);
    editor->running &= span > 0;
    if (editor->running && editor->handling == HANDLING_NONE) {
        editor->beat = fmod(editor->beat + app->elapsed * BEATS_PER_SECOND * HASTE, span);
    }
    editor->beat = fmin(editor->beat, span);
}

float timeline_draw(EditorState *editor, App *app, Box box) {
    int32_t span = timeline_span(&editor->document.draft->layout);
    if (span == 0) {
        return 0;
    }
    float height = app_target(app, HEIGHT - 8) + 8;
    Box bar = cut_bottom(&box, height, 0);
    widget_panel(app->widgets, bar);
    bar = box_inset(bar, 4);
    if (widget_button(app->widgets, cut_left(&bar, 64, 6), editor->running ? "Pause" : "Run",
                      BUTTON_QUIET)) {
        editor->running = !editor->running;
    }
    Box label = cut_right(&bar, app->thumb ? 100 : 124, 0);
    float share = (float)(editor->beat / span);
    if (widget_track(app->widgets, bar, "Time", &share)) {
        editor->beat = roundf(share * (float)span);
        editor->running = false;
    }
    page_text(app->canvas, label, 13, COLOUR_TEXT_DIM, ALIGN_CENTRE,
              format_text("Beat %d of %d", (int)editor->beat, span).text);
    return height + 4;
}
