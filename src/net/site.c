#include "net/site.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/paths.h"

static const char *const folders[] = {"/", "/music/"};

static const char *const types[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript"},
    {".wasm", "application/wasm"},
    {".css", "text/css"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".ogg", "audio/ogg"},
    {".txt", "text/plain; charset=utf-8"},
};

Site site_open(const char *folder) {
    Site site;
    char *top = folder ? text_copy(folder) : path_shipped("web");
    for (int i = 0; i < COUNT_OF(folders); i++) {
        char *path = text_format("%s%s", top, folders[i]);
        site.files[i] = folder_list(path, "");
        free(path);
    }
    free(top);
    return site;
}

void site_free(Site *site) {
    for (int i = 0; i < COUNT_OF(folders); i++) {
        file_list_free(&site->files[i]);
    }
}

static const char *type_of(const char *name) {
    const char *suffix = strrchr(name, '.');
    for (int i = 0; suffix && i < COUNT_OF(types); i++) {
        if (strcmp(suffix, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return NULL;
}

/* A chat may count what follows a link as part of it, such as a bracket or a full stop. */
static bool names_a_room(const char *name) {
    const char *dot = strrchr(name, '.');
    return (isalnum((uint8_t)*name) || strchr("-_", *name)) && !strchr(name, '/') &&
           !(dot && isalnum((uint8_t)dot[1]));
}

const char *site_find(const Site *site, const char *request, const char **type) {
    if (request[0] == '/' && (!request[1] || names_a_room(request + 1))) {
        request = "/index.html";
    }
    *type = type_of(request);
    for (int i = 0; *type && i < COUNT_OF(folders); i++) {
        size_t length = strlen(folders[i]);
        for (int at = 0; at < site->files[i].count && !strncmp(request, folders[i], length); at++) {
            if (strcmp(request + length, path_name(site->files[i].paths[at])) == 0) {
                return site->files[i].paths[at];
            }
        }
    }
    return NULL;
}

bool site_exists(const Site *site) {
    const char *type = NULL;
    return site_find(site, "/", &type) != NULL;
}
