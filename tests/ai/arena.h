/* A bare Sim with AIs in some seats, for scenarios. It checks on every beat that the AIs' orders
 * are legal. */
#pragma once

#include "ai/ai.h"

/* A star at whole units: x, y, owner, level, highest level and starting troops. */
#define STAR(x, y, owner, level, max_level, troops)                                                \
    { {(x)*UNIT, (y)*UNIT}, owner, level, max_level, troops }

/* What one seat's AI has ordered. */
typedef struct Conduct {
    int orders;
    int most_decisions;       /* the places that it sent troops to on one beat */
    int64_t flown, attacking; /* troops sent to another star, and those sent at an enemy's */
    int32_t first_attack;     /* a beat, or -1 */
    int32_t first_target;     /* the first other star that it sent troops to take, or NO_STAR */
    bool resigned;
} Conduct;

typedef struct Arena {
    Sim *sim;
    GroupList groups;
    Ai *ais[FACTION_SLOTS];
    Conduct conduct[FACTION_SLOTS];
    bool whims; /* without this, nobody that is seated has tastes or overlooks anything */
} Arena;

Arena arena_of(SimSetup setup);
Arena arena_open(const StarSetup *stars, int count, uint64_t seed, int32_t swarm);
Arena arena_among(const StarSetup *stars, int count, Terrain terrain);
void arena_close(Arena *arena);

/* Seats a shipped personality, or a script if `who` starts with a heading. */
void arena_seat(Arena *arena, int32_t faction, const char *who);

/* Plays that many beats, or to the end of the match. */
void arena_play(Arena *arena, int32_t beats);

/* An order for a seat that the test plays. `troops` is multiplied by the swarm factor. */
void arena_send(Arena *arena, int32_t faction, int32_t from, int32_t to, int32_t troops);

int32_t arena_beat(const Arena *arena);
int32_t arena_production(const Arena *arena, int32_t faction);
