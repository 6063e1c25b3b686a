/* starbeat-league does the work of tools/league/fit, review, teach and tune. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "league/blunders.h"
#include "league/fit.h"
#include "league/teach.h"
#include "league/tune.h"

static const char usage[] =
    "Usage: starbeat-league check MAP_FOLDER MATCHES PLAYER...\n"
    "       starbeat-league blunder MAP_FOLDER MATCHES OPPONENT...\n"
    "       starbeat-league fit MAP_FOLDER MATCHES FILE.c PLAYER...\n"
    "       starbeat-league teach MAP_FOLDER MATCHES FILE.c WHO OPPONENT...\n"
    "       starbeat-league tune MAP_FOLDER PAIRS FILE.c WHO OPPONENT...\n";

typedef enum LeagueTask {
    TASK_CHECK,
    TASK_BLUNDER,
    TASK_FIT,
    TASK_TEACH,
    TASK_TUNE,
    TASKS
} LeagueTask;

static const struct {
    const char *name;
    int first_player; /* among the arguments */
} tasks[TASKS] = {{"check", 4}, {"blunder", 4}, {"fit", 5}, {"teach", 6}, {"tune", 6}};

static bool run(LeagueTask task, const League *league, int matches, char **arguments,
                Error *error) {
    switch (task) {
    case TASK_CHECK:
        fit_check(league, matches);
        return true;
    case TASK_BLUNDER:
        return blunders_measure(league, matches, error);
    case TASK_FIT:
        return fit_judge(league, matches, arguments[4], error);
    default:
        return (task == TASK_TUNE ? tune_mind : teach_instincts)(league, arguments[5], matches,
                                                                 arguments[4], error);
    }
}

int main(int count, char **arguments) {
    LeagueTask task = 0;
    while (task < TASKS &&
           !(count > tasks[task].first_player && strcmp(arguments[1], tasks[task].name) == 0)) {
        task++;
    }
    int64_t matches = 0;
    if (task == TASKS || !text_number(arguments[3], 1, 1000000, &matches)) {
        fputs(usage, stderr);
        return 2;
    }
    int first = tasks[task].first_player;
    League league = {.players = (const char *const *)arguments + first,
                     .player_count = count - first};
    Error error;
    bool ok = league_open(&league, arguments[2], &error) &&
              run(task, &league, (int)matches, arguments, &error);
    if (!ok) {
        error_print(&error);
    }
    league_close(&league);
    return !ok;
}
