/* `starbeat sim`: one match with no window or sound, as fast as it goes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bots/bot_state.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/result.h"
#include "platform/clock.h"
#include "platform/file_writer.h"
#include "platform/process.h"
#include "render/screenshot.h"
#include "replay/match_recording.h"

enum {
    OPTION_BEATS = OPTION_OWN,
    OPTION_RECORD,
    OPTION_PNG,
    OPTION_TIMELINE,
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
    "  --timeline FILE  Write the state on every beat, as the lines of JSON that a bot reads\n"
    "  --json           Print the result as JSON\n"
    "  --simd PATH      " SIMD_OPTION_NAMES " (default: the best); the result is the same\n"
    "  --portable       The same as --simd scalar\n";

typedef struct Request {
    MatchSetup setup;
    int64_t beats;
    const char *record, *png, *timeline;
    bool json;
    Simd simd;
} Request;

/* No output may be an input, or another output. Returns an exit status, or KEEP_GOING. */
static int check_outputs(const Request *request, const char *map) {
    const char *const options[] = {"--record", "--png", "--timeline"};
    const char *const paths[] = {request->record, request->png, request->timeline};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        for (int j = 0; j < i; j++) {
            if (paths[i] && paths[j] && strcmp(paths[i], paths[j]) == 0) {
                return usage_error("sim", "%s and %s name the same file", options[j], options[i]);
            }
        }
        bool same = usage_overwrites_map("sim", options[i], paths[i], map);
        for (int f = 1; f <= MAX_FACTIONS && !same; f++) {
            same = usage_overwrites("sim", options[i], paths[i], request->setup.players[f]);
        }
        if (same) {
            return STATUS_USAGE;
        }
    }
    return KEEP_GOING;
}

/* Returns an exit status, or KEEP_GOING. */
static int read_request(int argc, char **argv, Request *request) {
    static const struct option options[] = {MATCH_OPTIONS,
                                            {"beats", required_argument, NULL, OPTION_BEATS},
                                            {"record", required_argument, NULL, OPTION_RECORD},
                                            {"png", required_argument, NULL, OPTION_PNG},
                                            {"timeline", required_argument, NULL, OPTION_TIMELINE},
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
        } else if (option == OPTION_TIMELINE) {
            request->timeline = optarg;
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
    return check_outputs(request, argv[optind]);
}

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

static int run(Match *match, const Request *request) {
    Error error;
    const Sim *sim = match_sim(match);
    sim_use_simd(match_tune(match), request->simd);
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
