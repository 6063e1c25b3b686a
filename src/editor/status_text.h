/* What the editor tells the map maker in words and figures, private to src/editor. */
#pragma once

#include "editor/analysis_job.h"
#include "ui/app.h"

/* Each faction's totals, at the bottom of `box`. Returns the height used. */
float status_text_totals(App *app, Box box, const Layout *layout);

/* The progress or the results of an analysis. */
void status_text_trial(App *app, Box box, const AnalysisJob *job);

/* The first few problems, or else a hint, at the bottom of `box`. */
void status_text_status(App *app, Box box, const Layout *layout, const Problems *problems);
