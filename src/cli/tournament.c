/* `starbeat tournament`: many matches, and how each player did. */
#include "analysis/tournament.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/tournament_json.h"
#include "analysis/tournament_summary.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/progress_bar.h"
#include "map/generate/generate.h"
#include "match/setup.h"

enum { MAX_MAPS = 1000, REPORT_LIMIT = 256 << 20 };

typedef struct MapNames {
    const char *names[MAX_MAPS];
    int count; /* may pass MAX_MAPS, which is wrong usage */
} MapNames;

typedef struct SeedRange {
    int64_t first, last;
} SeedRange;

typedef struct TournamentRequest {
    Tournament tournament;
    MapNames maps;
    SeedRange generated, seeds;
    bool json, merge;
} TournamentRequest;

static bool take_map(void *field, OptionValue value, Error *error) {
    (void)error;
    MapNames *maps = field;
    maps->names[maps->count++ % MAX_MAPS] = value.text;
    return true;
}

/* Reads "7" or "1-100". */
static bool take_seeds(void *field, OptionValue value, Error *error) {
    SeedRange *range = field;
    char *start = text_copy(value.text);
    char *dash = start[0] ? strchr(start + 1, '-') : NULL;
    if (dash) {
        *dash = '\0';
    }
    bool ok = text_number(start, 0, INT64_MAX, &range->first) &&
              text_number(dash ? dash + 1 : start, range->first, INT64_MAX, &range->last);
    free(start);
    return ok || error_set(error, NULL, 0,
                           "--seeds and --generated take a seed from 0 up, or a rising range such "
                           "as 1-10, not \"%s\"",
                           value.text);
}

static const TournamentRequest defaults = {
    .tournament = {.swarm = 1, .beats = MATCH_DEFAULT_BEATS, .commands_allowed = true},
    .generated = {0, -1},
    .seeds = {1, 10},
};

static const Option options[] = {
    {"map", "MAP", "A path or a map's name; repeat it for more", OPTION_TEXT,
     OPTION_FIELD(TournamentRequest, maps), .take = take_map,
     .otherwise = "all shipped maps, unless --generated is given"},
    {"generated", "A-B",
     "The maps that `starbeat map generate` makes from these seeds, or from just one", OPTION_TEXT,
     OPTION_FIELD(TournamentRequest, generated), .take = take_seeds, .otherwise = "none"},
    {"seeds", "A-B", "The match seeds, from 0 up, or just one", OPTION_TEXT,
     OPTION_FIELD(TournamentRequest, seeds), .take = take_seeds, .otherwise = "1-10"},
    {.group = swarm_options, OPTION_FIELD(TournamentRequest, tournament.swarm)},
    {"beats", "N", "A match is a timeout after N beats, at 120 a minute", OPTION_NUMBER,
     OPTION_FIELD(TournamentRequest, tournament.beats), .low = 1,
     .high = INT32_MAX / TICKS_PER_BEAT},
    {.group = threads_options, OPTION_FIELD(TournamentRequest, tournament.threads)},
    {"record", "DIR", "Write every match's replay into this folder", OPTION_TEXT,
     OPTION_FIELD(TournamentRequest, tournament.record), .otherwise = "none"},
    {"json", NULL, "Print the report as JSON, with every match's result", OPTION_FLAG,
     OPTION_FIELD(TournamentRequest, json)},
    {"merge", NULL, "Play nothing, and add up the JSON reports of earlier runs", OPTION_FLAG,
     OPTION_FIELD(TournamentRequest, merge)},
    {0},
};

/* Returns STATUS_DONE if the players and maps can make a tournament. */
static int check_usage(const CommandLine *line, const TournamentRequest *request) {
    const Tournament *tournament = &request->tournament;
    if (tournament->player_count > TOURNAMENT_MAX_PLAYERS) {
        return usage_error(line, "it takes at most %d players", TOURNAMENT_MAX_PLAYERS);
    }
    if (request->generated.last - request->generated.first >= MAX_MAPS - request->maps.count) {
        return usage_error(line, "it takes at most %d maps", MAX_MAPS);
    }
    for (int i = 0; i < tournament->player_count; i++) {
        if (player_is_human(tournament->players[i])) {
            return usage_error(line, "a tournament has no window, so no seat can be human");
        }
    }
    return STATUS_DONE;
}

static bool add_map(Map **maps, int *count, const char *name, Error *error) {
    Map *map = maps[(*count)++] = map_load(name, error);
    if (map && *map->warning.text) {
        error_print(&map->warning);
    }
    return map != NULL;
}

static bool load_maps(const TournamentRequest *request, Map **maps, int *count, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < request->maps.count; i++) {
        ok = add_map(maps, count, request->maps.names[i], error);
    }
    for (int i = 0; i <= request->generated.last - request->generated.first; i++) {
        maps[(*count)++] = generate_map((Recipe){.seed = (uint64_t)(request->generated.first + i)});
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

static bool play(const TournamentRequest *request, MatchResults *results, Error *error) {
    Map *maps[MAX_MAPS];
    ProgressBar bar = progress_bar_start("matches");
    Tournament tournament = request->tournament;
    tournament.maps = maps;
    tournament.first_seed = request->seeds.first;
    tournament.last_seed = request->seeds.last;
    tournament.progress = show_progress;
    tournament.context = &bar;
    bool ok = load_maps(request, maps, &tournament.map_count, error) &&
              tournament_play(&tournament, results, error);
    for (int i = 0; i < tournament.map_count; i++) {
        map_destroy(maps[i]);
    }
    return ok;
}

static bool merge(char *const *paths, int count, MatchResults *results, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        size_t size;
        char *text = file_read(paths[i], REPORT_LIMIT, &size, error);
        ok = text && tournament_json_read(paths[i], text, size, results, error);
        free(text);
    }
    return ok;
}

static int run(const CommandLine *line, void *filled) {
    TournamentRequest *request = filled;
    request->tournament.players = (const char *const *)line->operands;
    request->tournament.player_count = line->operand_count;
    if (!request->merge && check_usage(line, request) != STATUS_DONE) {
        return STATUS_USAGE;
    }
    const char *record = request->tournament.record;
    if (record && (request->merge || !*record)) {
        return usage_error(line, "--record takes a folder, and does not go with --merge");
    }
    MatchResults results = {0};
    Error error;
    bool ok = request->merge ? merge(line->operands, line->operand_count, &results, &error)
                             : play(request, &results, &error);
    bool played = ok || (!request->merge && results.count > 0);
    if (!ok) {
        error_print(&error);
    }
    if (played && request->json) {
        tournament_json_write(&results, stdout);
    } else if (played) {
        Summary summary = summary_of(&results);
        summary_print(&summary, stdout);
        summary_free(&summary);
    }
    match_results_free(&results);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const Command tournament_command = {
    .name = "tournament",
    .summary = "Play many matches and rate the players",
    .synopsis = "PLAYER... [OPTIONS]",
    .other_synopsis = "--merge REPORT... [--json]",
    .about = "Plays every map in every seating with every seed, a match on each thread, and rates "
             "the players. A PLAYER is idle, easy, normal, hard, master, a personality's name or "
             "file, or bot:COMMAND. The last one fills any seats left over: `hard normal` is Hard "
             "against two Normal. It takes at most 16 players and 1000 maps.",
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .operands_wanted = "the players, such as `hard normal`, or the reports to merge",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(TournamentRequest),
    .run = run,
};
