/* The help overlay: the rules in brief, and the controls of the device in use with the player's own
 * keys. Any key, click or button closes it. */
#pragma once

#include "ui/app.h"

Screen *help_screen_create(bool replay);
