/* The box that waits for a key, and binds it. */
#pragma once

#include "ui/app.h"

Screen *rebind_screen_create(Action action, int slot);
