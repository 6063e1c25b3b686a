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
#include "platform/paths.h"
#include "replay/match_recording.h"
#include "replay/save_slots.h"

/* The names that replay_library_record gives: the date, the time and the map. */
static const char AUTOMATIC_NAME[] =
    "/[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]_[0-9][0-9][0-9][0-9][0-9][0-9]_*";

static char *folder_of(bool kept) {
    return path_user_data(kept ? "replays/kept" : "replays");
}

/* A path for `stem` that no file has yet, in a folder that it creates. NULL on error. */
static char *free_path(bool kept, const char *stem, Error *error) {
    char *folder = folder_of(kept);
    char *path = NULL;
    if (folder_create(folder, error)) {
        path = text_format("%s/%s" REPLAY_SUFFIX, folder, stem);
    }
    for (int number = 2; path && file_exists(path); number++) {
        free(path);
        path = text_format("%s/%s_%d" REPLAY_SUFFIX, folder, stem, number);
    }
    free(folder);
    return path;
}

bool replay_library_record(Match *match, Error *error) {
    char stem[64];
    struct tm local = {0};
    clock_local_date(clock_calendar_seconds(), &local);
    size_t length = strftime(stem, sizeof stem, "%Y-%m-%d_%H%M%S_", &local);
    for (const char *c = match_map(match)->name; *c && length < sizeof stem - 1; c++) {
        unsigned char letter = (unsigned char)*c;
        stem[length++] = letter < 128 && isalnum(letter) ? *c : '-';
    }
    stem[length] = '\0';
    replay_library_prune(REPLAY_LIBRARY_AUTOMATIC_LIMIT - 1);
    char *path = free_path(false, stem, error);
    bool recording = path && match_record(match, path, error);
    free(path);
    return recording;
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

static int newest_first(const void *left, const void *right) {
    const ReplayLibraryEntry *a = left;
    const ReplayLibraryEntry *b = right;
    if (a->saved != b->saved) {
        return a->saved ? -1 : 1;
    }
    if (a->behind_continue != b->behind_continue) {
        return a->behind_continue ? -1 : 1;
    }
    if (a->time != b->time) {
        return a->time > b->time ? -1 : 1;
    }
    return strverscmp(b->path, a->path);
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
    return moved;
}

bool replay_library_delete(const char *path, Error *error) {
    return remove(path) == 0 || error_set(error, path, 0, "cannot delete it: %s", strerror(errno));
}

void replay_library_prune(int limit) {
    ReplayLibrary library = list(false);
    int seen = 0;
    for (int i = 0; i < library.count; i++) {
        const ReplayLibraryEntry *entry = &library.entries[i];
        if (!entry->problem && path_matches(strrchr(entry->path, '/'), AUTOMATIC_NAME) &&
            ++seen > limit) {
            remove(entry->path);
        }
    }
    replay_library_free(&library);
}
