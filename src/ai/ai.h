/* The computer's players. An Ai sees what a person sees, a Sim and a GroupList, and answers once a
 * beat with the same orders that a person gives. A Personality, read from a small INI script, says
 * how well and in what style it plays; the levels are personalities too. Thinking is integer-only,
 * so the same match and seed give the same orders everywhere. */
#pragma once

#include <stddef.h>

#include "ai/senses.h"
#include "base/error.h"
#include "sim/groups.h"

typedef struct Ai Ai;

/* A player for `faction`, which may join at any tick. It keeps its own copy of the personality.
 * Pass the match's seed: each faction draws its own random stream from it. */
Ai *ai_create(const Personality *personality, const Sim *sim, int32_t faction, uint64_t seed);
void ai_destroy(Ai *ai);

/* Orders to be given in turn. All are legal, and they last until the Ai next thinks. */
typedef struct AiOrders {
    const Order *orders;
    int count;
} AiOrders;

/* Call once at the start of each beat, with a survey of that moment. */
AiOrders ai_think(Ai *ai, const Sim *sim, const GroupList *groups);

/* Has it play with other numbers than the tuned ones, which must outlive it. Saves do not keep
 * them.
 */
void ai_try_tunings(Ai *ai, const Tunings *tunings);

/* Has something else give it its urges, which is how they are learned. Saves do not keep it. */
typedef void Urging(void *context, const Position *position, const StarReach *reach,
                    Stance *stance);
void ai_try_urges(Ai *ai, Urging *urging, void *context);

/* The whole state, personality included, in new memory. Equal states give equal bytes. */
uint8_t *ai_write(const Ai *ai, size_t *size);

/* Rebuilds the player of `faction` in `sim`. The bytes are not trusted: if they are no legal state
 * it returns NULL and sets `fault`. */
Ai *ai_read(const Sim *sim, int32_t faction, const uint8_t *bytes, size_t size, const char **fault);
