/* `starbeat sim`: one match with no window or sound, as fast as it goes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bots/bot_state.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/outputs.h"
#include "cli/result.h"
#include "platform/clock.h"
#include "platform/file_writer.h"
#include "platform/process.h"
#include "render/screenshot.h"
#include "replay/match_recording.h"

typedef struct SimRequest {
    MatchSetup setup;
    int64_t beats;
    const char *record, *png, *timeline;
    bool json;
    Simd simd;
} SimRequest;

static const SimRequest defaults = {
    .setup = {.seed = 1}, .beats = MATCH_DEFAULT_BEATS, .simd = SIMD_COUNT};

static const Option options[] = {
    {.group = match_options, OPTION_FIELD(SimRequest, setup)},
    {"beats", "N", "Stop after N beats, at 120 a minute", OPTION_NUMBER,
     OPTION_FIELD(SimRequest, beats), .high = MOST_BEATS_OPTION},
    {"record", "FILE", "Write a replay", OPTION_OUTPUT, OPTION_FIELD(SimRequest, record)},
    {"png", "FILE", "Write a picture of the last moment", OPTION_OUTPUT,
     OPTION_FIELD(SimRequest, png)},
    {"timeline", "FILE", "Write the state on every beat, as the lines of JSON that a bot reads",
     OPTION_OUTPUT, OPTION_FIELD(SimRequest, timeline)},
    {"json", NULL, "Print the result as JSON", OPTION_FLAG, OPTION_FIELD(SimRequest, json)},
    {.group = simd_options, OPTION_FIELD(SimRequest, simd)},
    {0},
};

/* Does nothing unless the timeline's file is open. */
static void write_state(FileWriter *timeline, BotView *view, Match *match) {
    if (timeline->file) {
        char *line =
            bot_view_line(view, match_map(match), match_sim(match), match_groups(match), 0);
        file_writer_put(timeline, line, strlen(line));
        file_writer_put(timeline, "\n", 1);
        free(line);
    }
}

/* Plays to the end or the limit, and returns the seconds that took. */
static double play(Match *match, int64_t beats, FileWriter *timeline) {
    const Sim *sim = match_sim(match);
    bool watched = process_has_terminal();
    double start = clock_seconds();
    double shown = start;
    BotView view = {0};
    write_state(timeline, &view, match);
    while (sim->tick < beats * TICKS_PER_BEAT && match_tick(match)) {
        if (sim->tick % TICKS_PER_BEAT == 0 || sim->outcome != OUTCOME_PLAYING) {
            write_state(timeline, &view, match);
        }
        if (watched && sim->tick % TICKS_PER_BEAT == 0 && clock_seconds() > shown + 0.5) {
            shown = clock_seconds();
            fprintf(stderr, "beat %d of %d\r", sim->tick / TICKS_PER_BEAT, (int)beats);
        }
    }
    bot_view_free(&view);
    if (shown > start) {
        fputs("\033[K", stderr);
    }
    return clock_seconds() - start;
}

static int status_of(bool done, const Error *error) {
    if (!done) {
        error_print(error);
    }
    return done ? STATUS_DONE : STATUS_FAILED;
}

static int run_match(Match *match, const SimRequest *request) {
    Error error;
    const Sim *sim = match_sim(match);
    sim_use_simd(match_tune(match), match_options_simd(request->simd));
    FileWriter timeline = {0};
    if (request->timeline && !file_writer_open(&timeline, request->timeline, &error)) {
        return status_of(false, &error);
    }
    if (request->record && !match_record(match, request->record, &error)) {
        if (request->timeline) {
            file_writer_abandon(&timeline);
        }
        return status_of(false, &error);
    }
    double seconds = play(match, request->beats, &timeline);
    result_print(match, request->json);
    if (!request->json && sim->tick > 0) {
        printf("Played in %.2f s on the %s path, %.1f times real time\n", seconds,
               simd_name(sim_simd(sim)), sim->tick / (seconds * TICKS_PER_SECOND));
    }
    int status = status_of(match_stop_recording(match, &error), &error);
    if (request->timeline) {
        status |= status_of(file_writer_finish(&timeline, &error), &error);
    }
    if (request->png) {
        status |= status_of(screenshot_write(sim, request->png, &error), &error);
    }
    return status;
}

static int run(const CommandLine *line, void *filled) {
    SimRequest *request = filled;
    const char *name = line->operands[0];
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (player_is_human(request->setup.players[f])) {
            return usage_error(line, "a person needs a window: use `starbeat play`, or %d=idle", f);
        }
    }
    if (outputs_clash(line) || outputs_replace_match(line, name, &request->setup)) {
        return STATUS_USAGE;
    }
    if (!match_options_check_simd(request->simd)) {
        return STATUS_FAILED;
    }
    Map *map = match_options_load(name);
    request->setup.map = map;
    Match *match = map ? match_options_start(name, &request->setup) : NULL;
    map_destroy(map);
    int status = match ? run_match(match, request) : STATUS_FAILED;
    match_destroy(match);
    return status;
}

const Command sim_command = {
    .name = "sim",
    .summary = "Play a match with no window or sound",
    .synopsis = "MAP [OPTIONS]",
    .about = "Plays a match with no window or sound, as fast as it can. MAP is a path, a code, a "
             "card, or the name of a shipped or saved map.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one map, such as trefoil",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(SimRequest),
    .run = run,
};
