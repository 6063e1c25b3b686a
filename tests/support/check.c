#include "support/check.h"

#include <ftw.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static pid_t owner; /* a child that exits leaves the folder alone */
static char folder[PATH_MAX / 2];

#ifdef _WIN32
/* Its name is not Latin, which tries every path that a test uses. */
static bool make_folder(void) {
    snprintf(folder, sizeof folder, "C:/windows/temp/звёзды 星-%d-%lld", getpid(),
             (long long)time(NULL));
    return mkdir(folder) == 0;
}

void limit_file_size(size_t bytes) {
    (void)bytes;
    skip();
}

void needs_unix_shell(void) {
    skip();
}
#else
#include <signal.h>
#include <sys/resource.h>

static bool make_folder(void) {
    snprintf(folder, sizeof folder, "/tmp/starbeat-test-XXXXXX");
    return mkdtemp(folder) != NULL;
}

void limit_file_size(size_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes ? bytes : limit.rlim_max, limit.rlim_max});
}

void needs_unix_shell(void) {
}
#endif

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
        assert_true(make_folder());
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
