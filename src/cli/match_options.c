#include "cli/match_options.h"

#include <stdio.h>
#include <string.h>

#include "match/scenario_setup.h"

static const OptionKeyword speeds[] = {{"1", 1}, {"2", 2}, {"4", 4}, {"8", 8}, {0}};
static const OptionKeyword renderers[] = {
    {"gles", RENDERER_GLES}, {"software", RENDERER_SOFTWARE}, {0}};
static const OptionKeyword paths[] = {
    {"scalar", SIMD_SCALAR}, {"128", SIMD_128}, {"avx2", SIMD_AVX2}, {"avx512", SIMD_AVX512}, {0}};

static bool take_portable(void *simd, OptionValue value, Error *error) {
    (void)value, (void)error;
    *(Simd *)simd = SIMD_SCALAR;
    return true;
}

const Option swarm_options[] = {
    {"swarm", "N", "Multiply troops and costs by N", OPTION_NUMBER, .size = sizeof(int32_t),
     .low = 1, .high = MAX_SWARM, .otherwise = "the map's own, or 1"},
    {0},
};

const Option threads_options[] = {
    {"threads", "N", "Use at most N threads", OPTION_NUMBER, .size = sizeof(int), .low = 1,
     .high = 1024, .otherwise = "every core"},
    {0},
};

const Option match_options[] = {
    {"seed", "N", "The match's seed", OPTION_NUMBER, OPTION_FIELD(MatchSetup, seed),
     .high = INT64_MAX, .otherwise = "a new one"},
    {.group = swarm_options, OPTION_FIELD(MatchSetup, swarm)},
    {.group = threads_options, OPTION_FIELD(MatchSetup, threads)},
    {"player", "N=WHO", "Who plays faction N, from 1 to 3: human (in a window), " PLAYERS_HELP,
     OPTION_TEXT, .take = match_options_take_player, .otherwise = "the map's own rival, or normal"},
    {0},
};

const Option speed_options[] = {
    {"speed", "N", "The speed to start at", OPTION_KEYWORD, .size = sizeof(int32_t),
     .keywords = speeds, .otherwise = "1"},
    {0},
};

const Option renderer_options[] = {
    {"renderer", "WHAT", "Draw with OpenGL or with the processor", OPTION_KEYWORD,
     .size = sizeof(Renderer), .keywords = renderers, .otherwise = "as in the settings"},
    {0},
};

const Option portable_options[] = {
    {"portable", NULL, "Simulate on the scalar path, and not a vector one", OPTION_FLAG,
     .take = take_portable},
    {0},
};

const Option simd_options[] = {
    {"simd", "PATH", "The path to simulate on, which changes no result", OPTION_KEYWORD,
     .size = sizeof(Simd), .keywords = paths, .otherwise = "the best"},
    {.group = portable_options},
    {0},
};

bool match_options_take_player(void *setup, OptionValue value, Error *error) {
    const char *text = value.text;
    if (text[0] < '1' || text[0] > '0' + MAX_FACTIONS || text[1] != '=' || !text[2]) {
        return error_set(error, NULL, 0,
                         "--player takes N=WHO with N from 1 to 3, such as 2=hard, not \"%s\"",
                         text);
    }
    if (strcmp(text + 2, PLAYER_BOT_PREFIX) == 0) {
        return error_set(error, NULL, 0, "a command must follow \"bot:\", such as 2=bot:./my-bot");
    }
    MatchSetup *match = setup;
    match->players[text[0] - '0'] = text + 2;
    match->commands_allowed = true;
    return true;
}

Match *match_options_start(const char *name, const MatchSetup *setup) {
    Error error;
    MatchSetup whole = setup_with_scenario(*setup);
    if (!setup->live && setup_lacks_rival(&whole, &error)) { /* a window tells of it itself */
        fprintf(stderr, "%s: warning: %s\n", setup->map->name, error.text);
    }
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

Simd match_options_simd(Simd chosen) {
    return chosen == SIMD_COUNT ? simd_best() : chosen;
}

bool match_options_check_simd(Simd chosen) {
    bool available = simd_available(match_options_simd(chosen));
    if (!available) {
        fprintf(stderr, "--simd %s: this processor or build lacks that path; its best is %s\n",
                simd_name(chosen), simd_name(simd_best()));
    }
    return available;
}

Map *match_options_load(const char *name) {
    Error error;
    Map *map = map_load(name, &error);
    if (!map) {
        error_print(&error);
    } else if (*map->warning.text) {
        error_print(&map->warning);
    }
    return map;
}
