/* The list of replays, to watch, keep or delete. */
#pragma once

#include "ui/app.h"

Screen *replay_list_screen_create(App *app);
