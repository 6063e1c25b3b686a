/* A picture of a match in a file, made with no display. */
#pragma once

#include "base/error.h"
#include "sim/sim.h"

/* Writes a 1920 by 1080 PNG of the whole map as it stands. */
bool screenshot_write(const Sim *sim, const char *path, Error *error);
