#include "match/result_json.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

#include "base/json.h"
#include "map/map_json.h"
#include "match/match_private.h"

const char *json_outcome_name(Outcome outcome) {
    static const char *const names[] = {
        [OUTCOME_PLAYING] = "timeout", [OUTCOME_WIN] = "win", [OUTCOME_DRAW] = "draw"};
    return names[outcome];
}

static json_t *factions_of(const Match *match) {
    json_t *factions = json_array();
    for (int id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &match_sim(match)->factions[id];
        if (faction->present) {
            json_append(factions,
                        json_pack("{si so si sI sI sI sI sI sI si}", "id", id, "player",
                                  json_label(match_player(match, id)), "stars", faction->stars,
                                  "made", (json_int_t)faction->made, "alive",
                                  (json_int_t)faction->alive, "fought", (json_int_t)faction->fought,
                                  "spent", (json_int_t)faction->spent, "faded",
                                  (json_int_t)faction->faded, "burned", (json_int_t)faction->burned,
                                  "points", faction->points));
        }
    }
    return factions;
}

char *json_result(const Match *match) {
    const Sim *sim = match_sim(match);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, sim_hash(sim));
    return json_line(json_pack(
        "{so sI si ss si si si ss sI sI so so}", "map", json_label(match_map(match)->name), "seed",
        (json_int_t)sim->seed, "swarm", sim->swarm, "outcome", json_outcome_name(sim->outcome),
        "winner", sim->winner, "beats", sim->tick / TICKS_PER_BEAT, "ticks", sim->tick, "hash",
        hash, "troop_ticks", (json_int_t)sim->troop_ticks, "peak_troops",
        (json_int_t)sim->peak_troops, "factions", factions_of(match), "stars",
        json_stars(match_map(match), sim->stars)));
}

json_t *json_bot_faults(const Match *match) {
    json_t *faults = json_array();
    for (int id = 1; id <= MAX_FACTIONS; id++) {
        const BotFault *fault = match->seats[id].bot ? bot_fault(match->seats[id].bot) : NULL;
        if (fault) {
            json_append(faults, json_pack("{si so si so}", "faction", id, "player",
                                          json_label(match_player(match, id)), "beat", fault->beat,
                                          "cause", json_label(fault->cause.text)));
        }
    }
    return faults;
}
