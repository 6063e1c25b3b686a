#include "map/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/code.h"
#include "map/design.h"
#include "map/map_find.h"

bool source_from_bytes(Source *source, const void *bytes, size_t size, const char *place,
                       Error *error) {
    *source = (Source){.carried = card_is(bytes, size) || code_is(bytes, size)};
    if (source->carried) {
        source->text = (card_is(bytes, size) ? card_read : code_read)(bytes, size, place,
                                                                      &source->size, error);
    } else if (size > MAP_SIZE_LIMIT) {
        error_set(error, place, 0, "it is over the limit of %d bytes", MAP_SIZE_LIMIT);
    } else {
        source->text = memcpy(memory_new(size + 1, 1), bytes, size);
        source->size = size;
    }
    source->place = source->text ? text_copy(place) : NULL;
    return source->text != NULL;
}

bool source_open(Source *source, const char *what, Error *error) {
    *source = (Source){0};
    char *path = map_find(what, error);
    FileInfo info = path ? file_info(path) : (FileInfo){0};
    bool opened = false;
    if (info.kind == FILE_MISSING && code_is(what, strlen(what))) {
        char *place = text_format(
            "%.*s...",
            (int)text_utf8_prefix(what, strcspn(what, "\r\n") < 16 ? strcspn(what, "\r\n") : 16),
            what);
        opened = source_from_bytes(source, what, strlen(what), place, error);
        free(place);
    } else if (path) {
        size_t size = 0;
        bool may_be_card = info.kind == FILE_ORDINARY && info.size <= CARD_SIZE_LIMIT;
        char *bytes = file_read(path, may_be_card ? CARD_SIZE_LIMIT : MAP_SIZE_LIMIT, &size, error);
        opened = bytes && source_from_bytes(source, bytes, size, path, error);
        free(bytes);
    }
    free(path);
    return opened;
}

void source_free(Source *source) {
    free(source->text);
    free(source->place);
    *source = (Source){0};
}
