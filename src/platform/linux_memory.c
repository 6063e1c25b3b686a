#include "platform/linux_memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "platform/file.h"

enum { FILE_SIZE_LIMIT = 1 << 16 };

/* What a version of control groups calls its files and figures. */
typedef struct GroupNames {
    const char *controller, *folder, *limit, *usage, *caches[2];
} GroupNames;

static const GroupNames VERSIONS[] = {
    {":memory:",
     "/sys/fs/cgroup/memory",
     "memory.limit_in_bytes",
     "memory.usage_in_bytes",
     {"total_active_file ", "total_inactive_file "}},
    {"0::", "/sys/fs/cgroup", "memory.max", "memory.current", {"active_file ", "inactive_file "}},
};

static char *read_text(const char *folder, const char *file) {
    char *path = text_format("%s/%s", folder, file);
    size_t size = 0;
    Error absent;
    char *text = file_read(path, FILE_SIZE_LIMIT, &size, &absent);
    free(path);
    return text;
}

int64_t linux_memory_figure(const char *folder, const char *file, const char *key) {
    char *text = read_text(folder, file);
    int64_t figure = -1;
    for (char *next = text; next && *next && figure < 0;) {
        const char *line = text_take_line(&next);
        if (strncmp(line, key, strlen(key)) == 0) {
            line += strlen(key);
            line += strspn(line, " \t");
            figure = isdigit((unsigned char)*line) ? strtoll(line, NULL, 10) : -1;
        }
    }
    free(text);
    return figure;
}

/* Files that are cached count as used, but make way. */
static int64_t left_in_group(const char *folder, const GroupNames *names) {
    int64_t limit = linux_memory_figure(folder, names->limit, "");
    if (limit < 0) {
        return INT64_MAX;
    }
    int64_t used = linux_memory_figure(folder, names->usage, "");
    for (int i = 0; i < 2; i++) {
        int64_t cached = linux_memory_figure(folder, "memory.stat", names->caches[i]);
        used -= cached > 0 ? cached : 0;
    }
    return limit - (used > 0 ? used : 0);
}

/* The least that is left in a group or in any above it. A container sees only the top one. */
static int64_t left_in_groups(const char *root, const char *group, const GroupNames *names) {
    char *folder = text_format("%s%s%s", root, names->folder, group);
    char *below_top = folder + strlen(folder) - strlen(group);
    int64_t least = INT64_MAX;
    for (char *end = below_top + strlen(group); end; end = strrchr(below_top, '/')) {
        *end = '\0';
        int64_t left = left_in_group(folder, names);
        least = left < least ? left : least;
    }
    free(folder);
    return least;
}

int64_t linux_memory_left(const char *root) {
    int64_t available = linux_memory_figure(root, "proc/meminfo", "MemAvailable:");
    int64_t swap = linux_memory_figure(root, "proc/meminfo", "SwapFree:");
    int64_t least = available < 0 ? INT64_MAX : (available + (swap > 0 ? swap : 0)) * 1024;
    char *groups = read_text(root, "proc/self/cgroup");
    for (char *next = groups; next && *next;) {
        const char *line = text_take_line(&next);
        for (const GroupNames *names = VERSIONS; names < VERSIONS + 2; names++) {
            const char *found = strstr(line, names->controller);
            int64_t left =
                found ? left_in_groups(root, found + strlen(names->controller), names) : least;
            least = left < least ? left : least;
        }
    }
    free(groups);
    return least;
}
