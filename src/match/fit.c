#include "match/fit.h"

#include <stdatomic.h>
#include <stddef.h>

#include "platform/free_memory.h"
#include "sim/footprint.h"

enum {
    MEGABYTE = 1 << 20,
    HEADROOM = 32 * MEGABYTE,      /* for the grid, the players, the picture and a save */
    START_BYTES = 20 * MEGABYTE,   /* for an empty match, a thread, and asking ahead */
    WINDOW_BYTES = 400 * MEGABYTE, /* most of them its libraries */
    DRIVER_BYTES_A_TROOP = 80,
    MOST_DRIVER_BYTES = 200 * MEGABYTE,
    FEW_TROOPS = 100000, /* such matches start by the thousand, and are not asked about */
};

static _Atomic FitPicture allowed_for;

void fit_allow_for(FitPicture picture) {
    atomic_store(&allowed_for, picture);
}

static int64_t bytes_for(int64_t troops) {
    int64_t driver = atomic_load(&allowed_for) == FIT_DRIVER ? troops * DRIVER_BYTES_A_TROOP : 0;
    return footprint_bytes(troops) + (driver < MOST_DRIVER_BYTES ? driver : MOST_DRIVER_BYTES) +
           HEADROOM;
}

static bool fits(int64_t troops, int64_t more_bytes) {
    int64_t bytes = bytes_for(troops) + more_bytes;
    return troops <= FEW_TROOPS || free_memory(bytes) >= bytes;
}

bool fit_troops(int64_t troops) {
    return fits(troops, 0);
}

static int64_t start_bytes(const SimSetup *start, int64_t troops) {
    return START_BYTES + footprint_star_bytes(start->star_count, troops);
}

static bool starts(const SimSetup *start, int64_t troops) {
    return fits(troops, start_bytes(start, troops));
}

/* An eighth more is allowed for the gaps that the fallen leave. */
static int32_t swarm_that_fits(SimSetup start, int32_t beats, int64_t room) {
    int32_t low = 0, high = start.swarm - 1;
    while (low < high) {
        start.swarm = (low + high + 1) / 2;
        int64_t troops = footprint_most_troops(&start, beats);
        if (bytes_for(troops) * 9 / 8 + start_bytes(&start, troops) <= room) {
            low = start.swarm;
        } else {
            high = start.swarm - 1;
        }
    }
    return low;
}

bool fit_start(const SimSetup *start, int32_t beats, int64_t stored, Error *error) {
    int32_t soon = min_i32(beats, BEATS_PER_MINUTE);
    int64_t troops = stored < 0 ? footprint_troops_after(start, soon) : stored;
    if (starts(start, troops)) {
        return true;
    }
    int64_t needed = bytes_for(troops) + start_bytes(start, troops), room = free_memory(needed);
    int64_t window = atomic_load(&allowed_for) != FIT_WINDOW_TO_COME ? 0
                     : room / 2 < WINDOW_BYTES                       ? room / 2
                                                                     : WINDOW_BYTES;
    SimSetup least = *start;
    least.swarm = 1;
    int32_t swarm =
        max_i32(swarm_that_fits(*start, beats, room - window),
                start->swarm > 1 && starts(start, footprint_troops_after(&least, soon)));
    Error advice = {"no swarm factor would fit"};
    if (swarm) {
        error_set(&advice, NULL, 0, "swarm %d would fit", swarm);
    }
    return error_set(error, NULL, 0,
                     "it would run out of memory, as it needs %d MB and %d MB are free; %s",
                     (int)(needed / MEGABYTE) + 1, max_i32((int)(room / MEGABYTE), 0), advice.text);
}

int fit_side_by_side(const SimSetup *start, int32_t beats, int wanted) {
    int64_t troops = footprint_most_troops(start, beats);
    int64_t each = footprint_bytes(troops) + start_bytes(start, troops);
    int64_t count = wanted > 1 ? (free_memory(each * wanted + HEADROOM) - HEADROOM) / each : 1;
    return count < 1 ? 1 : count < wanted ? (int)count : wanted;
}
