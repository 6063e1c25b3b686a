/* What the editor's buttons and keys do. */
#pragma once

#include "editor/screen/editor_state.h"

typedef enum EditorCommand {
    DO_LEAVE,
    DO_NEW,
    DO_OPEN,
    DO_SAVE,
    DO_SAVE_AS,
    DO_UNDO,
    DO_REDO,
    DO_GRID,
    DO_ANGLE,
    DO_REACH,
    DO_TIMES,
    DO_HELP,
    DO_ANALYZE,
    DO_PLAY,
    DO_ANALYZE_MORE,
    DO_WATCH,
    DO_COPY,
    DO_CUT,
    DO_PASTE,
    DO_SELECT_ALL,
    DO_DUPLICATE,
    DO_DELETE,
    DO_FREE, /* or rejoin */
    DO_NEXT_LEVEL,
    DO_NEXT_MAX_LEVEL,
    DO_ORBIT,
    DO_CROWN,
    DO_RUN,
    DO_STAR, /* this and the rest take up a tool, in the order of the tools */
    DO_WALL,
    DO_GATE,
    DO_WORMHOLE,
    DO_NOVA,
} EditorCommand;

/* The flag that a command turns on and off, or NULL if it does more than that. */
bool *editor_switch(EditorState *editor, EditorCommand command);

/* Does a command, as one step of undo. */
void editor_do(EditorState *editor, App *app, EditorCommand command);

/* Tells the map maker when an edit was refused for want of room. */
void editor_check_room(App *app, bool had_room);
