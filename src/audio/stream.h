/* The audio thread. It keeps the device's queue full from the mixer, reopens a device that was
 * lost, and steers the clock. All that it shares with the game is on the Desk. */
#pragma once

#include <pthread.h>

#include "audio/beat_clock.h"
#include "audio/playlist.h"
#include "audio/tally.h"

/* The lock is only ever held to copy these in or out, never while mixing or calling OpenAL. */
typedef struct Desk {
    pthread_mutex_t lock;

    /* From the game. */
    Tally tally;          /* for the open sixteenth */
    Mark cues[CUE_COUNT]; /* to be played at once */
    float music, effects; /* gains */
    bool closing;

    /* From the thread. */
    int64_t open_sixteenth; /* the frame of the first one that is not mixed yet */
    BeatClock clock;
    bool has_device;
} Desk;

/* Plays until the desk says `closing`. */
void stream_run(Desk *desk, Playlist *playlist);
