#include "audio/music/playlist.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "audio/music/decoder.h"
#include "audio/music/track_info.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "sim/fixed.h"

/* A first beat this early is reached by dropping the sound before it, not by waiting a beat. */
enum { LONGEST_TRIM = FRAMES_PER_SECOND / 50 };

/* Louder tracks are turned down to this RMS level, so that they leave room for the notes. */
static const float LOUDEST = 0.125f;

typedef struct MusicTrack {
    Decoder *decoder;
    Key key;
    float gain;
    int wait; /* frames of silence that bring its first beat onto a beat */
} MusicTrack;

/* The tracks of one folder, in the order of play. A path is freed, and NULL, once it is found bad.
 */
typedef struct Pile {
    char *folder;
    FileList files;
    int played; /* in this round */
} Pile;

enum { OWN, SHIPPED };

struct Playlist {
    /* The loader's. */
    Pile piles[2];
    int side; /* whose turn it is */
    int vetted;
    bool repeating; /* the waiting track began a new round */
    PlaylistReport *report;
    void *context;

    _Atomic(MusicTrack *) next;

    /* The reader's. */
    MusicTrack *playing;
    Key key;
};

static void track_close(MusicTrack *track) {
    if (track) {
        decoder_close(track->decoder);
        free(track);
    }
}

static MusicTrack *track_open(const char *path, int side, Error *error) {
    TrackInfo info;
    Decoder *decoder =
        side == SHIPPED ? decoder_open_shipped(path, error) : decoder_open(path, error);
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
    MusicTrack *track = memory_new(1, sizeof *track);
    *track = (MusicTrack){.decoder = decoder,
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

static FileList list_sounds(const char *folder, unsigned turn) {
    FileList all = folder_list(folder, "");
    FileList sounds = {memory_new(all.count, sizeof(char *)), 0};
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        count += is_sound(all.paths[i]);
    }
    for (int i = 0; i < all.count; i++) {
        if (count > 0 && is_sound(all.paths[i])) {
            int place = (sounds.count++ + count - (int)(turn % (unsigned)count)) % count;
            sounds.paths[place] = text_copy(all.paths[i]);
        }
    }
    file_list_free(&all);
    return sounds;
}

Playlist *playlist_create(PlaylistSetup setup) {
    Playlist *playlist = memory_new(1, sizeof *playlist);
    Pile *own = &playlist->piles[OWN], *shipped = &playlist->piles[SHIPPED];
    own->folder = setup.own ? text_copy(setup.own) : path_user_data("music");
    own->files = list_sounds(own->folder, setup.turn);
    shipped->folder = setup.shipped ? text_copy(setup.shipped) : path_shipped("music");
    shipped->files = list_sounds(shipped->folder, setup.turn);
    playlist->report = setup.report;
    playlist->context = setup.context;
    return playlist;
}

void playlist_destroy(Playlist *playlist) {
    track_close(playlist->playing);
    track_close(atomic_load(&playlist->next));
    for (int side = OWN; side <= SHIPPED; side++) {
        file_list_free(&playlist->piles[side].files);
        free(playlist->piles[side].folder);
    }
    free(playlist);
}

static MusicTrack *open_or_strike_out(Playlist *playlist, int side, int index) {
    char **path = &playlist->piles[side].files.paths[index];
    Error cause = {""};
    MusicTrack *track = *path ? track_open(*path, side, &cause) : NULL;
    if (*cause.text) {
        Error error;
        error_set(&error, NULL, 0, "%s%s", cause.text, track ? "" : " (track skipped)");
        error_print(&error);
        if (playlist->report) {
            playlist->report(playlist->context, &error);
        }
    }
    if (!track) {
        free(*path);
        *path = NULL;
    }
    return track;
}

/* The two piles take turns while both last. NULL once the round is over. */
static MusicTrack *next_of_round(Playlist *playlist) {
    MusicTrack *track = NULL;
    for (int tries = 0; tries < 2 && !track; tries++) {
        Pile *pile = &playlist->piles[playlist->side];
        while (!track && pile->played < pile->files.count) {
            track = open_or_strike_out(playlist, playlist->side, pile->played++);
        }
        playlist->side = !playlist->side;
    }
    return track;
}

void playlist_load(Playlist *playlist) {
    if (atomic_load(&playlist->next)) {
        return;
    }
    MusicTrack *track = next_of_round(playlist);
    playlist->repeating = !track;
    if (!track) {
        playlist->piles[OWN].played = playlist->piles[SHIPPED].played = 0;
        playlist->side = OWN;
        track = next_of_round(playlist);
    }
    atomic_store(&playlist->next, track);
}

static bool is_listed(const FileList *files, const char *path) {
    for (int i = 0; i < files->count; i++) {
        if (files->paths[i] && strcmp(files->paths[i], path) == 0) {
            return true;
        }
    }
    return false;
}

void playlist_find_new(Playlist *playlist) {
    Pile *pile = &playlist->piles[SHIPPED];
    FileList *files = &pile->files, found = list_sounds(pile->folder, 0);
    int known = files->count;
    files->paths = memory_resize(files->paths, (size_t)known + found.count, sizeof(char *));
    for (int i = 0; i < found.count; i++) {
        if (!is_listed(files, found.paths[i])) {
            files->paths[files->count++] = text_copy(found.paths[i]);
        }
    }
    file_list_free(&found);
    if (files->count > known && playlist->repeating) {
        track_close(atomic_exchange(&playlist->next, NULL));
        playlist->repeating = false;
        pile->played = known;
    }
}

bool playlist_vet(Playlist *playlist) {
    if (playlist->vetted == playlist->piles[OWN].files.count) {
        return false;
    }
    track_close(open_or_strike_out(playlist, OWN, playlist->vetted++));
    return true;
}

/* Returns the frames that the playing track filled, and closes it at its end. */
static int read_playing(Playlist *playlist, Stereo *out, int count) {
    MusicTrack *track = playlist->playing;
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
