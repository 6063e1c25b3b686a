/* What the editor tells the map maker in words and figures, private to src/editor. */
#pragma once

#include "editor/analysis_job.h"
#include "editor/reach_overlay.h"
#include "ui/app.h"

/* Each faction's totals, at the bottom of `box` if they fit. Returns the height used. */
float status_text_totals(App *app, Box box, const Layout *layout, const Reach *reach);

/* The progress or the results of an analysis. */
void status_text_trial(App *app, Box box, const AnalysisJob *job);

/* The first few problems, and `advice` or with NULL a hint, at the bottom of `box`. */
void status_text_status(App *app, Box box, const Layout *layout, const Problems *problems,
                        const char *advice);
