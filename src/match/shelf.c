#include "match/shelf.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "base/text.h"
#include "map/map.h"
#include "match/save_slots.h"

/* The names that shelf_record gives: the date, the time and the map. */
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

bool shelf_record(Match *match, Error *error) {
    char stem[64];
    time_t now = time(NULL);
    struct tm local;
    size_t length = strftime(stem, sizeof stem, "%Y-%m-%d_%H%M%S_", localtime_r(&now, &local));
    for (const char *c = match_map(match)->name; *c && length < sizeof stem - 1; c++) {
        unsigned char letter = (unsigned char)*c;
        stem[length++] = letter < 128 && isalnum(letter) ? *c : '-';
    }
    stem[length] = '\0';
    shelf_prune(SHELF_AUTOMATIC_LIMIT - 1);
    char *path = free_path(false, stem, error);
    bool recording = path && match_record(match, path, error);
    free(path);
    return recording;
}

static void add_files(Shelf *shelf, FileList files, bool kept, bool saved) {
    shelf->entries = memory_resize(shelf->entries, (size_t)shelf->count + (size_t)files.count,
                                   sizeof *shelf->entries);
    for (int i = 0; i < files.count; i++) {
        struct stat file;
        if (stat(files.paths[i], &file) != 0 || !S_ISREG(file.st_mode)) {
            continue;
        }
        ShelfEntry entry = {
            .path = text_copy(files.paths[i]), .time = file.st_mtime, .kept = kept, .saved = saved};
        entry.behind_continue = saved && save_is_behind_continue(entry.path);
        Error error;
        if (!(saved ? save_read_info : replay_read_info)(entry.path, &entry.info, &error)) {
            entry.problem = text_copy(error_cause(&error, entry.path));
        }
        shelf->entries[shelf->count++] = entry;
    }
    file_list_free(&files);
}

static void list_folder(Shelf *shelf, bool kept) {
    char *folder = folder_of(kept);
    add_files(shelf, folder_list(folder, REPLAY_SUFFIX), kept, false);
    free(folder);
}

static int newest_first(const void *left, const void *right) {
    const ShelfEntry *a = left;
    const ShelfEntry *b = right;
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

static Shelf list(bool all) {
    Shelf shelf = {0};
    list_folder(&shelf, false);
    if (all) {
        list_folder(&shelf, true);
        add_files(&shelf, save_list(), false, true);
    }
    qsort(shelf.entries, (size_t)shelf.count, sizeof *shelf.entries, newest_first);
    return shelf;
}

Shelf shelf_list(void) {
    return list(true);
}

void shelf_free(Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        free(shelf->entries[i].path);
        free(shelf->entries[i].problem);
        replay_info_free(&shelf->entries[i].info);
    }
    free(shelf->entries);
    *shelf = (Shelf){0};
}

char *shelf_keep(const char *path, bool keep, Error *error) {
    char *stem = path_stem(path);
    char *from = path_folder(path);
    char *to = folder_of(keep);
    char *moved = strcmp(from, to) == 0 ? text_copy(path) : free_path(keep, stem, error);
    if (moved && rename(path, moved) != 0) {
        error_set(error, path, 0, "cannot move the replay: %s", strerror(errno));
        free(moved);
        moved = NULL;
    }
    free(to);
    free(from);
    free(stem);
    return moved;
}

bool shelf_delete(const char *path, Error *error) {
    return remove(path) == 0 || error_set(error, path, 0, "cannot delete it: %s", strerror(errno));
}

void shelf_prune(int limit) {
    Shelf shelf = list(false);
    int seen = 0;
    for (int i = 0; i < shelf.count; i++) {
        const ShelfEntry *entry = &shelf.entries[i];
        if (!entry->problem && fnmatch(AUTOMATIC_NAME, strrchr(entry->path, '/'), 0) == 0 &&
            ++seen > limit) {
            remove(entry->path);
        }
    }
    shelf_free(&shelf);
}
