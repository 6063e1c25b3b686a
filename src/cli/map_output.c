#include "cli/map_output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/text.h"
#include "map/generate/generate.h"
#include "platform/file.h"
#include "platform/file_writer.h"

#define STAMP "\n# As imported, its checksum was %08lx.\n"
enum { STAMP_SIZE = sizeof STAMP - sizeof "%08lx" + 8 };

static char *stamp(const char *text, size_t size) {
    return text_format("%.*s" STAMP, (int)size, text, crc32(0, (const Bytef *)text, (uInt)size));
}

char *map_output_stamped(const Design *design) {
    char *text = design_write(design), *stamped = stamp(text, strlen(text));
    free(text);
    return stamped;
}

static bool is_as_stamped(const char *text, size_t size) {
    char *stamped = stamp(text, size > STAMP_SIZE ? size - STAMP_SIZE : 0);
    bool same = strcmp(stamped, text) == 0;
    free(stamped);
    return same;
}

/* Earlier releases began a map without terrain like this. Their imports have no stamp, and are
 * known only by being the same import. */
static const char FIRST_FORMAT[] = "[map]\nformat = 1\n";

static bool holds_edited_map(const char *path, const char *fresh) {
    if (content_of(path) != CONTENT_MAP) {
        return false;
    }
    Error error;
    size_t size = 0;
    char *old = file_read(path, MAP_SIZE_LIMIT, &size, &error);
    bool whole = old && strlen(old) == size;
    bool untouched = whole && is_as_stamped(old, size);
    if (whole && !untouched) {
        if (strncmp(old, FIRST_FORMAT, strlen(FIRST_FORMAT)) == 0) {
            old[strlen(FIRST_FORMAT) - 2] = '0' + MAP_FORMAT;
        }
        char *stamped = stamp(old, size);
        untouched = strcmp(stamped, fresh) == 0 || generate_made(old);
        free(stamped);
    }
    free(old);
    return !untouched;
}

bool map_output_write(const char *path, const char *text, Error *error) {
    char *kept = NULL;
    if (holds_edited_map(path, text) &&
        !(kept = file_copy_beside(path, "-edited", ".ini", error))) {
        return false;
    }
    bool written = file_write(path, text, strlen(text), error);
    if (kept && written) {
        fprintf(stderr, "%s: the map there had been edited, and is kept as %s\n", path, kept);
    } else if (kept) {
        file_delete(kept);
    }
    free(kept);
    return written;
}
