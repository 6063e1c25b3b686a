/* Musical time in frames of the one 48 kHz stream. Frame 0 is a beat. */
#pragma once

#include <stdint.h>

#include "base/stereo.h"
#include "sim/event.h"
#include "sim/rules.h"

enum {
    FRAMES_PER_TICK = FRAMES_PER_SECOND / TICKS_PER_SECOND,
    FRAMES_PER_SIXTEENTH = FRAMES_PER_TICK * TICKS_PER_SIXTEENTH,
    FRAMES_PER_BEAT = FRAMES_PER_TICK * TICKS_PER_BEAT,
    FRAMES_PER_BAR = FRAMES_PER_BEAT * 4,
};

/* The first multiple of `step` that is not before `frame`. */
static inline int64_t frame_round_up(int64_t frame, int64_t step) {
    return frame + (step - frame % step) % step;
}
