/* The help overlay: the rules in brief, and the controls of the device in use with the player's own
 * keys. Any key, click or button closes it. */
#pragma once

#include "ui/app.h"

/* `cost` is that of a star in this match. */
Screen *help_screen_create(bool replay, int32_t cost);
