/* The list of lessons, and what comes around each: trying again, and going on to the next. */
#pragma once

#include "ui/app.h"

Screen *lessons_screen_create(void);
