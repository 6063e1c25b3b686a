/* Each side's chance of winning over time, as far as a review has got, with its turning points. */
#pragma once

#include "review/findings.h"
#include "ui/app.h"

enum { NO_MOMENT = -1 };

/* Fills `box`, from no chance at the bottom to certainty at the top. The `chosen` turning point
 * stands out. */
void chance_graph_draw(const App *app, Box box, const Findings *findings, int chosen);

/* A turning point's number, as the graph and its card show it. */
void chance_graph_badge(Canvas *canvas, Vec at, int moment, bool lit);
