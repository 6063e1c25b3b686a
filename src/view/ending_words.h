/* How a match has ended, in words, for the finale and the results alike. They speak to the one
 * person who played at this screen, and name every faction to onlookers and to several people. */
#pragma once

#include "match/match.h"
#include "render/palette.h"
#include "ui/format.h"

typedef struct EndingWords {
    ShortText title; /* "Victory", "Defeat", "Draw" or "Gold wins" */
    ShortText story; /* "You resigned. Gold (Hard) wins" */
} EndingWords;

/* "You" for the `person`, an AI's name, or that of someone in the room. It is "" for an idle seat,
 * and for any other person. */
ShortText who_plays(const Match *match, int32_t faction, int32_t person);

/* For a match that is over, or that the `person` is out of. With 0, no one faction is "you". */
EndingWords ending_words(const Match *match, int32_t person, Look look);
