/* A copy of unsaved work in the player's `recovery` folder. It is an ordinary map, under a comment
 * that names the file it belongs to. Its editor holds a lock beside it, which the system drops in a
 * crash, so one editor never takes the work of another that is still running. */
#pragma once

#include "base/error.h"

/* All zeroes is no lifeboat. */
typedef struct Lifeboat {
    char *file;
    int lock;     /* a descriptor, if there is a file */
    char *origin; /* the path of the map, or NULL */
    char *text;   /* the map */
} Lifeboat;

/* Writes or rewrites it. */
bool lifeboat_store(Lifeboat *lifeboat, const char *origin, const char *text, Error *error);

/* Claims one that a crash left behind, if there is any. */
bool lifeboat_find(Lifeboat *lifeboat);

/* Lets go of it and leaves the file for another day. */
void lifeboat_release(Lifeboat *lifeboat);

/* Lets go of it and removes the file. */
void lifeboat_scuttle(Lifeboat *lifeboat);
