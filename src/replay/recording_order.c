#include "replay/recording_order.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file.h"
#include "platform/paths.h"

#define ORDER_FILE "%s/.order"

enum { ORDER_SIZE_LIMIT = 1 << 20 };

char *recording_order_load(const char *folder) {
    char *path = text_format(ORDER_FILE, folder);
    size_t size = 0;
    Error error;
    char *order = file_read(path, ORDER_SIZE_LIMIT, &size, &error);
    free(path);
    return order ? order : text_copy("");
}

int recording_order_place(const char *order, const char *path) {
    char *line = text_format("%s\n", strrchr(path, '/') + 1);
    const char *found = strstr(order, line);
    free(line);
    return found ? (int)(found - order) + 1 : 0;
}

/* If the list cannot be written, the replay goes by its date. */
void recording_order_add(const char *path) {
    char *folder = path_folder(path);
    char *order = recording_order_load(folder);
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    for (char *next = order; next && *next;) {
        const char *name = text_take_line(&next);
        char *listed = text_format("%s/%s", folder, name);
        if (file_info(listed).kind == FILE_ORDINARY && strcmp(listed, path) != 0) {
            fprintf(out, "%s\n", name);
        }
        free(listed);
    }
    fprintf(out, "%s\n", strrchr(path, '/') + 1);
    char *text = text_stream_end(&stream), *file = text_format(ORDER_FILE, folder);
    Error error;
    file_write(file, text, strlen(text), &error);
    free(file);
    free(text);
    free(order);
    free(folder);
}
