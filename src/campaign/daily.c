#include "campaign/daily.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/code.h"
#include "map/generate/generate.h"
#include "platform/clock.h"

enum { SECONDS_A_DAY = 86400, FIRST_DAY = CONSTELLATION_SIZE, LAST_DAY = 365 * 1000 };

typedef struct Date {
    char name[16];
    uint64_t number; /* 20270314 */
} Date;

static Date date_of(int day) {
    struct tm parts = clock_greenwich_date((int64_t)day * SECONDS_A_DAY);
    Date date = {.number = (uint64_t)(parts.tm_year + 1900) * 10000 +
                           (uint64_t)(parts.tm_mon + 1) * 100 + (uint64_t)parts.tm_mday};
    strftime(date.name, sizeof date.name, "%Y-%m-%d", &parts);
    return date;
}

int daily_day_of(int64_t calendar_seconds) {
    int64_t day = calendar_seconds / SECONDS_A_DAY;
    return day < FIRST_DAY ? FIRST_DAY : day > LAST_DAY ? LAST_DAY : (int)day;
}

bool daily_day_named(const char *name, int *day) {
    int low = FIRST_DAY, high = LAST_DAY;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(date_of(middle).name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *day = low;
    return strcmp(date_of(low).name, name) == 0;
}

Pack *daily_pack(int day) {
    Pack *pack = pack_create("Map of the day", DAILY_PACK);
    pack_add_constellation(pack, "These six days");
    design_set_text(&pack->constellations[0].about,
                    "A new map rises at midnight in Greenwich, the same for everyone.");
    for (int back = CONSTELLATION_SIZE - 1; back >= 0; back--) {
        Date date = date_of(day - back);
        Design design = generate_design((Recipe){.seed = date.number, .terrain = true});
        design_set_text(&design.name, date.name);
        char *text = design_write(&design);
        pack_add_level(pack, date.name)->code = code_make(text, strlen(text));
        free(text);
        design_free(&design);
    }
    return pack;
}
