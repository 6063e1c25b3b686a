#include "analysis/insight.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { MOST_NAMED = 5, HARDLY_EVER = 10 /* under one match in so many */, ENOUGH_MATCHES = 20 };

/* Standard deviations. Many stars are tried, so chance alone would often pass a lower bar. */
static const double SURE = 3;
static const double LEAST_FIGHT = 0.08;

/* The roles of all the copies of a star, and what chance would have given their first builders. */
typedef struct PooledRole {
    double losses, taken, won, expected;
    int used; /* of the most used */
} PooledRole;

static bool is_first_of_name(char *const *names, int index) {
    for (int i = 0; i < index; i++) {
        if (strcmp(names[i], names[index]) == 0) {
            return false;
        }
    }
    return true;
}

static PooledRole pool(const Analysis *analysis, const Map *map, int first) {
    PooledRole pooled = {0};
    int decided = max_i32(analysis->wins[1] + analysis->wins[2] + analysis->wins[3], 1);
    for (int i = first; i < map->star_count; i++) {
        const StarRole *role = &analysis->roles.stars[i];
        if (strcmp(map->star_names[i], map->star_names[first]) != 0) {
            continue;
        }
        pooled.losses += (double)role->losses;
        pooled.won += role->taken_and_won;
        pooled.used = max_i32(pooled.used, role->used);
        for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
            pooled.taken += role->taken[faction];
            pooled.expected += (double)role->taken[faction] * analysis->wins[faction] / decided;
        }
    }
    return pooled;
}

static void rank(RankedName *list, int *count, RankedName entry) {
    int place = min_i32(*count, MOST_RANKED);
    *count = min_i32(*count + 1, MOST_RANKED);
    for (; place > 0 && list[place - 1].share < entry.share; place--) {
        if (place < MOST_RANKED) {
            list[place] = list[place - 1];
        }
    }
    if (place < MOST_RANKED) {
        list[place] = entry;
    }
}

static bool is_rare(const Analysis *analysis, int matches) {
    return analysis->matches >= ENOUGH_MATCHES && matches * HARDLY_EVER < analysis->matches;
}

static void find_idle_terrain(Insight *insight, const Analysis *analysis, const Map *map) {
    int count = map->terrain.wall_count + map->terrain.wormhole_count + map->terrain.nova_count;
    for (int first = 0; first < count; first++) {
        int met = 0;
        for (int i = first; i < count; i++) {
            bool copy = strcmp(map->piece_names[i], map->piece_names[first]) == 0;
            met = max_i32(met, copy ? analysis->roles.pieces[i] : 0);
        }
        if (is_first_of_name(map->piece_names, first) && is_rare(analysis, met)) {
            insight->idle[insight->idle_count++] = map->piece_names[first];
        }
    }
    insight->idle_crowns =
        map->terrain.points > 0 && is_rare(analysis, analysis->roles.won_on_points);
}

void insight_find(Insight *insight, const Analysis *analysis, const Map *map) {
    insight->fight_count = insight->decider_count = insight->idle_count = 0;
    double losses = 0;
    for (int i = 0; i < map->star_count; i++) {
        losses += (double)analysis->roles.stars[i].losses;
    }
    for (int i = 0; i < map->star_count; i++) {
        if (!is_first_of_name(map->star_names, i)) {
            continue;
        }
        const char *name = map->star_names[i];
        PooledRole role = pool(analysis, map, i);
        if (role.losses > LEAST_FIGHT * losses) {
            rank(insight->fights, &insight->fight_count, (RankedName){name, role.losses / losses});
        }
        double doubt = sqrt(role.expected * (1 - role.expected / fmax(role.taken, 1)));
        if (!is_rare(analysis, (int)role.taken / 3) &&
            role.won - role.expected > SURE * doubt + 1) {
            rank(insight->deciders, &insight->decider_count,
                 (RankedName){name, role.won / role.taken});
        }
        if (is_rare(analysis, role.used)) {
            insight->idle[insight->idle_count++] = name;
        }
    }
    insight->idle_stars = insight->idle_count;
    find_idle_terrain(insight, analysis, map);
}

static void put_ranked(FILE *out, const char *opening, const RankedName *list, int count) {
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%s (%.0f%%)%s", i ? ", " : opening, list[i].name, 100 * list[i].share,
                i == count - 1 ? ".\n" : "");
    }
}

static void put_names(FILE *out, const char *opening, const char *const *names, int count) {
    for (int i = 0; i < min_i32(count, MOST_NAMED); i++) {
        fprintf(out, "%s%s", i ? ", " : opening, names[i]);
    }
    if (count > MOST_NAMED) {
        fprintf(out, " and %d more", count - MOST_NAMED);
    }
    fputs(count ? ".\n" : "", out);
}

char *insight_words(const Analysis *analysis, const Map *map) {
    Insight *insight = memory_new(1, sizeof *insight);
    insight_find(insight, analysis, map);
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    put_ranked(out, "The fighting is at ", insight->fights, insight->fight_count);
    put_ranked(out, "The match goes to whoever first builds ", insight->deciders,
               insight->decider_count);
    fputs(insight->decider_count ? "" : "No one star is seen to decide it.\n", out);
    put_names(out, "Hardly ever built in time to matter: ", insight->idle, insight->idle_stars);
    put_names(out, "Terrain that troops hardly ever meet: ", insight->idle + insight->idle_stars,
              insight->idle_count - insight->idle_stars);
    fputs(insight->idle_crowns ? "It is hardly ever won on points.\n" : "", out);
    bool all = !insight->idle_count && !insight->idle_crowns && analysis->matches >= ENOUGH_MATCHES;
    fputs(all ? "Every part of the map gets used.\n" : "", out);
    free(insight);
    return text_stream_end(&stream);
}
