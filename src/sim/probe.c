#include "sim/probe.h"

const char *phase_name(Phase phase) {
    static const char *const names[] = {"move",   "stars",  "tiles", "count",
                                        "cancel", "remove", "veer",  "idle"};
    return names[phase];
}
