/* The browser build, as a server hands it out. Its files are listed once, and a request only picks
 * among them, so that it never becomes a path. */
#pragma once

#include "platform/file.h"

typedef struct Site {
    FileList files[2]; /* at its top, and its music */
} Site;

/* With NULL, the one among the game's data. A missing folder is an empty site. */
Site site_open(const char *folder);
void site_free(Site *site);

/* The file for a request, or NULL. The page answers for anything that could be a room's code, as in
 * a link with the code in its path. */
const char *site_find(const Site *site, const char *request, const char **type);

bool site_exists(const Site *site);
