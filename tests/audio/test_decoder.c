/* Valid Ogg Vorbis files of every kind give the samples that oggdec gives, and broken ones are
 * refused with the cause. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "audio/music/decoder.h"
#include "audio/old_vorbis.h"
#include "audio/sounds.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/file.h"
#include "support/check.h"

enum { MOST_FRAMES = 2 * FRAMES_PER_SECOND, QUARTER = FRAMES_PER_SECOND / 4, ODD_GULP = 777 };

static Stereo sound[MOST_FRAMES + ODD_GULP];

/* Runs a line of shell in the scratch folder. `tone FILE RATE CHANNELS [EFFECT...]` encodes a
 * quarter of a second at 1 kHz. */
static void shell(const char *line) {
    char *script = text_format(
        "cd \"$0\"; tone() { f=$1 r=$2 c=$3; shift 3; sox -V1 -R -r $r -n -c $c -b 16 -e signed -t "
        "raw - "
        "synth 0.25 sine 1000 vol 0.3 \"$@\" | oggenc -Qr -s1 -q6 -R$r -C$c -o $f -; }; %s",
        line);
    program_run((char *[]){"sh", "-ec", script, (char *)scratch_path(""), NULL});
    free(script);
}

static int read_all(Decoder *decoder) {
    assert_non_null(decoder);
    assert_true(decoder_loudness(decoder) >= 0);
    int count = 0;
    for (int got = ODD_GULP; got == ODD_GULP && count < MOST_FRAMES; count += got) {
        got = decoder_read(decoder, sound + count, ODD_GULP);
    }
    decoder_close(decoder);
    return count;
}

static int decode(const char *name) {
    Error error;
    Decoder *decoder = decoder_open(scratch_path(name), &error);
    if (!decoder) {
        fail_msg("%s", error.text);
    }
    return read_all(decoder);
}

/* Compares the sound with want.raw, in 16-bit stereo. */
static void assert_wanted(int count) {
    Error error;
    size_t size = 0;
    int16_t *wanted = (void *)file_read(scratch_path("want.raw"), 1 << 20, &size, &error);
    assert_non_null(wanted);
    assert_int_equal(count, size / 4);
    assert_true(sound_level(sound, count).left > 0.01f);
    for (size_t i = 0; i < size / 4; i++) {
        assert_true(fabsf(sound[i].left * 32768 - wanted[2 * i]) < 1);
        assert_true(fabsf(sound[i].right * 32768 - wanted[2 * i + 1]) < 1);
    }
    free(wanted);
}

static void the_oldest_floors_and_residues_play_right(void **state) {
    (void)state;
    for (int floor_type = 0; floor_type < 2; floor_type++) {
        old_vorbis_write(scratch_path("old.ogg"), floor_type);
        shell("oggdec -QR -o want.raw old.ogg");
        assert_wanted(decode("old.ogg"));
    }
}

static void tags_and_other_streams_change_nothing(void **state) {
    (void)state;
    static const char *const WRAPPINGS[] = {
        "cp a.ogg b.ogg",
        "oggenc -Qr -s1 -q6 -R48000 -k -o b.ogg a.raw",
        "{ printf 'ID3\\3\\0\\0\\0\\20\\0\\0'; head -c 262144 /dev/zero; cat a.ogg; } >b.ogg",
        "{ cat a.ogg; printf 'TAG%125s' ''; } >b.ogg",
        "printf 'ART=%0200000d\\n' 0 | vorbiscomment -w a.ogg b.ogg",
    };
    shell("sox -R -r 48000 -n -c 2 -b 16 a.raw synth 0.25 noise sine 300 vol 0.3;"
          "oggenc -Qr -s1 -q6 -R48000 -o a.ogg a.raw; oggdec -QR -o want.raw a.ogg");
    for (int i = 0; i < COUNT_OF(WRAPPINGS); i++) {
        shell(WRAPPINGS[i]);
        assert_wanted(decode("b.ogg"));
    }
    Error error;
    assert_wanted(read_all(decoder_open_shipped(scratch_path("a.ogg"), &error)));
}

static void a_chain_plays_every_link(void **state) {
    (void)state;
    shell("tone a.ogg 48000 2; tone b.ogg 48000 2 vol 0.5;"
          "{ cat a.ogg b.ogg; printf 'TAG%125s' ''; cat a.ogg; } >chain.ogg;"
          "for link in a b a; do oggdec -QR -o - $link.ogg; done >want.raw");
    assert_wanted(decode("chain.ogg"));
}

static void any_rate_and_any_channels_keep_their_pitch_even_within_a_chain(void **state) {
    (void)state;
    shell(
        "rm -f chain.ogg; for kind in '4000 1' '44100 2' '48000 3' '11112 8' '200000 1' '8000 20';"
        "do tone a.ogg $kind; cat a.ogg >>chain.ogg; done");
    assert_int_equal(decode("chain.ogg"), 6 * QUARTER);
    for (const Stereo *link = sound; link < sound + (ptrdiff_t)6 * QUARTER; link += QUARTER) {
        Stereo level = sound_level(link, QUARTER);
        assert_true(level.left > 0.15f && fabsf(level.right / level.left - 1) < 0.05f);
        assert_true(sound_strength(link, QUARTER, 1000) > 1.3 * level.left);
    }
}

static void each_speaker_of_a_surround_file_keeps_its_side(void **state) {
    (void)state;
    static const char SIDES[] = "LCRLRC";
    for (int channel = 0; channel < 6; channel++) {
        char line[] = "tone a.ogg 48000 6 remix 0 0 0 0 0 0";
        line[strlen(line) - 11 + (size_t)2 * channel] = '1';
        char *low = text_format("%s speed 0.05 trim 0 0.25", line);
        shell(low);
        free(low);
        Stereo level = sound_level(sound, decode("a.ogg"));
        assert_int_equal(level.left > 0.05f, SIDES[channel] != 'R');
        assert_int_equal(level.right > 0.05f, SIDES[channel] != 'L');
    }
}

static void a_file_with_no_frames_ends_at_once(void **state) {
    (void)state;
    shell("oggenc -Qr -s1 -o a.ogg - </dev/null");
    assert_int_equal(decode("a.ogg"), 0);
}

static void assert_refused(const char *bytes, size_t size, const char *cause) {
    Error error;
    FILE *file = fopen(scratch_path("bad.ogg"), "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
    assert_null(decoder_open(scratch_path("bad.ogg"), &error));
    if (!strstr(error.text, cause)) {
        fail_msg("%zu bytes: %s", size, error.text);
    }
}

static void a_cut_or_a_change_anywhere_is_refused(void **state) {
    (void)state;
    shell("tone a.ogg 8000 1 repeat 7");
    Error error;
    size_t size = 0;
    char *bytes = file_read(scratch_path("a.ogg"), 1 << 20, &size, &error);
    assert_non_null(bytes);
    for (size_t at = 0; at < size; at += at < 200 || size - at < 200 ? 1 : 7) {
        /* A file that ends with a whole page is what a recorded broadcast looks like. */
        bool whole = memcmp(bytes + at, "OggS", at + 4 < size ? 4 : 1) == 0;
        if (!whole) {
            assert_refused(bytes, at, at < 4 ? "not an Ogg" : "cut off");
        }
        bytes[at] ^= 1;
        assert_refused(bytes, size, "bad.ogg: ");
        bytes[at] ^= 1;
    }
    free(bytes);
}

static void a_lost_page_is_refused_unless_a_broadcast_was_joined_there(void **state) {
    (void)state;
    for (int lost = 3; lost <= 50; lost += 47) {
        old_vorbis_write(scratch_path("a.ogg"), 1);
        Error error;
        size_t size = 0;
        char *bytes = file_read(scratch_path("a.ogg"), 1 << 20, &size, &error);
        assert_non_null(bytes);
        char *from = bytes;
        char *to = bytes;
        for (int page = 0; page <= lost; page++) {
            from = to;
            to = memmem(from + 1, size - (size_t)(from + 1 - bytes), "OggS", 4);
            assert_non_null(to);
        }
        memmove(from, to, size - (size_t)(to - bytes));
        size -= (size_t)(to - from);
        if (lost == 3) {
            assert_true(file_write(scratch_path("a.ogg"), bytes, size, &error));
            assert_true(decode("a.ogg") > 10000);
        } else {
            assert_refused(bytes, size, "damaged");
        }
        free(bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_oldest_floors_and_residues_play_right),
        cmocka_unit_test(tags_and_other_streams_change_nothing),
        cmocka_unit_test(a_chain_plays_every_link),
        cmocka_unit_test(any_rate_and_any_channels_keep_their_pitch_even_within_a_chain),
        cmocka_unit_test(each_speaker_of_a_surround_file_keeps_its_side),
        cmocka_unit_test(a_file_with_no_frames_ends_at_once),
        cmocka_unit_test(a_cut_or_a_change_anywhere_is_refused),
        cmocka_unit_test(a_lost_page_is_refused_unless_a_broadcast_was_joined_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
