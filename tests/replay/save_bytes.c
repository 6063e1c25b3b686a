#include "replay/save_bytes.h"

#include <stdio.h>
#include <stdlib.h>

#include "platform/file.h"
#include "support/check.h"

Bytes save_bytes(const Match *match) {
    const char *path = scratch_path("written");
    Error error;
    size_t size = 0;
    assert_true(save_write(match, SAVE_DELIBERATE, path, &error));
    char *read = file_read(path, SAVE_SIZE_LIMIT, &size, &error);
    Bytes bytes = {0};
    bytes_put(&bytes, read, size);
    free(read);
    return bytes;
}

Match *save_bytes_load(const void *bytes, size_t size, Error *error) {
    const char *path = scratch_path("read");
    remove(path); /* some file systems would wait for the disk before writing over it */
    FILE *file = fopen(path, "wbe");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
    return save_load(path, 1, error);
}
