/* What an AI carries from one beat to the next, which is all that a save keeps of it. */
#pragma once

#include "ai/personality.h"
#include "sim/state.h"

enum { MAX_FED = 2000 };

/* What is remembered of a star. Times are beats of the match. */
typedef struct Note {
    int32_t owner, level, garrison; /* when last seen */
    int32_t changed_at;             /* when it last changed hands */
    int32_t left_until;             /* its garrison has just flown off */
    int32_t paid_until;             /* its owner has just paid for a level */
    int32_t shun_until;             /* an attack on it was called off */
    int32_t fed;                    /* troops lately lost on it for nothing lasting */
} Note;

/* What is remembered of the match as a whole. */
typedef struct Memory {
    int32_t next_turn;
    int32_t rival;         /* the faction that it is fighting, or 0 */
    int32_t staging;       /* the star where idle troops gather, or NO_STAR */
    int32_t staging_until; /* which is not moved before this */
    int32_t best_share;    /* its highest recent share of all production, in thousandths */
    int32_t restless_from; /* when it last gained ground, or stormed */
    int32_t hopeless_for;  /* beats */
    int32_t dare;          /* the target of an attack that will not be recalled, or NO_STAR */
    int32_t ruse;          /* the target of a feint in flight, or NO_STAR */
    int32_t next_trick;
} Memory;

typedef struct Mind {
    Personality personality;
    uint64_t match_seed;
    Memory memory;
    int32_t star_count;
    Note notes[MAX_STARS];
} Mind;

/* Adds it to the bytes, in the current version. */
void mind_write(const Mind *mind, Bytes *bytes);

/* Reads any version, for a match with so many stars. Returns why it cannot, or NULL. */
const char *mind_read(Mind *mind, int32_t star_count, Reader *reader);
