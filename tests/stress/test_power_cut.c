/* A name that is made, moved or removed is on the disk before the game goes on. The test stands
 * between the game and fsync, and notes what each folder held when it was last synced. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "editor/model/autosave.h"
#include "match/bout.h"
#include "platform/paths.h"
#include "replay/recorder.h"
#include "replay/replay_library.h"
#include "replay/save_slots.h"
#include "share/progress.h"
#include "ui/format.h"
#include "ui/settings/settings.h"

static Error error;

static struct {
    ino_t folder;
    uint64_t contents;
} synced[1024];
static int sync_count;

/* Locks are not data, and are left out. */
static uint64_t contents_of(int folder) {
    struct dirent **entries = NULL;
    int count = scandirat(folder, ".", &entries, NULL, alphasort);
    uint64_t sum = 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !strstr(name, ".lock")) {
            sum = hash_mix(hash_mix(sum, entries[i]->d_ino), strlen(name));
        }
        free(entries[i]);
    }
    free(entries);
    return sum;
}

int fsync(int fd) {
    struct stat info;
    if (fstat(fd, &info) == 0 && S_ISDIR(info.st_mode)) {
        assert_in_range(sync_count, 0, 1023);
        synced[sync_count].folder = info.st_ino;
        synced[sync_count++].contents = contents_of(fd);
    }
    return 0;
}

static void assert_on_disk(const char *path) {
    DIR *folder = opendir(path);
    struct stat info;
    if (!folder || fstat(dirfd(folder), &info) != 0) {
        return;
    }
    uint64_t last = 0;
    for (int i = 0; i < sync_count; i++) {
        last = synced[i].folder == info.st_ino ? synced[i].contents : last;
    }
    if (last != contents_of(dirfd(folder))) {
        fail_msg("a power cut would undo a change in %s", path);
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            assert_on_disk(format_text("%s/%s", path, entry->d_name).text);
        }
    }
    closedir(folder);
}

static void assert_lasts(bool done) {
    assert_true(done);
    assert_on_disk(scratch_folder());
}

static void settings_progress_and_unsaved_maps_last(void **state) {
    (void)state;
    Settings settings = settings_default();
    assert_lasts(settings_save_changes(&settings, &settings, &error));
    assert_lasts(progress_store_win(SHIPPED_PACK, (Win){"duet", 100, DIFFICULTY_BRISK}, &error));
    assert_lasts(progress_store_win(SHIPPED_PACK, (Win){"duet", 90, DIFFICULTY_BRISK}, &error));
    Autosave autosave = {0};
    assert_lasts(autosave_store(&autosave, NULL, BOUT_MAP, &error));
    autosave_discard(&autosave);
    assert_lasts(true);
}

static void saves_and_replays_last(void **state) {
    (void)state;
    Match *match = bout_start("human", "idle", "idle", 1);
    Recorder *recorder = replay_library_record(match, false, &error);
    assert_lasts(recorder);
    assert_lasts(save_for_continue(match, SAVE_AUTOMATIC, &(Saver){0}, &error));
    bout_play(match, 1);
    assert_lasts(save_for_continue(match, SAVE_AUTOMATIC, &(Saver){0}, &error));
    assert_lasts(save_bring_back(scratch_path("data/starbeat/saves/earlier-1.sbsave"), &error));
    save_drop_finished(match);
    assert_lasts(recorder_finish(recorder, &error));
    char *kept = replay_library_keep(recorder_path(recorder), true, &error);
    assert_lasts(kept);
    assert_lasts(replay_library_delete(kept, &error));
    free(kept);
    recorder_destroy(recorder);
    match_destroy(match);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_progress_and_unsaved_maps_last),
        cmocka_unit_test(saves_and_replays_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
