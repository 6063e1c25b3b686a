/* What a personality's script sets. docs/ai.md describes each key. Troops are counted at swarm 1,
 * times are in beats, and weights are percentages, where 0 turns a behaviour off. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Personality Personality;

enum { PERSONALITY_FORMAT = 2, PERSONALITY_SIZE_LIMIT = 64 * 1024 };
enum { MAX_GATHER = 16, NAME_BYTES = 64, ABOUT_BYTES = 256 };

/* A save holds them in this order. */
typedef struct Traits {
    int32_t pause, gather, foresight, whim;                /* [skill] */
    int32_t build, upgrade, capture, raid, pounce, punish; /* [weights] */
    int32_t defend, recall, dodge, advance, resign;        /* [behaviours] */
    int32_t chip, feint, bait;                             /* and its tricks */
    int32_t margin, reserve, respect, demand, balance;     /* [temper] */
    int32_t patience, truce, lead, endgame;
    int32_t search, wary, swerve, loiter, probe; /* [skill], then [behaviours] */
} Traits;

/* One that searches gives as many orders as a bot may, and any other as few as a person. */
static inline bool traits_keep_pace(const Traits *traits) {
    return traits->search == 0;
}

/* Whether it plays as the instincts were taught to. */
static inline bool traits_have_instinct(const Traits *traits) {
    return traits->wary && traits->pause == 1;
}

/* Whether it can also lead every swarm by hand. */
static inline bool traits_steer(const Traits *traits) {
    return traits_have_instinct(traits) && !traits_keep_pace(traits);
}

struct Personality {
    char name[NAME_BYTES], about[ABOUT_BYTES];
    Traits traits;
};

/* Appends it, for a save. */
void personality_write(const Personality *personality, Bytes *bytes);

/* Fails the reader if the bytes are no personality that a script could give. */
void personality_read(Personality *personality, Reader *reader);

/* Loads a level ("easy", "normal", "hard", "master"), a shipped or saved personality by name, or
 * the file at a path. NULL on error; otherwise `error` is empty, or warns that it was not UTF-8. */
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

/* The opponents to offer a player: the four levels in order, then the shipped personalities, then
 * the player's own. */
PersonalityList personality_list(void);
void personality_list_free(PersonalityList *list);
