/* What the parts of the editor's screen share. It is data alone: editor.c calls the parts, and no
 * part calls back. */
#pragma once

#include "editor/model/analysis_job.h"
#include "editor/model/document.h"
#include "editor/model/reach.h"
#include "editor/model/snap.h"
#include "editor/screen/form.h"
#include "editor/screen/heat_image.h"
#include "render/sky.h"
#include "ui/camera_control.h"

/* What a press on the sky makes. Any but the first is put down after one use. */
typedef enum Tool { TOOL_STAR, TOOL_WALL, TOOL_GATE, TOOL_WORMHOLE, TOOL_NOVA, TOOL_COUNT } Tool;

typedef enum Tab { TAB_MAP, TAB_SELECTION, TAB_ANALYSIS, TAB_SHARE, TAB_COUNT } Tab;

typedef enum Part {
    PART_NONE,
    PART_WHOLE,
    PART_PIVOT, /* the centre of a star's orbit */
    PART_FIRST_END,
    PART_SECOND_END,
    PART_RIM,
} Part;

/* A part of one image of a thing. */
typedef struct Handle {
    Part part;
    int index, image;
} Handle;

typedef enum Handling {
    HANDLING_NONE,
    HANDLING_PRESS_SKY,   /* a click to place, or the start of a box */
    HANDLING_PRESS_THING, /* a click to select, or the start of a move */
    HANDLING_BOX,
    HANDLING_MOVE,
    HANDLING_NUDGE, /* a key that moves the selection is held */
} Handling;

/* The press that began what the pointer is doing. */
typedef struct Press {
    Vec at;              /* in the world, since the camera may glide on */
    SDL_FingerID finger; /* 0 for the mouse */
    bool adding;         /* Shift was down */
    Handle handle;       /* what was under it */
    Point ends[2];       /* of that thing, at the time */
    Grips before;        /* the selection and the tab to go back to if it is called off */
    Tab tab;
} Press;

/* What the map maker was about to do when asked about unsaved work. */
typedef enum Exit { EXIT_NONE, EXIT_LEAVE, EXIT_QUIT, EXIT_TO_NEW, EXIT_TO_OPEN } Exit;

typedef struct EditorState {
    Screen screen;
    Document document;

    char ai[RIVAL_NAME_BYTES]; /* for analyses and play-tests; "" leaves it to Normal or the map */
    AnalysisJob *job;          /* the latest analysis, or NULL */
    HeatImage *heat;           /* of the latest that finished, or NULL */
    int watched;               /* which of its matches is on offer */

    Sky *sky;
    CameraControl view;
    Reach *reach;
    double beat;  /* the moment of a match that is shown */
    bool running; /* it moves on by itself */
    bool show_reach, show_times, show_heat, show_help;
    Tab tab;
    int form_subject;  /* the tab, or past those the thing, that a scrolling panel last showed */
    float form_height; /* and the room that it took */
    Typing typing;

    Snap snap;
    Tool tool;
    Handling handling;
    Vec pointer;        /* on screen */
    float finger_reach; /* points round the pointer that it takes hold within, if it is a finger */
    Press press;

    Exit way_out;
    char *save_path; /* waits for leave to overwrite it */
    Autosave found;  /* waits for an answer about recovering it */
    bool storing;    /* a save is on its way to the browser's storage */
    bool greeted, may_quit;
    double next_chores;
} EditorState;
