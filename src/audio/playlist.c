#include "audio/playlist.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "audio/decoder.h"
#include "audio/track_info.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "sim/fixed.h"

/* A first beat this early is reached by dropping the sound before it, not by waiting a beat. */
enum { LONGEST_TRIM = FRAMES_PER_SECOND / 50 };

/* Louder tracks are turned down to this RMS level, so that they leave room for the notes. */
static const float LOUDEST = 0.125F;

typedef struct Track {
    Decoder *decoder;
    Key key;
    float gain;
    int wait; /* frames of silence that bring its first beat onto a beat */
} Track;

typedef struct Entry {
    char *path;
    bool own, bad;
} Entry;

struct Playlist {
    /* The loader's. */
    Entry *entries;
    int count, turn, vetted;
    PlaylistReport *report;
    void *context;

    _Atomic(Track *) next;

    /* The reader's. */
    Track *playing;
    Key key;
};

static void track_close(Track *track) {
    if (track) {
        decoder_close(track->decoder);
        free(track);
    }
}

static Track *track_open(const char *path, Error *error) {
    TrackInfo info;
    Decoder *decoder = decoder_open(path, error);
    if (!decoder || !track_info_load(path, &info, error)) {
        decoder_close(decoder);
        return NULL;
    }
    float loudness = decoder_loudness(decoder);
    int early = info.first_beat_ms * (FRAMES_PER_SECOND / 1000) % FRAMES_PER_BEAT;
    if (early > 0 && early <= LONGEST_TRIM) {
        Stereo dropped[LONGEST_TRIM];
        decoder_read(decoder, dropped, early);
    }
    Track *track = memory_new(1, sizeof *track);
    *track = (Track){.decoder = decoder,
                     .key = info.key,
                     .gain = loudness > LOUDEST ? LOUDEST / loudness : 1,
                     .wait = early > LONGEST_TRIM ? FRAMES_PER_BEAT - early : 0};
    return track;
}

/* Other kinds of sound file are listed too, so that the player hears why they are not played. */
static bool is_sound(const char *path) {
    static const char *const KINDS[] = {".ogg", ".oga", ".opus", ".mp3", ".flac",
                                        ".wav", ".m4a", ".aac",  ".wma", ".aiff"};
    const char *kind = strrchr(path, '.');
    for (int i = 0; kind && i < COUNT_OF(KINDS); i++) {
        if (strcasecmp(kind, KINDS[i]) == 0) {
            return true;
        }
    }
    return false;
}

static FileList list_sounds(const char *folder, char *usual) {
    FileList list = folder_list(folder ? folder : usual, "");
    free(usual);
    int kept = 0;
    for (int i = 0; i < list.count; i++) {
        if (is_sound(list.paths[i])) {
            list.paths[kept++] = list.paths[i];
        } else {
            free(list.paths[i]);
        }
    }
    list.count = kept;
    return list;
}

Playlist *playlist_create(PlaylistSetup setup) {
    FileList lists[2] = {list_sounds(setup.own, path_user_data("music")),
                         list_sounds(setup.shipped, path_shipped("music"))};
    int total = lists[0].count + lists[1].count;
    Playlist *playlist = memory_new(1, sizeof *playlist);
    playlist->entries = memory_new(total, sizeof(Entry));
    playlist->report = setup.report;
    playlist->context = setup.context;
    for (int i = 0; playlist->count < total; i++) {
        for (int side = 0; side < 2; side++) {
            const FileList *list = &lists[side];
            if (i < list->count) {
                const char *path = list->paths[(setup.turn + i) % (unsigned)list->count];
                playlist->entries[playlist->count++] = (Entry){text_copy(path), side == 0, false};
            }
        }
    }
    file_list_free(&lists[0]);
    file_list_free(&lists[1]);
    return playlist;
}

void playlist_destroy(Playlist *playlist) {
    if (!playlist) {
        return;
    }
    track_close(playlist->playing);
    track_close(atomic_load(&playlist->next));
    for (int i = 0; i < playlist->count; i++) {
        free(playlist->entries[i].path);
    }
    free(playlist->entries);
    free(playlist);
}

static Track *entry_open(Playlist *playlist, Entry *entry) {
    if (entry->bad) {
        return NULL;
    }
    Error cause;
    Track *track = track_open(entry->path, &cause);
    if (!track) {
        Error error;
        error_set(&error, NULL, 0, "%s (track skipped)", cause.text);
        entry->bad = true;
        playlist->report(playlist->context, &error);
    }
    return track;
}

void playlist_load(Playlist *playlist) {
    for (int tries = 0; tries < playlist->count && !atomic_load(&playlist->next); tries++) {
        atomic_store(&playlist->next, entry_open(playlist, &playlist->entries[playlist->turn]));
        playlist->turn = (playlist->turn + 1) % playlist->count;
    }
}

bool playlist_vet(Playlist *playlist) {
    while (playlist->vetted < playlist->count) {
        Entry *entry = &playlist->entries[playlist->vetted++];
        if (entry->own) {
            track_close(entry_open(playlist, entry));
            return true;
        }
    }
    return false;
}

/* Returns the frames that the playing track filled, and closes it at its end. */
static int read_playing(Playlist *playlist, Stereo *out, int count) {
    Track *track = playlist->playing;
    if (!track) {
        return 0;
    }
    int waited = min_i32(track->wait, count);
    track->wait -= waited;
    int filled = waited + decoder_read(track->decoder, out + waited, count - waited);
    for (int i = waited; i < filled; i++) {
        out[i] = (Stereo){out[i].left * track->gain, out[i].right * track->gain};
    }
    playlist->key = track->key;
    if (filled < count) {
        track_close(track);
        playlist->playing = NULL;
    }
    return filled;
}

Key playlist_read(Playlist *playlist, int64_t frame, Stereo *out, int count) {
    if (read_playing(playlist, out, count) == 0 && frame % FRAMES_PER_BEAT == 0) {
        playlist->playing = atomic_exchange(&playlist->next, NULL);
        read_playing(playlist, out, count);
    }
    return playlist->key;
}
