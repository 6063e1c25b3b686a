/* Looks at a command's outputs, its options of kind OPTION_OUTPUT, before it does its work. Those
 * functions that give true or false give true once they have reported wrong usage. */
#pragma once

#include "base/command_line.h"
#include "match/setup.h"
#include "platform/content.h"

/* Whether an output is the very file at `input`, which may be NULL. */
bool outputs_replace(const CommandLine *line, const char *input);

/* The same for the file that a map's path or name stands for. */
bool outputs_replace_map(const CommandLine *line, const char *map);

/* The same for that file and the players' personalities. */
bool outputs_replace_match(const CommandLine *line, const char *map, const MatchSetup *setup);

/* STATUS_DONE if each output has a file of its own, which can be written and holds no other kind of
 * content. Otherwise it reports that, and gives the exit status. */
int outputs_check(const CommandLine *line);
