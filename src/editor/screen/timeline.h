/* The moment at which the editor shows the map, and the slider that scrubs through it. */
#pragma once

#include "editor/screen/editor_state.h"

/* The beats of the longest cycle on the map, or 0 if nothing on it keeps time. */
int32_t timeline_span(const Layout *layout);

static inline int32_t timeline_tick(const EditorState *editor) {
    return (int32_t)(editor->beat * TICKS_PER_BEAT);
}

/* Where a star is at that moment. */
static inline Point timeline_place(const EditorState *editor, const StarSetup *star) {
    return orbit_place(star->orbit, star->at, timeline_tick(editor));
}

/* And one end of any thing. */
static inline Point timeline_end(const EditorState *editor, const Thing *thing, int end) {
    return orbit_place(thing->star.orbit, thing->ends[end], timeline_tick(editor));
}

/* Lets time run if it is running, and keeps it within the span. */
void timeline_update(EditorState *editor, const App *app);

/* Draws the slider at the bottom of `box`, if there is a span. Returns the height used. */
float timeline_draw(EditorState *editor, App *app, Box box);
