#include "share/pack_progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/paths.h"

/* For a win whose level had left its pack before wins were marked: no later map may inherit it. */
static const MapMark UNKNOWN_MAP = {.map = 1};

void pack_marks_make(const Pack *pack, PackMarks *marks) {
    for (int i = 0; i < pack->level_count; i++) {
        Error error;
        Map *map = pack_level_map(pack, i, &error);
        marks->of[i] = map ? map_mark(map, pack->author) : (MapMark){0};
        map_destroy(map);
    }
}

int pack_marks_find(const Pack *pack, const PackMarks *marks, MapMark mark, const char *name) {
    int found = NO_LEVEL, best = -1;
    for (int i = 0; i < pack->level_count; i++) {
        const MapMark *other = &marks->of[i];
        int likeness = 4 * (other->title == mark.title) + 2 * (other->terms == mark.terms) +
                       (strcmp(pack->levels[i].name, name) == 0);
        if (other->map == mark.map && likeness > best) {
            found = i;
            best = likeness;
        }
    }
    return found;
}

/* Marks the wins that have no mark, by the pack as it is. True if there were any. Those of a pack
 * or a map that cannot be read wait until it can. */
static bool mark_old_wins(const char *id, Progress *progress) {
    int first = 0;
    while (first < progress->count && progress->records[first].mark.map) {
        first++;
    }
    Error error;
    char *path = pack_path(id);
    Pack *pack = first < progress->count ? pack_load(path, &error) : NULL;
    free(path);
    if (!pack) {
        return false;
    }
    PackMarks marks;
    pack_marks_make(pack, &marks);
    bool changed = false;
    int count = progress->count;
    progress->count = first;
    for (int i = first; i < count; i++) {
        Record record = progress->records[i];
        if (!record.mark.map) {
            int level = pack_find(pack, record.level);
            record.mark = level == NO_LEVEL ? UNKNOWN_MAP : marks.of[level];
            changed |= record.mark.map != 0;
        }
        progress_merge(progress, &record);
    }
    pack_destroy(pack);
    return changed;
}

/* The ids of the player's packs that have progress, or had before they were deleted. */
static FileList list_ids(void) {
    FileList ids = progress_list();
    int count = 0;
    for (int i = 0; i < ids.count; i++) {
        char *id = ids.paths[i];
        if (pack_id_is_reserved(id)) {
            free(id);
        } else {
            ids.paths[count++] = id;
        }
    }
    ids.count = count;
    return ids;
}

/* An update may change a level's rivals. In another pack, other rivals make another level. */
static void gather(const Progress *stored, bool own, const Pack *pack, const PackMarks *marks,
                   Progress *progress) {
    for (int i = 0; i < stored->count; i++) {
        Record record = stored->records[i];
        int level =
            record.mark.map ? pack_marks_find(pack, marks, record.mark, record.level) : NO_LEVEL;
        if (level != NO_LEVEL && (own || marks->of[level].terms == record.mark.terms)) {
            memcpy(record.level, pack->levels[level].name, sizeof record.level);
            record.mark = (MapMark){0};
            progress_merge(progress, &record);
        }
    }
}

bool pack_progress_read(const char *id, const Pack *pack, const PackMarks *marks,
                        Progress *progress, Error *error) {
    Progress *stored = memory_new(1, sizeof *stored);
    FileList ids = list_ids();
    *error = (Error){""};
    progress->count = 0;
    for (int i = 0; i < ids.count; i++) {
        Error others;
        bool own = strcmp(ids.paths[i], id) == 0;
        progress_read(ids.paths[i], stored, own ? error : &others);
        mark_old_wins(ids.paths[i], stored);
        gather(stored, own, pack, marks, progress);
    }
    file_list_free(&ids);
    free(stored);
    return !*error->text;
}

bool pack_progress_migrate(Error *error) {
    Progress *stored = memory_new(1, sizeof *stored);
    FileList ids = list_ids();
    bool done = true;
    for (int i = 0; i < ids.count; i++) {
        Error unheard;
        progress_read(ids.paths[i], stored, &unheard);
        if (mark_old_wins(ids.paths[i], stored)) {
            int lock = progress_begin_change(ids.paths[i], stored);
            mark_old_wins(ids.paths[i], stored);
            done &= progress_end_change(ids.paths[i], lock, stored, done ? error : &unheard);
        }
    }
    file_list_free(&ids);
    free(stored);
    return done;
}
