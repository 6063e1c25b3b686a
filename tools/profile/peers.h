/* Other ways to do a collision pass, timed on the same troops as ours. Each starts from the
 * positions in spawn order, and builds its index anew, as it would have to after every troop had
 * moved. The floor only reads each position once. */
#pragma once

#include "scenes.h"

typedef enum PeerKind {
    PEER_FLOOR,
    PEER_TEXTBOOK,
    PEER_NANOFLANN,
    PEER_CHIPMUNK,
    PEER_KINDS
} PeerKind;

enum { PEER_PATIENCE_SECONDS = 10 };

typedef struct PeerPass {
    const Crowd *crowd;
    uint8_t *dead;   /* by troop: all 0 before, and 1 for those that annihilate */
    double deadline; /* by clock_seconds; past it a peer gives up */
    void *scratch;   /* the peer's own memory, kept warm between passes and then freed */
    uint32_t digest; /* lets the floor show that it has read everything */
} PeerPass;

/* False if it gave up. */
typedef bool PeerRun(PeerPass *pass);

PeerRun floor_pass, textbook_pass, nanoflann_pass, chipmunk_pass;

typedef enum PeerVerdict { PEER_NOT_RUN, PEER_TIMED, PEER_TOO_SLOW, PEER_WRONG } PeerVerdict;

typedef struct PeerFigure {
    PeerVerdict verdict;
    double nanoseconds; /* a troop; for one that was too slow, at least this */
} PeerFigure;

const char *peer_name(PeerKind kind);

/* The median of the passes of so many seconds, and a check that no enemies are left touching. */
PeerFigure peer_measure(PeerKind kind, const Crowd *crowd, double seconds);
