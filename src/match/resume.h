/* A match in the middle of play, as bytes and back. With its setup, its log and a snapshot of its
 * Sim, these parts are all that a save holds. */
#pragma once

#include "base/byte_stream.h"
#include "match/match.h"

typedef enum MatchPart { PART_SPEED, PART_PLANS, PART_MINDS, MATCH_PARTS } MatchPart;

/* The setup to resume it with: "normal" plays for the people at other machines. */
MatchSetup match_setup_alone(const Match *match);

void match_write_part(const Match *match, MatchPart part, Bytes *bytes);

/* A match that saves as this one would now, and is good for nothing else. It shares nothing with
 * it, so another thread may have it. NULL if there is too little memory. */
Match *match_copy_to_save(const Match *match);

/* A leader that goes on from the end of `log` exactly as it would have. A seat with no saved mind
 * goes by its name. The speed and the plans may be missing, as readers of no data. NULL on error.
 */
Match *match_resume(const MatchSetup *setup, const OrderLog *log, const Reader parts[MATCH_PARTS],
                    ByteSource *snapshot, Error *error);
