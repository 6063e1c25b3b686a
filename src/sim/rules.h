/* The numbers of the rules, as docs/rules.md states them. Changing one changes every replay, so it
 * takes a new version of the rules. */
#pragma once

enum {
    RULES_VERSION = 2, /* 1 was the same, without terrain */

    TICKS_PER_BEAT = 24,
    TICKS_PER_SIXTEENTH = 6,
    TICKS_PER_SECOND = 48,
    BEATS_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_BEAT,
    BEATS_PER_MINUTE = 60 * BEATS_PER_SECOND,

    /* Positions are fixed point: UNIT steps make one unit, the way a troop flies in a tick. */
    UNIT = 256,
    WORLD_LIMIT = 4000, /* units from the centre, for stars and for the targets of orders */
    STAR_SPACING = 180,
    SPEND_RADIUS = 30,
    GARRISON_RADIUS = 75,

    /* Factions count from 1 and 0 is nobody, so arrays by faction have FACTION_SLOTS entries. */
    MAX_FACTIONS = 3,
    FACTION_SLOTS = MAX_FACTIONS + 1,
    MAX_STARS = 1024,
    MAX_LEVEL = 4,
    MAX_SWARM = 10000,
    TROOP_LIMIT = 8000000,
    MAX_ORDERS_PER_BEAT = 2048,

    STAR_COST = 100, /* to build, upgrade or destroy, before the swarm factor */
    HEAL_DELAY_BEATS = 8,
    HOMELESS_BEATS = 120,
};
