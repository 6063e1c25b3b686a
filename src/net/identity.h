/* Who this player is in each room: a token, which only they can read and only that room is shown.
 * Several copies of the game in one room are several people. Beside the tokens is the name that the
 * player last chose. */
#pragma once

#include "net/link.h"
#include "net/session_state.h"

/* Fills in the setup's tokens, and makes one up if need be. If that cannot be written, only this
 * run of the game can come back. Returns a lock, to be released on leaving. */
int identity_take(const Link *link, SessionSetup *setup);

/* "" if there is none. */
void identity_recall_name(char name[PERSON_NAME_BYTES + 1]);
void identity_keep_name(const char *name);
