#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/mixer.h"
#include "audio/music/resampler.h"
#include "audio/music/track_info.h"
#include "audio/sounds.h"
#include "platform/file.h"
#include "support/check.h"

static Stereo sound[FRAMES_PER_BEAT];
static Error last_report;
static int reports;

static void report(void *context, const Error *error) {
    (void)context;
    last_report = *error;
    reports++;
}

static void make_folder(const char *name) {
    Error error;
    assert_true(folder_create(scratch_path(name), &error));
}

static Playlist *open_folders(const char *shipped, const char *own) {
    reports = 0;
    return playlist_create(
        (PlaylistSetup){scratch_path(shipped), scratch_path(own), 0, report, NULL});
}

/* The loudest frame of a beat's worth of sound, or -1 if there is no ping in it. */
static int find_ping(void) {
    int loudest = 0;
    for (int i = 0; i < FRAMES_PER_BEAT; i++) {
        loudest = sound[i].right > sound[loudest].right ? i : loudest;
    }
    return sound[loudest].right > 0.15f ? loudest : -1;
}

static void half_an_hour_of_track_changes_drifts_by_no_sample(void **state) {
    (void)state;
    make_folder("shipped");
    make_folder("own");
    clicks_write(scratch_path("shipped/a.ogg"), (Clicks){48000, 2, 46, 0, 0.5});
    clicks_write(scratch_path("own/b.ogg"), (Clicks){44100, 1, 6, 0, 0.5});
    clicks_write(scratch_path("own/c.ogg"), (Clicks){22050, 2, 3.37, 0.13, 0.5});
    text_write(scratch_path("own/c.ini"), "[track]\nfirst_beat_ms = 130\n");
    clicks_write(scratch_path("own/d.ogg"), (Clicks){96000, 1, 1.3, 0.004, 0.5});
    text_write(scratch_path("own/d.ini"), "[track]\nfirst_beat_ms = 4\n");
    Playlist *playlist = open_folders("shipped", "own");
    Mixer *mixer = mixer_create(playlist, 1, 1);
    int pings = 0;
    for (int beat = 1; beat <= 3600; beat++) {
        playlist_load(playlist);
        mixer_render(mixer, sound, FRAMES_PER_BEAT);
        int ping = find_ping();
        assert_true(ping == FRAMES_PER_SIXTEENTH || ping < 0);
        pings += ping >= 0;
    }
    /* A round is 12 + 92 + 8 + 3 beats, and only the one that leads in to c.ogg has no ping. */
    assert_int_equal(pings, 3600 - 31);

    mixer_set_gains(mixer, 0, 1);
    mixer_render(mixer, sound, FRAMES_PER_BEAT - 777);
    mixer_summary(mixer)->marks[MOMENT_BUILD][1].gain = 1;
    mixer_render(mixer, sound, FRAMES_PER_BEAT);
    assert_int_equal(sound_start(sound, FRAMES_PER_BEAT), 777);
    assert_int_equal(reports, 0);
    mixer_destroy(mixer);
    playlist_destroy(playlist);
}

static void the_key_changes_with_the_track_and_a_bad_file_is_named_once(void **state) {
    (void)state;
    make_folder("keys");
    clicks_write(scratch_path("keys/a.ogg"), (Clicks){48000, 2, 1, 0, 0.5});
    text_write(scratch_path("keys/a.ini"), "\xEF\xBB\xBF[Track]\r\n  KEY = f# Minor ; mine");
    text_write(scratch_path("keys/b.MP3"), "ID3 and so on");
    text_write(scratch_path("keys/cover.jpg"), "no sound, and no fault");
    clicks_write(scratch_path("keys/c.ogg"), (Clicks){8000, 1, 1, 0, 0.5});
    Playlist *playlist = open_folders("none", "keys");
    for (int beat = 0; beat < 12; beat++) {
        playlist_load(playlist);
        playlist_vet(playlist);
        Key key = playlist_read(playlist, (int64_t)beat * FRAMES_PER_BEAT, sound, FRAMES_PER_BEAT);
        assert_int_equal(key.tonic, beat % 4 < 2 ? 6 : 0);
        assert_int_equal(key.minor, beat % 4 < 2);
    }
    assert_int_equal(reports, 1);
    assert_non_null(strstr(last_report.text, "b.MP3: this is not an Ogg file"));
    playlist_destroy(playlist);
}

static void a_track_that_arrives_late_plays_before_any_is_repeated(void **state) {
    (void)state;
    make_folder("late");
    text_write(scratch_path("late/b.ini"), "[track]\nkey = D major\n");
    text_write(scratch_path("late/a.ini"), "[track]\nkey = E major\n");
    Playlist *playlist = open_folders("late", "none");
    static const int tonics[] = {0, 2, 2, 2, 2, 4, 4, 4, 4, 2};
    for (int beat = 0; beat < 10; beat++) {
        if (beat == 1 || beat == 3) {
            clicks_write(scratch_path(beat == 1 ? "late/b.ogg" : "late/a.ogg"),
                         (Clicks){48000, 2, 2, 0, 0.5});
            playlist_find_new(playlist);
        }
        playlist_load(playlist);
        Key key = playlist_read(playlist, (int64_t)beat * FRAMES_PER_BEAT, sound, FRAMES_PER_BEAT);
        assert_int_equal(key.tonic, tonics[beat]);
    }
    playlist_destroy(playlist);
}

static void no_music_at_all_is_silence(void **state) {
    (void)state;
    Playlist *playlist = open_folders("none", "none");
    Mixer *mixer = mixer_create(playlist, 1, 1);
    playlist_load(playlist);
    mixer_render(mixer, sound, FRAMES_PER_BEAT);
    assert_int_equal(sound_start(sound, FRAMES_PER_BEAT), FRAMES_PER_BEAT);
    mixer_destroy(mixer);
    playlist_destroy(playlist);
}

typedef struct Sine {
    int rate, made;
    double hertz;
} Sine;

static int read_sine(void *source, Stereo *out, int count) {
    Sine *sine = source;
    count = min_i32(count, sine->rate / 4 - sine->made);
    for (int i = 0; i < count; i++) {
        out[i].left = out[i].right = (float)sin(2 * M_PI * sine->hertz * sine->made++ / sine->rate);
    }
    return count;
}

static void resampling_keeps_length_pitch_and_phase(void **state) {
    (void)state;
    static const int RATES[] = {8000, 16000, 32000, 44100, 47996, 88200, 192000};
    for (int r = 0; r < 7; r++) {
        Sine sine = {RATES[r], 0, 1000};
        Resampler *resampler = resampler_create(sine.rate, read_sine, &sine);
        assert_int_equal(resampler_read(resampler, sound, FRAMES_PER_BEAT), FRAMES_PER_SECOND / 4);
        for (int i = 200; i < FRAMES_PER_SECOND / 4 - 200; i++) {
            assert_true(fabs(sound[i].left - sin(2 * M_PI * 1000 * i / FRAMES_PER_SECOND)) < 1e-3);
        }
        resampler_destroy(resampler);
    }
    Sine shrill = {96000, 0, 30000};
    Resampler *resampler = resampler_create(shrill.rate, read_sine, &shrill);
    resampler_read(resampler, sound, FRAMES_PER_BEAT);
    assert_true(sound_level(sound + 200, 10000).left < 1e-3f);
    resampler_destroy(resampler);
}

static void a_bad_track_file_names_its_line(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"[track]\nkey = H",
                                        "[track]\nfirst_beat_ms = 0,5",
                                        "[track]\nformat = 2",
                                        "[track]\noffset = 1",
                                        "\n[song]",
                                        "[track]\nnonsense"};
    for (int i = 0; i < 6; i++) {
        TrackInfo info;
        Error error;
        assert_false(track_info_parse(TEXTS[i], strlen(TEXTS[i]), "a.ini", &info, &error));
        assert_memory_equal(error.text, "a.ini:2: ", 9);
    }
}

static void details_that_are_not_utf_8_are_named_and_never_garbled(void **state) {
    (void)state;
    static const char details[] = "[track]\n# \xCF\xE5\xF1\xED\xFF\n";
    make_folder("old");
    clicks_write(scratch_path("old/a.ogg"), (Clicks){48000, 1, 1, 0, 0.5});
    text_write(scratch_path("old/a.ini"), details);
    Playlist *playlist = open_folders("nowhere", "old");
    playlist_load(playlist);
    assert_non_null(strstr(last_report.text, "a.ini:2: this text was not UTF-8"));
    assert_null(strstr(last_report.text, "skipped"));
    playlist_destroy(playlist);

    Error error;
    size_t size = 0;
    assert_true(track_info_save(scratch_path("old/a.ogg"), (TrackInfo){0}, &error));
    char *kept = file_read(scratch_path("old/a.ini.original"), sizeof details, &size, &error);
    assert_string_equal(kept, details);
    free(kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_an_hour_of_track_changes_drifts_by_no_sample),
        cmocka_unit_test(the_key_changes_with_the_track_and_a_bad_file_is_named_once),
        cmocka_unit_test(a_track_that_arrives_late_plays_before_any_is_repeated),
        cmocka_unit_test(no_music_at_all_is_silence),
        cmocka_unit_test(resampling_keeps_length_pitch_and_phase),
        cmocka_unit_test(a_bad_track_file_names_its_line),
        cmocka_unit_test(details_that_are_not_utf_8_are_named_and_never_garbled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
