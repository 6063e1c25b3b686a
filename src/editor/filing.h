/* The editor's questions about files, private to src/editor. Every way of leaving a map goes
 * through filing_set_out, and every save through the question of overwriting. */
#pragma once

#include "editor/studio.h"

/* Leaves the map, after asking about any unsaved work. */
void filing_set_out(Studio *studio, App *app, Exit way_out);

/* Asks for a name if `ask` is set or the map has no file. */
void filing_save(Studio *studio, App *app, bool ask);

/* Offers work that a crash left behind, if there is any. */
void filing_offer_recovery(Studio *studio, App *app);

/* Brings the copy of unsaved work up to date. */
void filing_protect(Studio *studio, App *app);

/* Reloads the file if another program changed it, asking first if there is unsaved work. */
void filing_watch(Studio *studio, App *app);
