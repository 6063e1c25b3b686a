/* Chipmunk's spatial hash, one for each faction so that friends are never compared. Each side
 * searches the next side's hash, which covers all three pairs. */
#include "peers.h"

#include <chipmunk/chipmunk.h>

#include "base/memory.h"
#include "platform/clock.h"

typedef struct Body {
    int32_t column, row;
    uint8_t *dead;
} Body;

static cpBB box_around(const Body *body, double cells) {
    return cpBBNewForExtents(cpv(body->column + 0.5, body->row + 0.5), cells, cells);
}

static cpBB box_of(void *body) {
    return box_around(body, 0);
}

static cpCollisionID meet(void *searcher, void *found, cpCollisionID id, void *unused) {
    (void)unused;
    const Body *a = searcher;
    const Body *b = found;
    if (!*a->dead && !*b->dead && abs(a->column - b->column) <= 1 && abs(a->row - b->row) <= 1) {
        *a->dead = *b->dead = 1;
    }
    return id;
}

static bool in_time(const PeerPass *pass, int32_t troop) {
    return troop % 256 != 0 || clock_seconds() < pass->deadline;
}

bool chipmunk_pass(PeerPass *pass) {
    const Crowd *crowd = pass->crowd;
    if (!pass->scratch) {
        pass->scratch = memory_new(crowd->count, sizeof(Body));
    }
    Body *bodies = pass->scratch;
    cpSpatialIndex *hashes[MAX_FACTIONS];
    for (int side = 0; side < MAX_FACTIONS; side++) {
        hashes[side] = cpSpaceHashNew(1, crowd->count, box_of, NULL);
    }
    bool finished = true;
    for (int32_t i = 0; finished && i < crowd->count; i++) {
        bodies[i] = (Body){(crowd->x[i] + SCENE_HALF) >> SCENE_CELL_SHIFT,
                           (crowd->y[i] + SCENE_HALF) >> SCENE_CELL_SHIFT, &pass->dead[i]};
        cpSpatialIndexInsert(hashes[crowd_side(i)], &bodies[i], (cpHashValue)i);
        finished = in_time(pass, i);
    }
    for (int32_t i = 0; finished && i < crowd->count; i++) {
        if (!pass->dead[i]) {
            cpSpatialIndexQuery(hashes[crowd_side(i + 1)], &bodies[i], box_around(&bodies[i], 1),
                                meet, NULL);
        }
        finished = in_time(pass, i);
    }
    for (int side = 0; side < MAX_FACTIONS; side++) {
        cpSpatialIndexFree(hashes[side]);
    }
    return finished;
}
