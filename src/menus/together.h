/* The way from the title to a room: host or join, and where. */
#pragma once

#include "net/link.h"
#include "net/session.h"
#include "ui/app.h"

void together_offer(App *app);

/* Asks whether to join the room of a link that has arrived. */
void together_offer_link(App *app, const Link *link);

/* The setup of a session that has a window. */
SessionSetup together_session_setup(void);
