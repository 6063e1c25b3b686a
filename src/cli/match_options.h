/* The options that every command which plays a match shares: --seed, --swarm, --threads and
 * --player. */
#pragma once

#include "cli/usage.h"
#include "map/map.h"
#include "match/match.h"
#include "render/renderer.h"

/* A command numbers its own long options from OPTION_OWN. */
enum { OPTION_SEED = 256, OPTION_SWARM, OPTION_THREADS, OPTION_PLAYER, OPTION_OWN };

/* Entries for a command's table of options. */
// clang-format off
#define MATCH_OPTIONS                                     \
    {"seed", required_argument, NULL, OPTION_SEED},       \
    {"swarm", required_argument, NULL, OPTION_SWARM},     \
    {"threads", required_argument, NULL, OPTION_THREADS}, \
    {"player", required_argument, NULL, OPTION_PLAYER}
// clang-format on

/* Their lines for --help, but for --seed, whose default is the command's own. */
#define MATCH_OPTIONS_HELP                                                                         \
    "  --swarm N        Multiply troops and costs by N, from 1 to 10000 (default 1)\n"             \
    "  --threads N      Use at most N threads (default: every core)\n"                             \
    "  --player N=WHO   Who plays faction N, from 1 to 3: human, idle, easy, normal (the\n"        \
    "                   default), hard, master, a personality's name or file, or bot:COMMAND\n"

/* Puts what usage_next_option returned, and its value, into `setup`. False means wrong usage, which
 * has been reported; so does the option '?'. */
bool match_options_read(const char *command, int option, const char *value, MatchSetup *setup);

#define SIMD_OPTION_NAMES "scalar, 128, avx2 or avx512"

/* Reads the value of --simd. Returns KEEP_GOING, or the status for a name that is unknown or a path
 * that cannot run here, which has been reported. */
int match_options_simd(const char *command, const char *name, Simd *simd);

#define RENDERER_OPTION_HELP                                                                       \
    "  --renderer WHAT  Draw with gles (OpenGL ES 3.0) or software (default: as in the "           \
    "settings)\n"

/* Reads the value of --renderer. False means wrong usage, which has been reported. */
bool match_options_renderer(const char *command, const char *name, Renderer *renderer);

/* These print why they fail, and give NULL. `name` is the map's path or name as it was typed. */
Map *match_options_load(const char *name);
Match *match_options_start(const char *name, const MatchSetup *setup);
