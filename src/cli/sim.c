/* `starbeat sim`: one match with no window or sound, as fast as it goes. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/result.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "render/screenshot.h"
#include "replay/match_recording.h"

enum {
    OPTION_BEATS = OPTION_OWN,
    OPTION_RECORD,
    OPTION_PNG,
    OPTION_JSON,
    OPTION_PORTABLE,
    OPTION_SIMD
};
enum { MAX_BEATS = 10000000 };

static const char help[] =
    "Usage: starbeat sim MAP [OPTIONS]\n\n"
    "Plays a match with no window or sound, as fast as it can. MAP is a path, or the name of a\n"
    "shipped or saved map.\n\n"
    "  --seed N         The match's seed (default 1)\n" MATCH_OPTIONS_HELP
    "  --beats N        Stop after N beats (default 3600, which is 30 minutes)\n"
    "  --record FILE    Write a replay\n"
    "  --png FILE       Write a picture of the last moment\n"
    "  --json           Print the result as JSON\n"
    "  --simd PATH      " SIMD_OPTION_NAMES " (default: the best); the result is the same\n"
    "  --portable       The same as --simd scalar\n";

typedef struct Request {
    MatchSetup setup;
    int64_t beats;
    const char *record, *png;
    bool json;
    Simd simd;
} Request;

static bool overwrites_input(const Request *request, const char *option, const char *output,
                             const char *map) {
    bool same = usage_overwrites_map("sim", option, output, map);
    for (int f = 1; f <= MAX_FACTIONS && !same; f++) {
        same = usage_overwrites("sim", option, output, request->setup.players[f]);
    }
    return same;
}

/* Returns an exit status, or KEEP_GOING. */
static int read_request(int argc, char **argv, Request *request) {
    static const struct option options[] = {MATCH_OPTIONS,
                                            {"beats", required_argument, NULL, OPTION_BEATS},
                                            {"record", required_argument, NULL, OPTION_RECORD},
                                            {"png", required_argument, NULL, OPTION_PNG},
                                            {"json", no_argument, NULL, OPTION_JSON},
                                            {"portable", no_argument, NULL, OPTION_PORTABLE},
                                            {"simd", required_argument, NULL, OPTION_SIMD},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    for (int option; (option = usage_next_option("sim", argc, argv, "h", options)) != -1;) {
        if (option == 'h') {
            fputs(help, stdout);
            return STATUS_DONE;
        }
        if (option == OPTION_RECORD) {
            request->record = optarg;
        } else if (option == OPTION_PNG) {
            request->png = optarg;
        } else if (option == OPTION_JSON) {
            request->json = true;
        } else if (option == OPTION_PORTABLE) {
            request->simd = SIMD_SCALAR;
        } else if (option == OPTION_SIMD) {
            int status = match_options_simd("sim", optarg, &request->simd);
            if (status != KEEP_GOING) {
                return status;
            }
        } else if (option == OPTION_BEATS
                       ? !usage_number("sim", "--beats", optarg, 0, MAX_BEATS, &request->beats)
                       : !match_options_read("sim", option, optarg, &request->setup)) {
            return STATUS_USAGE;
        }
    }
    if (optind != argc - 1) {
        return usage_error("sim", "name one map, such as trefoil");
    }
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (player_is_human(request->setup.players[f])) {
            return usage_error("sim", "a person needs a window: use `starbeat play`, or %d=idle",
                               f);
        }
    }
    if (request->record && request->png && strcmp(request->record, request->png) == 0) {
        return usage_error("sim", "--record and --png name the same file");
    }
    return overwrites_input(request, "--record", request->record, argv[optind]) ||
                   overwrites_input(request, "--png", request->png, argv[optind])
               ? STATUS_USAGE
               : KEEP_GOING;
}

/* Plays to the end or the limit, and returns the seconds that took. */
static double play(Match *match, int64_t beats) {
    const Sim *sim = match_sim(match);
    bool watched = process_has_terminal();
    double start = clock_seconds();
    double shown = start;
    while (sim->tick < beats * TICKS_PER_BEAT && match_tick(match)) {
        if (watched && sim->tick % TICKS_PER_BEAT == 0 && clock_seconds() > shown + 0.5) {
            shown = clock_seconds();
            fprintf(stderr, "beat %d of %d\r", sim->tick / TICKS_PER_BEAT, (int)beats);
        }
    }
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

static int run(Match *match, const Request *request) {
    Error error;
    const Sim *sim = match_sim(match);
    sim_use_simd(match_tune(match), request->simd);
    if (request->record && !match_record(match, request->record, &error)) {
        return status_of(false, &error);
    }
    double seconds = play(match, request->beats);
    result_print(match, request->json);
    if (!request->json && sim->tick > 0) {
        printf("Played in %.2f s on the %s path, %.1f times real time\n", seconds,
               sim_path_name(sim), sim->tick / (seconds * TICKS_PER_SECOND));
    }
    int status = status_of(match_stop_recording(match, &error), &error);
    if (request->png) {
        status |= status_of(screenshot_write(sim, request->png, &error), &error);
    }
    return status;
}

int command_sim(int argc, char **argv) {
    Request request = {.setup = {.seed = 1}, .beats = MATCH_DEFAULT_BEATS, .simd = simd_best()};
    int status = read_request(argc, argv, &request);
    if (status != KEEP_GOING) {
        return status;
    }
    Map *map = match_options_load(argv[optind]);
    request.setup.map = map;
    Match *match = map ? match_options_start(argv[optind], &request.setup) : NULL;
    map_destroy(map);
    status = match ? run(match, &request) : STATUS_FAILED;
    match_destroy(match);
    return status;
}
