#include "menus/atlas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/paths.h"
#include "base/text.h"
#include "map/generate.h"
#include "match/match.h"

static AtlasPage page_of(const char *path, bool own) {
    Error error;
    AtlasPage page = {.map = map_load(path, &error), .path = text_copy(path), .own = own};
    page.key = text_format("%s%s", own ? "own/" : "", strrchr(path, '/') + 1);
    page.label = own || !page.map ? path_stem(path) : text_copy(page.map->name);
    if (!page.map) {
        const char *cause = error_cause(&error, path);
        page.problem = text_format("%.*s", (int)strcspn(cause, "\n"), cause);
    }
    return page;
}

static int smaller_first(const void *left, const void *right) {
    const AtlasPage *a = left, *b = right;
    int longer = (a->map ? a->map->star_count : 0) - (b->map ? b->map->star_count : 0);
    return longer ? longer : strcmp(a->label, b->label);
}

static void add_pages(Atlas *atlas, FileList files, bool own) {
    atlas->pages =
        memory_resize(atlas->pages, (size_t)atlas->count + (size_t)files.count, sizeof(AtlasPage));
    for (int i = 0; i < files.count; i++) {
        atlas->pages[atlas->count++] = page_of(files.paths[i], own);
    }
    if (!own) {
        qsort(atlas->pages + atlas->count - files.count, (size_t)files.count, sizeof(AtlasPage),
              smaller_first);
    }
    file_list_free(&files);
}

Atlas atlas_load(void) {
    Atlas atlas = {memory_new(1, sizeof(AtlasPage)), 1};
    atlas.pages[ATLAS_RANDOM] =
        (AtlasPage){.path = text_copy(""), .key = text_copy(""), .label = text_copy("Random map")};
    atlas_shuffle(&atlas);
    add_pages(&atlas, map_list_saved(), true);
    add_pages(&atlas, map_list_shipped(), false);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    for (int i = 0; i < atlas->count; i++) {
        AtlasPage *page = &atlas->pages[i];
        map_destroy(page->map);
        free(page->problem);
        free(page->path);
        free(page->key);
        free(page->label);
    }
    free(atlas->pages);
    *atlas = (Atlas){0};
}

void atlas_shuffle(Atlas *atlas) {
    map_destroy(atlas->pages[ATLAS_RANDOM].map);
    atlas->pages[ATLAS_RANDOM].map = generate_map((Recipe){.seed = match_fresh_seed()});
}

int atlas_find(const Atlas *atlas, const char *key) {
    int index = atlas->count - 1;
    while (index > ATLAS_RANDOM && strcmp(atlas->pages[index].key, key) != 0) {
        index--;
    }
    return index;
}
