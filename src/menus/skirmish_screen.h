/* Choosing a map, who plays each seat, the swarm factor and the speed. */
#pragma once

#include "ui/app.h"

Screen *skirmish_screen_create(App *app);
