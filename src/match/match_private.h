/* The inside of a Match, for the saves and the playback, which build one in the middle of play. */
#pragma once

#include "match/match.h"
#include "match/recorder.h"
#include "match/seat.h"

struct Match {
    MatchSetup setup; /* it points to the next three */
    struct Map *map;
    char *players[FACTION_SLOTS];
    char *tag;
    bool from_file; /* the players' names are only labels, never to be run or opened */

    Sim *sim;
    Workers *workers;
    Seat seats[FACTION_SLOTS];
    History history;

    Survey survey;

    bool survey_current; /* nothing has happened since it was taken */

    bool journaled;
    Journal journal;
    Recorder *recorder;
    char *replay_path;
    Error record_failure, notice; /* empty if there is none */
};

/* A match with nobody in its seats, at tick 0 or, given one, at a snapshot. NULL on error. */
Match *match_create_empty(const MatchSetup *setup, const Reader *snapshot, Error *error);

/* Seats the players that its setup names. */
bool match_fill_seats(Match *match, Error *error);

/* The setup that a replay was recorded with. It points into the replay. */
MatchSetup match_setup_of_replay(const Replay *replay, int threads);

/* Brings the journal and the recording up to the tick just run. */
void match_note_tick(Match *match);

/* Appends a snapshot of the Sim. */
void match_write_sim(const Match *match, Bytes *bytes);

/* Replaces the Sim with a snapshot or, given NULL, with the start. Returns why not, or NULL. */
const char *match_place_sim(Match *match, const Reader *snapshot);
