/* What the editor tells the map maker in words and figures, private to src/editor. */
#pragma once

#include "editor/trial.h"
#include "ui/app.h"

/* Each faction's totals, at the bottom of `box`. Returns the height used. */
float readout_totals(App *app, Box box, const Layout *layout);

/* The progress or the results of an analysis. */
void readout_trial(App *app, Box box, const Trial *trial);

/* The first few problems, or else a hint, at the bottom of `box`. */
void readout_status(App *app, Box box, const Layout *layout, const Problems *problems);
