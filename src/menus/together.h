/* The way from the title to a room: host or join, and where. */
#pragma once

#include "net/session.h"
#include "ui/app.h"

void together_offer(App *app);

/* The setup of a session that has a window. */
SessionSetup together_session_setup(void);
