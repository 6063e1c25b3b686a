/* Keeps a command from writing over what it reads. Each function looks at the options of kind
 * OPTION_OUTPUT, and gives true once it has reported wrong usage. */
#pragma once

#include "base/command_line.h"
#include "match/setup.h"

/* Whether an output is the very file at `input`, which may be NULL. */
bool outputs_replace(const CommandLine *line, const char *input);

/* The same for the file that a map's path or name stands for. */
bool outputs_replace_map(const CommandLine *line, const char *map);

/* The same for that file and the players' personalities. */
bool outputs_replace_match(const CommandLine *line, const char *map, const MatchSetup *setup);

/* Whether two outputs have the same name. */
bool outputs_clash(const CommandLine *line);
