/* What troops do to a star when they land and are spent on it: they damage and destroy a rival's,
 * wear down a rival's claim, and build or upgrade. The tick, the forecast and the AI's search all
 * ask here. Any fight with a garrison comes first, and is the caller's. */
#pragma once

#include <stdbool.h>

#include "sim/fixed.h"

/* All that troops can change of a star, as in a Star. */
typedef struct Holding {
    int32_t owner, level, damage, claimant, progress;
} Holding;

/* What became of a star and of the troops, in the order in which it happens. */
typedef struct Spending {
    Holding star;
    int32_t hits;     /* troops spent on damaging it */
    bool destroyed;   /* by those */
    int32_t contests; /* troops spent on a rival's claim */
    int32_t paid;     /* troops spent toward the build or the upgrade */
    bool finished;    /* which is done, and so is the faction's job */
    int32_t left;     /* troops that survive */
} Spending;

/* Spends a faction's troops until they run out or the star gains a level, which it does not if it
 * has `max_level`. `cost` is that of a level, in the same measure as the troops. */
static inline Spending spend_troops(Holding star, int32_t max_level, int32_t cost, int32_t faction,
                                    int32_t troops) {
    Spending spending = {0};
    if (star.owner && star.owner != faction) {
        spending.hits = min_i32(troops, cost - star.damage);
        troops -= spending.hits;
        star.damage += spending.hits;
        spending.destroyed = star.damage == cost;
        star = spending.destroyed ? (Holding){0} : star;
    } else if (star.claimant && star.claimant != faction) {
        spending.contests = min_i32(troops, star.progress);
        troops -= spending.contests;
        star.progress -= spending.contests;
        star.claimant = star.progress > 0 ? star.claimant : 0;
    }
    if (troops > 0 && star.level < max_level) {
        spending.paid = min_i32(troops, cost - star.progress);
        troops -= spending.paid;
        star.progress += spending.paid;
        star.claimant = star.owner ? 0 : faction;
        spending.finished = star.progress == cost;
    }
    spending.star =
        spending.finished ? (Holding){faction, star.level + 1, star.damage, 0, 0} : star;
    spending.left = troops;
    return spending;
}
