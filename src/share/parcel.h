/* A map, a pack or a replay that has come from someone else: checked whole, and then given a place
 * among the player's own. Nothing in it decides more than the last part of one file's name. */
#pragma once

#include "base/bytes.h"
#include "map/pack.h"

typedef enum ParcelKind { PARCEL_MAP, PARCEL_PACK, PARCEL_REPLAY } ParcelKind;

typedef struct Parcel {
    ParcelKind kind;
    Bytes bytes; /* the file that it becomes */
    Map *map;    /* of a pack, its first */
    Pack *pack;  /* or NULL */
    const char *name, *author, *about;
} Parcel;

/* Opens a path, a map's name, a code or a card. NULL on error. */
Parcel *parcel_load(const char *what, Error *error);

/* The same for the bytes of a file. `place` is for messages. */
Parcel *parcel_parse(const void *bytes, size_t size, const char *place, Error *error);

/* The same for pasted text, which may also be a message with a code among its words. */
Parcel *parcel_paste(const char *text, Error *error);

/* Accepts NULL. */
void parcel_destroy(Parcel *parcel);

/* "map", "pack" or "replay". */
const char *parcel_noun(const Parcel *parcel);

/* Its name as that of a file, without an ending, as a new string. */
char *parcel_stem(const Parcel *parcel);

/* What to do if another file has its place. Two replays always stand side by side. */
typedef enum Clash { CLASH_REFUSE, CLASH_REPLACE, CLASH_KEEP_BOTH } Clash;

typedef enum Installed { INSTALL_FAILED, INSTALL_CLASHED, INSTALL_HAD, INSTALL_ADDED } Installed;

/* Sets `path` to a new string, whatever the result. The first two fill `error`. */
Installed parcel_install(const Parcel *parcel, Clash clash, char **path, Error *error);
