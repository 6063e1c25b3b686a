/* starbeat-league does the work of tools/league/fit, teach and tune. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "league/fit.h"
#include "league/teach.h"
#include "league/tune.h"

static const char usage[] =
    "Usage: starbeat-league fit MAP_FOLDER MATCHES FILE.c PLAYER...\n"
    "       starbeat-league teach MAP_FOLDER MATCHES FILE.c WHO OPPONENT...\n"
    "       starbeat-league tune MAP_FOLDER PAIRS FILE.c WHO OPPONENT...\n";

int main(int count, char **arguments) {
    bool fits = count > 5 && strcmp(arguments[1], "fit") == 0;
    bool tunes = count > 6 && strcmp(arguments[1], "tune") == 0;
    bool teaches = count > 6 && strcmp(arguments[1], "teach") == 0;
    int64_t matches = 0;
    if (!(fits || tunes || teaches) || !text_number(arguments[3], 1, 1000000, &matches)) {
        fputs(usage, stderr);
        return 2;
    }
    int first = fits ? 5 : 6;
    League league = {.players = (const char *const *)arguments + first,
                     .player_count = count - first};
    Error error;
    bool ok = league_open(&league, arguments[2], &error) &&
              (fits ? fit_judge(&league, (int)matches, arguments[4], &error)
                    : (tunes ? tune_mind : teach_instincts)(&league, arguments[5], (int)matches,
                                                            arguments[4], &error));
    if (!ok) {
        error_print(&error);
    }
    league_close(&league);
    return !ok;
}
