/* From counts to plain words, claiming no more than the counts support. */
#include <math.h>
#include <stdlib.h>

#include "analysis/analysis.h"
#include "analysis/statistics.h"
#include "base/text.h"

enum { ENOUGH_WINS = 50 };

static const double FAIR_MARGIN = 0.15;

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
    return decided(analysis) ? seats_chi_square(wins, seats) : 0;
}

/* Whether every seat's share of the wins is known to lie near an even one. */
static bool shares_are_close(const Analysis *analysis, const Map *map) {
    bool close = true;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        WinRate odds = win_rate_of(analysis->wins[faction], decided(analysis));
        double even = 1.0 / map->factions;
        close &= !map->present[faction] ||
                 (odds.low > even - FAIR_MARGIN && odds.high < even + FAIR_MARGIN);
    }
    return close;
}

/* Finding no edge is not finding that there is none, so unlike seats must show that they are close.
 */
Fairness analysis_fairness(const Analysis *analysis, const Map *map) {
    if (analysis_chi_square(analysis, map) > seats_chi_square_limit(map->factions)) {
        return FAIRNESS_UNEVEN;
    }
    bool even =
        decided(analysis) >= ENOUGH_WINS && (map->symmetric || shares_are_close(analysis, map));
    return even ? FAIRNESS_EVEN : FAIRNESS_UNKNOWN;
}

bool analysis_deadlocks(const Analysis *analysis) {
    return analysis->stalemates * 10 > analysis->matches;
}

static char *fairness_words(const Analysis *analysis, const Map *map) {
    Fairness fairness = analysis_fairness(analysis, map);
    if (fairness == FAIRNESS_EVEN) {
        return text_format("The map looks fair: %s.",
                           map->symmetric
                               ? "its seats are alike, and chance explains any gap in their wins"
                               : "its seats differ, but they win about equally often");
    }
    if (fairness == FAIRNESS_UNKNOWN && decided(analysis) < ENOUGH_WINS) {
        return text_format("Too few matches were won (%d) to judge the seats%s.", decided(analysis),
                           map->symmetric ? ", though they are alike" : "");
    }
    int best = 0, worst = 0;
    for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
        if (map->present[faction]) {
            best = !best || analysis->wins[faction] > analysis->wins[best] ? faction : best;
            worst = !worst || analysis->wins[faction] < analysis->wins[worst] ? faction : worst;
        }
    }
    if (fairness == FAIRNESS_UNKNOWN) {
        return text_format("The seats differ, and faction %d may have an edge, with %.0f%% of the "
                           "matches; play more to tell.",
                           best, 100.0 * analysis->wins[best] / analysis->matches);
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
    double limit = round(100.0 * analysis->limit / BEATS_PER_MINUTE) / 100;
    double minutes = (double)analysis->median / BEATS_PER_MINUTE;
    if (analysis_deadlocks(analysis)) {
        return text_format("It tends to deadlock: %.0f%% of matches end within %g minutes. Open "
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
