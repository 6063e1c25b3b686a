/* The monotonic clock, and the calendar. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* Nanoseconds since some fixed moment. */
int64_t clock_nanoseconds(void);

/* The same in seconds. */
double clock_seconds(void);

void clock_sleep(double seconds);

/* Seconds since 1970. It may be wrong, and may jump either way. */
int64_t clock_calendar_seconds(void);

/* That moment in Greenwich, for one from 1970 to 3000. */
struct tm clock_greenwich_date(int64_t seconds);

/* That moment in the local time zone, for strftime. False if it is out of range. */
bool clock_local_date(int64_t seconds, struct tm *date);
