/* The computer's players. An Ai sees what a person sees, a Sim and a Survey, and answers once a
 * beat with the same orders that a person gives. A Personality, read from a small INI script, says
 * how well and in what style it plays; the levels are personalities too. Thinking is integer-only,
 * so the same match and seed give the same orders everywhere. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "sim/survey.h"

typedef struct Personality Personality;
typedef struct Ai Ai;

/* The most orders of one beat: two decisions, each of which may gather from several stars. */
enum { AI_MAX_ORDERS = 32 };

/* Loads a level ("easy", "normal", "hard"), a shipped or saved personality by name, or the file at
 * a path. NULL on error. */
Personality *personality_load(const char *who, Error *error);

/* Reads a script from memory; `file` names it in errors. NULL on error. */
Personality *personality_parse(const char *file, const char *text, size_t size, Error *error);
void personality_destroy(Personality *personality);

/* The name to show, such as "Rusher", and one line on how it plays. */
const char *personality_name(const Personality *personality);
const char *personality_about(const Personality *personality);

/* Names for personality_load. */
typedef struct PersonalityList {
    char **names;
    int count;
} PersonalityList;

/* The opponents to offer a player: the three levels in order, then the shipped personalities, then
 * the player's own. The sparring players, which exist to test the others, are left out. */
PersonalityList personality_list(void);
void personality_list_free(PersonalityList *list);

/* A player for `faction`, which may join at any tick. It keeps its own copy of the personality.
 * Pass the match's seed: each faction draws its own random stream from it. */
Ai *ai_create(const Personality *personality, const Sim *sim, int32_t faction, uint64_t seed);
void ai_destroy(Ai *ai);

const Personality *ai_personality(const Ai *ai);

/* Call once at the start of each beat, with a survey of that moment. Returns how many orders it
 * wrote, to be given in turn; all are legal. */
int ai_think(Ai *ai, const Sim *sim, const Survey *survey, Order orders[AI_MAX_ORDERS]);

/* The whole state, personality included, in new memory. Equal states give equal bytes. */
uint8_t *ai_write(const Ai *ai, size_t *size);

/* Rebuilds the player of `faction` in `sim`. The bytes are not trusted: if they are no legal state
 * it returns NULL and sets `fault`. */
Ai *ai_read(const Sim *sim, int32_t faction, const uint8_t *bytes, size_t size, const char **fault);
