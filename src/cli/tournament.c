#include "analysis/tournament.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/tournament_json.h"
#include "analysis/tournament_summary.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "cli/usage.h"
#include "map/generate.h"
#include "match/setup.h"

enum { MAX_MAPS = 1000, REPORT_LIMIT = 256 << 20 };

static const char command[] = "tournament";
static const char help[] =
    "Usage: starbeat tournament PLAYER... [OPTIONS]\n"
    "       starbeat tournament --merge REPORT... [--json]\n\n"
    "Plays every map in every seating with every seed, and rates the players.\n"
    "A PLAYER is idle, easy, normal, hard, master, a personality's name or file, or bot:COMMAND.\n"
    "The last one fills any seats left over: `hard normal` is Hard against two Normal.\n\n"
    "  --map MAP         a path or a map's name; repeat it for more (default: all shipped maps)\n"
    "  --generated A-B   the maps that `starbeat map generate` makes from these seeds\n"
    "  --seeds A-B       the match seeds, or just one (default 1-10)\n"
    "  --swarm N         the swarm factor, from 1 to 10000 (default 1)\n"
    "  --beats N         a match is a timeout after this long (default 3600, or 30 minutes)\n"
    "  --threads N       how many matches to play at once (default: one on each core)\n"
    "  --json            print the report as JSON, with every match's result\n"
    "  --merge           play nothing, and add up the JSON reports of earlier runs";

typedef struct Request {
    Tournament tournament;
    const char *map_names[MAX_MAPS];
    int named_maps;
    int64_t first_generated, last_generated;
    bool json, merge, help;
} Request;

/* Reads "7" or "1-100". */
static bool read_range(const char *option, const char *text, int64_t *first, int64_t *last) {
    char *start = text_copy(text);
    char *dash = start[0] ? strchr(start + 1, '-') : NULL;
    if (dash) {
        *dash = '\0';
    }
    bool ok = usage_number(command, option, start, 0, INT64_MAX, first) &&
              usage_number(command, option, dash ? dash + 1 : start, *first, INT64_MAX, last);
    free(start);
    return ok;
}

static bool read_count(const char *option, int32_t most, int32_t *count) {
    int64_t number = 0;
    bool ok = usage_number(command, option, optarg, 1, most, &number);
    *count = (int32_t)number;
    return ok;
}

static bool read_option(Request *request, int letter) {
    Tournament *tournament = &request->tournament;
    request->json |= letter == 'j';
    request->merge |= letter == 'M';
    request->help |= letter == 'h';
    switch (letter) {
    case 'm':
        request->map_names[request->named_maps++ % MAX_MAPS] = optarg;
        return true;
    case 'g':
        return read_range("--generated", optarg, &request->first_generated,
                          &request->last_generated);
    case 's':
        return read_range("--seeds", optarg, &tournament->first_seed, &tournament->last_seed);
    case 'w':
        return read_count("--swarm", MAX_SWARM, &tournament->swarm);
    case 'b':
        return read_count("--beats", INT32_MAX / TICKS_PER_BEAT, &tournament->beats);
    case 't':
        return read_count("--threads", 1024, &tournament->threads);
    default:
        return letter != '?';
    }
}

static bool read_options(Request *request, int argc, char **argv) {
    static const struct option options[] = {
        {"map", required_argument, NULL, 'm'},   {"generated", required_argument, NULL, 'g'},
        {"seeds", required_argument, NULL, 's'}, {"swarm", required_argument, NULL, 'w'},
        {"beats", required_argument, NULL, 'b'}, {"threads", required_argument, NULL, 't'},
        {"json", no_argument, NULL, 'j'},        {"merge", no_argument, NULL, 'M'},
        {"help", no_argument, NULL, 'h'},        {NULL, 0, NULL, 0},
    };
    for (int letter; (letter = usage_next_option(command, argc, argv, "h", options)) != -1;) {
        if (!read_option(request, letter)) {
            return false;
        }
    }
    request->tournament.players = (const char *const *)argv + optind;
    request->tournament.player_count = argc - optind;
    return true;
}

static int check_usage(const Request *request) {
    const Tournament *tournament = &request->tournament;
    if (tournament->player_count == 0) {
        return usage_error(command, request->merge ? "name the reports to merge"
                                                   : "name the players, such as `hard normal`");
    }
    if (request->merge) {
        return STATUS_DONE;
    }
    if (tournament->player_count > TOURNAMENT_MAX_PLAYERS) {
        return usage_error(command, "it takes at most %d players", TOURNAMENT_MAX_PLAYERS);
    }
    if (request->last_generated - request->first_generated >= MAX_MAPS - request->named_maps) {
        return usage_error(command, "it takes at most %d maps", MAX_MAPS);
    }
    for (int i = 0; i < tournament->player_count; i++) {
        if (player_is_human(tournament->players[i])) {
            return usage_error(command, "a tournament has no window, so no seat can be human");
        }
    }
    return STATUS_DONE;
}

static bool add_map(Map **maps, int *count, const char *name, Error *error) {
    maps[*count] = map_load(name, error);
    return maps[(*count)++] != NULL;
}

static bool load_maps(const Request *request, Map **maps, int *count, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < request->named_maps; i++) {
        ok = add_map(maps, count, request->map_names[i], error);
    }
    for (int i = 0; i <= request->last_generated - request->first_generated; i++) {
        maps[(*count)++] = generate_map((Recipe){.seed = (uint64_t)(request->first_generated + i)});
    }
    if (*count == 0) {
        FileList shipped = map_list_shipped();
        for (int i = 0; ok && i < min_i32(shipped.count, MAX_MAPS); i++) {
            ok = add_map(maps, count, shipped.paths[i], error);
        }
        file_list_free(&shipped);
    }
    return ok && (*count > 0 || error_set(error, NULL, 0, "no maps are installed: use --map"));
}

static void show_progress(void *context, int done, int total) {
    progress_bar_show(context, done, total);
}

static bool play(const Request *request, Bouts *bouts, Error *error) {
    Map *maps[MAX_MAPS];
    ProgressBar bar = progress_bar_start("matches");
    Tournament tournament = request->tournament;
    tournament.maps = maps;
    tournament.progress = show_progress;
    tournament.context = &bar;
    bool ok = load_maps(request, maps, &tournament.map_count, error) &&
              tournament_play(&tournament, bouts, error);
    for (int i = 0; i < tournament.map_count; i++) {
        map_destroy(maps[i]);
    }
    return ok;
}

static bool merge(char *const *paths, int count, Bouts *bouts, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        size_t size;
        char *text = file_read(paths[i], REPORT_LIMIT, &size, error);
        ok = text && tournament_json_read(paths[i], text, size, bouts, error);
        free(text);
    }
    return ok;
}

int command_tournament(int argc, char **argv) {
    Request request = {
        .tournament = {.first_seed = 1, .last_seed = 10, .commands_allowed = true},
        .last_generated = -1,
    };
    if (!read_options(&request, argc, argv)) {
        return STATUS_USAGE;
    }
    if (request.help) {
        puts(help);
        return STATUS_DONE;
    }
    if (check_usage(&request) != STATUS_DONE) {
        return STATUS_USAGE;
    }
    Bouts bouts = {0};
    Error error;
    bool ok = request.merge ? merge(argv + optind, argc - optind, &bouts, &error)
                            : play(&request, &bouts, &error);
    if (!ok) {
        error_print(&error);
    } else if (request.json) {
        tournament_json_write(&bouts, stdout);
    } else {
        Summary summary = summary_of(&bouts);
        summary_print(&summary, stdout);
        summary_free(&summary);
    }
    bouts_free(&bouts);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
