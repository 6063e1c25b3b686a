/* What every command does with its arguments: read options, read numbers, and refuse wrong usage
 * in the same words. */
#pragma once

#include <getopt.h>
#include <stdbool.h>
#include <stdint.h>

/* Prints the mistake and points to `starbeat COMMAND --help`. Returns STATUS_USAGE. */
int usage_error(const char *command, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* getopt_long, except that an unknown option or a missing value is reported and gives '?'. */
int usage_next_option(const char *command, int argc, char **argv, const char *letters,
                      const struct option *options);

/* Reports, and gives true, if `output`, the value of `option`, is the very file at `input`. Either
 * may be NULL. */
bool usage_overwrites(const char *command, const char *option, const char *output,
                      const char *input);

/* The same for the file that a map's path or name stands for. */
bool usage_overwrites_map(const char *command, const char *option, const char *output,
                          const char *map);

/* Reads the value of `option` as a whole number from `low` to `high`, or reports why it is none. */
bool usage_number(const char *command, const char *option, const char *text, int64_t low,
                  int64_t high, int64_t *number);
