/* A map, a pack or a replay that has come from someone else: checked whole, and then given a place
 * among the player's own. What it says can choose the name of its file, but never the folder. */
#pragma once

#include "base/bytes.h"
#include "share/pack.h"

typedef enum SharedFileKind { SHARED_MAP, SHARED_PACK, SHARED_REPLAY } SharedFileKind;

typedef struct SharedFile {
    SharedFileKind kind;
    Bytes bytes; /* the file that it becomes */
    Map *map;    /* of a pack, its first */
    Pack *pack;  /* or NULL */
    const char *name, *author, *about;
} SharedFile;

/* Opens a path, a map's name, a code or a card. NULL on error. */
SharedFile *shared_file_load(const char *what, Error *error);

/* The same for the bytes of a file. `place` is for messages. */
SharedFile *shared_file_parse(const void *bytes, size_t size, const char *place, Error *error);

/* The same for pasted text, which may also be a message with a code among its words. */
SharedFile *shared_file_paste(const char *text, Error *error);

/* Frees it, and accepts NULL. */
void shared_file_destroy(SharedFile *shared);

/* "map", "pack" or "replay". */
const char *shared_file_noun(const SharedFile *shared);

/* Its name as that of a file, without an ending, as a new string. */
char *shared_file_stem(const SharedFile *shared);

/* What to do if another file has its place. Two replays always stand side by side. */
typedef enum Clash { CLASH_REFUSE, CLASH_REPLACE, CLASH_KEEP_BOTH } Clash;

typedef enum Installed { INSTALL_FAILED, INSTALL_CLASHED, INSTALL_HAD, INSTALL_ADDED } Installed;

/* Stores it among the player's own, and sets `path` to a new string, whatever the result. A failure
 * or a clash fills `error`. */
Installed shared_file_install(const SharedFile *shared, Clash clash, char **path, Error *error);
