/* The link to a day's match, such as `#day=2027-03-14-Brisk`, anywhere in a message. */
#pragma once

#include "share/progress.h"

#define DAY_LINK "#day="
#define DAY_LEVEL "day-" /* and the date: the name of its level */

typedef struct DayLink {
    char level[LEVEL_NAME_BYTES];
    Difficulty difficulty; /* Brisk, unless it names another */
} DayLink;

/* False if the text has none. Its date is only known to look like one. */
bool day_link_find(DayLink *link, const char *text);
