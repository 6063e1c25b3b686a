/* The guard's half of the profiler: under callgrind, it has the instructions of each phase of each
 * tick dumped apart, with the set-up left out. */
#pragma once

#include "run.h"

/* What the instruction counts depend on: the compiler, the build type, the processor and the path.
 */
void count_print_build(const Options *options);

/* Plays a case, and prints `played SCENE TROOPS TROOP_TICKS FOUGHT SPENT`. With --draw, a staged
 * scene is drawn instead, and goes by the name `draw`. */
bool count_case(const Options *options, Case which, Error *error);
