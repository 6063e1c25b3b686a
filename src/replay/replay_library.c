#include "replay/replay_library.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/map.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "platform/file_lock.h"
#include "platform/file_name.h"
#include "platform/file_writer.h"
#include "platform/paths.h"
#include "replay/recording_order.h"
#include "replay/same_match.h"
#include "replay/save_slots.h"

/* How the names that replay_library_record gives start: the date and the time. A # is a digit. */
static const char AUTOMATIC_START[] = "####-##-##_######_";

enum { SECONDS_A_DAY = 24 * 60 * 60 };

static char *folder_of(bool kept) {
    return path_user_data(kept ? "replays/kept" : "replays");
}

static int lock_replays(void) {
    char *folder = folder_of(false);
    int lock = file_lock_folder(folder);
    free(folder);
    return lock;
}

/* A path for `stem` that no file has yet, in a folder that it creates. NULL on error. */
static char *free_path(bool kept, const char *stem, Error *error) {
    char *folder = folder_of(kept);
    char *start = text_format("%s/%s", folder, stem);
    char *path = folder_create(folder, error) ? file_name_with_ending(start, REPLAY_SUFFIX) : NULL;
    for (int number = 2; path && file_exists(path); number++) {
        char *ending = text_format("_%d" REPLAY_SUFFIX, number);
        free(path);
        path = file_name_with_ending(start, ending);
        free(ending);
    }
    free(start);
    free(folder);
    return path;
}

static char *automatic_path(const Match *match, Error *error) {
    char date[32] = "";
    struct tm local = {0};
    clock_local_date(clock_calendar_seconds(), &local);
    strftime(date, sizeof date, "%Y-%m-%d_%H%M%S", &local);
    char *title = file_name_from_title(match_map(match)->name);
    char *stem = text_format("%s_%s", date, title);
    char *path = free_path(false, stem, error);
    free(stem);
    free(title);
    return path;
}

static void add_files(ReplayLibrary *library, FileList files, bool kept, bool saved) {
    library->entries = memory_resize(library->entries, (size_t)library->count + (size_t)files.count,
                                     sizeof *library->entries);
    for (int i = 0; i < files.count; i++) {
        FileInfo file = file_info(files.paths[i]);
        if (file.kind != FILE_ORDINARY) {
            continue;
        }
        ReplayLibraryEntry entry = {
            .path = text_copy(files.paths[i]), .time = file.modified, .kept = kept, .saved = saved};
        entry.behind_continue = saved && save_is_behind_continue(entry.path);
        Error error;
        if (!(saved ? save_read_info : replay_read_info)(entry.path, &entry.info, &error)) {
            entry.problem = text_copy(error_cause(&error, entry.path));
        }
        library->entries[library->count++] = entry;
    }
    file_list_free(&files);
}

static void list_folder(ReplayLibrary *library, bool kept) {
    char *folder = folder_of(kept);
    add_files(library, folder_list(folder, REPLAY_SUFFIX), kept, false);
    free(folder);
}

/* A date that has not come yet says nothing of a file's age. */
static bool is_misdated(const ReplayLibraryEntry *entry) {
    return entry->time > clock_calendar_seconds() + SECONDS_A_DAY;
}

static int newest_first(const void *left, const void *right) {
    const ReplayLibraryEntry *a = left;
    const ReplayLibraryEntry *b = right;
    if (a->saved != b->saved) {
        return a->saved ? -1 : 1;
    }
    if (a->behind_continue != b->behind_continue) {
        return a->behind_continue ? -1 : 1;
    }
    if (is_misdated(a) != is_misdated(b)) {
        return is_misdated(a) ? 1 : -1;
    }
    if (a->time != b->time) {
        return a->time > b->time ? -1 : 1;
    }
    return text_compare_numbered(b->path, a->path);
}

static ReplayLibrary list(bool all) {
    ReplayLibrary library = {0};
    list_folder(&library, false);
    if (all) {
        list_folder(&library, true);
        add_files(&library, save_list(), false, true);
    }
    qsort(library.entries, (size_t)library.count, sizeof *library.entries, newest_first);
    return library;
}

ReplayLibrary replay_library_list(void) {
    return list(true);
}

void replay_library_free(ReplayLibrary *library) {
    for (int i = 0; i < library->count; i++) {
        free(library->entries[i].path);
        free(library->entries[i].problem);
        replay_info_free(&library->entries[i].info);
    }
    free(library->entries);
    *library = (ReplayLibrary){0};
}

char *replay_library_keep(const char *path, bool keep, Error *error) {
    int lock = lock_replays();
    char *stem = path_stem(path);
    char *from = path_folder(path);
    char *to = folder_of(keep);
    char *moved = strcmp(from, to) == 0 ? text_copy(path) : free_path(keep, stem, error);
    if (moved && !file_move(path, moved)) {
        error_set(error, path, 0, "cannot move the replay: %s", strerror(errno));
        free(moved);
        moved = NULL;
    }
    free(to);
    free(from);
    free(stem);
    file_lock_release(lock);
    return moved;
}

bool replay_library_delete(const char *path, Error *error) {
    return file_delete(path) || error_set(error, path, 0, "cannot delete it: %s", strerror(errno));
}

static bool is_automatic(const ReplayLibraryEntry *entry) {
    const char *name = path_name(entry->path);
    for (const char *wanted = AUTOMATIC_START; *wanted; wanted++, name++) {
        if (*wanted == '#' ? !isdigit((unsigned char)*name) : *name != *wanted) {
            return false;
        }
    }
    return !entry->problem;
}

/* The library is in order of date, which settles it for replays that are not in `order`. */
static int count_later(const ReplayLibrary *library, const char *order, int index) {
    int place = recording_order_place(order, library->entries[index].path), later = 0;
    for (int i = 0; i < library->count; i++) {
        int other = recording_order_place(order, library->entries[i].path);
        later +=
            is_automatic(&library->entries[i]) && (other > place || (other == place && i < index));
    }
    return later;
}

void replay_library_prune(int limit) {
    ReplayLibrary library = list(false);
    char *folder = folder_of(false);
    char *order = recording_order_load(folder);
    for (int i = 0; i < library.count; i++) {
        const ReplayLibraryEntry *entry = &library.entries[i];
        if (is_automatic(entry) && count_later(&library, order, i) >= limit &&
            !file_writer_is_busy(entry->path)) {
            file_delete(entry->path);
        }
    }
    free(order);
    free(folder);
    replay_library_free(&library);
}

static void drop_earlier_parts(const Match *match, const char *path) {
    ReplayLibrary library = list(false);
    for (int i = 0; i < library.count; i++) {
        const ReplayLibraryEntry *entry = &library.entries[i];
        if (!is_automatic(entry) || entry->info.seed != match_setup(match).seed ||
            strcmp(entry->path, path) == 0 || file_writer_is_busy(entry->path)) {
            continue;
        }
        Error error;
        Replay *replay = replay_load(entry->path, &error);
        if (replay_is_earlier_part(replay, match)) {
            file_delete(entry->path);
        }
        replay_destroy(replay);
    }
    replay_library_free(&library);
}

void replay_library_merge(const Match *match, const Recorder *recorder) {
    int lock = lock_replays();
    drop_earlier_parts(match, recorder_path(recorder));
    file_lock_release(lock);
}

Recorder *replay_library_record(Match *match, bool continued, Error *error) {
    int lock = lock_replays();
    char *path = automatic_path(match, error);
    Recorder *recorder = path ? recorder_create(match, path, error) : NULL;
    if (recorder) {
        if (continued) {
            drop_earlier_parts(match, path);
        }
        recording_order_add(path);
        replay_library_prune(REPLAY_LIBRARY_AUTOMATIC_LIMIT);
    }
    free(path);
    file_lock_release(lock);
    return recorder;
}
