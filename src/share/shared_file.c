#include "share/shared_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/code.h"
#include "map/source.h"
#include "platform/file_lock.h"
#include "platform/file_name.h"
#include "platform/paths.h"
#include "replay/replay.h"
#include "replay/replay_format.h"
#include "share/pack_progress.h"

enum { LONGEST_STEM = 120 };

static const struct {
    const char *noun, *folder, *ending;
} kinds[] = {
    {"map", "maps", ".ini"}, {"pack", "packs", ".ini"}, {"replay", "replays/kept", REPLAY_SUFFIX}};

static bool take_map(SharedFile *shared, const Source *source, Error *error) {
    shared->map = map_parse(source->text, source->size, source->place, error);
    bytes_put(&shared->bytes, source->text, source->size);
    return shared->map != NULL;
}

static int count_codes(const Pack *pack) {
    int codes = 0;
    for (int i = 0; i < pack->level_count; i++) {
        codes += pack->levels[i].code != NULL;
    }
    return codes;
}

/* Its text stays as it was written, unless maps had to be put into it. */
static bool take_pack(SharedFile *shared, const Source *source, Error *error) {
    shared->kind = SHARED_PACK;
    shared->pack = pack_parse(source->text, source->size, source->place, error);
    int codes = shared->pack ? count_codes(shared->pack) : 0;
    if (!shared->pack || !pack_gather(shared->pack, error)) {
        return false;
    }
    char *whole = count_codes(shared->pack) > codes ? pack_write(shared->pack) : NULL;
    bytes_put(&shared->bytes, whole ? whole : source->text, whole ? strlen(whole) : source->size);
    free(whole);
    if (shared->bytes.size > MAP_SIZE_LIMIT) {
        return error_set(error, source->place, 0, "a pack is at most 1 MiB; split it in two");
    }
    shared->map = pack_level_map(shared->pack, 0, error);
    return shared->map != NULL;
}

static bool take_replay(SharedFile *shared, const Source *source, Error *error) {
    shared->kind = SHARED_REPLAY;
    Replay *replay = replay_parse(source->text, source->size, source->place, error);
    if (replay && replay->info.whole) {
        shared->map = map_copy(replay->map);
        bytes_put(&shared->bytes, source->text, source->size);
    } else if (replay) {
        *error = replay->flaw;
    }
    replay_destroy(replay);
    return shared->map != NULL;
}

static bool take_any(SharedFile *shared, const Source *source, Error *error) {
    if (source->size >= 8 && memcmp(source->text, REPLAY_FORMAT.magic, 8) == 0) {
        return take_replay(shared, source, error);
    }
    IniText ini = ini_text_read(source->text, source->size, QUOTES_DROPPED);
    const char *first = ini_text_first_section(&ini);
    bool pack = strcmp(first, "pack") == 0, ini_like = *first;
    ini_text_free(&ini);
    if (!ini_like) {
        return error_set(error, source->place, 0, "this is no map, code, card, pack or replay");
    }
    return (pack ? take_pack : take_map)(shared, source, error);
}

/* Frees the source, which has no text if it could not be read. */
static SharedFile *from_source(Source *source, bool named_as_replay, Error *error) {
    SharedFile *shared = memory_new(1, sizeof *shared);
    bool sound = source->text && (named_as_replay ? take_replay : take_any)(shared, source, error);
    source_free(source);
    if (!sound) {
        shared_file_destroy(shared);
        return NULL;
    }
    shared->name = shared->pack ? shared->pack->name : shared->map->name;
    shared->author = shared->pack ? shared->pack->author : shared->map->author;
    shared->about = shared->pack ? shared->pack->about : shared->map->about;
    return shared;
}

SharedFile *shared_file_parse(const void *bytes, size_t size, const char *place, Error *error) {
    Source source;
    source_from_bytes(&source, bytes, size, place, error);
    return from_source(&source, false, error);
}

SharedFile *shared_file_paste(const char *text, Error *error) {
    static const char place[] = "pasted text";
    return shared_file_parse(text, strlen(text), place, error);
}

/* Only a file that is named as a replay may be as large as one. */
SharedFile *shared_file_load(const char *what, Error *error) {
    const char *ending = strrchr(what, '.');
    bool named_as_replay = ending && strcasecmp(ending, REPLAY_SUFFIX) == 0;
    Source source = {0};
    if (named_as_replay) {
        source.text = file_read(what, REPLAY_SIZE_LIMIT, &source.size, error);
        source.place = text_copy(what);
    } else {
        source_open(&source, what, error);
    }
    return from_source(&source, named_as_replay, error);
}

void shared_file_destroy(SharedFile *shared) {
    if (shared) {
        bytes_free(&shared->bytes);
        map_destroy(shared->map);
        pack_destroy(shared->pack);
        free(shared);
    }
}

const char *shared_file_noun(const SharedFile *shared) {
    return kinds[shared->kind].noun;
}

/* On Windows these are devices in every folder, whatever their ending. */
static bool names_a_device(const char *stem) {
    size_t length = strlen(stem);
    return (length == 3 && strstr("con prn aux nul", stem)) ||
           (length == 4 && isdigit((unsigned char)stem[3]) &&
            (strncmp(stem, "com", 3) == 0 || strncmp(stem, "lpt", 3) == 0));
}

char *shared_file_stem(const SharedFile *shared) {
    char *words = file_name_from_title(shared->name), *end = words;
    words[text_utf8_prefix(words, LONGEST_STEM)] = '\0';
    for (const char *c = words; *c; c++) {
        if (*c != '-' || (end > words && end[-1] != '-')) {
            *end++ = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        }
    }
    end[end > words && end[-1] == '-' ? -1 : 0] = '\0';
    bool taken = names_a_device(words) ||
                 (shared->kind == SHARED_MAP && map_name_is_reserved(words)) ||
                 (shared->kind == SHARED_PACK && pack_id_is_reserved(words));
    char *stem = text_format("%s%s", taken ? "my-" : "", *words ? words : "untitled");
    free(words);
    return stem;
}

static bool holds(const char *path, const Bytes *bytes) {
    Error error;
    size_t size = 0;
    char *there =
        file_info(path).kind == FILE_ORDINARY ? file_read(path, bytes->size, &size, &error) : NULL;
    bool same = there && size == bytes->size && memcmp(there, bytes->data, size) == 0;
    free(there);
    return same;
}

Installed shared_file_install(const SharedFile *shared, Clash clash, char **path, Error *error) {
    const Bytes *bytes = &shared->bytes;
    const char *ending = kinds[shared->kind].ending;
    char *folder = path_user_data(kinds[shared->kind].folder), *stem = shared_file_stem(shared);
    int lock = file_lock_folder(folder);
    bool beside = clash == CLASH_KEEP_BOTH || shared->kind == SHARED_REPLAY;
    *path = text_format("%s/%s%s", folder, stem, ending);
    for (int number = 2; beside && file_exists(*path) && !holds(*path, bytes); number++) {
        free(*path);
        *path = text_format("%s/%s-%d%s", folder, stem, number, ending);
    }
    Installed result = INSTALL_FAILED;
    if (holds(*path, bytes)) {
        result = INSTALL_HAD;
    } else if (file_exists(*path) && clash != CLASH_REPLACE) {
        error_set(error, *path, 0, "you already have another %s of this name",
                  shared_file_noun(shared));
        result = INSTALL_CLASHED;
    } else if ((!file_exists(*path) || pack_progress_migrate(error)) &&
               folder_create(folder, error) && file_write(*path, bytes->data, bytes->size, error)) {
        result = INSTALL_ADDED;
    }
    file_lock_release(lock);
    free(stem);
    free(folder);
    return result;
}
