/* Anything that the game hands out, on its way back in: known by what it holds and never by its
 * name, checked whole, and then given a place among the player's own. What it says can choose the
 * name of its file, but never the folder. */
#pragma once

#include "ai/personality.h"
#include "base/bytes.h"
#include "net/link.h"
#include "share/day_link.h"
#include "share/pack.h"

typedef enum SharedFileKind {
    SHARED_MAP,
    SHARED_PACK,
    SHARED_REPLAY,
    SHARED_SAVE,
    SHARED_PERSONALITY,
    SHARED_BACKUP,
    SHARED_ROOM, /* these two are links, which are followed and never stored */
    SHARED_DAY,
} SharedFileKind;

typedef struct SharedFile {
    SharedFileKind kind;
    Bytes bytes;              /* the file that it becomes */
    Map *map;                 /* of a pack, its first; NULL if it has none */
    Pack *pack;               /* or NULL */
    Personality *personality; /* or NULL */
    Link room;
    DayLink day;
    int32_t ticks; /* of a replay or a save */
    const char *name, *author, *about;
    Error warning; /* that its text was not UTF-8, for the player to see; or empty */
} SharedFile;

/* Opens a path, a map's name, or a message with a code or a link. NULL on error. */
SharedFile *shared_file_load(const char *what, Error *error);

/* The same for the bytes of a file. `place` is for messages. */
SharedFile *shared_file_parse(const void *bytes, size_t size, const char *place, Error *error);

/* The same for pasted text, whose messages name no file. */
SharedFile *shared_file_paste(const char *text, Error *error);

/* Whether a text is a message with a code or a link. */
bool shared_file_is_message(const char *text);

/* Frees it, and accepts NULL. */
void shared_file_destroy(SharedFile *shared);

/* The rest is in shared_install.c. */

/* Such as "map", or with `many` "maps". */
const char *shared_file_noun(const SharedFile *shared, bool many);

/* Its name as that of a file, without an ending, as a new string. */
char *shared_file_stem(const SharedFile *shared);

/* What to do if another file has its place. Replays and saves always stand side by side. */
typedef enum Clash { CLASH_REFUSE, CLASH_REPLACE, CLASH_KEEP_BOTH } Clash;

typedef enum Installed { INSTALL_FAILED, INSTALL_CLASHED, INSTALL_HAD, INSTALL_ADDED } Installed;

/* Stores it among the player's own, and sets `path` to a new string or NULL. A failure or a clash
 * fills `error`. */
Installed shared_file_install(const SharedFile *shared, Clash clash, char **path, Error *error);
