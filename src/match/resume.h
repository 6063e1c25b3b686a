/* A match in the middle of play, as bytes and back. With its setup and its log, these parts are all
 * that a save holds. */
#pragma once

#include "match/match.h"

typedef enum MatchPart {
    PART_HISTORY,
    PART_MINDS,
    PART_SIM,
    PART_SPEED,
    PART_PLANS,
    MATCH_PARTS
} MatchPart;

/* How many it has: the last is left out while nobody has a plan. */
MatchPart match_part_count(const Match *match);

void match_write_part(const Match *match, MatchPart part, Bytes *bytes);

/* A leader that goes on from the end of `log` exactly as it would have. A seat with no saved mind
 * goes by its name. The speed and the plans may be missing, as readers of no data. NULL on error.
 */
Match *match_resume(const MatchSetup *setup, const OrderLog *log, const Reader parts[MATCH_PARTS],
                    Error *error);
