/* Where a shared file goes among the player's own, and putting it there. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/content.h"
#include "platform/file_lock.h"
#include "platform/file_name.h"
#include "platform/paths.h"
#include "replay/save_slots.h"
#include "share/backup.h"
#include "share/pack_progress.h"
#include "share/shared_file.h"

enum { LONGEST_STEM = 120 };

/* A save's ending keeps it clear of the names that the game's own slots have. */
static const struct {
    const char *nouns[2], *folder, *ending;
} kinds[] = {
    [SHARED_MAP] = {{"map", "maps"}, "maps", ".ini"},
    [SHARED_PACK] = {{"pack", "packs"}, "packs", ".ini"},
    [SHARED_REPLAY] = {{"replay", "replays"}, "replays/kept", REPLAY_SUFFIX},
    [SHARED_SAVE] = {{"saved match", "saved matches"}, "saves", "-added" SAVE_SUFFIX},
    [SHARED_PERSONALITY] = {{"personality", "personalities"}, "personalities", ".ini"},
    [SHARED_BACKUP] = {{"backup", "files"}, NULL, NULL},
    [SHARED_ROOM] = {{"room", "rooms"}, NULL, NULL},
    [SHARED_DAY] = {{"map of the day", "maps of the day"}, NULL, NULL},
};

const char *shared_file_noun(const SharedFile *shared, bool many) {
    return kinds[shared->kind].nouns[many];
}

static bool names_a_shipped_personality(const char *stem) {
    char *name = text_format("personalities/%s.ini", stem), *path = path_shipped(name);
    bool shipped = file_exists(path);
    free(path);
    free(name);
    return shipped;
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
    bool taken = file_name_is_device(words) ||
                 (shared->kind == SHARED_MAP && map_name_is_reserved(words)) ||
                 (shared->kind == SHARED_PACK && pack_id_is_reserved(words)) ||
                 (shared->kind == SHARED_PERSONALITY && names_a_shipped_personality(words));
    char *stem = text_format("%s%s", taken ? "my-" : "", *words ? words : "untitled");
    free(words);
    return stem;
}

/* A map or a pack may be too damaged to pass for one. It makes way, but is not lost. */
static bool clear_the_way(const SharedFile *shared, const char *path, Error *error) {
    if ((shared->kind != SHARED_MAP && shared->kind != SHARED_PACK) ||
        content_of(path) != CONTENT_OTHER) {
        return true;
    }
    char *kept = file_copy_beside(path, "", ".original", error);
    bool cleared = kept != NULL;
    if (cleared) {
        fprintf(stderr, "%s: it could not be read, and is kept as %s\n", path, kept);
        file_delete(path);
    }
    free(kept);
    return cleared;
}

Installed shared_file_install(const SharedFile *shared, Clash clash, char **path, Error *error) {
    *path = NULL;
    if (shared->kind == SHARED_ROOM) {
        error_set(error, NULL, 0, "this is the link to a room; enter it with `starbeat join`");
        return INSTALL_FAILED;
    }
    if (shared->kind == SHARED_DAY) {
        error_set(error, NULL, 0,
                  "this is the link to a map of the day; give it to `starbeat` alone");
        return INSTALL_FAILED;
    }
    const Bytes *bytes = &shared->bytes;
    if (shared->kind == SHARED_BACKUP) {
        *path = path_user_data("");
        return backup_restore(reader_of(bytes->data, bytes->size), error) < 0 ? INSTALL_FAILED
                                                                              : INSTALL_ADDED;
    }
    const char *ending = kinds[shared->kind].ending;
    char *folder = path_user_data(kinds[shared->kind].folder), *stem = shared_file_stem(shared);
    int lock = file_lock_folder(folder);
    bool beside =
        clash == CLASH_KEEP_BOTH || shared->kind == SHARED_REPLAY || shared->kind == SHARED_SAVE;
    *path = beside ? file_place_for(folder, stem, ending, bytes->data, bytes->size)
                   : text_format("%s/%s%s", folder, stem, ending);
    Installed result = INSTALL_FAILED;
    if (file_holds(*path, bytes->data, bytes->size)) {
        result = INSTALL_HAD;
    } else if (file_exists(*path) && clash != CLASH_REPLACE) {
        error_set(error, *path, 0, "you already have another %s of this name",
                  shared_file_noun(shared, false));
        result = INSTALL_CLASHED;
    } else if ((!file_exists(*path) || pack_progress_migrate(error)) &&
               folder_create(folder, error) && clear_the_way(shared, *path, error) &&
               file_write(*path, bytes->data, bytes->size, error)) {
        result = INSTALL_ADDED;
    }
    file_lock_release(lock);
    free(stem);
    free(folder);
    return result;
}
