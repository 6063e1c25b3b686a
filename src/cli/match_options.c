#include "cli/match_options.h"

#include <stdio.h>
#include <string.h>

#include "map/map.h"

static bool read_player(const char *command, const char *value, MatchSetup *setup) {
    if (value[0] < '1' || value[0] > '0' + MAX_FACTIONS || value[1] != '=' || !value[2]) {
        usage_error(command, "--player takes N=WHO with N from 1 to 3, such as 2=hard, not \"%s\"",
                    value);
        return false;
    }
    if (strcmp(value + 2, PLAYER_BOT_PREFIX) == 0) {
        usage_error(command, "a command must follow \"bot:\", such as 2=bot:./my-bot");
        return false;
    }
    setup->players[value[0] - '0'] = value + 2;
    setup->commands_allowed = true;
    return true;
}

bool match_options_read(const char *command, int option, const char *value, MatchSetup *setup) {
    int64_t number = 0;
    if (option == OPTION_SEED && usage_number(command, "--seed", value, 0, INT64_MAX, &number)) {
        setup->seed = (uint64_t)number;
        return true;
    }
    if (option == OPTION_SWARM && usage_number(command, "--swarm", value, 1, MAX_SWARM, &number)) {
        setup->swarm = (int32_t)number;
        return true;
    }
    if (option == OPTION_THREADS && usage_number(command, "--threads", value, 1, 1024, &number)) {
        setup->threads = (int)number;
        return true;
    }
    return option == OPTION_PLAYER && read_player(command, value, setup);
}

Match *match_options_start(const char *map, const MatchSetup *setup) {
    Error error;
    Map *loaded = map_load(map, &error);
    MatchSetup whole = *setup;
    whole.map = loaded;
    Match *match = loaded ? match_create(&whole, &error) : NULL;
    if (!match) {
        error_print(&error);
    }
    for (int f = 1; match && f <= MAX_FACTIONS; f++) {
        if (setup->players[f] && !loaded->present[f]) {
            fprintf(stderr, "%s: warning: the map has no faction %d, so \"%s\" does not play\n",
                    map, f, setup->players[f]);
        }
    }
    map_destroy(loaded);
    return match;
}
