#include "editor/model/document.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/encoding.h"
#include "base/text.h"
#include "map/map.h"
#include "map/source.h"
#include "platform/file_name.h"
#include "platform/paths.h"
#include "platform/runtime.h"

static void set_text(char **field, const char *text) {
    char *copy = text ? text_copy(text) : NULL;
    free(*field);
    *field = copy;
}

static bool same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

void document_close(Document *document) {
    if (document->draft) {
        draft_destroy(document->draft);
    }
    autosave_discard(&document->autosave);
    free(document->path);
    free(document->clean);
    free(document->known);
    free(document->noticed);
    free(document->original);
    memset(document, 0, sizeof *document);
}

void document_start(Document *document, Design design) {
    document_close(document);
    document->draft = draft_create(design);
    document->clean = text_copy(document->draft->text);
}

void document_start_blank(Document *document, const char *path) {
    Design design = design_new();
    design.symmetry = SYMMETRY_ROTATE3;
    if (path) {
        char *stem = path_stem(path);
        design_set_text(&design.name, stem);
        free(stem);
    }
    document_start(document, design);
    set_text(&document->path, path);
}

static bool parse(const char *text, size_t size, const char *path, Design *design, Error *error) {
    Problems problems = {0};
    *design = design_read(text, size, &problems);
    bool whole = !problems.errors;
    if (!whole) {
        problems_summarise(&problems, path, MAX_PROBLEMS, error);
        design_free(design);
    }
    problems_free(&problems);
    return whole;
}

static bool is_shipped(const char *path) {
    char *shipped = path_shipped("maps"), *folder = path_folder(path);
    bool inside = same(shipped, folder);
    free(shipped);
    free(folder);
    return inside;
}

bool document_open(Document *document, const char *name_or_path, Error *error) {
    Design design;
    Source source;
    if (!source_open(&source, name_or_path, error)) {
        return false;
    }
    bool whole = parse(source.text, source.size, source.place, &design, error);
    if (whole) {
        document_start(document, design);
    }
    if (whole && !source.carried) {
        document->known = encoding_migrate(source.text, source.size, &(OldEncoding){0});
        set_text(&document->path, is_shipped(source.place) ? NULL : source.place);
    }
    source_free(&source);
    return whole;
}

bool document_recover(Document *document, Autosave *found, Error *error) {
    Design design;
    if (!parse(found->text, strlen(found->text), found->file, &design, error)) {
        return false;
    }
    document_start(document, design);
    set_text(&document->clean, "");
    set_text(&document->path, found->origin && file_exists(found->origin) ? found->origin : NULL);
    document_changed_outside(document); /* the file is older than this work, and no news */
    document->autosave = *found;
    *found = (Autosave){0};
    return true;
}

bool document_unsaved(const Document *document) {
    return document->draft->touched || !same(document->draft->text, document->clean);
}

bool document_is_path(const char *typed) {
    char *folder = path_folder(typed);
    bool leads = path_is_whole(typed) || strncmp(typed, "~/", 2) == 0 || typed[0] == '.' ||
                 file_info(folder).kind == FILE_FOLDER;
    free(folder);
    return !runtime_is_browser() && path_name(typed) != typed && leads;
}

char *document_path_for(const char *name, Error *error) {
    char *stem = NULL, *path = NULL;
    design_set_text(&stem, name);
    size_t length = strlen(stem);
    if (length >= 4 && strcasecmp(stem + length - 4, ".ini") == 0) {
        stem[length - 4] = '\0';
    }
    bool is_path = document_is_path(stem);
    for (char *sign = stem; !is_path && (sign = strpbrk(sign, "/\\:"));) {
        *sign = '-';
    }
    const char *last = path_name(stem);
    const char *home = getenv("HOME");
    if (!*last || *last == '.') {
        error_set(error, NULL, 0, "A map's file needs a name that does not start with a dot.");
    } else if (home && strncmp(stem, "~/", 2) == 0) {
        path = text_format("%s%s", home, stem + 1);
    } else if (is_path) {
        path = text_copy(stem);
    } else if (map_name_is_reserved(stem)) {
        error_set(error, NULL, 0, "A shipped map is called %s. Choose another name.", stem);
    } else {
        char *folder = path_user_data("maps");
        path = text_format("%s/%s", folder, stem);
        free(folder);
    }
    char *fitting = path ? file_name_with_ending(path, ".ini") : NULL;
    free(path);
    free(stem);
    return fitting;
}

char *document_suggest_name(const Document *document) {
    if (document->path) {
        return path_stem(document->path);
    }
    const char *title = document->draft->design.name;
    char *name = text_copy(*title ? title : "untitled");
    for (char *c = name; *c; c++) {
        *c = (char)(strchr(" /.", *c) ? '-' : *c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    }
    char *free_name = text_format("%s%s", map_name_is_reserved(name) ? "my-" : "", name);
    free(name);
    return free_name;
}

void document_make_own(Document *document) {
    Draft *draft = document->draft;
    if (document->path || !document->known) {
        return;
    }
    if (same(draft->design.name, draft->steps[0].name)) {
        char *name = text_format("My %s", draft->design.name);
        design_set_text(&draft->design.name, name);
        free(name);
    }
    if (same(draft->design.author, draft->steps[0].author)) {
        design_set_text(&draft->design.author, "");
    }
    draft_touch(draft);
}

/* A file as a string that can be compared, or NULL. */
static char *read_quietly(const char *path) {
    size_t size = 0;
    Error error;
    char *bytes = file_read(path, MAP_SIZE_LIMIT, &size, &error);
    char *text = bytes ? encoding_migrate(bytes, size, &(OldEncoding){0}) : NULL;
    free(bytes);
    return text;
}

bool document_would_overwrite(const Document *document, const char *path) {
    char *text = same(path, document->path) ? read_quietly(path) : NULL;
    bool ours = same(text, document->known);
    free(text);
    return file_exists(path) && !ours;
}

bool document_save(Document *document, const char *path, Error *error) {
    draft_commit(document->draft);
    const char *text = document->draft->text;
    if (strlen(text) > MAP_SIZE_LIMIT) {
        return error_set(error, path, 0, "a map is at most 1 MiB; remove some stars or comments");
    }
    char *folder = path_folder(path);
    set_text(&document->original, NULL);
    bool saved = folder_create(folder, error) &&
                 file_keep_if_guessed(path, &document->original, error) &&
                 file_write(path, text, strlen(text), error);
    free(folder);
    if (!saved && document->original) {
        file_delete(document->original);
    }
    if (saved) {
        set_text(&document->path, path);
        set_text(&document->clean, text);
        set_text(&document->known, text);
        set_text(&document->noticed, NULL);
        autosave_discard(&document->autosave);
        document->draft->design.encoding = (OldEncoding){0}; /* it is UTF-8 now */
        draft_touch(document->draft);
        draft_commit(document->draft);
    }
    return saved;
}

void document_unsave(Document *document) {
    set_text(&document->clean, "");
}

/* An empty file is one that a text editor is half way through writing. */
bool document_changed_outside(Document *document) {
    char *text = document->path ? read_quietly(document->path) : NULL;
    bool news = text && *text && !same(text, document->known) && !same(text, document->noticed);
    if (text && *text) {
        set_text(&document->noticed, text);
    }
    free(text);
    return news;
}

bool document_reload(Document *document, Error *error) {
    Design design;
    size_t size = 0;
    char *bytes = file_read(document->path, MAP_SIZE_LIMIT, &size, error);
    bool whole = bytes && parse(bytes, size, document->path, &design, error);
    if (whole) {
        draft_commit(document->draft);
        draft_replace(document->draft, design);
        draft_commit(document->draft);
        set_text(&document->clean, document->draft->text);
        free(document->known);
        document->known = encoding_migrate(bytes, size, &(OldEncoding){0});
    }
    free(bytes);
    return whole;
}

bool document_protect(Document *document, Error *error) {
    if (same(document->draft->text, document->clean)) {
        autosave_discard(&document->autosave);
        return true;
    }
    return autosave_holds(&document->autosave, document->draft->text) ||
           autosave_store(&document->autosave, document->path, document->draft->text, error);
}
