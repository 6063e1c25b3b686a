/* A tournament as one line of JSON, laid out in docs/formats.md: its summary, and every match, from
 * which the reports of several runs can be merged. */
#pragma once

#include <stdio.h>

#include "analysis/tournament.h"

void tournament_json_write(const MatchResults *results, FILE *out);

/* Adds the matches of one or more reports that follow each other in `text`. `file` names it in
 * errors. */
bool tournament_json_read(const char *file, const char *text, size_t size, MatchResults *results,
                          Error *error);
