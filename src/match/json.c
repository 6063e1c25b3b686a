#include "match/json.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

/* Jansson gives NULL when memory runs out, and json_pack passes that on. */
static void append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        memory_exhausted();
    }
}

static char *dump(json_t *object) {
    char *line = json_dumps(object, JSON_REAL_PRECISION(10));
    json_decref(object);
    if (!line) {
        memory_exhausted();
    }
    return line;
}

/* A command line or a file's name can hold any bytes, and JSON only UTF-8. */
static json_t *label(const char *text) {
    json_t *string = json_string(text);
    return string ? string : json_string("?");
}

static json_t *coordinate(int32_t steps) {
    return steps % UNIT ? json_real(round(steps * 1000.0 / UNIT) / 1000)
                        : json_integer(steps / UNIT);
}

json_t *json_stars(const Map *map, const Sim *sim) {
    json_t *stars = json_array();
    for (int id = 0; id < sim->star_count; id++) {
        const Star *star = &sim->stars[id];
        append(stars, json_pack("{si ss so so si si si si si si s[iii] so}", "id", id, "name",
                                map->star_names[id], "x", coordinate(star->at.x), "y",
                                coordinate(star->at.y), "owner", star->owner, "level", star->level,
                                "max_level", star->max_level, "damage", star->damage, "claimant",
                                star->claimant, "progress", star->progress, "garrison",
                                star->garrison[1], star->garrison[2], star->garrison[3], "rally",
                                star->rally == NO_STAR ? json_null() : json_integer(star->rally)));
    }
    return stars;
}

static json_t *factions_of(const Match *match) {
    json_t *factions = json_array();
    for (int id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &match_sim(match)->factions[id];
        if (faction->present) {
            append(factions,
                   json_pack("{si so si sI sI sI sI sI}", "id", id, "player",
                             label(match_player(match, id)), "stars", faction->stars, "made",
                             (json_int_t)faction->made, "alive", (json_int_t)faction->alive,
                             "fought", (json_int_t)faction->fought, "spent",
                             (json_int_t)faction->spent, "faded", (json_int_t)faction->faded));
        }
    }
    return factions;
}

static json_t *groups_of(const Survey *survey) {
    json_t *groups = json_array();
    for (int i = 0; i < survey->count; i++) {
        const Group *group = &survey->groups[i];
        append(groups,
               json_pack("{si si so so so so}", "owner", group->owner, "count", group->count, "x",
                         coordinate(group->at.x), "y", coordinate(group->at.y), "to",
                         group->to.star == NO_STAR ? json_null() : json_integer(group->to.star),
                         "radius", json_integer(group->radius / UNIT + 1)));
    }
    return groups;
}

char *json_result(const Match *match) {
    static const char *const outcomes[] = {
        [OUTCOME_PLAYING] = "timeout", [OUTCOME_WIN] = "win", [OUTCOME_DRAW] = "draw"};
    const Sim *sim = match_sim(match);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, sim_hash(sim));
    return dump(json_pack(
        "{so sI si ss si si si ss sI sI so so}", "map", label(match_map(match)->name), "seed",
        (json_int_t)sim->seed, "swarm", sim->swarm, "outcome", outcomes[sim->outcome], "winner",
        sim->winner, "beats", sim->tick / TICKS_PER_BEAT, "ticks", sim->tick, "hash", hash,
        "troop_ticks", (json_int_t)sim->troop_ticks, "peak_troops", (json_int_t)sim->peak_troops,
        "factions", factions_of(match), "stars", json_stars(match_map(match), sim)));
}

char *json_bot_state(const Map *map, const Sim *sim, const Survey *survey, int32_t faction) {
    return dump(json_pack("{si si si si so so}", "beat", sim->tick / TICKS_PER_BEAT, "you", faction,
                          "swarm", sim->swarm, "cost", sim->cost, "stars", json_stars(map, sim),
                          "groups", groups_of(survey)));
}
