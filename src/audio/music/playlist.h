/* The soundtrack: the player's tracks and the shipped ones, in turn and without end. A track's
 * first beat always lands on a beat of the stream, so nothing can slip from one to the next.
 * One thread may read while another loads; neither ever waits for the other. */
#pragma once

#include "audio/key.h"
#include "audio/tempo.h"
#include "base/error.h"

/* Told of a file that will not be played, once, by the thread that loads. The message has
 * gone to standard error already. */
typedef void PlaylistReport(void *context, const Error *error);

typedef struct PlaylistSetup {
    const char *shipped, *own; /* folders; NULL means the game's usual one */
    unsigned turn;             /* which track of each folder comes first */
    PlaylistReport *report;    /* or NULL */
    void *context;
} PlaylistSetup;

typedef struct Playlist Playlist;

Playlist *playlist_create(PlaylistSetup setup);
void playlist_destroy(Playlist *playlist);

/* Loads the next track, unless one is waiting already. */
void playlist_load(Playlist *playlist);

/* Adds the shipped tracks that have appeared since it was made. They play before any is repeated.
 * Call it from the thread that loads. */
void playlist_find_new(Playlist *playlist);

/* Tries one more of the player's files, so that a bad one is named long before its turn. False once
 * all have been tried. Call it from the thread that loads. */
bool playlist_vet(Playlist *playlist);

/* Writes the music from `frame` over silence in `out`, and returns its key. The frames must follow
 * on from the last call, and lie within one beat. */
Key playlist_read(Playlist *playlist, int64_t frame, Stereo *out, int count);
