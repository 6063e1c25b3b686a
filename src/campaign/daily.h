/* The map of the day: the generator's, with the date in Greenwich as its seed, and so the same for
 * everyone. A day is counted from 1 January 1970. */
#pragma once

#include "share/pack.h"

int daily_day_of(int64_t calendar_seconds);

/* Reads a level's name, such as 2027-03-14. */
bool daily_day_named(const char *name, int *day);

/* One constellation, of the six days that end with this one. */
Pack *daily_pack(int day);
