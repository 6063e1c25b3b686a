/* Making a pack: choose maps in order, name it, and keep or share it. */
#pragma once

#include "ui/app.h"

/* `author` may be "". */
Screen *pack_screen_create(const char *author);
