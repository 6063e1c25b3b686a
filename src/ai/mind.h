/* What an AI carries from one beat to the next, which is all that a save keeps of it. */
#pragma once

#include "ai/stance.h"
#include "sim/state.h"

/* What is remembered of a star. Times are beats of the match. */
enum { LONGEST_RECORD = 400 /* beats */, MOST_LOSSES = 100 };

typedef struct Note {
    int32_t owner, level, garrison; /* when last seen */
    int32_t left_until;             /* its garrison has just flown off */
    int32_t paid_until;             /* its owner has just paid for a level */
    int32_t aimed;                  /* for how many beats it has had a job there */
    int32_t mark;
    int32_t marked_for; /* the owner and level that the mark was made for */
} Note;

/* What is remembered of the match as a whole. */
typedef struct Memory {
    int32_t next_turn;
    int32_t best_share;    /* its highest share of all production, in thousandths */
    int32_t restless_from; /* when it last gained ground, or had no army to speak of */
    int32_t hopeless_for;  /* beats */
    int32_t errand;        /* the star at which it is playing a trick, or NO_STAR */
    int32_t errand_until;
    int32_t next_trick;
    int32_t losses;
    Dossier records[FACTION_SLOTS];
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
