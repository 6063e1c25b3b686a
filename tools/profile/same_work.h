/* Whether two timings of one name are of the same work, on the same kind of processor. */
#pragma once

#include "saved.h"

/* NULL if they are, or a new string that says what differs: "seed was 1 and is 2". */
char *same_work_doubt(const Saved *old, const Timing *was, const Saved *new, const Timing *is);
