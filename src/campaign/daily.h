/* The map of the day. The date in Greenwich alone decides it, with its name, its par and the seed
 * of its match, so it is the same for everyone. A day is counted from 1 January 1970. */
#pragma once

#include "share/progress.h"

int daily_day_of(int64_t calendar_seconds);

/* One constellation, of so many days that end with this one. A day that `won` has from the second
 * release keeps the map that it had then. */
Pack *daily_pack(int day, int days, const Progress *won);

/* A pack of just the level with this name, or NULL if that is no day's. */
Pack *daily_pack_of(const char *level);

/* The seed of that level's match. */
uint64_t daily_seed(const char *level);

/* A line that tells how a day's match went, and that anyone can open to play it. NULL for a map of
 * the second release, or else a new string. */
char *daily_boast(const char *level, const Map *map, Difficulty difficulty, bool won,
                  int32_t ticks);
