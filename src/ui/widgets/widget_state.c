#include "ui/widgets/widget_state.h"

void interaction_cue(Widgets *widgets, Box box, Cue cue) {
    audio_cue(widgets->audio, cue, box_centre(box).x / canvas_box(widgets->canvas).w - 0.5f);
}
