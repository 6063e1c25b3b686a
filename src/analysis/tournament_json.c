#include "analysis/tournament_json.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/statistics.h"
#include "analysis/tournament_summary.h"
#include "base/json.h"
#include "base/text.h"
#include "match/result_json.h"

enum { REPORT_FORMAT = 1 };

static json_t *name_json(const char *name) {
    return name ? json_label(name) : json_null();
}

static json_t *players_json(const Summary *summary) {
    json_t *list = json_array();
    for (int i = 0; i < summary->player_count; i++) {
        const PlayerTally *player = &summary->players[i];
        WinRate odds = win_rate_of(player->wins, player->matches);
        json_array_append_new(list,
                              json_pack("{so si si sf s[ff] sf}", "player", name_json(player->name),
                                        "matches", player->matches, "wins", player->wins,
                                        "win_rate", odds.share, "interval", odds.low, odds.high,
                                        "chance", player->par / player->matches));
    }
    return list;
}

static json_t *seats_json(const Summary *summary) {
    json_t *list = json_array();
    for (int seats = MAX_FACTIONS; seats >= 2; seats--) {
        const SeatTally *tally = &summary->seats[seats];
        if (tally->matches == 0) {
            continue;
        }
        json_t *wins = json_array();
        for (int seat = 0; seat < seats; seat++) {
            json_array_append_new(wins, json_integer(tally->wins[seat]));
        }
        double chi_square = seats_chi_square(tally->wins, seats);
        json_array_append_new(list,
                              json_pack("{si si so sf sb}", "factions", seats, "matches",
                                        tally->matches, "wins", wins, "chi_square", chi_square,
                                        "biased", chi_square >= seats_chi_square_limit(seats)));
    }
    return list;
}

static json_t *maps_json(const Summary *summary) {
    json_t *list = json_array();
    for (int i = 0; i < summary->map_count; i++) {
        const MapTally *map = &summary->maps[i];
        json_array_append_new(list, json_pack("{so si si si}", "map", json_label(map->name),
                                              "matches", map->matches, "timeouts", map->timeouts,
                                              "median_beats", map->median_beats));
    }
    return list;
}

static json_t *results_json(const MatchResults *results) {
    json_t *list = json_array();
    for (int i = 0; i < results->count; i++) {
        const MatchResult *result = &results->items[i];
        json_array_append_new(
            list,
            json_pack("{so sI si s[ooo] ss si si so so}", "map", json_label(result->map), "seed",
                      (json_int_t)result->seed, "swarm", result->swarm, "players",
                      name_json(result->players[1]), name_json(result->players[2]),
                      name_json(result->players[3]), "outcome", json_outcome_name(result->outcome),
                      "winner", result->winner, "beats", result->beats, "faults",
                      result->faults ? json_incref(result->faults) : json_array(), "replay",
                      name_json(result->replay)));
    }
    return list;
}

void tournament_json_write(const MatchResults *results, FILE *out) {
    Summary summary = summary_of(results);
    json_t *report = json_pack("{si si si si s{si si si} so so so so}", "format", REPORT_FORMAT,
                               "matches", summary.matches, "draws", summary.draws, "timeouts",
                               summary.timeouts, "beats", "p10", summary.short_beats, "median",
                               summary.median_beats, "p90", summary.long_beats, "players",
                               players_json(&summary), "seats", seats_json(&summary), "maps",
                               maps_json(&summary), "results", results_json(results));
    json_print(report, 6, out);
    summary_free(&summary);
}

/* Jansson would cut a number down to an int without a word, so all are read at full width. */
static bool read_result(json_t *object, MatchResult *result) {
    const char *map, *outcome;
    json_t *players[FACTION_SLOTS];
    json_int_t seed, swarm, winner, beats;
    if (json_unpack(object, "{ss sI sI s[ooo!] ss sI sI}", "map", &map, "seed", &seed, "swarm",
                    &swarm, "players", &players[1], &players[2], &players[3], "outcome", &outcome,
                    "winner", &winner, "beats", &beats) != 0 ||
        swarm < 1 || swarm > MAX_SWARM || winner < 0 || winner > MAX_FACTIONS || beats < 0 ||
        beats > INT32_MAX) {
        return false;
    }
    *result = (MatchResult){
        .seed = seed, .swarm = (int32_t)swarm, .winner = (int32_t)winner, .beats = (int32_t)beats};
    result->map = text_copy(map);
    result->faults = json_incref(json_object_get(object, "faults"));
    const char *replay = json_string_value(json_object_get(object, "replay"));
    result->replay = replay ? text_copy(replay) : NULL;

    int seats = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (json_is_string(players[faction])) {
            result->players[faction] = text_copy(json_string_value(players[faction]));
            seats++;
        }
    }
    int kind = 0;
    while (kind <= OUTCOME_DRAW && strcmp(outcome, json_outcome_name((Outcome)kind)) != 0) {
        kind++;
    }
    result->outcome = (Outcome)kind;
    return (!result->faults || json_is_array(result->faults)) && kind <= OUTCOME_DRAW &&
           seats >= 2 && (kind == OUTCOME_WIN) == (result->winner != 0) &&
           (result->winner == 0 || result->players[result->winner]);
}

static bool read_report(json_t *report, MatchResults *results) {
    json_t *list = json_object_get(report, "results");
    bool sound = json_integer_value(json_object_get(report, "format")) == REPORT_FORMAT &&
                 json_is_array(list);
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        sound = read_result(json_array_get(list, i), match_results_extend(results, 1));
    }
    return sound;
}

bool tournament_json_read(const char *file, const char *text, size_t size, MatchResults *results,
                          Error *error) {
    int line = 1;
    size_t at = 0;
    do {
        json_error_t fault;
        json_t *report = json_loadb(text + at, size - at, JSON_DISABLE_EOF_CHECK, &fault);
        if (!report) {
            return error_set(error, file, line + fault.line - 1,
                             "%s: give the output of `starbeat tournament --json`", fault.text);
        }
        bool sound = read_report(report, results);
        json_decref(report);
        if (!sound) {
            return error_set(error, file, line,
                             "this is no tournament report of format %d: give the output of "
                             "`starbeat tournament --json`",
                             REPORT_FORMAT);
        }
        size_t end = at + (size_t)fault.position;
        for (; at < size && (at < end || isspace((unsigned char)text[at])); at++) {
            line += text[at] == '\n';
        }
    } while (at < size);
    return true;
}
