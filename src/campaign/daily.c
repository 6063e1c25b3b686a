#include "campaign/daily.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/code.h"
#include "map/generate/generate.h"
#include "platform/clock.h"
#include "platform/runtime.h"
#include "share/day_link.h"

enum { SECONDS_A_DAY = 86400, FIRST_DAY = CONSTELLATION_SIZE, LAST_DAY = 365 * 1000 };

/* A duel on so many stars takes Normal five and a half minutes. Hard beats Normal within this par,
 * in seconds, about three times in four. */
enum { STARS = 14, PAR = 300 };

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

static bool day_named(const char *name, int *day) {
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

/* The second release named a level by its bare date. */
static const char *date_in(const char *level) {
    return level + (strncmp(level, DAY_LEVEL, strlen(DAY_LEVEL)) == 0 ? strlen(DAY_LEVEL) : 0);
}

static Design second_release_design(Date date) {
    Design design = generate_design((Recipe){.seed = date.number, .terrain = true});
    design_set_text(&design.name, date.name);
    return design;
}

static Design day_design(Date date) {
    Design design = generate_design((Recipe){date.number, STARS, SYMMETRY_ROTATE2, true});
    const char *terrain = strstr(design.about, " It has ");
    char *about = text_format("The map of %s.%s", date.name, terrain ? terrain : "");
    design_set_text(&design.about, about);
    design.scenario.par = PAR;
    free(about);
    return design;
}

static void add_day(Pack *pack, Date date, bool second_release) {
    Design design = second_release ? second_release_design(date) : day_design(date);
    char *text = design_write(&design);
    char *name = text_format("%s%s", second_release ? "" : DAY_LEVEL, date.name);
    pack_add_level(pack, name)->code = code_make(text, strlen(text));
    free(name);
    free(text);
    design_free(&design);
}

static Pack *empty_pack(void) {
    Pack *pack = pack_create("Map of the day", DAILY_PACK);
    pack_add_constellation(pack, "These six days");
    design_set_text(&pack->constellations[0].about,
                    "A new map rises at midnight in Greenwich, the same for everyone.");
    return pack;
}

Pack *daily_pack(int day, int days, const Progress *won) {
    Pack *pack = empty_pack();
    for (int back = days - 1; back >= 0; back--) {
        Date date = date_of(day - back);
        add_day(pack, date, progress_find(won, date.name) != NULL);
    }
    return pack;
}

Pack *daily_pack_of(const char *level) {
    int day = 0;
    if (!day_named(date_in(level), &day)) {
        return NULL;
    }
    Pack *pack = empty_pack();
    add_day(pack, date_of(day), date_in(level) == level);
    return pack;
}

uint64_t daily_seed(const char *level) {
    int day = 0;
    day_named(date_in(level), &day);
    return date_of(day).number;
}

char *daily_boast(const char *level, const Map *map, Difficulty difficulty, bool won,
                  int32_t ticks) {
    if (date_in(level) == level) {
        return NULL;
    }
    return text_format("Starbeat, %s: %s in %s at %s, par %s. Play it: %s" DAY_LINK "%s-%s",
                       map->name, won ? "won" : "lost", text_clock(ticks / TICKS_PER_SECOND).text,
                       difficulty_name(difficulty), text_clock(map->scenario.par).text,
                       runtime_is_browser() ? runtime_address() : "starbeat", date_in(level),
                       difficulty_name(difficulty));
}
