/* The files are in memory, and the page copies each change to the browser's storage. */
#include "platform/durable.h"

#include <stdio.h>
#include <sys/stat.h>

#include "platform/web/page.h"

bool file_move(const char *from, const char *to) {
    page_js_files_changed();
    return rename(from, to) == 0;
}

bool file_delete(const char *path) {
    page_js_files_changed();
    return remove(path) == 0;
}

bool durable_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}
