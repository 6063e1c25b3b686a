/* The small INI files: settings, progress, the last skirmish and a track's details. What the game
 * reads and writes back must read again, and then stay the same. */
#include "audio/music/track_info.h"
#include "campaign/progress.h"
#include "fuzz.h"
#include "menus/skirmish.h"
#include "ui/settings/settings.h"

static void try_settings(const char *text, size_t size) {
    Error error;
    Settings settings = settings_default();
    settings_parse(&settings, "fuzz.ini", text, size, &error);
    char *first = settings_text(&settings);
    assert(settings_parse(&settings, "fuzz.ini", first, strlen(first), &error));
    char *second = settings_text(&settings);
    assert(strcmp(first, second) == 0);
    free(first);
    free(second);
}

static void try_progress(const char *text, size_t size) {
    Error error;
    Progress progress = {0};
    progress_parse(&progress, "fuzz.ini", text, size, &error);
    if (progress.count) {
        progress_add_win(&progress, progress.records[0].level, 100);
    }
    char *first = progress_text(&progress);
    assert(progress_parse(&progress, "fuzz.ini", first, strlen(first), &error));
    char *second = progress_text(&progress);
    assert(strcmp(first, second) == 0);
    free(first);
    free(second);
}

static void try_skirmish(const char *text, size_t size) {
    Error error;
    Skirmish skirmish;
    skirmish_parse(&skirmish, "fuzz.ini", text, size, &error);
    char *written = skirmish_text(&skirmish);
    assert(skirmish_parse(&skirmish, "fuzz.ini", written, strlen(written), &error));
    free(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    TrackInfo info = {0};
    track_info_parse((const char *)data, size, "fuzz.ini", &info, &error);
    try_settings((const char *)data, size);
    try_progress((const char *)data, size);
    try_skirmish((const char *)data, size);
    return 0;
}
