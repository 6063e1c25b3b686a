#include "peers.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "samples.h"

const char *peer_name(PeerKind kind) {
    static const char *const names[] = {"floor", "textbook", "nanoflann", "chipmunk"};
    return names[kind];
}

static PeerRun *const runs[PEER_KINDS] = {
    [PEER_FLOOR] = floor_pass,
    [PEER_TEXTBOOK] = textbook_pass,
#ifdef WITH_NANOFLANN
    [PEER_NANOFLANN] = nanoflann_pass,
#endif
#ifdef WITH_CHIPMUNK
    [PEER_CHIPMUNK] = chipmunk_pass,
#endif
};

PeerFigure peer_measure(PeerKind kind, const Crowd *crowd, double seconds) {
    if (!runs[kind]) {
        return (PeerFigure){PEER_NOT_RUN, 0};
    }
    PeerPass pass = {.crowd = crowd, .dead = memory_new(crowd->count, 1)};
    Samples samples = samples_start(seconds);
    bool finished = true;
    while (finished && samples_wanted(&samples)) {
        memset(pass.dead, 0, crowd->count);
        pass.deadline = clock_seconds() + PEER_PATIENCE_SECONDS;
        int64_t began = clock_nanoseconds();
        finished = runs[kind](&pass);
        samples_add(&samples, (double)(clock_nanoseconds() - began));
    }
    PeerFigure figure = {PEER_TIMED, samples_quantile(&samples, 0.5) / crowd->count};
    if (!finished || figure.nanoseconds * crowd->count > PEER_PATIENCE_SECONDS * 1e9) {
        figure = (PeerFigure){PEER_TOO_SLOW, PEER_PATIENCE_SECONDS * 1e9 / crowd->count};
    } else if (kind != PEER_FLOOR && crowd_enemies_touch(crowd, pass.dead)) {
        figure.verdict = PEER_WRONG;
    }
    samples_free(&samples);
    free(pass.scratch);
    free(pass.dead);
    return figure;
}
