#include "replay/save_slots.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file_lock.h"
#include "platform/paths.h"

char *save_path(void) {
    return path_user_data("saves/continue" SAVE_SUFFIX);
}

bool save_is_behind_continue(const char *path) {
    char *slot = save_path();
    bool same = file_is_same(path, slot);
    free(slot);
    return same;
}

FileList save_list(void) {
    char *folder = path_user_data("saves");
    FileList saves = folder_list(folder, SAVE_SUFFIX);
    free(folder);
    return saves;
}

/* Saves are set aside as earlier-1, earlier-2 and so on. Any other file has the number 0. */
static int64_t number_of(const char *path) {
    static const char prefix[] = "earlier-";
    char *stem = path_stem(path);
    int64_t number = 0;
    if (strncmp(stem, prefix, strlen(prefix)) == 0) {
        text_number(stem + strlen(prefix), 1, INT32_MAX, &number);
    }
    free(stem);
    return number;
}

static bool is_sound(const char *path) {
    ReplayInfo info;
    Error error;
    bool sound = save_read_info(path, &info, &error);
    replay_info_free(&info);
    return sound;
}

static char *next_aside(void) {
    FileList saves = save_list();
    int64_t last = 0;
    for (int i = 0; i < saves.count; i++) {
        last = number_of(saves.paths[i]) > last ? number_of(saves.paths[i]) : last;
    }
    file_list_free(&saves);
    char *name = text_format("saves/earlier-%lld" SAVE_SUFFIX, (long long)last + 1);
    char *path = path_user_data(name);
    free(name);
    return path;
}

/* A file that cannot be read is left in place, since a later release may read it. */
static void prune(void) {
    FileList saves = save_list();
    for (int i = 0; i < saves.count; i++) {
        int64_t number = number_of(saves.paths[i]);
        int later = 0;
        for (int k = 0; k < saves.count; k++) {
            later += number_of(saves.paths[k]) > number;
        }
        if (number > 0 && later >= SAVES_SET_ASIDE && is_sound(saves.paths[i])) {
            file_delete(saves.paths[i]);
        }
    }
    file_list_free(&saves);
}

static bool move(const char *from, const char *to, Error *error) {
    return file_move(from, to) ||
           error_set(error, from, 0, "cannot move the save: %s", strerror(errno));
}

static int lock_saves(void) {
    char *folder = path_user_data("saves");
    int lock = file_lock_folder(folder);
    free(folder);
    return lock;
}

bool save_for_continue(const Match *match, bool continued, Error *error) {
    int lock = lock_saves();
    char *path = save_path(), *aside = next_aside();
    bool displaces = !(continued && save_is_earlier_part(path, match)) && is_sound(path);
    bool moved = displaces && move(path, aside, error);
    bool saved = moved == displaces && save_write(match, path, error);
    if (moved && saved) {
        prune();
    } else if (moved) {
        file_move(aside, path);
    }
    free(aside);
    free(path);
    file_lock_release(lock);
    return saved;
}

void save_drop_finished(const Match *match) {
    int lock = lock_saves();
    char *path = save_path();
    if (save_is_earlier_part(path, match)) {
        file_delete(path);
    }
    free(path);
    file_lock_release(lock);
}

bool save_bring_back(const char *from, Error *error) {
    int lock = lock_saves();
    char *path = save_path(), *aside = next_aside();
    bool back = file_is_same(from, path) ||
                ((!file_exists(path) || move(path, aside, error)) && move(from, path, error));
    free(aside);
    free(path);
    file_lock_release(lock);
    return back;
}
