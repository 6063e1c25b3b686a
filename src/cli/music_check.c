/* starbeat music check: measures tracks, and says whether each keeps time with the game. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "audio/music/decoder.h"
#include "audio/music/key_finder.h"
#include "audio/music/tempo_finder.h"
#include "audio/music/track_info.h"
#include "base/text.h"
#include "cli/commands.h"
#include "platform/paths.h"

enum { BLOCK = 4800, LONGEST_MINUTES = 60, BEAT_MS = 500, CLOSE_ENOUGH_MS = 15 };

typedef struct Measures {
    OggFacts facts;
    double seconds;
    TempoFit pulse;
    Key key;
} Measures;

static const Option options[] = {
    {"write", NULL,
     "Save the first beat of each track that fits in NAME.ini beside it, with a guess at its key "
     "unless that file names one",
     OPTION_FLAG, .size = sizeof(bool)},
    {0},
};

static void print_folder(void) {
    char *folder = path_user_data("music");
    printf("\nThe game plays the tracks in %s\n", folder);
    free(folder);
}

static bool measure(const char *path, Measures *measures, Error *error) {
    Decoder *decoder = decoder_open(path, error);
    if (!decoder) {
        return false;
    }
    OnsetFinder *onset_finder = onset_finder_create();
    KeyFinder key_finder = {0};
    int left = LONGEST_MINUTES * 60 * FRAMES_PER_SECOND;
    for (int count = BLOCK; count == BLOCK && left >= 0; left -= count) {
        Stereo sound[BLOCK];
        count = decoder_read(decoder, sound, BLOCK);
        onset_finder_hear(onset_finder, sound, count);
        key_finder_hear(&key_finder, sound, count);
    }
    Onsets onsets = onset_finder_finish(onset_finder);
    *measures = (Measures){decoder_facts(decoder), onsets.seconds, tempo_find(&onsets),
                           key_finder_guess(&key_finder)};
    free(onsets.items);
    decoder_close(decoder);
    return left >= 0 || error_set(error, path, 0, "it is over an hour long; cut it into tracks");
}

static void print_measures(const Measures *measures, TrackInfo info) {
    OggFacts facts = measures->facts;
    printf("  length      %s, ", text_clock((int)lround(measures->seconds)).text);
    if (facts.channels > 2) {
        printf("%d channels, %d Hz\n", facts.channels, facts.rate);
    } else {
        printf("%s, %d Hz\n", facts.channels == 1 ? "mono" : "stereo", facts.rate);
    }
    TempoFit pulse = measures->pulse;
    if (pulse.found) {
        printf("  tempo       %.2f BPM\n", pulse.tempo);
        printf("  first beat  %ld ms\n", lround(pulse.first_beat * 1000));
        printf("  drift       %+ld ms by the end\n", lround(pulse.drift * 1000));
        printf("  on the grid %.0f%% of its attacks\n", pulse.on_grid * 100);
    }
    Key key = info.has_key ? info.key : measures->key;
    printf("  key         %s %s%s\n", key_tonic_name(key), key_mode_name(key),
           info.has_key ? "" : " (a guess)");
}

/* Saves what was measured, or says so if the game would otherwise play the track amiss. */
static bool settle(const char *path, const Measures *measures, TrackInfo info, bool write,
                   Error *error) {
    int32_t first_beat_ms = (int32_t)lround(measures->pulse.first_beat * 1000);
    if (!write) {
        if (fabs(remainder(first_beat_ms - info.first_beat_ms, BEAT_MS)) > CLOSE_ENOUGH_MS) {
            printf("  The game takes its first beat to be at %d ms. Add --write to mend that.\n",
                   info.first_beat_ms);
        } else if (!info.has_key) {
            puts("  The game takes it to be in C major. Add --write to save its key.");
        }
        return true;
    }
    TrackInfo found = {first_beat_ms, info.has_key ? info.key : measures->key, true};
    if (!track_info_save(path, found, error)) {
        return false;
    }
    char *saved = track_info_path(path);
    printf("  Wrote %s\n", saved);
    free(saved);
    return true;
}

static bool check(const char *path, bool write, Error *error) {
    Measures measures;
    TrackInfo info;
    if (!measure(path, &measures, error) || !track_info_load(path, &info, error)) {
        return false;
    }
    if (*error->text) {
        error_print(error);
    }
    const char *fault = tempo_fault(measures.pulse);
    printf("%s: %s\n", path, fault ? "does not fit" : "fits");
    print_measures(&measures, info);
    return fault ? error_set(error, path, 0, "%s", fault)
                 : settle(path, &measures, info, write, error);
}

static int run(const CommandLine *line, void *filled) {
    bool write = *(const bool *)filled;
    int status = STATUS_DONE;
    for (int i = 0; i < line->operand_count; i++) {
        Error error;
        if (!check(line->operands[i], write, &error)) {
            fflush(stdout);
            error_print(&error);
            status = STATUS_FAILED;
        }
    }
    return status;
}

const Command music_check_command = {
    .name = "music check",
    .summary = "Measure a track's tempo and first beat",
    .synopsis = "FILE... [OPTIONS]",
    .print_more_help = print_folder,
    .about = "Measures the tempo, first beat and drift of Ogg Vorbis tracks, and says whether each "
             "fits the game's 120 BPM. The exit status is 1 if any does not.",
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .operands_wanted = "at least one Ogg Vorbis file",
    .options = options,
    .request_size = sizeof(bool),
    .run = run,
};
