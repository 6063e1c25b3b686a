#include "editor/screen/framing.h"

#include "editor/screen/timeline.h"
#include "map/track.h"
#include "render/stars.h"

enum { LEAST_REACH = 750 };

static Vec reach_past(Vec reach, Point point, float margin) {
    Vec at = vec_from_point(point);
    return (Vec){float_max(reach.x, fabsf(at.x) + margin),
                 float_max(reach.y, fabsf(at.y) + margin)};
}

/* They keep the centre in the middle, since the symmetry turns about it. */
static Box working_bounds(const Layout *layout) {
    Vec reach = {LEAST_REACH, LEAST_REACH};
    for (int id = 0; id < layout->count; id++) {
        Track track = track_of(&layout->stars[id]);
        reach = reach_past(reach, track.centre, (float)track.radius / UNIT + 170);
    }
    for (int id = 0; id < layout->piece_count; id++) {
        const PlacedPiece *placed = &layout->pieces[id];
        float margin = 110 + float_min((float)placed->values[PIECE_RADIUS], LEAST_REACH);
        reach = reach_past(reach_past(reach, placed->ends[0], margin), placed->ends[1], margin);
    }
    reach.y *= timeline_span(layout) ? 1.08f : 1; /* clear of the slider */
    return box_between(vec_scale(reach, -1), reach);
}

void framing_update(EditorState *editor, const App *app, Box board) {
    CameraControl *view = &editor->view;
    Box bounds = working_bounds(&editor->document.draft->layout);
    /* The view holds still under an edit that changes the size of the map. */
    view->fitted &= bounds.w == view->bounds.w && bounds.h == view->bounds.h;
    view->bounds = bounds;
    view->range = box_inset((Box){0}, -WORLD_LIMIT);
    view->margins = (Margins){board.x, board.y, app->width - board.x - board.w,
                              app->height - board.y - board.h};
    view->locked = app_top(app) != &editor->screen;
    camera_control_update(view, app);
}

void framing_fit(EditorState *editor) {
    editor->view.bounds = working_bounds(&editor->document.draft->layout);
    camera_control_fit(&editor->view);
}

void framing_show_selection(EditorState *editor) {
    const Draft *draft = editor->document.draft;
    const Camera *goal = &editor->view.goal;
    Box sight = box_inset(goal->view, star_ring_radius(goal));
    EACH_SELECTED_STAR(draft, i) {
        if (!box_contains(sight, camera_project(goal, draft_held(draft, i).star.at))) {
            framing_fit(editor);
            return;
        }
    }
}
