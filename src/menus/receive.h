/* A shared file arrives in the window. It is added to the player's own, who is asked before
 * anything is replaced, and is offered to play. During a match it only gets a line. The link to a
 * room is offered to join. */
#pragma once

#include "share/shared_file.h"
#include "ui/app.h"

/* Brings in a shared file, which it takes over. Call it between frames or from a screen, with a
 * screen on the stack. */
void receive_file(App *app, SharedFile *shared);

/* From now on, whatever is dropped on the window or pasted into a menu comes here. */
void receive_listen(App *app);
