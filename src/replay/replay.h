/* A replay: a map, a seed and everyone's orders, with a hash of the state on every beat. This is
 * the file and its contents; recorder.h makes one, a Match follows its log, and replay_library.h
 * looks after the player's collection. docs/formats.md lays out the bytes. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "match/match.h"

#define REPLAY_SUFFIX ".sbreplay"

/* What a list of replays shows. */
typedef struct ReplayInfo {
    char *map_name;
    char *players[FACTION_SLOTS]; /* "" for a faction that the map lacks */
    char *tag;
    uint64_t seed;
    int32_t swarm;
    int32_t ticks;   /* how much of the match there is */
    bool whole;      /* false if it was cut short or damaged: it then plays up to `ticks` */
    bool torn;       /* it is cut within a beat, as by a full disk, and not by the game's ending */
    bool damaged;    /* some of its bytes were altered */
    Outcome outcome; /* OUTCOME_PLAYING if the match was left unfinished */
    int32_t winner;
    int32_t extra_troops[FACTION_SLOTS];
} ReplayInfo;

typedef struct Replay {
    ReplayInfo info;
    struct Map *map;
    char *path;
    Error flaw; /* why it is not whole */
    OrderLog log;
} Replay;

/* Reads as much of a replay as is sound. NULL means that none of it can be played. */
Replay *replay_load(const char *path, Error *error);

/* The same from memory; `path` is only for messages. */
Replay *replay_parse(const void *bytes, size_t size, const char *path, Error *error);

void replay_destroy(Replay *replay);

/* Reads only what a list shows, and neither the map nor the orders. */
bool replay_read_info(const char *path, ReplayInfo *info, Error *error);

/* The same from memory. */
bool replay_parse_info(const void *bytes, size_t size, const char *path, ReplayInfo *info,
                       Error *error);

void replay_info_free(ReplayInfo *info);

/* The setup that a replay was recorded with. It points into the replay. */
MatchSetup replay_setup(const Replay *replay, int threads);

/* A match that follows the replay from its start. The replay must outlive it. 0 threads means every
 * core. NULL on error. */
Match *replay_follow(const Replay *replay, int threads, Error *error);

/* Whether that match has agreed with the replay so far. */
bool replay_agrees(const Replay *replay, const Match *match, Error *error);

/* Plays that match to its end. True if all of it agrees, and the file is neither torn nor damaged.
 */
bool replay_verify(const Replay *replay, Match *match, Error *error);
