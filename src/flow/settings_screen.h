/* Sound, picture and keys. A change takes hold at once, and is saved on the way out. */
#pragma once

#include "ui/app.h"

Screen *settings_screen_create(void);
