#include "replay/save.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "match/resume.h"
#include "platform/file.h"
#include "platform/file_name.h"
#include "platform/paths.h"
#include "replay/replay_writer.h"
#include "replay/same_match.h"

static const ChunkFormat SAVE_FORMAT = {"SBSAVED\n", "save", 2};

static const size_t SAVE_SIZE_LIMIT = (size_t)3 << 30;

/* The kinds of a save's chunks: its replay, and then the parts of its match. */
enum { SAVE_REPLAY = 'R' };
static const uint8_t PART_KINDS[MATCH_PARTS] = {'G', 'A', 'S', 'V', 'P'};

typedef struct SaveChunks {
    Reader replay, parts[MATCH_PARTS];
} SaveChunks;

void save_encode(const Match *match, Bytes *bytes) {
    ChunkWriter chunks = chunk_start_file(bytes, &SAVE_FORMAT);
    chunk_begin(&chunks, SAVE_REPLAY);
    ReplayWriter replay;
    replay_write_head(&replay, bytes, match);
    replay_write_end(&replay, match_log(match), match_sim(match));
    chunk_end(&chunks);
    for (MatchPart part = 0; part < match_part_count(match); part++) {
        chunk_begin(&chunks, PART_KINDS[part]);
        match_write_part(match, part, bytes);
        chunk_end(&chunks);
    }
}

/* Finds the chunks and checks their sums. Version 1 ends before the speed, and version 2 may end
 * before the plans. */
static bool split(Reader bytes, SaveChunks *save, const char *path, Error *error) {
    ChunkReader chunks;
    if (!chunk_open_file(&chunks, &SAVE_FORMAT, bytes, path, error)) {
        return false;
    }
    *save = (SaveChunks){0};
    int count = chunk_file_version(bytes) > 1 ? MATCH_PARTS : PART_SPEED;
    uint8_t kind = 0;
    ChunkState state = chunk_next(&chunks, &kind, &save->replay);
    bool sound = kind == SAVE_REPLAY;
    for (int i = 0; sound && i < count && (i != PART_PLANS || chunks.rest.left); i++) {
        state = chunk_next(&chunks, &kind, &save->parts[i]);
        sound = kind == PART_KINDS[i];
    }
    return (sound && !chunks.rest.left) ||
           error_set(error, path, 0, "the save is %s, so the match cannot go on",
                     state == CHUNK_CUT ? "cut short" : "damaged");
}

/* The file's bytes, which the chunks point into, or NULL. */
static char *read_chunks(const char *path, SaveChunks *save, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, SAVE_SIZE_LIMIT, &size, error);
    if (bytes && !split(reader_of(bytes, size), save, path, error)) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

/* Moves a file that is no sound save out of the way, since a later release may yet read it. */
static bool spare_old_file(const char *path, Error *error) {
    Error cause;
    SaveChunks save;
    char *bytes = read_chunks(path, &save, &cause);
    bool sound = bytes != NULL;
    free(bytes);
    if (sound || !file_exists(path)) {
        return true;
    }
    char *aside = NULL;
    for (int number = 1; !aside || file_exists(aside); number++) {
        free(aside);
        char *ending = text_format(".unread-%d", number);
        aside = file_name_with_ending(path, ending);
        free(ending);
    }
    bool moved = file_move(path, aside) ||
                 error_set(error, path, 0, "cannot move it out of the way: %s", strerror(errno));
    free(aside);
    return moved;
}

bool save_write(const Match *match, const char *path, Error *error) {
    char *folder = path_folder(path);
    bool written = folder_create(folder, error) && spare_old_file(path, error);
    free(folder);
    if (written) {
        Bytes bytes = {0};
        save_encode(match, &bytes);
        written = file_write(path, bytes.data, bytes.size, error);
        bytes_free(&bytes);
    }
    return written;
}

Match *save_parse(const void *bytes, size_t size, const char *path, int threads, Error *error) {
    SaveChunks save;
    Replay *replay = split(reader_of(bytes, size), &save, path, error)
                         ? replay_parse(save.replay.data, save.replay.left, path, error)
                         : NULL;
    if (!replay) {
        return NULL;
    }
    MatchSetup setup = replay_setup(replay, threads);
    Error cause;
    Match *match = match_resume(&setup, &replay->log, save.parts, &cause);
    if (!match) {
        error_set(error, path, 0, "the save cannot be resumed: %s", cause.text);
    }
    replay_destroy(replay);
    return match;
}

Match *save_load(const char *path, int threads, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, SAVE_SIZE_LIMIT, &size, error);
    Match *match = bytes ? save_parse(bytes, size, path, threads, error) : NULL;
    free(bytes);
    return match;
}

bool save_read_info(const char *path, ReplayInfo *info, Error *error) {
    *info = (ReplayInfo){0};
    SaveChunks save;
    char *bytes = read_chunks(path, &save, error);
    bool sound = bytes && replay_parse_info(save.replay.data, save.replay.left, path, info, error);
    free(bytes);
    return sound;
}

bool save_is_earlier_part(const char *path, const Match *match) {
    Error error;
    SaveChunks save;
    char *bytes = read_chunks(path, &save, &error);
    Replay *replay = bytes ? replay_parse(save.replay.data, save.replay.left, path, &error) : NULL;
    bool earlier = replay_is_earlier_part(replay, match);
    replay_destroy(replay);
    free(bytes);
    return earlier;
}
