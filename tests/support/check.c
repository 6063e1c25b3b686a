#include "support/check.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static pid_t owner; /* a child that exits leaves the folder alone */
static char folder[32];

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk) {
    (void)info, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    if (getpid() == owner) {
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
}

const char *scratch_folder(void) {
    if (!folder[0]) {
        snprintf(folder, sizeof folder, "/tmp/starbeat-test-XXXXXX");
        assert_non_null(mkdtemp(folder));
        owner = getpid();
        atexit(remove_folder);
        setenv("XDG_DATA_HOME", scratch_path("data"), 1);
        setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
        setenv("XDG_STATE_HOME", scratch_path("state"), 1);
    }
    return folder;
}

const char *scratch_path(const char *name) {
    static char paths[16][PATH_MAX];
    static unsigned next;
    const char *root = scratch_folder();
    char *path = paths[next++ % 16];
    snprintf(path, PATH_MAX, "%s/%s", root, name);
    return path;
}
