/* The live view of where the time goes: each phase of a tick, the players, and drawing. */
#pragma once

#include "match/phase_timer.h"
#include "ui/app.h"

typedef struct TimingSums {
    PhaseTimer phases;
    double running; /* seconds in ticks, the players' thinking included */
    double drawing;
    double seconds;
    int frames;
} TimingSums;

/* Start from zero. Whoever runs ticks and draws adds to `sums`. */
typedef struct TimingOverlay {
    bool shown;
    TimingSums sums;
    TimingSums last; /* of the last whole second, which is what is shown */
} TimingOverlay;

void timing_overlay_toggle(TimingOverlay *timings);

/* Counts a frame, and draws the panel if it is shown. */
void timing_overlay_draw(TimingOverlay *timings, const App *app, const Sim *sim);
