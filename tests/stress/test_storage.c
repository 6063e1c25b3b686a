/* Each kind of write, interrupted part of the way through. A limit on the size of files does both
 * jobs: with its signal ignored it is a full disk, and with SIGKILL sent from the handler it is a
 * death at that very byte. All of it runs in a non-Latin folder. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/music/track_info.h"
#include "audio/wav.h"
#include "base/memory.h"
#include "base/text.h"
#include "editor/model/autosave.h"
#include "match/bout.h"
#include "menus/skirmish.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "render/canvas.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "replay/save_slots.h"
#include "share/progress.h"
#include "ui/settings/settings.h"

static Error error;

/* Writes contents that depend on `version`. */
typedef bool Writer(const char *path, int version);

static bool write_settings(const char *path, int version) {
    (void)path;
    Settings before = settings_default(), settings = before;
    settings.music_volume = version;
    return settings_save_changes(&before, &settings, &error);
}

static bool write_progress(const char *path, int version) {
    (void)path;
    return progress_store_win(SHIPPED_PACK, (Win){"trefoil", 1000 - version, DIFFICULTY_BRISK},
                              &error);
}

static bool write_skirmish(const char *path, int version) {
    (void)path;
    Skirmish before;
    skirmish_load(&before, &error);
    Skirmish skirmish = before;
    skirmish.swarm = version;
    return skirmish_save_changes(&before, &skirmish, &error);
}

static bool write_track_info(const char *path, int version) {
    (void)path;
    return track_info_save(scratch_path("данные [星]/song.ogg"),
                           (TrackInfo){.first_beat_ms = version}, &error);
}

static bool write_map(const char *path, int version) {
    return file_write(path, BOUT_MAP, strlen(BOUT_MAP) - (size_t)version, &error);
}

static bool write_save(const char *path, int version) {
    Match *match = bout_start("human", "normal", "idle", 1);
    bout_play(match, 100 + version);
    bool written = save_write(match, SAVE_DELIBERATE, path, &error);
    match_destroy(match);
    return written;
}

static bool write_replay(const char *path, int version) {
    Match *match = bout_start("human", "normal", "idle", 1);
    Recorder *recorder = recorder_create(match, path, &error);
    while (match_sim(match)->tick < 600 + version && match_tick(match)) {
        recorder_update(recorder, &error);
    }
    bool written = recorder && recorder_finish(recorder, &error);
    recorder_destroy(recorder);
    match_destroy(match);
    return written;
}

static bool write_picture(const char *path, int version) {
    Canvas *canvas = canvas_create(16 * version, 16, 1, &error);
    bool written = canvas_write_png(canvas, path, &error);
    canvas_destroy(canvas);
    return written;
}

static bool write_sound(const char *path, int version) {
    static const Stereo silence[200];
    Wav *wav = wav_create(path, &error);
    wav_write(wav, silence, 100 * version);
    return wav_finish(wav, &error);
}

static bool write_unsaved_work(const char *path, int version) {
    (void)path;
    static Autosave autosave;
    return autosave_store(&autosave, NULL, version == 1 ? "[map]\nformat = 1\n" : BOUT_MAP, &error);
}

static void die(int signal_number) {
    (void)signal_number;
    raise(SIGKILL);
}

static void interrupt(Writer *writer, const char *path, size_t byte, bool killed) {
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, killed ? die : SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){byte, byte});
        _exit(!writer(path, 2) && strstr(error.text, "cannot write") ? 0 : 1);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(killed ? WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL : status == 0);
}

static void nothing_earlier_is_lost(Writer *writer, char *path) {
    assert_true(writer(path, 1));
    size_t size = 0;
    char *before = file_read(path, 1 << 24, &size, &error);
    assert_non_null(before);
    const size_t bytes[] = {0, 1, size / 2, size - 8};
    for (int i = 0; i < 2 * COUNT_OF(bytes); i++) {
        interrupt(writer, path, bytes[i / 2], i % 2);
        size_t size_after = 0;
        char *after = file_read(path, 1 << 24, &size_after, &error);
        assert_int_equal(size_after, size);
        assert_memory_equal(after, before, size);
        free(after);
    }
    assert_true(writer(path, 2));
    size_t new_size = 0;
    char *after = file_read(path, 1 << 24, &new_size, &error);
    assert_true(new_size != size || memcmp(after, before, size) != 0);
    char *folder = path_folder(path);
    FileList litter = folder_list(folder, ".tmp");
    assert_int_equal(litter.count, 0);
    file_list_free(&litter);
    free(folder);
    free(after);
    free(before);
    free(path);
}

static void settings(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_settings, path_user_config("settings.ini"));
}

static void progress(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_progress, path_user_data("progress.ini"));
}

static void the_last_skirmish(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_skirmish, path_user_config("skirmish.ini"));
}

static void a_track_s_details(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_track_info, text_copy(scratch_path("данные [星]/song.ini")));
}

static void a_map(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_map, text_copy(scratch_path("данные [星]/карта.ini")));
}

static void a_save(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_save, save_path());
}

static void a_replay(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_replay, text_copy(scratch_path("данные [星]/повтор")));
}

static void a_recording_that_is_killed_plays_as_far_as_it_got(void **state) {
    (void)state;
    const char *path = scratch_path("данные [星]/обрыв");
    assert_true(write_replay(path, 1));
    size_t size = 0;
    free(file_read(path, 1 << 24, &size, &error));
    assert_int_equal(unlink(path), 0);
    interrupt(write_replay, path, size - 100, true);

    Replay *replay = replay_load(path, &error);
    assert_true(replay && !replay->info.whole);
    Match *follower = replay_follow(replay, 1, &error);
    while (match_tick(follower)) {
    }
    assert_null(match_fault(follower));
    assert_in_range(match_sim(follower)->tick, 400, 600);
    match_destroy(follower);
    replay_destroy(replay);
}

static void a_picture(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_picture, text_copy(scratch_path("данные [星]/вид.png")));
}

static void a_sound(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_sound, text_copy(scratch_path("данные [星]/звук.wav")));
}

static void the_editor_s_unsaved_work(void **state) {
    (void)state;
    nothing_earlier_is_lost(write_unsaved_work, path_user_data("recovery/map-1.ini"));
}

int main(void) {
    folder_create(scratch_path("данные [星]"), &error);
    setenv("XDG_DATA_HOME", scratch_path("данные [星]"), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("ρυθμίσεις"), 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings),
        cmocka_unit_test(progress),
        cmocka_unit_test(the_last_skirmish),
        cmocka_unit_test(a_track_s_details),
        cmocka_unit_test(a_map),
        cmocka_unit_test(a_save),
        cmocka_unit_test(a_replay),
        cmocka_unit_test(a_recording_that_is_killed_plays_as_far_as_it_got),
        cmocka_unit_test(a_picture),
        cmocka_unit_test(a_sound),
        cmocka_unit_test(the_editor_s_unsaved_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
