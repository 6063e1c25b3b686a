#include "match/seek.h"

#include "base/memory.h"
#include "match/match_private.h"
#include "platform/clock.h"

void match_keep_snapshots(Match *match, size_t bytes) {
    match->keyframes.budget = bytes;
}

/* Jumps to a keyframe, or with NULL to the start. */
static void jump(Match *match, const Keyframe *frame) {
    if (match_place_sim(match, NULL, frame ? frame->sim : NULL)) {
        memory_exhausted();
    }
    order_log_copy(&match->log, match->followed, match->sim->tick);
    match->fault.text[0] = '\0';
    match->end_agrees = false;
}

bool match_seek_jumps(const Match *match, int32_t tick) {
    const Keyframe *frame = keyframes_find(&match->keyframes, tick);
    return tick < match->sim->tick || (frame && frame->tick > match->sim->tick);
}

bool match_seek(Match *match, int32_t tick, double seconds) {
    double deadline = clock_seconds() + seconds;
    tick = max_i32(tick, 0);
    if (match_seek_jumps(match, tick)) {
        jump(match, keyframes_find(&match->keyframes, tick));
    }
    while (match->sim->tick < tick && match_tick(match) && clock_seconds() < deadline) {
    }
    return match->sim->tick == tick || match_is_finished(match);
}

Match *match_retrace(const Match *match, Error *error) {
    Match *follower = match_create_unseated(&match->setup,
                                            match->followed ? match->followed : &match->log, error);
    if (follower) {
        follower->keyframes = keyframes_share(&match->keyframes);
    }
    return follower;
}
