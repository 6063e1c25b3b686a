/* starbeat-trial plays a level of the shipped campaign for tools/measure-campaign, and prints a
 * line for each match: LEVEL PLAYER SEED SEAT WINNER BEATS FIGHT_BEAT. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/campaign.h"
#include "trial/trial.h"

enum { MASTERS_TRIES = 20 };

static const char usage[] =
    "Usage: starbeat-trial LEVEL PLAYER FIRST_SEED LAST_SEED MOST_BEATS\n"
    "PLAYER takes your seat against the level's rivals: an AI, or charge-N to charge every N\n"
    "beats. With `alike`, Normal plays every seat. With `gold`, Master takes your seat at Fierce,\n"
    "and from seed 21 Hard does, until one has won.\n";

static bool play(const Pack *pack, char **arguments, Error *error) {
    const char *name = arguments[1], *player = arguments[2];
    int level = pack_find(pack, name);
    if (level == NO_LEVEL) {
        return error_set(error, pack->file, 0, "there is no level `%s`", name);
    }
    Map *map = pack_level_map(pack, level, error);
    bool ok = map;
    long last = strtol(arguments[4], NULL, 10);
    for (long seed = strtol(arguments[3], NULL, 10); ok && seed <= last; seed++) {
        Trial trial = trial_of(map, player);
        trial.setup.seed = (uint64_t)seed;
        if (strcmp(player, "gold") == 0 && seed > MASTERS_TRIES) {
            trial.setup.players[trial.seat] = "hard";
        }
        trial.beats = (int32_t)strtol(arguments[5], NULL, 10);
        TrialResult result;
        ok = trial_play(trial, &result, error);
        if (ok) {
            printf("%s %s %ld %d %d %d %d\n", name, player, seed, trial.seat, result.winner,
                   result.beats, result.fight_beat);
            last = strcmp(player, "gold") == 0 && result.winner == trial.seat ? seed : last;
        }
    }
    map_destroy(map);
    return ok;
}

int main(int count, char **arguments) {
    if (count != 6) {
        fputs(usage, stderr);
        return 2;
    }
    Error error;
    Campaign *campaign = campaign_create(SHIPPED_PACK, &error);
    bool ok = campaign && play(campaign->pack, arguments, &error);
    if (!ok) {
        error_print(&error);
    }
    campaign_destroy(campaign);
    return !ok;
}
