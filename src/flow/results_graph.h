/* A match's history as a chart, with a line for each faction. */
#pragma once

#include "match/history.h"
#include "render/canvas.h"

typedef enum GraphKind { GRAPH_TROOPS, GRAPH_STARS } GraphKind;

/* `shown`, from 0 to 1, is how much of the match's length has been drawn in. */
void results_graph_draw(Canvas *canvas, Box box, const History *history, GraphKind kind, Look look,
                        float shown);
