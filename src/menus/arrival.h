/* A map, a pack or a replay arrives in the window. It is added to the player's own, who is asked
 * before anything is replaced, and is offered to play. During a match it only gets a line. */
#pragma once

#include "share/parcel.h"
#include "ui/app.h"

/* Brings in the bytes of a file, a code or a link, or says why not. `place` is for messages. Call
 * it between frames or from a screen, with a screen on the stack. */
void arrival_take(App *app, const void *bytes, size_t size, const char *place);

/* The same for a parcel that is open already, which it takes over. */
void arrival_show(App *app, Parcel *parcel);

/* From now on, whatever is dropped on the window or pasted into a menu comes here. */
void arrival_listen(App *app);
