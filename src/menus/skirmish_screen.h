/* Choosing a map, who plays each seat, the swarm factor and the speed. */
#pragma once

#include <limits.h>

#include "ui/app.h"
#include "ui/wording.h"

/* What was chosen last. The caller keeps it from one visit to the next. */
typedef struct Skirmish {
    char map[PATH_MAX]; /* its file; "" is the random map */
    Phrase players[FACTION_SLOTS];
    int swarm, speed;
} Skirmish;

Skirmish skirmish_default(void);

/* `choice` must outlive the screen. */
Screen *skirmish_screen_create(App *app, Skirmish *choice);
