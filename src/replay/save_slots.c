#include "replay/save_slots.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file_lock.h"
#include "platform/file_writer.h"
#include "platform/paths.h"
#include "replay/same_match.h"

static const double WATCH_SECONDS = 0.25;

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
    char *stem = path_stem(path);
    int64_t number = 0;
    if (strncmp(stem, SAVE_ASIDE, strlen(SAVE_ASIDE)) == 0) {
        text_number(stem + strlen(SAVE_ASIDE), 1, INT32_MAX, &number);
    }
    free(stem);
    return number;
}

static bool is_sound(const char *path) {
    Error error;
    Replay *replay = save_load_replay(path, &error);
    bool sound = replay != NULL;
    replay_destroy(replay);
    return sound;
}

static char *next_aside(void) {
    FileList saves = save_list();
    int64_t last = 0;
    for (int i = 0; i < saves.count; i++) {
        last = number_of(saves.paths[i]) > last ? number_of(saves.paths[i]) : last;
    }
    file_list_free(&saves);
    char *name = text_format("saves/" SAVE_ASIDE "%lld" SAVE_SUFFIX, (long long)last + 1);
    char *path = path_user_data(name);
    free(name);
    return path;
}

static int latest_first(const void *left, const void *right) {
    int64_t a = number_of(*(char *const *)left), b = number_of(*(char *const *)right);
    return (a < b) - (a > b);
}

static FileList list_latest_first(void) {
    FileList saves = save_list();
    qsort((void *)saves.paths, (size_t)saves.count, sizeof *saves.paths, latest_first);
    return saves;
}

/* A file that cannot be read is left in place, since a later release may read it. */
static void prune(void) {
    FileList saves = list_latest_first();
    for (int i = 0, automatic = 0; i < saves.count && number_of(saves.paths[i]) > 0; i++) {
        if (save_label(saves.paths[i]).kind == SAVE_AUTOMATIC && ++automatic > SAVES_SET_ASIDE &&
            is_sound(saves.paths[i])) {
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

bool saver_look(Saver *saver) {
    uint64_t before = saver->seen;
    char *path = save_path();
    saver->seen = save_label(path).moment;
    free(path);
    return saver->seen != before;
}

bool saver_watch(Saver *saver, double now) {
    if (now < saver->watched + WATCH_SECONDS) {
        return false;
    }
    saver->watched = now;
    return saver_look(saver);
}

/* A save with a name of its own does not count: Continue has never had it. */
static bool is_saved_already(const Match *match) {
    uint64_t moment = save_moment(match);
    FileList saves = save_list();
    bool found = false;
    for (int i = 0; i < saves.count && !found; i++) {
        const char *path = saves.paths[i];
        found = (number_of(path) > 0 || save_is_behind_continue(path)) &&
                save_label(path).moment == moment && is_sound(path);
    }
    file_list_free(&saves);
    return found;
}

static bool store(const Match *match, SaveKind kind, const Saver *saver, Error *error) {
    char *path = save_path(), *aside = next_aside();
    Error unsound;
    SaveLabel label = save_label(path);
    Replay *stored = save_load_replay(path, &unsound);
    bool overtaken = kind == SAVE_AUTOMATIC && stored && label.moment != saver->seen &&
                     replay_has_same_start(stored, match) &&
                     stored->info.ticks >= match_sim(match)->tick;
    bool replaces = saver->continued && (kind == SAVE_DELIBERATE || label.kind == SAVE_AUTOMATIC) &&
                    replay_is_earlier_part(stored, match);
    bool displaces = stored && !overtaken && !replaces;
    replay_destroy(stored);
    /* Written aside first, so that Continue stays as it is if the writing fails or never ends. */
    bool saved = save_write(match, kind, overtaken || displaces ? aside : path, error);
    if (saved && displaces) {
        char *further = next_aside();
        saved = move(path, further, error) && move(aside, path, error);
        file_move(further, saved ? aside : path);
        free(further);
    }
    if (saved) {
        prune();
    }
    free(aside);
    free(path);
    return saved;
}

bool save_for_continue(const Match *match, SaveKind kind, Saver *saver, Error *error) {
    int lock = lock_saves();
    bool saved =
        (kind == SAVE_AUTOMATIC && is_saved_already(match)) || store(match, kind, saver, error);
    if (saved) {
        saver->continued = true;
        saver_look(saver);
    }
    file_lock_release(lock);
    return saved;
}

static bool is_earlier_part(const char *path, const Match *match) {
    Error error;
    Replay *replay = save_load_replay(path, &error);
    bool earlier = replay_is_earlier_part(replay, match);
    replay_destroy(replay);
    return earlier;
}

static void bring_back_deliberate(const Match *match, const char *path) {
    FileList saves = list_latest_first();
    for (int i = 0; i < saves.count && number_of(saves.paths[i]) > 0 && !file_exists(path); i++) {
        if (save_label(saves.paths[i]).kind == SAVE_DELIBERATE &&
            is_earlier_part(saves.paths[i], match)) {
            file_move(saves.paths[i], path);
        }
    }
    file_list_free(&saves);
}

void save_drop_finished(const Match *match) {
    int lock = lock_saves();
    char *path = save_path(), *aside = next_aside();
    const Sim *sim = match_sim(match);
    bool won = sim->outcome == OUTCOME_WIN && match_has_person(match, sim->winner);
    if (is_earlier_part(path, match)) {
        if (save_label(path).kind == SAVE_AUTOMATIC) {
            file_delete(path);
        } else if (won) {
            file_move(path, aside);
        }
        if (!won) {
            bring_back_deliberate(match, path);
        }
    }
    free(aside);
    free(path);
    file_lock_release(lock);
}

static bool copy(const char *from, const char *to, Error *error) {
    FILE *file = fopen(from, "rbe");
    if (!file) {
        return error_set(error, from, 0, "cannot open it: %s", strerror(errno));
    }
    FileWriter writer;
    bool open = file_writer_open(&writer, to, error);
    char piece[BUFSIZ];
    while (open && !feof(file) && !ferror(file)) {
        file_writer_put(&writer, piece, fread(piece, 1, sizeof piece, file));
    }
    fclose(file);
    return open && file_writer_finish(&writer, error);
}

bool save_bring_back(const char *from, Error *error) {
    int lock = lock_saves();
    char *path = save_path(), *aside = next_aside();
    bool displaces = file_exists(path) && !file_is_same(from, path);
    bool moved = displaces && move(path, aside, error);
    bool back = file_is_same(from, path) ||
                (moved == displaces && (number_of(from) > 0 ? move : copy)(from, path, error));
    if (moved && !back) {
        file_move(aside, path);
    }
    free(aside);
    free(path);
    file_lock_release(lock);
    return back;
}
