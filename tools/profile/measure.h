/* Timing one case: its ticks, and for a staged scene its collision pass and the peers'. */
#pragma once

#include "result.h"
#include "trace.h"

/* `trace` may be NULL. False if the scene cannot be played, or our pass leaves enemies touching. */
bool measure_case(const Options *options, Case which, Trace *trace, Result *result, Error *error);
