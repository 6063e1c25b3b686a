/* Keeps the device's queue full from the mixer, looks for a device while there is none, and steers
 * the clock. The clock runs by the timer and never waits for the stream, which may be held up for
 * any time: it then carries on from a later beat. All that it shares with the game is on the
 * StreamShared. */
#pragma once

#include "audio/beat_clock.h"
#include "audio/music/playlist.h"
#include "audio/synth/event_summary.h"
#include "platform/thread.h"

/* The lock is only ever held to copy these in or out, never while mixing or calling OpenAL. */
typedef struct StreamShared {
    Mutex lock;

    /* From the game. */
    EventSummary summary; /* for the open sixteenth */
    Mark cues[CUE_COUNT]; /* to be played at once */
    float music, effects; /* gains */
    int skip;             /* frames to leave out */

    /* From the stream. */
    int64_t open_sixteenth; /* the frame of the first one that is not mixed yet */
    BeatClock clock;
} StreamShared;

typedef struct Stream Stream;

Stream *stream_create(StreamShared *shared, Playlist *playlist);
void stream_destroy(Stream *stream);

/* Does what is due. Call it every few milliseconds, or with no threads on every frame. */
void stream_step(Stream *stream);
