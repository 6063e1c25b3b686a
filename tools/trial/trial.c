#include "trial/trial.h"

#include <stdlib.h>
#include <string.h>

#include "campaign/campaign.h"

Trial trial_of(const Map *map, const char *player) {
    Trial trial = {.setup = {.map = map}, .beats = MATCH_DEFAULT_BEATS};
    if (strcmp(player, "alike") != 0) {
        bool gold = strcmp(player, "gold") == 0;
        trial.setup = campaign_match(map, gold ? DIFFICULTY_FIERCE : DIFFICULTY_BRISK);
        trial.seat = scenario_seat(&map->scenario, map->present);
        trial.setup.players[trial.seat] = gold ? "master" : player;
    }
    if (strncmp(player, "charge-", strlen("charge-")) == 0) {
        trial.charge_beats = (int32_t)strtol(player + strlen("charge-"), NULL, 10);
    }
    return trial;
}

/* The enemy's star that looks nearest to any of the faction's own, or NO_STAR. */
static int32_t nearest_enemy(const Sim *sim, int32_t faction) {
    int32_t nearest = NO_STAR;
    int64_t least = INT64_MAX;
    for (int32_t to = 0; to < sim->star_count; to++) {
        const Star *theirs = &sim->stars[to];
        if (!theirs->owner || theirs->owner == faction) {
            continue;
        }
        for (int32_t from = 0; from < sim->star_count; from++) {
            const Star *ours = &sim->stars[from];
            int64_t x = theirs->at.x - ours->at.x, y = theirs->at.y - ours->at.y;
            if (ours->owner == faction && x * x + y * y < least) {
                least = x * x + y * y;
                nearest = to;
            }
        }
    }
    return nearest;
}

static void charge(Match *match, int32_t faction) {
    int32_t target = nearest_enemy(match_sim(match), faction);
    if (target != NO_STAR) {
        match_order(match, &(Order){.kind = ORDER_SEND_CIRCLE,
                                    .faction = faction,
                                    .radius = INT32_MAX,
                                    .to = place_star(target),
                                    .count = ALL_TROOPS});
    }
}

static bool fighting_has_begun(const Sim *sim) {
    int64_t fought = sim->factions[1].fought + sim->factions[2].fought + sim->factions[3].fought;
    return fought >= (int64_t)FIGHT_TROOPS * sim->swarm;
}

bool trial_play(Trial trial, TrialResult *result, Error *error) {
    trial.setup.threads = 1;
    if (trial.charge_beats) {
        trial.setup.players[trial.seat] = PLAYER_HUMAN;
    }
    Match *match = match_create(&trial.setup, error);
    if (!match) {
        return false;
    }
    const Sim *sim = match_sim(match);
    *result = (TrialResult){.fight_beat = trial.beats};
    while (sim->outcome == OUTCOME_PLAYING && result->beats < trial.beats &&
           !(trial.seat && sim->factions[trial.seat].out)) {
        if (trial.charge_beats && result->beats % trial.charge_beats == 0) {
            charge(match, trial.seat);
        }
        for (int tick = 0; tick < TICKS_PER_BEAT; tick++) {
            match_tick(match);
        }
        result->beats++;
        if (result->beats < result->fight_beat && fighting_has_begun(sim)) {
            result->fight_beat = result->beats;
        }
    }
    result->winner = sim->winner;
    match_destroy(match);
    return true;
}
