/* The groups of options that commands which play matches share, and the match that they ask for. */
#pragma once

#include "base/command_line.h"
#include "map/map.h"
#include "match/match.h"
#include "render/renderer.h"

enum { MOST_BEATS_OPTION = 10000000 };

extern const Option match_options[];    /* a MatchSetup: --seed, --swarm, --threads and --player */
extern const Option swarm_options[];    /* an int32_t */
extern const Option threads_options[];  /* an int, where 0 is every core */
extern const Option speed_options[];    /* an int32_t */
extern const Option renderer_options[]; /* a Renderer */
extern const Option simd_options[]; /* a Simd, where SIMD_COUNT is the best: --simd, --portable */
extern const Option portable_options[]; /* the same, with --portable alone */

/* The names that stand for a player, for a line of help. */
#define PLAYERS_HELP                                                                               \
    "idle, easy, normal, hard, master, a personality's name or file, or bot:COMMAND"

/* Puts the N=WHO of --player into a MatchSetup. */
bool match_options_take_player(void *setup, OptionValue value, Error *error);

/* The path that simd_options chose. It may be one that cannot run here. */
Simd match_options_simd(Simd chosen);

/* Whether that path can run here. If not, it prints why. */
bool match_options_check_simd(Simd chosen);

/* These print why they fail, and give NULL. `name` is the map's path or name as it was typed. */
Map *match_options_load(const char *name);
Match *match_options_start(const char *name, const MatchSetup *setup);
