/* A card: a picture of a map with its name and author, which carries the map inside it. */
#pragma once

#include "share/shared_file.h"

/* The code of a map or a pack, as a new string. */
char *card_code(const SharedFile *shared);

/* Writes the card of a map or a pack, with no display. */
bool card_write(const SharedFile *shared, const char *path, Error *error);

/* One line on what it is, such as "16 stars · 3 factions · orbits", as a new string. */
char *card_facts(const SharedFile *shared);
