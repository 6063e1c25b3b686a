/* The match that three AIs play behind the title. When it ends, another begins on a new map. */
#pragma once

#include "ui/app.h"

typedef struct Backdrop Backdrop;

Backdrop *backdrop_create(void);
void backdrop_destroy(Backdrop *backdrop);

/* Plays on to the present beat and covers the canvas, with the map inside `view`. With `sky_only`
 * the match waits unseen. */
void backdrop_draw(Backdrop *backdrop, App *app, Box view, bool sky_only);
