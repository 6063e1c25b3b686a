/* The editor's questions about files. Every way of leaving a map goes
 * through file_dialogs_leave, and every save through the question of overwriting. */
#pragma once

#include "editor/screen/editor_state.h"

/* Leaves the map, after asking about any unsaved work. */
void file_dialogs_leave(EditorState *editor, App *app, Exit way_out);

/* Asks for a name if `ask` is set or the map has no file. */
void file_dialogs_save(EditorState *editor, App *app, bool ask);

/* Offers work that a crash left behind, if there is any. */
void file_dialogs_offer_recovery(EditorState *editor, App *app);

/* Brings the copy of unsaved work up to date. */
void file_dialogs_protect(EditorState *editor, App *app);

/* Reloads the file if another program changed it, asking first if there is unsaved work. */
void file_dialogs_watch(EditorState *editor, App *app);

/* Says how a save has gone, once that is known, and carries on with what it was made for. */
void file_dialogs_settle(EditorState *editor, App *app);

/* Tells the map maker if the file that has just been read was not UTF-8. */
void file_dialogs_warn_of_encoding(const EditorState *editor, App *app);
