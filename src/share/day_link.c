#include "share/day_link.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { DATE_LENGTH = sizeof "2027-03-14" - 1 };

bool day_link_find(DayLink *link, const char *text) {
    const char *date = strstr(text, DAY_LINK);
    if (!date || strspn(date + strlen(DAY_LINK), "0123456789-") < DATE_LENGTH) {
        return false;
    }
    date += strlen(DAY_LINK);
    snprintf(link->level, sizeof link->level, DAY_LEVEL "%.*s", DATE_LENGTH, date);
    link->difficulty = DIFFICULTY_BRISK;
    for (Difficulty each = DIFFICULTY_CALM; each <= DIFFICULTY_FIERCE && date[DATE_LENGTH];
         each++) {
        const char *name = difficulty_name(each);
        link->difficulty =
            strncasecmp(date + DATE_LENGTH + 1, name, strlen(name)) ? link->difficulty : each;
    }
    return true;
}
