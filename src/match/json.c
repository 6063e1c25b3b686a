#include "match/json.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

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

json_t *json_label(const char *text) {
    char *copy = text_copy(text);
    for (char *at = copy; *(at += text_utf8_prefix(at, SIZE_MAX));) {
        *at = '?';
    }
    /* The C library also decodes numbers beyond Unicode, which Jansson refuses. */
    json_t *string = json_string(copy);
    free(copy);
    return string ? string : json_string("?");
}

const char *json_outcome_name(Outcome outcome) {
    static const char *const names[] = {
        [OUTCOME_PLAYING] = "timeout", [OUTCOME_WIN] = "win", [OUTCOME_DRAW] = "draw"};
    return names[outcome];
}

void json_print(json_t *report, int digits, FILE *out) {
    if (!report) {
        memory_exhausted();
    }
    json_dumpf(report, out, JSON_REAL_PRECISION(digits));
    fputc('\n', out);
    json_decref(report);
}

static json_t *coordinate(int32_t steps) {
    return steps % UNIT ? json_real(round(steps * 1000.0 / UNIT) / 1000)
                        : json_integer(steps / UNIT);
}

json_t *json_stars(const Map *map, const Star *stars) {
    json_t *list = json_array();
    for (int id = 0; id < map->star_count; id++) {
        const Star *star = &stars[id];
        append(list, json_pack("{si so so so si si si si si si s[iii] so}", "id", id, "name",
                               json_label(map->star_names[id]), "x", coordinate(star->at.x), "y",
                               coordinate(star->at.y), "owner", star->owner, "level", star->level,
                               "max_level", star->max_level, "damage", star->damage, "claimant",
                               star->claimant, "progress", star->progress, "garrison",
                               star->garrison[1], star->garrison[2], star->garrison[3], "rally",
                               star->rally == NO_STAR ? json_null() : json_integer(star->rally)));
    }
    return list;
}

static json_t *factions_of(const Match *match) {
    json_t *factions = json_array();
    for (int id = 1; id <= MAX_FACTIONS; id++) {
        const Faction *faction = &match_sim(match)->factions[id];
        if (faction->present) {
            append(factions,
                   json_pack("{si so si sI sI sI sI sI}", "id", id, "player",
                             json_label(match_player(match, id)), "stars", faction->stars, "made",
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
    const Sim *sim = match_sim(match);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, sim_hash(sim));
    return dump(json_pack("{so sI si ss si si si ss sI sI so so}", "map",
                          json_label(match_map(match)->name), "seed", (json_int_t)sim->seed,
                          "swarm", sim->swarm, "outcome", json_outcome_name(sim->outcome), "winner",
                          sim->winner, "beats", sim->tick / TICKS_PER_BEAT, "ticks", sim->tick,
                          "hash", hash, "troop_ticks", (json_int_t)sim->troop_ticks, "peak_troops",
                          (json_int_t)sim->peak_troops, "factions", factions_of(match), "stars",
                          json_stars(match_map(match), sim->stars)));
}

char *json_bot_state(const Map *map, const Sim *sim, const Survey *survey, int32_t faction) {
    return dump(json_pack("{si si si si so so}", "beat", sim->tick / TICKS_PER_BEAT, "you", faction,
                          "swarm", sim->swarm, "cost", sim->cost, "stars",
                          json_stars(map, sim->stars), "groups", groups_of(survey)));
}
