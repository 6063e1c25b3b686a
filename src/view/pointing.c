#include "view/pointing.h"

#include "predict/group_place.h"
#include "ui/floating.h"
#include "view/terrain_words.h"

static const double TOUCH_SECONDS = 4;
static const float REACH = 8; /* points */

void pointing_place(Pointing *pointing, Vec at) {
    *pointing = (Pointing){at, INFINITY, false};
}

void pointing_input(Pointing *pointing, const App *app, const Input *input) {
    if (input->kind == INPUT_MOVE) {
        pointing_place(pointing, (Vec){input->x, input->y});
    } else if (input->kind == INPUT_FINGER_DOWN) {
        *pointing = (Pointing){{input->x, input->y}, app->now + TOUCH_SECONDS, true};
    }
}

void pointing_draw(Pointing *pointing, MatchDisplay *display, bool busy) {
    const App *app = display->app;
    const Sim *sim = match_sim(display->match);
    const Camera *camera = &display->camera_control.camera;
    SwarmLabels *labels = &display->labels;
    float tick = match_display_tick(display);
    bool points =
        app->now < pointing->until && !widgets_cover(app->widgets, pointing->at.x, pointing->at.y);
    int swarm = points ? swarm_labels_find(labels, camera, tick, pointing->at) : NO_SWARM;
    if (swarm != NO_SWARM && pointing->following) {
        pointing->at = camera_project(
            camera, group_place_after(&labels->swarms[swarm], tick - (float)labels->tick));
    }
    display->explained = swarm == NO_SWARM && match_display_paused(display) ? EVERY_SWARM : swarm;
    swarm_labels_explain(labels, app, camera, sim, tick, display->explained);
    if (!points || swarm != NO_SWARM) {
        return;
    }
    ShortText words = terrain_words(sim, point_from_vec(camera_to_world(camera, pointing->at)),
                                    (int32_t)(REACH / camera->zoom * UNIT), !busy);
    if (words.text[0]) {
        floating_note(app->canvas, vec_add(pointing->at, (Vec){0, pointing->following ? -70 : 24}),
                      (TextStyle){.size = 13, .colour = COLOUR_TEXT, .align = ALIGN_CENTRE},
                      COLOUR_EDGE, words.text);
    }
}
