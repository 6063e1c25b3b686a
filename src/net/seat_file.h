/* The tokens of the seats that this player last held, one for each faction, so that the game can be
 * started again and come back. They are only offered to the room that gave them. Beside them
 * is the name that the player last chose. */
#pragma once

#include "net/link.h"
#include "net/session_state.h"

/* Fills in the setup's tokens. */
void seat_file_recall(const Link *link, SessionSetup *setup);

/* If it cannot be written, only this run of the game can come back. */
void seat_file_keep(const Link *link, int32_t faction, const Token *token);

/* "" if there is none. */
void seat_file_recall_name(char name[PERSON_NAME_BYTES + 1]);
void seat_file_keep_name(const char *name);
