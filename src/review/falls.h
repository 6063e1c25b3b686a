/* Finds where a faction's chance fell, and stayed down. */
#pragma once

#include "review/findings.h"

/* Fills in the moments' times and chances. A faction that has `lost` gets at least one, unless its
 * chance never fell at all. */
void falls_find(Findings *findings, bool lost);
