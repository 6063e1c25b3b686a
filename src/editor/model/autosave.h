/* A copy of unsaved work in the player's `recovery` folder. It is an ordinary map, under a comment
 * that names the file it belongs to. Its editor holds a lock beside it, which the system drops in a
 * crash, so one editor never takes the work of another that is still running. */
#pragma once

#include "base/error.h"

/* All zeroes is no autosave. */
typedef struct Autosave {
    char *file;
    int lock;     /* held, if there is a file */
    char *origin; /* the path of the map, or NULL */
    bool stored;  /* whether the last attempt to write it went well */
    char *text;   /* the map */
} Autosave;

/* Writes or rewrites it. */
bool autosave_store(Autosave *autosave, const char *origin, const char *text, Error *error);

/* Whether there is no call to store this text: that has been tried, and nobody has removed it. */
bool autosave_holds(const Autosave *autosave, const char *text);

/* Claims one that a crash left behind, if there is any. */
bool autosave_find(Autosave *autosave);

/* Lets go of it and leaves the file for another day. */
void autosave_release(Autosave *autosave);

/* Lets go of it and removes the file. */
void autosave_discard(Autosave *autosave);
