/* `starbeat map analyze`: what many AI matches say about a map. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "analysis/insight.h"
#include "analysis/statistics.h"
#include "base/json.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/outputs.h"
#include "cli/progress_bar.h"
#include "editor/screen/heat_image.h"
#include "match/setup.h"

enum { STARS_SHOWN = 6 };

typedef struct AnalyzeRequest {
    Study study;
    ProgressBar bar;
    const char *png;
    bool json;
} AnalyzeRequest;

static const AnalyzeRequest defaults = {
    .study = {.matches = ANALYSIS_DEFAULT_MATCHES, .seed = 1, .beats = MATCH_DEFAULT_BEATS}};

static const Option options[] = {
    {"matches", "N", "How many to play", OPTION_NUMBER, OPTION_FIELD(AnalyzeRequest, study.matches),
     .low = 1, .high = ANALYSIS_MOST_MATCHES},
    {"png", "FILE", "Write a heat map of the fighting", OPTION_OUTPUT,
     OPTION_FIELD(AnalyzeRequest, png), .content = CONTENT_PICTURE},
    {"json", NULL, "Print one JSON object", OPTION_FLAG, OPTION_FIELD(AnalyzeRequest, json)},
    {"ai", "WHO",
     "Who plays every seat: idle, easy, normal, hard, master, or a personality's name or file",
     OPTION_TEXT, OPTION_FIELD(AnalyzeRequest, study.player), .otherwise = "normal"},
    {"seed", "N", "The first match's seed, from which the others count on", OPTION_NUMBER,
     OPTION_FIELD(AnalyzeRequest, study.seed), .high = INT64_MAX - ANALYSIS_MOST_MATCHES},
    {"beats", "N", "A match is a stalemate after N beats, at 120 a minute", OPTION_NUMBER,
     OPTION_FIELD(AnalyzeRequest, study.beats), .low = 1, .high = 1000000},
    {.group = threads_options, OPTION_FIELD(AnalyzeRequest, study.threads)},
    {0},
};

static void show_progress(void *context, int done) {
    AnalyzeRequest *request = context;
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
    puts(analysis->roles.stars[analysis->busiest[0]].falls ? "\nStars that change hands most:"
                                                           : "\nNo star changed hands.");
    for (int i = 0; i < STARS_SHOWN && i < map->star_count; i++) {
        int id = analysis->busiest[i];
        if (analysis->roles.stars[id].falls) {
            printf("  %4.1f times a match: %s (id %d, at %d, %d)\n",
                   (double)analysis->roles.stars[id].falls / analysis->matches, map->star_names[id],
                   id, map->stars[id].at.x / UNIT, map->stars[id].at.y / UNIT);
        }
    }
    char *insight = insight_words(analysis, map);
    printf("\n%s\n%s\n", insight, verdict);
    free(insight);
}

static json_t *share_of(int count, int matches) {
    WinRate odds = win_rate_of(count, matches);
    return json_pack("{sf sf sf}", "share", odds.share, "low", odds.low, "high", odds.high);
}

static json_t *ranked_json(const RankedName *list, int count) {
    json_t *names = json_array();
    for (int i = 0; i < count; i++) {
        json_append(names,
                    json_pack("{so sf}", "name", json_label(list[i].name), "share", list[i].share));
    }
    return names;
}

static json_t *insight_json(const Analysis *analysis, const Map *map) {
    Insight *insight = memory_new(1, sizeof *insight);
    insight_find(insight, analysis, map);
    json_t *stars = json_array(), *terrain = json_array();
    for (int i = 0; i < insight->idle_count; i++) {
        json_append(i < insight->idle_stars ? stars : terrain, json_label(insight->idle[i]));
    }
    json_t *report =
        json_pack("{so so so so sb}", "fights", ranked_json(insight->fights, insight->fight_count),
                  "deciders", ranked_json(insight->deciders, insight->decider_count), "idle_stars",
                  stars, "idle_terrain", terrain, "idle_crowns", insight->idle_crowns);
    free(insight);
    return report;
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
        json_array_append_new(
            stars, json_pack("{si so sf}", "id", id, "name", json_label(map->star_names[id]),
                             "falls", (double)analysis->roles.stars[id].falls / analysis->matches));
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
    json_object_update_new(report, insight_json(analysis, map));
    json_print(report, 4, stdout);
}

static bool analyze(AnalyzeRequest *request, Error *error) {
    const Map *map = request->study.map;
    request->bar = progress_bar_start("matches");
    request->study.progress = show_progress;
    request->study.context = request;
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

static int run(const CommandLine *line, void *filled) {
    AnalyzeRequest *request = filled;
    const char *player = request->study.player;
    if (player && (player_is_human(player) || player_is_bot(player))) {
        return usage_error(line, "--ai takes a level or a personality");
    }
    if (outputs_replace_map(line, line->operands[0])) {
        return STATUS_USAGE;
    }
    int status = outputs_check(line);
    if (status != STATUS_DONE) {
        return status;
    }
    Error error;
    Map *map = match_options_load(line->operands[0]);
    request->study.map = map;
    bool done = map && analyze(request, &error);
    if (map && !done) {
        error_print(&error);
    }
    map_destroy(map);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Command map_analyze_command = {
    .name = "map analyze",
    .summary = "Measure a map's fairness and stalemates",
    .synopsis = "MAP [OPTIONS]",
    .about = "Plays many AI matches on a map, and reports whether its seats are fair, whether it "
             "deadlocks, where the fighting is, and which stars decide it or never matter. MAP is "
             "a path, a code, a card, or the name of "
             "a shipped or saved map.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one map, such as trefoil",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(AnalyzeRequest),
    .run = run,
};
