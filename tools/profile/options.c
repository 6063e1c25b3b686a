#include "options.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/match_options.h"

#define COMMAND "-profile"

static const char help[] =
    "Usage: starbeat-profile [OPTIONS]\n"
    "       starbeat-profile compare OLD NEW [--threshold PERCENT] [--markdown] [--json]\n\n"
    "Times the game's own tick on seeded scenes. Lists are separated by commas.\n\n"
    "  --scene LIST    calm, front, sparse, melee, stacks, converge, maze, labyrinth, match\n"
    "                  (default: all)\n"
    "  --troops LIST   1000 to 10000000 (default: 1000,10000,100000,1000000)\n"
    "  --threads LIST  1 to 16 (default: 1)\n"
    "  --replay FILE   Time a replay as well, or alone if no --scene is given\n"
    "  --map MAP       The map of the match scene (default: " MATCH_MAP ")\n"
    "  --beats N       How much of a match to play (default: 360)\n"
    "  --repeats N     Take N samples of each case, for `compare`; each tick of a match keeps\n"
    "                  its best time (default: 1)\n"
    "  --seed N        (default: 1)\n"
    "  --simd PATH     " SIMD_OPTION_NAMES " (default: the best)\n"
    "  --portable      The same as --simd scalar\n"
    "  --peers         Time the other collision libraries too\n"
    "  --draw          Time drawing at 1080p, against SDL's software points\n"
    "  --targets       Run all that the speed targets need; it takes some minutes\n"
    "  --json          Print JSON instead of tables\n"
    "  --save FILE     Write the JSON to a file as well\n"
    "  --gbench FILE   Write the results as Google Benchmark's JSON\n"
    "  --chart FILE    Write an SVG chart of cost against troops\n"
    "  --trace FILE    Write the phases of the ticks as a trace that Perfetto opens\n"
    "  --count         Mark the phases for callgrind and time nothing; the guard uses this\n";

static bool read_choice(const char *option, const char *word, int64_t low, int64_t high,
                        int64_t *value) {
    if (strcmp(option, "--scene") != 0) {
        return usage_number(COMMAND, option, word, low, high, value);
    }
    for (*value = low; *value <= high; ++*value) {
        if (strcmp(word, scene_name((SceneKind)*value)) == 0) {
            return true;
        }
    }
    usage_error(COMMAND, "there is no scene \"%s\"", word);
    return false;
}

static bool read_choices(const char *option, int64_t low, int64_t high, Choices *choices) {
    for (char *rest = optarg, *word = NULL; (word = strsep(&rest, ","));) {
        int64_t value = 0;
        if (choices->count == MOST_CHOICES - 1) {
            usage_error(COMMAND, "%s takes at most %d values", option, MOST_CHOICES - 1);
            return false;
        }
        if (!read_choice(option, word, low, high, &value)) {
            return false;
        }
        choices->values[choices->count++] = (int32_t)value;
    }
    return true;
}

static bool read_option(Options *options, int option) {
    int64_t number = 0;
    bool read = true;
    switch (option) {
    case 's':
        return read_choices("--scene", SCENE_CALM, SCENE_MATCH, &options->scenes);
    case 'n':
        return read_choices("--troops", 1000, 10000000, &options->troops);
    case 't':
        return read_choices("--threads", 1, MAX_WORKERS, &options->threads);
    case 'b':
        read = usage_number(COMMAND, "--beats", optarg, 1, 7200, &number);
        options->beats = (int32_t)number;
        break;
    case 'R':
        read = usage_number(COMMAND, "--repeats", optarg, 1, 20, &number);
        options->repeats = (int32_t)number;
        break;
    case 'S':
        read = usage_number(COMMAND, "--seed", optarg, 0, INT64_MAX, &number);
        options->seed = (uint64_t)number;
        break;
    case 'r':
        options->replay = optarg;
        break;
    case 'm':
        options->map = optarg;
        break;
    case 'c':
        options->chart = optarg;
        break;
    case 'T':
        options->trace = optarg;
        break;
    case 'o':
        options->json_file = optarg;
        break;
    case 'G':
        options->gbench = optarg;
        break;
    case 'P':
        options->simd = SIMD_SCALAR;
        break;
    default:
        options->peers |= option == 'p' || option == 'g';
        options->draw |= option == 'd' || option == 'g';
        options->targets |= option == 'g';
        options->json |= option == 'j';
        options->count |= option == 'C';
        read = option != '?';
    }
    return read;
}

static void fill_defaults(Options *options) {
    for (int kind = 0, all = !options->scenes.count && !options->replay; all && kind <= SCENE_MATCH;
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
    if (!options->repeats) {
        options->repeats = options->targets ? 2 : 1;
    }
}

static bool overwrites_input(const Options *options, const char *option, const char *output) {
    return usage_overwrites(COMMAND, option, output, options->replay) ||
           usage_overwrites_map(COMMAND, option, output, options->map);
}

int options_read(Options *options, int argc, char **argv) {
    static const struct option known[] = {
        {"scene", 1, NULL, 's'},   {"troops", 1, NULL, 'n'},  {"threads", 1, NULL, 't'},
        {"replay", 1, NULL, 'r'},  {"map", 1, NULL, 'm'},     {"beats", 1, NULL, 'b'},
        {"repeats", 1, NULL, 'R'}, {"seed", 1, NULL, 'S'},    {"portable", 0, NULL, 'P'},
        {"simd", 1, NULL, 'V'},    {"gbench", 1, NULL, 'G'},  {"peers", 0, NULL, 'p'},
        {"draw", 0, NULL, 'd'},    {"targets", 0, NULL, 'g'}, {"json", 0, NULL, 'j'},
        {"save", 1, NULL, 'o'},    {"chart", 1, NULL, 'c'},   {"trace", 1, NULL, 'T'},
        {"count", 0, NULL, 'C'},   {"help", 0, NULL, 'h'},    {0}};
    *options = (Options){.seed = 1, .beats = 360, .simd = SIMD_COUNT, .map = MATCH_MAP};
    int option = 0;
    while ((option = usage_next_option(COMMAND, argc, argv, "h", known)) != -1) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        int status = option == 'V' ? match_options_simd(COMMAND, optarg, &options->simd)
                     : read_option(options, option) ? KEEP_GOING
                                                    : STATUS_USAGE;
        if (status != KEEP_GOING) {
            return status;
        }
    }
    if (optind < argc) {
        return usage_error(COMMAND, "it takes only options, not \"%s\"", argv[optind]);
    }
    if (options->count && options->gbench) {
        return usage_error(COMMAND, "--count times nothing; the guard writes the counts as JSON");
    }
    if (options->gbench && options->json_file && strcmp(options->gbench, options->json_file) == 0) {
        return usage_error(COMMAND, "--save and --gbench name the same file");
    }
    if (overwrites_input(options, "--save", options->json_file) ||
        overwrites_input(options, "--gbench", options->gbench) ||
        overwrites_input(options, "--chart", options->chart) ||
        overwrites_input(options, "--trace", options->trace)) {
        return STATUS_USAGE;
    }
    fill_defaults(options);
    return KEEP_GOING;
}
