#include "cli/headless.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/bot_state.h"
#include "cli/progress_bar.h"
#include "platform/clock.h"
#include "platform/file_writer.h"
#include "platform/process.h"
#include "render/screenshot.h"
#include "replay/recorder.h"

static const double RUN_SECONDS = 0.02;

/* Those that were not asked for are zero. */
typedef struct OpenFiles {
    Recorder *recorder;
    FileWriter timeline;
    BotView view;
    WavExport *wav;
} OpenFiles;

static bool open_files(OpenFiles *files, Match *match, const Headless *asked, Error *error) {
    return (!asked->timeline || file_writer_open(&files->timeline, asked->timeline, error)) &&
           (!asked->wav ||
            (files->wav = wav_export_start(asked->wav, asked->mute, asked->listener, error))) &&
           (!asked->record || (files->recorder = recorder_create(match, asked->record, error)));
}

static void abandon_files(OpenFiles *files) {
    file_writer_abandon(&files->timeline);
    if (files->wav) {
        wav_export_abandon(files->wav);
    }
    *files = (OpenFiles){.recorder = files->recorder, .view = files->view};
}

static bool report(bool done, const Error *error) {
    if (!done) {
        error_print(error);
    }
    return done;
}

static bool finish_files(OpenFiles *files, const Match *match, const char *png) {
    Error error;
    bool whole = report(!files->recorder || recorder_finish(files->recorder, &error), &error);
    whole &= report(!files->timeline.path || file_writer_finish(&files->timeline, &error), &error);
    whole &= report(!files->wav || wav_export_finish(files->wav, &error), &error);
    whole &= report(!png || screenshot_write(match_sim(match), png, &error), &error);
    recorder_destroy(files->recorder);
    bot_view_free(&files->view);
    return whole;
}

static void write_state(OpenFiles *files, Match *match) {
    const Sim *sim = match_sim(match);
    if (files->timeline.path &&
        (sim->tick % TICKS_PER_BEAT == 0 || sim->outcome != OUTCOME_PLAYING)) {
        char *line = bot_view_line(&files->view, match_map(match), sim, match_groups(match), 0);
        file_writer_put(&files->timeline, line, strlen(line));
        file_writer_put(&files->timeline, "\n", 1);
        free(line);
    }
}

/* False once there is no tick to run. */
static bool run_for_a_moment(OpenFiles *files, Match *match) {
    for (double until = clock_seconds() + RUN_SECONDS; clock_seconds() < until;) {
        if (!match_tick(match)) {
            return false;
        }
        write_state(files, match);
        if (files->wav) {
            wav_export_hear(files->wav, match_sim(match));
        }
    }
    return true;
}

/* Whether the only file that was asked for has failed, as when `head` has read enough of it. */
static bool is_in_vain(const OpenFiles *files, const Headless *asked) {
    return files->timeline.cause && !asked->record && !asked->png;
}

HeadlessEnd headless_play(Match *match, const Headless *headless) {
    Error error;
    OpenFiles files = {0};
    if (match_take_notice(match, &error)) {
        error_print(&error);
    }
    process_tidy_when_ended();
    memory_keep_spare();
    if (!report(open_files(&files, match, headless, &error), &error)) {
        abandon_files(&files);
        return HEADLESS_UNPLAYED;
    }
    bool watched = headless->beats && process_has_terminal();
    ProgressBar bar = progress_bar_start("beats");
    write_state(&files, match);
    for (bool goes_on = true; goes_on;) {
        bool ran = run_for_a_moment(&files, match);
        recorder_update(files.recorder, &error); /* a failure is reported at the end */
        goes_on = !match_starvation(match) && !is_in_vain(&files, headless) &&
                  (headless->serve ? headless->serve(headless->context, !ran) : ran);
        if (watched) {
            int32_t done = goes_on ? match_sim(match)->tick / TICKS_PER_BEAT : headless->beats;
            progress_bar_show(&bar, done, headless->beats);
        }
    }
    if (match_fault(match) || match_starvation(match)) { /* only its replay is of any use */
        abandon_files(&files);
    }
    if (match_starvation(match)) {
        fprintf(stderr, "starbeat: %s\n", match_starvation(match));
        if (finish_files(&files, match, NULL) && headless->record) {
            fprintf(stderr, "%s: the replay of the match so far is kept here\n", headless->record);
        }
        return HEADLESS_UNPLAYED;
    }
    HeadlessEnd failed = is_in_vain(&files, headless) && !match_is_finished(match)
                             ? HEADLESS_UNPLAYED
                             : HEADLESS_UNWRITTEN;
    return finish_files(&files, match, headless->png) ? HEADLESS_DONE : failed;
}
