/* The audio thread. It keeps the device's queue full from the mixer, reopens a device that was
 * lost, and steers the clock. All that it shares with the game is on the StreamShared. */
#pragma once

#include "audio/beat_clock.h"
#include "audio/music/playlist.h"
#include "audio/synth/event_summary.h"
#include "platform/thread.h"

/* The lock is only ever held to copy these in or out, never while mixing or calling OpenAL. */
typedef struct StreamShared {
    Mutex lock;

    /* From the game. */
    EventSummary tally;   /* for the open sixteenth */
    Mark cues[CUE_COUNT]; /* to be played at once */
    float music, effects; /* gains */
    bool closing;

    /* From the thread. */
    int64_t open_sixteenth; /* the frame of the first one that is not mixed yet */
    BeatClock clock;
    bool has_device;
} StreamShared;

/* Plays until the shared state says `closing`. */
void stream_run(StreamShared *shared, Playlist *playlist);
