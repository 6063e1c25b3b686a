/* Between tabs, by web/page/locks.js. */
#include "platform/file_lock.h"

#include "platform/file.h"
#include "platform/web/page.h"

int file_lock_try(const char *path) {
    return page_js_lock(path);
}

/* A page cannot wait, and what it changes in one frame is stored as one. */
int file_lock_folder(const char *folder) {
    Error left_to_the_write;
    folder_create(folder, &left_to_the_write);
    return FILE_LOCK_FAILED;
}

void file_lock_release(int lock) {
    if (lock >= 0) {
        page_js_unlock(lock);
    }
}
