/* The small INI files: settings, progress, the last skirmish and a track's details. What the game
 * reads and writes back must read again, and then stay the same. */
#include <stdio.h>

#include "audio/music/track_info.h"
#include "fuzz.h"
#include "menus/skirmish.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "share/progress.h"
#include "ui/settings/settings.h"

static Error error;

static bool rewrite_settings(void) {
    Settings settings;
    return settings_load(&settings, &error) && settings_save_changes(&settings, &settings, &error);
}

static bool rewrite_skirmish(void) {
    Skirmish skirmish;
    return skirmish_load(&skirmish, &error) && skirmish_save_changes(&skirmish, &skirmish, &error);
}

/* A win with no name adds nothing. */
static bool rewrite_progress(void) {
    Progress progress;
    bool read = progress_read(SHIPPED_PACK, &progress, &error);
    if (progress.count) {
        progress_add(&progress, (Win){progress.records[0].level, 100, DIFFICULTY_CALM});
    }
    return read && progress.count < MAX_RECORDS &&
           progress_store_win(SHIPPED_PACK, (Win){.level = ""}, &error);
}

/* Frees `path`. */
static void try_file(char *path, bool (*rewrite)(void), const uint8_t *data, size_t size) {
    FILE *file = fopen(path, "wb");
    assert(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    if (rewrite()) {
        char *first = file_read(path, 1 << 20, &size, &error);
        assert(rewrite());
        char *second = file_read(path, 1 << 20, &size, &error);
        assert(strcmp(first, second) == 0);
        free(first);
        free(second);
    }
    remove(path);
    free(path);
}

static char home[] = "/tmp/starbeat-fuzz-XXXXXX";

static void remove_home(void) {
    char *folder = path_user_data("");
    remove(folder);
    remove(home);
    free(folder);
}

static void make_home(void) {
    assert(mkdtemp(home));
    setenv("XDG_DATA_HOME", home, 1);
    setenv("XDG_CONFIG_HOME", home, 1);
    char *folder = path_user_data("");
    assert(folder_create(folder, &error));
    free(folder);
    atexit(remove_home);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static bool has_home;
    if (!has_home) {
        make_home();
        has_home = true;
    }
    TrackInfo info = {0};
    track_info_parse((const char *)data, size, "fuzz.ini", &info, &error);
    try_file(path_user_config("settings.ini"), rewrite_settings, data, size);
    try_file(path_user_config("skirmish.ini"), rewrite_skirmish, data, size);
    try_file(path_user_data("progress.ini"), rewrite_progress, data, size);
    return 0;
}
