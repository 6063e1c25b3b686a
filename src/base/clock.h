/* The monotonic clock. */
#pragma once

#include <stdint.h>

/* Nanoseconds since some fixed moment. */
int64_t clock_nanoseconds(void);

/* The same in seconds. */
double clock_seconds(void);

void clock_sleep(double seconds);
