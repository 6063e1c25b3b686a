#include "map/scenario.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "map/value_read.h"
#include "sim/sim.h"

const char *const scenario_keys[SCENARIO_KEYS] = {"seat", "rivals", "swarm", "par"};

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

static bool read_rivals(Scenario *scenario, const IniLine *line, Problems *problems) {
    Scenario read = {0};
    const char *next = line->word;
    bool sound = take_name(&next, read.rivals[0]) && (!*next || take_name(&next, read.rivals[1]));
    if (!sound || *next) {
        problems_error(problems, line->number,
                       "rivals is `%.*s`; name one or two AIs, such as `easy, rusher`: a map "
                       "cannot name a file or a command",
                       QUOTE(line->value));
        return false;
    }
    memcpy(scenario->rivals, read.rivals, sizeof read.rivals);
    return true;
}

/* Minutes and seconds, with or without hours before them. */
static bool read_par(Scenario *scenario, const IniLine *line, Problems *problems) {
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
        problems_error(problems, line->number,
                       "par is `%.*s`; write minutes and seconds, such as 4:30",
                       QUOTE(line->value));
        return false;
    }
    scenario->par = seconds;
    return true;
}

bool scenario_read(Scenario *scenario, int key, const IniLine *line, Problems *problems) {
    switch (key) {
    case SCENARIO_SEAT:
        return value_read_number(problems, line, 1, MAX_FACTIONS, &scenario->seat);
    case SCENARIO_RIVALS:
        return read_rivals(scenario, line, problems);
    case SCENARIO_SWARM:
        return value_read_number(problems, line, 1, MAX_SWARM, &scenario->swarm);
    default:
        return read_par(scenario, line, problems);
    }
}

ScenarioValue scenario_value(const Scenario *scenario, int key) {
    ScenarioValue value = {""};
    int32_t number = key == SCENARIO_SEAT ? scenario->seat : scenario->swarm;
    if (key == SCENARIO_RIVALS) {
        snprintf(value.text, sizeof value.text, "%s%s%s", scenario->rivals[0],
                 *scenario->rivals[1] ? ", " : "", scenario->rivals[1]);
    } else if (key == SCENARIO_PAR && scenario->par) {
        snprintf(value.text, sizeof value.text, "%s", text_clock(scenario->par).text);
    } else if (key != SCENARIO_PAR && number) {
        snprintf(value.text, sizeof value.text, "%d", number);
    }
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
