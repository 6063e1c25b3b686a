#include "map/scenario.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PAR = 10 * 3600 };

static bool take_name(const char **next, char *name) {
    size_t length = 0;
    for (; isalnum((unsigned char)**next) || **next == '-' || **next == '_'; ++*next) {
        if (length == RIVAL_NAME_BYTES - 1) {
            return false;
        }
        name[length++] = (char)tolower((unsigned char)**next);
    }
    *next += strspn(*next, ", \t");
    return length > 0 && strcmp(name, "human") != 0;
}

static bool read_rivals(KeyField field, const IniLine *line, Problems *problems) {
    Scenario read = {0};
    const char *next = line->word;
    bool sound = take_name(&next, read.rivals[0]) && (!*next || take_name(&next, read.rivals[1]));
    if (!sound || *next) {
        return key_refuse(line, problems,
                          "name one or two AIs, such as `easy, rusher`: a map cannot name a file "
                          "or a command");
    }
    memcpy(field.at, read.rivals, sizeof read.rivals);
    return true;
}

static char *write_rivals(KeyField field) {
    const char *first = field.at, *second = first + RIVAL_NAME_BYTES;
    return *first ? text_format("%s%s%s", first, *second ? ", " : "", second) : NULL;
}

/* Minutes and seconds, with or without hours before them. */
static bool read_par(KeyField field, const IniLine *line, Problems *problems) {
    int32_t seconds = 0, parts = 0;
    bool sound = true;
    const char *next = line->word;
    do {
        size_t digits = strspn(next, "0123456789");
        int32_t part = 0;
        sound = parts == 0 ? digits >= 1 && digits <= 3 : digits == 2 && *next < '6';
        for (; sound && digits > 0; digits--) {
            part = 10 * part + *next++ - '0';
        }
        seconds = 60 * seconds + part;
    } while (sound && ++parts < 3 && *next == ':' && *++next);
    if (!sound || *next || next[-1] == ':' || parts < 2 || seconds < 1 || seconds > LONGEST_PAR) {
        return key_refuse(line, problems, "write minutes and seconds, such as 4:30");
    }
    *(int32_t *)field.at = seconds;
    return true;
}

static char *write_par(KeyField field) {
    int32_t seconds = *(int32_t *)field.at;
    return seconds ? text_copy(text_clock(seconds).text) : NULL;
}

const KeyKind key_rivals = {read_rivals, write_rivals};
const KeyKind key_par = {read_par, write_par};

typedef struct ScenarioAlone {
    Scenario scenario;
} ScenarioAlone;

static const KeyRule rules[SCENARIO_KEYS] = {SCENARIO_RULES(ScenarioAlone)};

bool scenario_set(Scenario *scenario, int key, const char *value) {
    KeyField field = key_field(&rules[key], scenario, scenario);
    if (!*value) {
        memset(field.at, 0, rules[key].size);
        return true;
    }
    Problems problems = {0};
    IniLine line = {.key = rules[key].name, .value = value, .word = value};
    bool read = key_read(field, &line, &problems);
    problems_free(&problems);
    return read;
}

ScenarioValue scenario_value(const Scenario *scenario, int key) {
    ScenarioValue value;
    char *text = key_value(key_field(&rules[key], scenario, scenario));
    snprintf(value.text, sizeof value.text, "%s", text ? text : "");
    free(text);
    return value;
}

Scenario scenario_over(Scenario over, const Scenario *under) {
    over.seat = over.seat ? over.seat : under->seat;
    over.swarm = over.swarm ? over.swarm : under->swarm;
    over.par = over.par ? over.par : under->par;
    if (!*over.rivals[0]) {
        memcpy(over.rivals, under->rivals, sizeof over.rivals);
    }
    return over;
}

int scenario_seat(const Scenario *scenario, const bool present[FACTION_SLOTS]) {
    return scenario->seat && present[scenario->seat] ? scenario->seat : present[1] ? 1 : 2;
}

const char *scenario_rival(const Scenario *scenario, const bool present[FACTION_SLOTS],
                           int faction) {
    int seat = scenario_seat(scenario, present), before = 0;
    for (int other = 1; other < faction; other++) {
        before += present[other] && other != seat;
    }
    if (faction == seat || !present[faction] || !*scenario->rivals[0]) {
        return NULL;
    }
    return scenario->rivals[before > 0 && *scenario->rivals[1]];
}

void scenario_check(const Scenario *scenario, const StarSetup *stars, int count,
                    const int lines[SCENARIO_KEYS], Problems *problems) {
    bool present[FACTION_SLOTS] = {0};
    int64_t troops[FACTION_SLOTS] = {0}, most = 0;
    for (int i = 0; i < count; i++) {
        present[stars[i].owner] = true;
        troops[stars[i].owner] += stars[i].troops;
        most = troops[stars[i].owner] > most ? troops[stars[i].owner] : most;
    }
    if (scenario->seat && !present[scenario->seat]) {
        problems_error(problems, lines[SCENARIO_SEAT],
                       "the seat is faction %d, which has no star; choose one that has",
                       scenario->seat);
    }
    if (*scenario->rivals[1] && present[1] + present[2] + present[3] == 2) {
        problems_warn(problems, lines[SCENARIO_RIVALS],
                      "the map has room for one rival, so `%s` does not play", scenario->rivals[1]);
    }
    if (most <= TROOP_LIMIT && most * scenario->swarm > TROOP_LIMIT) {
        problems_error(problems, lines[SCENARIO_SWARM],
                       "at swarm %d a faction starts with over %d troops; lower it",
                       scenario->swarm, TROOP_LIMIT);
    }
}
