#include "share/backup.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/code.h"
#include "platform/content.h"
#include "platform/file_lock.h"
#include "platform/file_name.h"
#include "platform/file_writer.h"
#include "platform/paths.h"
#include "platform/runtime.h"
#include "replay/save_slots.h"
#include "share/pack_progress.h"
#include "ui/settings/settings.h"

enum {
    PART_PROGRESS = 'G',
    PART_SETTINGS = 'T',
    PART_MAP = 'M',
    PART_PACK = 'P',
    PART_SAVE = 'S',
    PART_END = 'E'
};

typedef struct Shelf {
    const char *folder, *suffix;
    uint8_t part;
    bool renames; /* the game moves its files about, so one is known by its bytes alone */
} Shelf;

static const Shelf shelves[] = {{"maps", ".ini", PART_MAP, false},
                                {"packs", ".ini", PART_PACK, false},
                                {"personalities", ".ini", 'A', false},
                                {"saves", SAVE_SUFFIX, PART_SAVE, true},
                                {"replays/kept", REPLAY_SUFFIX, 'R', true}};

typedef struct Packer {
    FileWriter file;
    Bytes bytes;
    ChunkWriter chunks;
    size_t size;
} Packer;

static void put_part(Packer *packer, uint8_t part, const char *name, const void *bytes,
                     size_t size) {
    chunk_begin(&packer->chunks, part);
    bytes_put_text(&packer->bytes, name);
    bytes_put(&packer->bytes, bytes, size);
    chunk_end(&packer->chunks);
    file_writer_put(&packer->file, packer->bytes.data, packer->bytes.size);
    packer->size += packer->bytes.size;
    packer->bytes.size = 0;
}

static bool put_shelf(Packer *packer, const Shelf *shelf, Error *error) {
    char *folder = path_user_data(shelf->folder);
    FileList files = folder_list(folder, shelf->suffix);
    bool whole = true;
    for (int i = 0; i < files.count && whole; i++) {
        size_t size = 0;
        char *bytes = file_read(files.paths[i], BACKUP_SIZE_LIMIT, &size, error);
        char *stem = path_stem(files.paths[i]);
        whole = bytes != NULL;
        if (whole) {
            put_part(packer, shelf->part, stem, bytes, size);
        }
        free(stem);
        free(bytes);
    }
    file_list_free(&files);
    free(folder);
    return whole;
}

/* What the game itself would read is what goes in, so a damaged file's spare does. */
static bool put_progress(Packer *packer, const char *pack, Error *error) {
    Progress *progress = memory_new(1, sizeof *progress);
    bool read = progress_read(pack, progress, error) || progress->count > 0;
    char *text = progress_text(progress);
    put_part(packer, PART_PROGRESS, pack, text, strlen(text));
    free(text);
    free(progress);
    return read;
}

static void put_settings(Packer *packer) {
    Settings settings;
    Error told_elsewhere;
    settings_load(&settings, &told_elsewhere);
    char *text = settings_text(&settings);
    put_part(packer, PART_SETTINGS, runtime_is_browser() ? "browser" : "desktop", text,
             strlen(text));
    free(text);
}

/* It may be another machine's only one. */
static bool keep_earlier(const char *path, Error *error) {
    if (content_of(path) != CONTENT_BACKUP) {
        return true;
    }
    char *kept = file_copy_beside(path, "-earlier", ".sbbackup", error);
    bool done = kept != NULL;
    free(kept);
    return done;
}

bool backup_write(const char *path, Error *error) {
    Packer packer = {0};
    if (!content_may_replace(CONTENT_BACKUP, path, error) || !pack_progress_migrate(error) ||
        !file_writer_open(&packer.file, path, error)) {
        return false;
    }
    packer.chunks = chunk_start_file(&packer.bytes, &BACKUP_FORMAT);
    put_settings(&packer);
    bool whole = put_progress(&packer, SHIPPED_PACK, error);
    FileList packs = progress_list();
    for (int i = 0; i < packs.count && whole; i++) {
        whole = put_progress(&packer, packs.paths[i], error);
    }
    file_list_free(&packs);
    for (int i = 0; i < COUNT_OF(shelves) && whole; i++) {
        whole = put_shelf(&packer, &shelves[i], error);
    }
    put_part(&packer, PART_END, "end", "", 0);
    bytes_free(&packer.bytes);
    if (whole && packer.size > BACKUP_SIZE_LIMIT) {
        whole = error_set(error, path, 0, "a backup is at most 1 GiB; delete some large saves");
    }
    whole = whole && keep_earlier(path, error);
    if (!whole) {
        file_writer_abandon(&packer.file);
    }
    return whole && file_writer_finish(&packer.file, error);
}

bool backup_check(Reader bytes, const char *place, Error *error) {
    ChunkReader chunks;
    if (!chunk_open_file(&chunks, &BACKUP_FORMAT, bytes, place, error)) {
        return false;
    }
    uint8_t part = 0;
    for (Reader payload; part != PART_END;) {
        ChunkState state = chunk_next(&chunks, &part, &payload);
        if (state != CHUNK_SOUND) {
            return error_set(error, place, 0, "this backup is %s, so none of it is used",
                             state == CHUNK_CUT ? "cut short" : "damaged");
        }
    }
    return true;
}

/* A name from a backup chooses a file, and never a folder. */
static char *read_stem(Reader *payload) {
    char *name = reader_text(payload);
    for (char *letter = name; *letter; letter++) {
        bool plain = (uint8_t)*letter >= ' ' && !strchr("/\\:*?\"<>|", *letter);
        *letter = plain && (letter > name || *letter != '.') ? *letter : '-';
    }
    char *stem = text_format("%s%s", !*name || file_name_is_device(name) ? "my-" : "", name);
    free(name);
    return stem;
}

static bool folder_holds(const char *folder, const Shelf *shelf, Reader bytes) {
    FileList files = folder_list(folder, shelf->suffix);
    bool holds = false;
    for (int i = 0; i < files.count && !holds; i++) {
        holds = file_holds(files.paths[i], bytes.data, bytes.left);
    }
    file_list_free(&files);
    return holds;
}

/* 1 if it was added, 0 if it was there, and -1 on error. */
static int shelve(const Shelf *shelf, const char *stem, Reader bytes, Error *error) {
    char *folder = path_user_data(shelf->folder);
    int lock = file_lock_folder(folder);
    char *path = file_place_for(folder, stem, shelf->suffix, bytes.data, bytes.left);
    int added = file_exists(path) || (shelf->renames && folder_holds(folder, shelf, bytes)) ? 0
                : folder_create(folder, error) && file_write(path, bytes.data, bytes.left, error)
                    ? 1
                    : -1;
    file_lock_release(lock);
    free(path);
    free(folder);
    return added;
}

/* Where a map's name is another map's here, a pack that has it by that name is given it whole.
 * Returns the pack's new text, or NULL if it is right as it is. */
static char *pack_with_its_maps(Reader text, ChunkReader chunks) {
    Error unread;
    Pack *pack = pack_parse((const char *)text.data, text.left, "pack", &unread);
    bool changed = false;
    uint8_t part = 0;
    for (Reader map;
         pack && chunk_next(&chunks, &part, &map) == CHUNK_SOUND && part != PART_PACK;) {
        char *stem = read_stem(&map), *name = text_format("maps/%s.ini", stem);
        char *path = path_user_data(name);
        int level = part == PART_MAP ? pack_find(pack, stem) : NO_LEVEL;
        if (level != NO_LEVEL && !pack->levels[level].code &&
            !file_holds(path, map.data, map.left)) {
            pack->levels[level].code = code_make((const char *)map.data, map.left);
            changed = true;
        }
        free(path);
        free(name);
        free(stem);
    }
    char *whole = changed ? pack_write(pack) : NULL;
    pack_destroy(pack);
    return whole;
}

/* `first` is at the start of the backup. */
static int restore_part(uint8_t part, Reader payload, const ChunkReader *first, Error *error) {
    char *stem = read_stem(&payload);
    char *pack = part == PART_PACK ? pack_with_its_maps(payload, *first) : NULL;
    payload = pack ? reader_of(pack, strlen(pack)) : payload;
    /* Among this machine's numbered saves it would push the oldest out, or be pushed out. */
    if (part == PART_SAVE && strncmp(stem, SAVE_ASIDE, strlen(SAVE_ASIDE)) == 0) {
        char *apart = text_format("restored-%s", stem + strlen(SAVE_ASIDE));
        free(stem);
        stem = apart;
    }
    const char *text = (const char *)payload.data;
    int added = 0;
    if (part == PART_PROGRESS) {
        added = progress_adopt(stem, text, payload.left, error) ? 0 : -1;
    } else if (part == PART_SETTINGS) {
        added = settings_adopt(text, payload.left, strcmp(stem, "browser") == 0, error) ? 0 : -1;
    }
    for (int i = 0; i < COUNT_OF(shelves); i++) {
        added = shelves[i].part == part ? shelve(&shelves[i], stem, payload, error) : added;
    }
    free(pack);
    free(stem);
    return added;
}

int backup_restore(Reader bytes, Error *error) {
    ChunkReader chunks;
    if (!chunk_open_file(&chunks, &BACKUP_FORMAT, bytes, NULL, error) ||
        !pack_progress_migrate(error)) {
        return -1;
    }
    int added = 0;
    bool failed = false;
    const ChunkReader first = chunks;
    uint8_t part = 0;
    for (Reader payload; chunk_next(&chunks, &part, &payload) == CHUNK_SOUND && part != PART_END;) {
        Error later;
        int result = restore_part(part, payload, &first, failed ? &later : error);
        failed |= result < 0;
        added += result > 0;
    }
    return failed ? -1 : added;
}
