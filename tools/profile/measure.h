/* Timing the cases: their ticks, and for a staged scene its collision pass and the peers'. */
#pragma once

#include "result.h"
#include "trace.h"

/* Fills in results that so far name only their cases. The cases take turns, so that the samples of
 * each are spread over the whole run. `trace` may be NULL. False
 * if a scene cannot be played, or our pass leaves enemies touching. */
bool measure_all(const Options *options, Results *results, Trace *trace, Error *error);
