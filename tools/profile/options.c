#include "options.h"

#include <string.h>

#include "cli/match_options.h"
#include "cli/outputs.h"

static const OptionKeyword scenes[] = {{"calm", SCENE_CALM},
                                       {"front", SCENE_FRONT},
                                       {"sparse", SCENE_SPARSE},
                                       {"melee", SCENE_MELEE},
                                       {"stacks", SCENE_STACKS},
                                       {"converge", SCENE_CONVERGE},
                                       {"maze", SCENE_MAZE},
                                       {"labyrinth", SCENE_LABYRINTH},
                                       {"groups", SCENE_GROUPS},
                                       {"match", SCENE_MATCH},
                                       {"orbits", SCENE_ORBITS},
                                       {"walls", SCENE_WALLS},
                                       {0}};

/* A value that is given twice counts once. The last place is kept for the replay. */
static bool take_choice(void *field, OptionValue value, Error *error) {
    Choices *choices = field;
    for (int i = 0; i < choices->count; i++) {
        if (choices->values[i] == value.number) {
            return true;
        }
    }
    if (choices->count == MOST_CHOICES - 1) {
        return error_set(error, NULL, 0, "a list takes at most %d values", MOST_CHOICES - 1);
    }
    choices->values[choices->count++] = (int32_t)value.number;
    return true;
}

const Options profile_defaults = {.seed = 1, .beats = 360, .simd = SIMD_COUNT, .map = "powder-keg"};

const Option profile_options[] = {
    {"scene", "LIST", "The scenes", OPTION_KEYWORD, OPTION_FIELD(Options, scenes),
     .keywords = scenes, .list = true, .take = take_choice, .otherwise = "all"},
    {"troops", "LIST", "Their sizes", OPTION_NUMBER, OPTION_FIELD(Options, troops), .low = 1000,
     .high = 10000000, .list = true, .take = take_choice, .otherwise = "1000,10000,100000,1000000"},
    {"threads", "LIST", "How many threads", OPTION_NUMBER, OPTION_FIELD(Options, threads), .low = 1,
     .high = MAX_WORKERS, .list = true, .take = take_choice, .otherwise = "1"},
    {"replay", "FILE", "Time a replay as well, or alone if no --scene is given", OPTION_TEXT,
     OPTION_FIELD(Options, replay), .otherwise = "none"},
    {"map", "MAP", "The map of the match scene", OPTION_TEXT, OPTION_FIELD(Options, map)},
    {"beats", "N", "How much of the match scene to play", OPTION_NUMBER,
     OPTION_FIELD(Options, beats), .low = 1, .high = 7200},
    {"repeats", "N", "How many samples of each case to take for `compare`", OPTION_NUMBER,
     OPTION_FIELD(Options, repeats), .low = 1, .high = MOST_REPEATS,
     .otherwise = "8, or 5 of a long match if they agree"},
    {"seed", "N", "The scenes' seed", OPTION_NUMBER, OPTION_FIELD(Options, seed),
     .high = INT64_MAX},
    {.group = simd_options, OPTION_FIELD(Options, simd)},
    {"peers", NULL, "Time the other collision libraries too", OPTION_FLAG,
     OPTION_FIELD(Options, peers)},
    {"draw", NULL, "Time drawing at 1080p, against SDL's software points", OPTION_FLAG,
     OPTION_FIELD(Options, draw)},
    {"targets", NULL,
     "Run all that the speed targets need, which takes some minutes: --peers, --draw, and by "
     "default more sizes, threads 1,2 and 2 repeats",
     OPTION_FLAG, OPTION_FIELD(Options, targets)},
    {"json", NULL, "Print JSON instead of tables", OPTION_FLAG, OPTION_FIELD(Options, json)},
    {"save", "FILE", "Write the JSON to a file as well", OPTION_OUTPUT,
     OPTION_FIELD(Options, json_file), .content = CONTENT_PROFILE},
    {"gbench", "FILE", "Write the results as Google Benchmark's JSON", OPTION_OUTPUT,
     OPTION_FIELD(Options, gbench), .content = CONTENT_BENCHMARKS},
    {"chart", "FILE", "Write an SVG chart of cost against troops", OPTION_OUTPUT,
     OPTION_FIELD(Options, chart), .content = CONTENT_CHART},
    {"trace", "FILE", "Write the phases of the ticks as a trace that Perfetto opens", OPTION_OUTPUT,
     OPTION_FIELD(Options, trace), .content = CONTENT_TRACE},
    {"count", NULL, "Mark the phases for callgrind and time nothing; the guard uses this",
     OPTION_FLAG, OPTION_FIELD(Options, count)},
    {0},
};

static void fill_defaults(Options *options) {
    options->peers |= options->targets;
    options->draw |= options->targets;
    for (int kind = 0, all = !options->scenes.count && !options->replay; all && kind < SCENE_REPLAY;
         kind++) {
        options->scenes.values[options->scenes.count++] = kind;
    }
    if (options->replay) {
        options->scenes.values[options->scenes.count++] = SCENE_REPLAY;
    }
    if (!options->troops.count) {
        options->troops = options->targets
                              ? (Choices){{1000, 2000, 10000, 100000, 1000000, 10000000}, 6}
                              : (Choices){{1000, 10000, 100000, 1000000}, 4};
    }
    if (!options->threads.count) {
        options->threads = (Choices){{1, 2}, options->targets ? 2 : 1};
    }
    if (!options->repeats && options->targets) {
        options->repeats = 2;
    }
}

int options_complete(const CommandLine *line, Options *options) {
    if (options->count && (options->gbench || options->json_file || options->chart ||
                           options->trace || options->json)) {
        return usage_error(line, "--count times nothing; the guard writes the counts as JSON");
    }
    if (outputs_replace(line, options->replay) || outputs_replace_map(line, options->map)) {
        return STATUS_USAGE;
    }
    fill_defaults(options);
    return match_options_check_simd(options->simd) ? outputs_check(line) : STATUS_FAILED;
}
