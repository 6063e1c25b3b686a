/* A pack as the player has it: what is open, what is won and with which medals, and the match that
 * a level is at each difficulty. The shipped campaign, the player's own packs and the maps of the
 * day are all played through here. */
#pragma once

#include "match/setup.h"
#include "share/pack_progress.h"

enum { WINS_TO_OPEN = 3 };

typedef struct Campaign {
    char *id; /* the stem of the pack's file */
    Pack *pack;
    PackMarks marks;   /* none in the game's own packs */
    Progress progress; /* by level; empty until campaign_read_progress */
} Campaign;

/* NULL on error. DAILY_PACK gives the days up to today. */
Campaign *campaign_create(const char *id, Error *error);

/* So many days, up to today. */
Campaign *campaign_of_days(int days);

/* The campaign and the level that a match's tag names, or NULL. */
Campaign *campaign_of_tag(const char *tag, int *level);

/* The same for a match, but only a level that has the map being played: a pack may have changed
 * since the match was saved, and a save may come from anyone. */
Campaign *campaign_of_match(const MatchSetup *setup, int *level);

/* Accepts NULL. */
void campaign_destroy(Campaign *campaign);

/* False if there is something to report, of the progress or of the pack. */
bool campaign_read_progress(Campaign *campaign, Error *error);

/* NULL unless the level has been won. */
const Record *campaign_record(const Campaign *campaign, int level);

/* The hardest difficulty at which it has been won. */
Difficulty campaign_medal(const Campaign *campaign, int level);

/* How many levels are won in a constellation, or with NO_CONSTELLATION in all. */
int campaign_count_won(const Campaign *campaign, int constellation);

/* How many more wins in `before` open what follows it. */
int campaign_wins_wanted(const Campaign *campaign, int before);

/* A constellation is opened by the one before it or by its `after`, and stays open once it has
 * a win. */
bool campaign_reaches(const Campaign *campaign, int constellation);

/* The one of those two that has opened it, or is nearer to doing so. The first has none. */
int campaign_opener(const Campaign *campaign, int constellation);

/* The next open level after `level` that is still to be won, going round, or NO_LEVEL. A
 * constellation that has just opened goes first, so that new ideas arrive early. */
int campaign_level_after(const Campaign *campaign, int level);

/* The match of a level's map, with the player in its seat, and neither seed nor tag. */
MatchSetup campaign_match(const Map *map, Difficulty difficulty);

/* The difficulty at which a match was set up. */
Difficulty campaign_difficulty_of(const Campaign *campaign, int level, const MatchSetup *setup);

/* What a level's match is tagged with, as a new string. */
char *campaign_tag(const Campaign *campaign, int level);

/* Counts a win, and stores it. False if it could not be stored. */
bool campaign_win(Campaign *campaign, int level, Difficulty difficulty, int32_t ticks,
                  Error *error);
