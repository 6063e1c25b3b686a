/* The state that the parts of the editor's screen share, private to src/editor. */
#pragma once

#include "editor/analysis_job.h"
#include "editor/document.h"
#include "editor/reach_overlay.h"
#include "editor/snap.h"
#include "render/sky.h"
#include "ui/app.h"

typedef enum Handling {
    HANDLING_NONE,
    HANDLING_PRESS_SKY,   /* a click to place, or the start of a box */
    HANDLING_PRESS_THING, /* a click to select, or the start of a move */
    HANDLING_BOX,
    HANDLING_MOVE,
    HANDLING_NUDGE, /* a key that moves the selection is held */
    HANDLING_PAN,
} Handling;

/* What a press on the sky makes. Any but the first is put down after one use. */
typedef enum Tool { TOOL_STAR, TOOL_WALL, TOOL_GATE, TOOL_WORMHOLE, TOOL_NOVA, TOOL_COUNT } Tool;

typedef enum Part {
    PART_NONE,
    PART_STAR,
    PART_PIVOT, /* the centre of a star's orbit */
    PART_PIECE, /* the whole of it; this and the rest are parts of pieces */
    PART_FIRST_END,
    PART_SECOND_END,
    PART_RIM,
} Part;

/* A part of one image of a star or piece of the design. */
typedef struct Handle {
    Part part;
    int index, image;
} Handle;

typedef enum Tab { TAB_MAP, TAB_STAR, TAB_ANALYSIS, TAB_SHARE, TAB_COUNT } Tab;

/* What the map maker was about to do when asked about unsaved work. */
typedef enum Exit { EXIT_NONE, EXIT_LEAVE, EXIT_QUIT, EXIT_TO_NEW, EXIT_TO_OPEN } Exit;

typedef enum Field {
    FIELD_NAME,
    FIELD_AUTHOR,
    FIELD_ABOUT,
    FIELD_STAR,
    FIELD_X,
    FIELD_Y,
    FIELD_TROOPS,
    FIELD_ORBIT,
    FIELD_PIVOT_X,
    FIELD_PIVOT_Y,
    FIELD_POINTS,
    FIELD_SWARM,
    FIELD_PAR,
    FIELD_KEYS, /* one for each key of a piece */
    FIELD_COUNT = FIELD_KEYS + PIECE_KEYS,
} Field;

typedef struct EditorState {
    Screen screen;
    Document document;
    AnalysisJob *job;          /* the latest analysis, or NULL */
    char ai[RIVAL_NAME_BYTES]; /* for analyses and play-tests; "" leaves it to Normal or the map */

    Sky *sky;
    Camera camera;
    Snap snap;
    Tool tool;
    Reach *reach;
    double beat;  /* the moment of a match that is shown */
    bool running; /* it moves on by itself */
    double clock; /* when it last did */
    bool show_reach, show_times, show_heat, show_help;
    Tab tab;
    int watched;                    /* which match of the analysis is on offer */
    char fields[FIELD_COUNT][1024]; /* as typed, which may be half way to something legal */
    bool typed, field_left;         /* one has been changed; the typing in it has just ended */
    const char *refusal;            /* why what is typed there cannot be used, or NULL */

    Handling handling;
    Vec pointer, pressed;      /* on screen */
    Handle held;               /* what was under the press */
    bool adding;               /* Shift was down at the press */
    Point held_at, held_other; /* where it was when the drag began, and a piece's other end */

    Exit way_out;
    char *save_path; /* waits for leave to overwrite it */
    Autosave found;  /* waits for an answer about recovering it */
    bool greeted, may_quit;
    double next_chores;
} EditorState;
