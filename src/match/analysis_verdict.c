/* From counts to plain words, claiming no more than the counts support. */
#include <stdlib.h>

#include "base/text.h"
#include "match/analysis.h"
#include "match/odds.h"

enum { ENOUGH_WINS = 50 };

static int decided(const Analysis *analysis) {
    return analysis->matches - analysis->draws - analysis->stalemates;
}

double analysis_chi_square(const Analysis *analysis, const Map *map) {
    int wins[MAX_FACTIONS] = {0}, seats = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (map->present[faction]) {
            wins[seats++] = analysis->wins[faction];
        }
    }
    return decided(analysis) ? odds_chi_square(wins, seats) : 0;
}

Fairness analysis_fairness(const Analysis *analysis, const Map *map) {
    if (analysis_chi_square(analysis, map) > odds_chi_square_limit(map->factions)) {
        return FAIRNESS_UNEVEN;
    }
    return decided(analysis) < ENOUGH_WINS ? FAIRNESS_UNKNOWN : FAIRNESS_EVEN;
}

bool analysis_deadlocks(const Analysis *analysis) {
    return analysis->stalemates * 10 > analysis->matches;
}

static char *fairness_words(const Analysis *analysis, const Map *map) {
    Fairness fairness = analysis_fairness(analysis, map);
    if (fairness == FAIRNESS_UNKNOWN) {
        return text_format("Too few matches were won (%d) to judge the seats.", decided(analysis));
    }
    if (fairness == FAIRNESS_EVEN) {
        return text_copy("The map looks fair: no seat wins more often than chance explains.");
    }
    int best = 0, worst = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (map->present[faction]) {
            best = !best || analysis->wins[faction] > analysis->wins[best] ? faction : best;
            worst = !worst || analysis->wins[faction] < analysis->wins[worst] ? faction : worst;
        }
    }
    return text_format("The wins are uneven: faction %d took %.0f%% of the matches and faction %d "
                       "only %.0f%%.%s",
                       best, 100.0 * analysis->wins[best] / analysis->matches, worst,
                       100.0 * analysis->wins[worst] / analysis->matches,
                       map->symmetric ? " The seats are alike, so this may be luck; play more."
                                      : "");
}

static char *pace_words(const Analysis *analysis) {
    double ended = 100 - 100.0 * analysis->stalemates / analysis->matches;
    double limit = (double)analysis->limit / BEATS_PER_MINUTE;
    double minutes = (double)analysis->median / BEATS_PER_MINUTE;
    if (analysis_deadlocks(analysis)) {
        return text_format(
            "It tends to deadlock: only %.0f%% of matches end within %g minutes. Open "
            "another front, or put richer stars where the factions meet.",
            ended, limit);
    }
    return text_format("It plays to a finish: %.0f%% of matches end within %g minutes, typically "
                       "in %.1f minutes.%s",
                       ended, limit, minutes,
                       minutes < 2 ? " That is abrupt; try moving the homes apart." : "");
}

char *analysis_verdict(const Analysis *analysis, const Map *map) {
    char *fairness = fairness_words(analysis, map), *pace = pace_words(analysis);
    char *verdict = text_format("%s %s", fairness, pace);
    free(fairness);
    free(pace);
    return verdict;
}
