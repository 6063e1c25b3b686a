#include "platform/file_info.h"

#include <stdlib.h>

void file_list_free(FileList *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (FileList){0};
}
