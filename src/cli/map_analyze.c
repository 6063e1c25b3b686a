#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/statistics.h"
#include "base/json.h"
#include "cli/commands.h"
#include "cli/progress_bar.h"
#include "cli/usage.h"
#include "editor/heat_image.h"
#include "match/setup.h"

enum { STARS_SHOWN = 6 };

static const char command[] = "map analyze";
static const char help[] =
    "Usage: starbeat map analyze MAP [--matches N] [--png FILE] [--json] [options]\n"
    "Plays many AI matches on a map, and reports whether its seats are fair, whether it\n"
    "deadlocks, and where the fighting is.\n\n"
    "  --matches N   How many to play (default 120)\n"
    "  --png FILE    Write a heat map of the fighting\n"
    "  --json        Print one JSON object\n"
    "  --ai WHO      Who plays every seat: a level or a personality (default normal)\n"
    "  --seed N      The seed of the first match (default 1)\n"
    "  --beats N     A match is a stalemate after N beats (default 3600, which is 30 minutes)\n"
    "  --threads N   Use at most N threads (default: every core)\n";

typedef struct Request {
    Study study;
    ProgressBar bar;
    const char *png;
    bool json, help;
} Request;

static void show_progress(void *context, int done) {
    Request *request = context;
    progress_bar_show(&request->bar, done, request->study.matches);
}

static void print_share(const char *label, int count, int matches) {
    WinRate odds = win_rate_of(count, matches);
    printf("  %-12s%6d %6.0f%%   %.0f%% to %.0f%%\n", label, count, 100 * odds.share,
           100 * odds.low, 100 * odds.high);
}

static void print_text(const Map *map, const Analysis *analysis, const char *verdict) {
    static const char *const seats[] = {"", "Faction 1", "Faction 2", "Faction 3"};
    printf("%s: %d stars, %d match%s\n\n  %-12s%6s %7s   95%% interval\n", map->name,
           map->star_count, analysis->matches, analysis->matches == 1 ? "" : "es", "Won by",
           "Count", "Share");
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (map->present[faction]) {
            print_share(seats[faction], analysis->wins[faction], analysis->matches);
        }
    }
    if (analysis->draws) {
        print_share("Draw", analysis->draws, analysis->matches);
    }
    print_share("Stalemate", analysis->stalemates, analysis->matches);
    printf("\nLength: median %.1f minutes; eight in ten take %.1f to %.1f\n",
           (double)analysis->median / BEATS_PER_MINUTE,
           (double)analysis->shortest_tenth / BEATS_PER_MINUTE,
           (double)analysis->longest_tenth / BEATS_PER_MINUTE);
    puts(analysis->falls[analysis->busiest[0]] ? "\nStars that change hands most:"
                                               : "\nNo star changed hands.");
    for (int i = 0; i < STARS_SHOWN && i < map->star_count; i++) {
        int id = analysis->busiest[i];
        if (analysis->falls[id]) {
            printf("  %4.1f times a match: %s (id %d, at %d, %d)\n",
                   (double)analysis->falls[id] / analysis->matches, map->star_names[id], id,
                   map->stars[id].at.x / UNIT, map->stars[id].at.y / UNIT);
        }
    }
    printf("\n%s\n", verdict);
}

static json_t *share_of(int count, int matches) {
    WinRate odds = win_rate_of(count, matches);
    return json_pack("{sf sf sf}", "share", odds.share, "low", odds.low, "high", odds.high);
}

static void print_json(const Study *study, const Analysis *analysis, const char *verdict) {
    static const char *const fairness[] = {"unknown", "even", "uneven"};
    const Map *map = study->map;
    json_t *seats = json_array(), *stars = json_array();
    for (int id = 1; id <= MAX_FACTIONS; id++) {
        if (map->present[id]) {
            json_t *seat = json_pack("{si si}", "id", id, "wins", analysis->wins[id]);
            json_object_update_new(seat, share_of(analysis->wins[id], analysis->matches));
            json_array_append_new(seats, seat);
        }
    }
    for (int i = 0; i < map->star_count; i++) {
        int id = analysis->busiest[i];
        json_array_append_new(stars, json_pack("{si so sf}", "id", id, "name",
                                               json_label(map->star_names[id]), "falls",
                                               (double)analysis->falls[id] / analysis->matches));
    }
    json_t *report = json_pack(
        "{so si sI sb so si si so sf ss sb s{si si si si} so ss}", "map", json_label(map->name),
        "matches", analysis->matches, "seed", (json_int_t)study->seed, "symmetric", map->symmetric,
        "seats", seats, "draws", analysis->draws, "stalemates", analysis->stalemates, "stalemate",
        share_of(analysis->stalemates, analysis->matches), "chi_square",
        analysis_chi_square(analysis, map), "fairness", fairness[analysis_fairness(analysis, map)],
        "deadlocks", analysis_deadlocks(analysis), "beats", "p10", analysis->shortest_tenth,
        "median", analysis->median, "p90", analysis->longest_tenth, "limit", analysis->limit,
        "stars", stars, "verdict", verdict);
    json_print(report, 4, stdout);
}

static bool read_option(Request *request, int option) {
    int64_t number = 0;
    bool good = true;
    switch (option) {
    case 'm':
        good = usage_number(command, "--matches", optarg, 1, ANALYSIS_MOST_MATCHES, &number);
        request->study.matches = (int)number;
        break;
    case 's':
        good =
            usage_number(command, "--seed", optarg, 0, INT64_MAX - ANALYSIS_MOST_MATCHES, &number);
        request->study.seed = (uint64_t)number;
        break;
    case 'b':
        good = usage_number(command, "--beats", optarg, 1, 1000000, &number);
        request->study.beats = (int32_t)number;
        break;
    case 't':
        good = usage_number(command, "--threads", optarg, 1, 1024, &number);
        request->study.threads = (int)number;
        break;
    case 'a':
        request->study.player = optarg;
        if (player_is_human(optarg) || player_is_bot(optarg)) {
            usage_error(command, "--ai takes a level or a personality");
            good = false;
        }
        break;
    case 'p':
        request->png = optarg;
        break;
    default:
        request->json |= option == 'j';
        request->help |= option == 'h';
        good = option != '?';
    }
    return good;
}

static bool analyze(Request *request, Error *error) {
    const Map *map = request->study.map;
    request->bar = progress_bar_start("matches");
    Analysis *analysis = analysis_run(&request->study, error);
    if (!analysis) {
        return false;
    }
    char *verdict = analysis_verdict(analysis, map);
    if (request->json) {
        print_json(&request->study, analysis, verdict);
    } else {
        print_text(map, analysis, verdict);
    }
    bool done = !request->png || heat_write_png(map, analysis, request->png, error);
    free(verdict);
    free(analysis);
    return done;
}

int command_map_analyze(int argc, char **argv) {
    static const struct option options[] = {{"matches", required_argument, NULL, 'm'},
                                            {"seed", required_argument, NULL, 's'},
                                            {"beats", required_argument, NULL, 'b'},
                                            {"threads", required_argument, NULL, 't'},
                                            {"ai", required_argument, NULL, 'a'},
                                            {"png", required_argument, NULL, 'p'},
                                            {"json", no_argument, NULL, 'j'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    Request request = {.study = {.matches = ANALYSIS_DEFAULT_MATCHES,
                                 .seed = 1,
                                 .progress = show_progress,
                                 .context = &request}};
    for (int option; (option = usage_next_option(command, argc, argv, "h", options)) != -1;) {
        if (!read_option(&request, option)) {
            return STATUS_USAGE;
        }
    }
    if (request.help) {
        fputs(help, stdout);
        return STATUS_DONE;
    }
    if (argc - optind != 1) {
        return usage_error(command, "name one map");
    }
    if (usage_overwrites_map(command, "--png", request.png, argv[optind])) {
        return STATUS_USAGE;
    }
    Error error;
    Map *map = map_load(argv[optind], &error);
    request.study.map = map;
    bool done = map && analyze(&request, &error);
    if (!done) {
        error_print(&error);
    }
    map_destroy(map);
    return done ? STATUS_DONE : STATUS_FAILED;
}
