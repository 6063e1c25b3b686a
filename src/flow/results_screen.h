/* What follows a match's finale: who won, its review, and where to go next. */
#pragma once

#include "flow/results.h"

Screen *results_screen_create(const Results *results);
