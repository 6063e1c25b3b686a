#include "platform/clock.h"

int64_t clock_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

double clock_seconds(void) {
    return (double)clock_nanoseconds() / 1e9;
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        time_t whole = (time_t)seconds;
        nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
    }
}

int64_t clock_calendar_seconds(void) {
    return time(NULL);
}

struct tm clock_greenwich_date(int64_t seconds) {
    time_t moment = (time_t)seconds;
    return *gmtime(&moment);
}

bool clock_local_date(int64_t seconds, struct tm *date) {
    time_t moment = (time_t)seconds;
    return localtime_r(&moment, date) != NULL;
}
