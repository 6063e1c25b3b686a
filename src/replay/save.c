#include "replay/save.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "match/resume.h"
#include "platform/file.h"
#include "platform/file_name.h"
#include "platform/file_writer.h"
#include "platform/paths.h"
#include "replay/replay_writer.h"
#include "sim/snapshot.h"

/* The kinds of a save's chunks, and their order in each version. Version 2 may end before the
 * plans. The graph of older versions is passed over, since the review makes its own. */
enum { SAVE_REPLAY = 'R', SAVE_KIND = 'K', SAVE_GRAPH = 'G', SAVE_SNAPSHOT = 'S' };
static const char PART_KINDS[MATCH_PARTS + 1] = "VPA";
static const char *const LAYOUTS[] = {NULL, "RGAS", "RGASVP", "RVPKAS"};

enum { QUICK_SIZE = 4 << 20 }; /* a save of this size is checked in a millisecond or two */

/* All of a save but its snapshot, which stays where it is. */
typedef struct SaveChunks {
    Bytes replay, kind, parts[MATCH_PARTS];
    uint64_t moment;
    size_t snapshot_start, snapshot_size;
} SaveChunks;

static void put_parts(ChunkWriter *chunks, const Match *match, MatchPart first, MatchPart last) {
    for (MatchPart part = first; part <= last; part++) {
        chunk_begin(chunks, PART_KINDS[part]);
        match_write_part(match, part, chunks->bytes);
        chunk_end(chunks);
    }
}

/* Puts the chunks from which all the rest follows, so that their checksum names the moment. */
static ChunkWriter put_moment(const Match *match, Bytes *bytes) {
    ChunkWriter chunks = chunk_start_file(bytes, &SAVE_FORMAT);
    chunk_begin(&chunks, SAVE_REPLAY);
    ReplayWriter replay;
    replay_write_head(&replay, bytes, match_setup_alone(match));
    replay_write_end(&replay, match_log(match), match_sim(match));
    chunk_end(&chunks);
    put_parts(&chunks, match, PART_SPEED, PART_PLANS);
    return chunks;
}

static void pour_snapshot(const void *sim, ByteSink sink) {
    snapshot_pour(sim, sink);
}

static void put_snapshot(ChunkWriter *chunks, const Match *match, ByteSink sink) {
    const Sim *sim = match_sim(match);
    chunk_pour(chunks, sink, SAVE_SNAPSHOT, (uint32_t)snapshot_size(sim), pour_snapshot, sim);
}

uint64_t save_moment(const Match *match) {
    Bytes bytes = {0};
    uint64_t moment = put_moment(match, &bytes).sum;
    bytes_free(&bytes);
    return moment;
}

static void ignore(void *context, const void *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
}

uint64_t save_state_sum(const Match *match) {
    Bytes bytes = {0};
    ChunkWriter chunks = {.bytes = &bytes};
    put_snapshot(&chunks, match, (ByteSink){ignore, NULL});
    bytes_free(&bytes);
    return chunks.sum;
}

static void free_chunks(SaveChunks *save) {
    bytes_free(&save->replay);
    bytes_free(&save->kind);
    for (int i = 0; i < MATCH_PARTS; i++) {
        bytes_free(&save->parts[i]);
    }
}

static ChunkState draw_chunk(ByteSource *source, size_t file_size, uint64_t *sum, char kind,
                             SaveChunks *save) {
    if (kind == SAVE_SNAPSHOT) {
        save->snapshot_start = file_size - source->left + CHUNK_HEAD_SIZE;
        ChunkState state = chunk_draw(source, sum, kind, NULL);
        save->snapshot_size = file_size - source->left - CHUNK_SUM_SIZE - save->snapshot_start;
        return state;
    }
    return chunk_draw(source, sum, kind,
                      kind == SAVE_REPLAY  ? &save->replay
                      : kind == SAVE_GRAPH ? NULL
                      : kind == SAVE_KIND  ? &save->kind
                                           : &save->parts[strchr(PART_KINDS, kind) - PART_KINDS]);
}

/* Reads the chunks and checks their sums: all of them, or only those of the label. */
static bool split(ByteSource source, bool label_only, SaveChunks *save, const char *path,
                  Error *error) {
    uint8_t bytes[CHUNK_PREAMBLE_SIZE] = {0};
    size_t size = source.left;
    Reader preamble = reader_of(bytes, size < sizeof bytes ? size : sizeof bytes);
    ChunkReader start;
    if (size > SAVE_SIZE_LIMIT) {
        return error_set(error, path, 0, "it is over the limit of %zu bytes", SAVE_SIZE_LIMIT);
    }
    if (!source_get(&source, bytes, preamble.left)) {
        return error_set(error, path, 0, "cannot read it: %s", strerror(errno));
    }
    if (!chunk_open_file(&start, &SAVE_FORMAT, preamble, path, error)) {
        return false;
    }
    uint32_t version = chunk_file_version(preamble);
    ChunkState state = CHUNK_SOUND;
    for (const char *kind = LAYOUTS[version]; *kind && state == CHUNK_SOUND; kind++) {
        if (*kind == PART_KINDS[PART_MINDS] && label_only) {
            return true;
        }
        if (*kind == PART_KINDS[PART_PLANS] && version == 2 && !source.left) {
            break;
        }
        state = draw_chunk(&source, size, &start.sum, *kind, save);
        save->moment = save->kind.data ? save->moment : start.sum;
    }
    return (state == CHUNK_SOUND && !source.left) ||
           error_set(error, path, 0, "the save is %s, so the match cannot go on",
                     state == CHUNK_CUT ? "cut short" : "damaged");
}

static bool get_from_file(void *file, void *bytes, size_t size) {
    return fread(bytes, 1, size, file) == size;
}

/* The open file, or NULL. Free the chunks either way. */
static FILE *split_file(const char *path, bool label_only, SaveChunks *save, Error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        error_set(error, path, 0, "cannot open it: %s", strerror(errno));
        return NULL;
    }
    /* Another copy of the game may replace it at any time, so it is measured as it was opened. */
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size < 0 || fseek(file, 0, SEEK_SET) != 0) {
        error_set(error, path, 0, "cannot read it: %s", strerror(errno));
    } else if (split((ByteSource){get_from_file, file, (size_t)size}, label_only, save, path,
                     error)) {
        return file;
    }
    fclose(file);
    return NULL;
}

static bool read_chunks(const char *path, bool label_only, SaveChunks *save, Error *error) {
    FILE *file = split_file(path, label_only, save, error);
    if (file) {
        fclose(file);
    }
    return file != NULL;
}

/* Moves a file that is no sound save out of the way, since a later release may yet read it. */
static bool spare_old_file(const char *path, Error *error) {
    Error cause;
    SaveChunks save = {0};
    bool sound = read_chunks(path, false, &save, &cause);
    free_chunks(&save);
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

static void put_in_file(void *writer, const void *bytes, size_t size) {
    file_writer_put(writer, bytes, size);
}

static void put_save(FileWriter *writer, const Match *match, SaveKind kind) {
    Bytes bytes = {0};
    ChunkWriter chunks = put_moment(match, &bytes);
    chunk_begin(&chunks, SAVE_KIND);
    bytes_put_u8(&bytes, (uint8_t)kind);
    chunk_end(&chunks);
    put_parts(&chunks, match, PART_MINDS, PART_MINDS);
    file_writer_expect(writer, bytes.size + CHUNK_HEAD_SIZE + snapshot_size(match_sim(match)) +
                                   CHUNK_SUM_SIZE);
    put_snapshot(&chunks, match, (ByteSink){put_in_file, writer});
    bytes_free(&bytes);
}

bool save_write(const Match *match, SaveKind kind, const char *path, Error *error) {
    char *folder = path_folder(path);
    FileWriter writer;
    bool open = folder_create(folder, error) && spare_old_file(path, error) &&
                file_writer_open(&writer, path, error);
    free(folder);
    if (open) {
        put_save(&writer, match, kind);
    }
    return open && file_writer_finish(&writer, error);
}

static Replay *replay_of(const SaveChunks *save, const char *path, Error *error) {
    return replay_parse(save->replay.data, save->replay.size, path, error);
}

static Match *resume(const SaveChunks *save, ByteSource snapshot, const char *path, int threads,
                     Error *error) {
    Replay *replay = replay_of(save, path, error);
    if (!replay) {
        return NULL;
    }
    Reader parts[MATCH_PARTS];
    for (int i = 0; i < MATCH_PARTS; i++) {
        parts[i] = (Reader){.data = save->parts[i].data, .left = save->parts[i].size};
    }
    MatchSetup setup = replay_setup(replay, threads);
    Error cause;
    Match *match = match_resume(&setup, &replay->log, parts, &snapshot, &cause);
    if (!match) {
        error_set(error, path, 0, "the save cannot be resumed: %s", cause.text);
    }
    replay_destroy(replay);
    return match;
}

Match *save_load(const char *path, int threads, Error *error) {
    SaveChunks save = {0};
    FILE *file = split_file(path, false, &save, error);
    Match *match = NULL;
    if (file) {
        size_t size = fseek(file, (long)save.snapshot_start, SEEK_SET) ? 0 : save.snapshot_size;
        match = resume(&save, (ByteSource){get_from_file, file, size}, path, threads, error);
        fclose(file);
    }
    free_chunks(&save);
    return match;
}

Replay *save_load_replay(const char *path, Error *error) {
    SaveChunks save = {0};
    Replay *replay = read_chunks(path, false, &save, error) ? replay_of(&save, path, error) : NULL;
    free_chunks(&save);
    return replay;
}

Replay *save_parse_replay(const void *bytes, size_t size, const char *path, Error *error) {
    SaveChunks save = {0};
    Reader reader = reader_of(bytes, size);
    bool sound = split(source_from(&reader), false, &save, path, error);
    Replay *replay = sound ? replay_of(&save, path, error) : NULL;
    free_chunks(&save);
    return replay;
}

bool save_read_info(const char *path, ReplayInfo *info, Error *error) {
    *info = (ReplayInfo){0};
    SaveChunks save = {0};
    bool sound = read_chunks(path, file_info(path).size > QUICK_SIZE, &save, error) &&
                 replay_parse_info(save.replay.data, save.replay.size, path, info, error);
    free_chunks(&save);
    return sound;
}

bool save_is_at(const char *path) {
    char magic[sizeof SAVE_FORMAT.magic] = "";
    FILE *file = file_info(path).kind == FILE_ORDINARY ? fopen(path, "rbe") : NULL;
    bool read = file && get_from_file(file, magic, sizeof magic - 1);
    if (file) {
        fclose(file);
    }
    return read && strcmp(magic, SAVE_FORMAT.magic) == 0;
}

Replay *save_or_replay_load(const char *path, Error *error) {
    return (save_is_at(path) ? save_load_replay : replay_load)(path, error);
}

SaveLabel save_label(const char *path) {
    SaveChunks save = {0};
    Error error;
    bool read = read_chunks(path, true, &save, &error);
    bool automatic = read && save.kind.size == 1 && save.kind.data[0] == SAVE_AUTOMATIC;
    free_chunks(&save);
    return (SaveLabel){read ? save.moment : 0, automatic ? SAVE_AUTOMATIC : SAVE_DELIBERATE};
}
