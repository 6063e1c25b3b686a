/* The replay viewer: pause, speed, a timeline that seeks both ways, and Take over. */
#pragma once

#include "match/match.h"
#include "ui/app.h"

/* Puts a live match on the stack of screens. */
typedef void MatchOpener(App *app, Match *match);

/* Opens a replay, or gives NULL and the reason. On Take over the viewer leaves the stack and hands
 * the new match to `open`. 0 threads means every core. */
Screen *replay_screen_create(App *app, const char *path, int threads, MatchOpener *open,
                             Error *error);
