#include "cli/match_options.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "match/scenario_setup.h"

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

Match *match_options_start(const char *name, const MatchSetup *setup) {
    Error error;
    MatchSetup whole = setup_with_scenario(*setup);
    Match *match = match_create(&whole, &error);
    if (!match) {
        error_print(&error);
    }
    for (int f = 1; match && f <= MAX_FACTIONS; f++) {
        if (setup->players[f] && !setup->map->present[f]) {
            fprintf(stderr, "%s: warning: the map has no faction %d, so \"%s\" does not play\n",
                    name, f, setup->players[f]);
        }
    }
    return match;
}

int match_options_simd(const char *command, const char *name, Simd *simd) {
    for (*simd = SIMD_SCALAR; strcmp(name, simd_name(*simd)) != 0;) {
        if (++*simd == SIMD_COUNT) {
            return usage_error(command, "--simd takes " SIMD_OPTION_NAMES ", not \"%s\"", name);
        }
    }
    if (!simd_available(*simd)) {
        fprintf(stderr, "--simd %s: this processor or build lacks that path; its best is %s\n",
                name, simd_name(simd_best()));
        return STATUS_FAILED;
    }
    return KEEP_GOING;
}

bool match_options_renderer(const char *command, const char *name, Renderer *renderer) {
    if (!renderer_find(name, renderer) || *renderer == RENDERER_AUTO) {
        usage_error(command, "--renderer takes gles or software, not \"%s\"", name);
        return false;
    }
    return true;
}

Map *match_options_load(const char *name) {
    Error error;
    Map *map = map_load(name, &error);
    if (!map) {
        error_print(&error);
    }
    return map;
}
