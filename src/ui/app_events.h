/* Takes SDL's events and passes each to whom it concerns. Private to the App. */
#pragma once

#include "ui/app.h"

/* Hands the waiting input to the widgets and the top screen. */
void app_take_events(App *app);
