#include "match/fit.h"

#include <stddef.h>

#include "platform/free_memory.h"
#include "sim/footprint.h"

enum {
    MEGABYTE = 1 << 20,
    HEADROOM = 48 * MEGABYTE,     /* for the grid, the players, the picture and a save */
    THREAD_BYTES = 72 * MEGABYTE, /* the addresses of a stack and of a heap */
    FEW_TROOPS = 100000,          /* such matches start by the thousand, and are not asked about */
};

static int64_t bytes_for(int64_t troops) {
    return footprint_bytes(troops) + HEADROOM;
}

bool fit_troops(int64_t troops) {
    return troops <= FEW_TROOPS || free_memory(bytes_for(troops)) >= bytes_for(troops);
}

/* It leaves half of the room unused, since a window may yet have to open. */
static int32_t swarm_that_fits(SimSetup start, int32_t beats, int64_t room) {
    int32_t low = 0, high = start.swarm - 1;
    while (low < high) {
        start.swarm = (low + high + 1) / 2;
        if (footprint_bytes(footprint_most_troops(&start, beats)) <= (room - HEADROOM) / 2) {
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
    if (fit_troops(troops)) {
        return true;
    }
    int64_t room = free_memory(bytes_for(troops));
    SimSetup least = *start;
    least.swarm = 1;
    int32_t swarm = max_i32(swarm_that_fits(*start, beats, room),
                            start->swarm > 1 && fit_troops(footprint_troops_after(&least, soon)));
    Error advice = {"no swarm factor would fit"};
    if (swarm) {
        error_set(&advice, NULL, 0, "swarm %d would fit", swarm);
    }
    return error_set(
        error, NULL, 0, "it would run out of memory, as it needs %d MB and %d MB are free; %s",
        (int)(bytes_for(troops) / MEGABYTE) + 1, max_i32((int)(room / MEGABYTE), 0), advice.text);
}

int fit_side_by_side(const SimSetup *start, int32_t beats, int wanted) {
    int64_t each = footprint_bytes(footprint_most_troops(start, beats)) + THREAD_BYTES;
    int64_t count = wanted > 1 ? free_memory(each * wanted) / each : 1;
    return count < 1 ? 1 : count < wanted ? (int)count : wanted;
}
