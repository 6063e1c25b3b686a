#include "share/own_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/content.h"
#include "platform/paths.h"
#include "share/pack_progress.h"
#include "share/shared_file.h"

/* A pack's text is written anew, so one that has more in it, such as comments, is kept beside. */
static bool rewrite_pack(const char *path, const char *name, bool gathers, Error *error) {
    Pack *pack = pack_load(path, error);
    if (!pack) {
        return false;
    }
    char *before = pack_write(pack), *kept = NULL, *text = NULL;
    if (name) {
        design_set_text(&pack->name, name);
    }
    bool done = (!gathers || pack_gather(pack, error)) &&
                (file_holds(path, before, strlen(before)) ||
                 (kept = file_copy_beside(path, "", ".original", error)));
    text = done ? pack_write(pack) : NULL;
    done = done && file_write(path, text, strlen(text), error);
    free(text);
    free(kept);
    free(before);
    pack_destroy(pack);
    return done;
}

/* Puts a map into every pack that has it by its file's name. */
static bool hand_to_packs(const char *path, Error *error) {
    char *stem = path_stem(path);
    FileList packs = pack_list();
    bool done = true;
    for (int i = 1; i < packs.count && done; i++) {
        Error unread;
        Pack *pack = pack_load(packs.paths[i], &unread);
        int level = pack ? pack_find(pack, stem) : NO_LEVEL;
        done = level == NO_LEVEL || pack->levels[level].code ||
               rewrite_pack(packs.paths[i], NULL, true, error);
        pack_destroy(pack);
    }
    file_list_free(&packs);
    free(stem);
    return done;
}

static bool delete_file(const char *path, Error *error) {
    return file_delete(path) || error_set(error, path, 0, "cannot delete it: %s", strerror(errno));
}

static SharedFile *renamed_map(const char *path, const char *name, Error *error) {
    SharedFile *shared = shared_file_load(path, error);
    if (!shared) {
        return NULL;
    }
    Problems problems = {0};
    Design design = design_read((const char *)shared->bytes.data, shared->bytes.size, &problems);
    design_set_text(&design.name, name);
    char *text = design_write(&design);
    shared_file_destroy(shared);
    shared = shared_file_parse(text, strlen(text), path, error);
    free(text);
    design_free(&design);
    problems_free(&problems);
    return shared;
}

static char *rename_map(const char *path, const char *name, Error *error) {
    char *kept = NULL, *moved = NULL;
    SharedFile *shared = renamed_map(path, name, error);
    if (shared && hand_to_packs(path, error) && file_keep_if_guessed(path, &kept, error)) {
        char *stem = shared_file_stem(shared), *old = path_stem(path);
        bool stays = strcmp(stem, old) == 0;
        if (shared_file_install(shared, stays ? CLASH_REPLACE : CLASH_REFUSE, &moved, error) <
                INSTALL_HAD ||
            (!file_is_same(path, moved) && !delete_file(path, error))) {
            free(moved);
            moved = NULL;
        }
        free(old);
        free(stem);
    }
    shared_file_destroy(shared);
    free(kept);
    return moved;
}

char *own_file_rename(const char *path, const char *name, Error *error) {
    if (!name[strspn(name, " ")]) {
        error_set(error, NULL, 0, "it needs a name");
        return NULL;
    }
    if (!pack_progress_migrate(error)) {
        return NULL;
    }
    return content_of(path) != CONTENT_PACK         ? rename_map(path, name, error)
           : rewrite_pack(path, name, false, error) ? text_copy(path)
                                                    : NULL;
}

bool own_file_delete(const char *path, Error *error) {
    return pack_progress_migrate(error) &&
           (content_of(path) != CONTENT_MAP || hand_to_packs(path, error)) &&
           delete_file(path, error);
}
