#include "analysis/tournament_summary.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/statistics.h"
#include "base/memory.h"
#include "base/text.h"

static PlayerTally *player_named(Summary *summary, const char *name) {
    for (int i = 0; i < summary->player_count; i++) {
        if (strcmp(summary->players[i].name, name) == 0) {
            return &summary->players[i];
        }
    }
    summary->players =
        memory_resize(summary->players, summary->player_count + 1, sizeof *summary->players);
    summary->players[summary->player_count] = (PlayerTally){.name = name};
    return &summary->players[summary->player_count++];
}

static void tally_result(Summary *summary, const MatchResult *result) {
    int seated[MAX_FACTIONS], seats = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (result->players[faction]) {
            seated[seats++] = faction;
        }
    }
    summary->seats[seats].matches++;
    summary->draws += result->outcome == OUTCOME_DRAW;
    summary->timeouts += result->outcome == OUTCOME_PLAYING;
    for (int seat = 0; seat < seats; seat++) {
        const char *name = result->players[seated[seat]];
        bool again = false;
        for (int earlier = 0; earlier < seat; earlier++) {
            again |= strcmp(result->players[seated[earlier]], name) == 0;
        }
        PlayerTally *player = player_named(summary, name);
        player->matches += !again;
        player->wins += result->winner == seated[seat];
        player->par += 1.0 / seats;
        summary->seats[seats].wins[seat] += result->winner == seated[seat];
    }
}

static int by_length(const void *a, const void *b) {
    return ((const MatchResult *)a)->beats - ((const MatchResult *)b)->beats;
}

static int by_map_then_length(const void *a, const void *b) {
    int order = strcmp(((const MatchResult *)a)->map, ((const MatchResult *)b)->map);
    return order ? order : by_length(a, b);
}

static int by_win_rate(const void *a, const void *b) {
    const PlayerTally *first = a, *second = b;
    int64_t lead = (int64_t)second->wins * first->matches - (int64_t)first->wins * second->matches;
    return lead ? (lead > 0) - (lead < 0) : strcmp(first->name, second->name);
}

static void tally_maps(Summary *summary, const MatchResult *sorted) {
    summary->maps = memory_new(summary->matches, sizeof *summary->maps);
    for (int first = 0, end = 0; first < summary->matches; first = end) {
        MapTally *map = &summary->maps[summary->map_count++];
        map->name = sorted[first].map;
        for (; end < summary->matches && strcmp(sorted[end].map, map->name) == 0; end++) {
            map->timeouts += sorted[end].outcome == OUTCOME_PLAYING;
        }
        map->matches = end - first;
        map->median_beats = sorted[first + map->matches / 2].beats;
    }
}

Summary summary_of(const MatchResults *results) {
    Summary summary = {.matches = results->count};
    if (results->count == 0) {
        return summary;
    }
    MatchResult *sorted = memory_new(results->count, sizeof *sorted);
    for (int i = 0; i < results->count; i++) {
        tally_result(&summary, &results->items[i]);
        summary.faulty += json_array_size(results->items[i].faults) > 0;
        sorted[i] = results->items[i];
    }
    if (summary.players) {
        qsort(summary.players, summary.player_count, sizeof *summary.players, by_win_rate);
    }
    qsort(sorted, results->count, sizeof *sorted, by_length);
    summary.short_beats = sorted[results->count / 10].beats;
    summary.median_beats = sorted[results->count / 2].beats;
    summary.long_beats = sorted[results->count - 1 - results->count / 10].beats;
    qsort(sorted, results->count, sizeof *sorted, by_map_then_length);
    tally_maps(&summary, sorted);
    free(sorted);
    return summary;
}

void summary_free(Summary *summary) {
    free(summary->players);
    free(summary->maps);
    *summary = (Summary){0};
}

static ClockText length_of(int32_t beats) {
    return text_clock(beats / BEATS_PER_SECOND);
}

static void print_players(const Summary *summary, FILE *out) {
    fputs("Matches    Wins  Win rate    95% interval  Chance  Player\n", out);
    for (int i = 0; i < summary->player_count; i++) {
        const PlayerTally *player = &summary->players[i];
        WinRate odds = win_rate_of(player->wins, player->matches);
        fprintf(out, "%7d %7d %8.1f%% %5.1f to %5.1f%% %6.0f%%  %s\n", player->matches,
                player->wins, 100 * odds.share, 100 * odds.low, 100 * odds.high,
                100 * player->par / player->matches, player->name);
    }
}

static void print_maps(const Summary *summary, FILE *out) {
    fputs("\nMatches  Timeouts  Median  Map\n", out);
    for (int i = 0; i < summary->map_count; i++) {
        const MapTally *map = &summary->maps[i];
        fprintf(out, "%7d %9d %7s  %s\n", map->matches, map->timeouts,
                length_of(map->median_beats).text, map->name);
    }
}

static void print_seats(const SeatTally *tally, int seats, FILE *out) {
    double chi_square = seats_chi_square(tally->wins, seats), limit = seats_chi_square_limit(seats);
    fprintf(out, "Wins by seat, %d factions:", seats);
    for (int seat = 0; seat < seats; seat++) {
        fprintf(out, "%s %d", seat ? "," : "", tally->wins[seat]);
    }
    fprintf(out, " (chi-square %.2f; %s %.2f)\n", chi_square,
            chi_square < limit ? "no bias shown, which takes" : "biased, as it is over", limit);
}

void summary_print(const Summary *summary, FILE *out) {
    print_players(summary, out);
    print_maps(summary, out);
    fprintf(out, "\nMatches: %d, draws: %d, timeouts: %d (%.1f%%)\n", summary->matches,
            summary->draws, summary->timeouts,
            100 * win_rate_of(summary->timeouts, summary->matches).share);
    if (summary->faulty) {
        fprintf(out, "Matches in which a bot failed, and its faction stood idle: %d\n",
                summary->faulty);
    }
    fprintf(out, "Length: median %s, eight in ten from %s to %s\n",
            length_of(summary->median_beats).text, length_of(summary->short_beats).text,
            length_of(summary->long_beats).text);
    for (int seats = MAX_FACTIONS; seats >= 2; seats--) {
        if (summary->seats[seats].matches > 0) {
            print_seats(&summary->seats[seats], seats, out);
        }
    }
}
