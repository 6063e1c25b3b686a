/* `starbeat sim`: one match with no window or sound, as fast as it goes. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/match_options.h"
#include "cli/outputs.h"
#include "cli/result.h"
#include "platform/clock.h"

typedef struct SimRequest {
    MatchSetup setup;
    Headless play;
    bool json;
    Simd simd;
} SimRequest;

static const SimRequest defaults = {
    .setup = {.seed = 1}, .play = {.beats = MATCH_DEFAULT_BEATS}, .simd = SIMD_COUNT};

static const Option options[] = {
    {.group = match_options, OPTION_FIELD(SimRequest, setup)},
    {"beats", "N", "Stop after N beats, at 120 a minute", OPTION_NUMBER,
     OPTION_FIELD(SimRequest, play.beats), .high = MOST_BEATS_OPTION},
    {"record", "FILE", "Write a replay", OPTION_OUTPUT, OPTION_FIELD(SimRequest, play.record),
     .content = CONTENT_REPLAY},
    {"png", "FILE", "Write a picture of the last moment", OPTION_OUTPUT,
     OPTION_FIELD(SimRequest, play.png), .content = CONTENT_PICTURE},
    {"timeline", "FILE", "Write the state on every beat, as the lines of JSON that a bot reads",
     OPTION_OUTPUT, OPTION_FIELD(SimRequest, play.timeline), .content = CONTENT_TIMELINE},
    {"json", NULL, "Print the result as JSON", OPTION_FLAG, OPTION_FIELD(SimRequest, json)},
    {.group = simd_options, OPTION_FIELD(SimRequest, simd)},
    {0},
};

static int run_match(Match *match, const SimRequest *request) {
    const Sim *sim = match_sim(match);
    sim_use_simd(match_tune(match), match_options_simd(request->simd));
    match_stop_after(match, request->play.beats);
    double start = clock_seconds();
    HeadlessEnd end = headless_play(match, &request->play);
    double seconds = clock_seconds() - start;
    if (end != HEADLESS_UNPLAYED) {
        result_print(match, request->json);
    }
    if (end != HEADLESS_UNPLAYED && !request->json && sim->tick > 0) {
        printf("Played in %.2f s on the %s path, %.1f times real time\n", seconds,
               simd_name(sim_simd(sim)), sim->tick / (seconds * TICKS_PER_SECOND));
    }
    return end == HEADLESS_DONE ? STATUS_DONE : STATUS_FAILED;
}

static int run(const CommandLine *line, void *filled) {
    SimRequest *request = filled;
    const char *name = line->operands[0];
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (player_is_human(request->setup.players[f])) {
            return usage_error(line, "a person needs a window: use `starbeat play`, or %d=idle", f);
        }
    }
    if (outputs_replace_match(line, name, &request->setup)) {
        return STATUS_USAGE;
    }
    int status = outputs_check(line);
    if (status != STATUS_DONE) {
        return status;
    }
    if (!match_options_check_simd(request->simd)) {
        return STATUS_FAILED;
    }
    Map *map = match_options_load(name);
    request->setup.map = map;
    request->setup.stops = true;
    request->setup.beats = request->play.beats;
    Match *match = map ? match_options_start(name, &request->setup) : NULL;
    map_destroy(map);
    status = match ? run_match(match, request) : STATUS_FAILED;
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
