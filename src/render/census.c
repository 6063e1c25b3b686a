#include "render/census.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    GRAINS_A_TROOP = 4, /* with fewer troops than this makes, every one is a mote */
    PLAIN_SPANS = 4,    /* so many of each run always are, so that small swarms never lag */
};

/* A share reaches so much of the picture's size beyond it, so that it outlasts a pan. */
static const float PAN_MARGIN = 0.08f;

/* Grains across a cell of mist, at the least. */
static const float LEAST_CELL = 1.2f;

/* Ticks of delay that a frame makes up, once a crowd has thinned. */
static const float CATCHING_UP = 0.2f;

typedef struct SpanName {
    int32_t run, index, share;
    Goal goal;
    int32_t star;
} SpanName;

typedef struct MoteBlock {
    int16_t x[SPAN_TROOPS], y[SPAN_TROOPS];
    uint16_t rest[SPAN_TROOPS], trait_low[SPAN_TROOPS], trait_high[SPAN_TROOPS];
    Step step[SPAN_TROOPS];
    uint8_t weights[SPAN_TROOPS];
    int32_t count;
    Goal goal;
    int32_t star;
} MoteBlock;

Sight sight_of(const Camera *camera, Box picture, float scale, const Sim *sim, float fraction) {
    Vec first = camera_to_world(camera, (Vec){picture.x, picture.y});
    Vec last = camera_to_world(camera, (Vec){picture.x + picture.w, picture.y + picture.h});
    return (Sight){sim, fraction, box_between(first, last), scale};
}

static int16_t quarters(float units) {
    return (int16_t)float_clamp(4 * units, -INT16_MAX, INT16_MAX);
}

static Bounds bounds_of_box(Box box, float margin) {
    box = box_inset(box, -margin);
    return (Bounds){quarters(box.x), quarters(box.y), quarters(box.x + box.w),
                    quarters(box.y + box.h)};
}

static int cell_shift(const Sight *sight) {
    return clamp_i32((int)ceilf(log2f(LEAST_CELL / sight->scale)), 0, MIST_MOST_SHIFT);
}

/* Units beyond the picture that a share is counted to. */
static float count_margin(const Sight *sight) {
    return PAN_MARGIN * float_max(sight->box.w, sight->box.h) + MIST_SHARES / 2.0f +
           (float)(1 << cell_shift(sight));
}

static void list(Census *census, Motes motes) {
    census->list = memory_reserve(census->list, &census->capacity, census->count + 1, sizeof motes);
    census->list[census->count++] = motes;
}

static Motes motes_now(const Sight *sight, int32_t faction, SpanName name) {
    return (Motes){troops_span_now(sight->sim, faction, name.run, name.index), name.goal, name.star,
                   .ahead = sight->fraction - 1};
}

/* Lists the plain spans in sight, and notes the rest as crowded. Returns the troops in those, and
 * in `*where` their bounds. */
static int64_t find_spans(Census *census, int32_t faction, const Sight *sight, Bounds *where) {
    Bounds near =
        bounds_of_box(sight->box, float_max(count_margin(sight) + CURRENT_REACH, SIGHT_MARGIN));
    *where = NO_BOUNDS;
    int64_t troops = 0;
    for (int32_t run = 0; run < troops_run_count(sight->sim, faction); run++) {
        TroopRun whole = troops_run(sight->sim, faction, run);
        for (int32_t index = 0; index < whole.span_count; index++) {
            TroopSpan span = troops_span(sight->sim, faction, run, index);
            SpanName name = {run, index, span.serial % MIST_SHARES, whole.goal, whole.star};
            if (!bounds_meet(span.bounds, near)) {
                continue;
            }
            if (index < PLAIN_SPANS) {
                list(census, motes_now(sight, faction, name));
                continue;
            }
            census->crowded = memory_reserve(census->crowded, &census->crowded_capacity,
                                             census->crowded_count + 1, sizeof name);
            census->crowded[census->crowded_count++] = name;
            troops += span.count;
            *where = bounds_join(*where, span.bounds);
        }
    }
    return troops;
}

static MoteBlock *open_block(CensusShare *share, const Motes *motes) {
    MoteBlock *block = share->count ? &share->blocks[share->count - 1] : NULL;
    if (!block || block->count == SPAN_TROOPS || block->goal != motes->goal) {
        share->blocks =
            memory_reserve(share->blocks, &share->capacity, share->count + 1, sizeof *block);
        block = &share->blocks[share->count++];
        *block = (MoteBlock){.goal = motes->goal, .star = motes->star};
    }
    return block;
}

static void keep_picked(CensusShare *share, const Motes *motes, const Picked *picked) {
    const TroopSpan span = motes->span;
    for (int32_t n = 0; n < picked->count;) {
        MoteBlock *restrict block = open_block(share, motes);
        int32_t to = block->count, end = min_i32(to + picked->count - n, SPAN_TROOPS);
        for (; to < end; to++, n++) {
            int32_t i = picked->indices[n];
            block->x[to] = span.x[i];
            block->y[to] = span.y[i];
            block->rest[to] = span.rest[i];
            block->trait_low[to] = span.trait_low[i];
            block->trait_high[to] = span.trait_high[i];
            block->step[to] = span.step[i];
            block->weights[to] = picked->weights[n];
        }
        block->count = end;
    }
}

static int next_of_share(const Census *census, int which, int from) {
    while (from < census->crowded_count && census->crowded[from].share != which) {
        from++;
    }
    return from;
}

static Bounds counted_bounds(const Sight *sight) {
    return bounds_of_box(sight->box, count_margin(sight));
}

/* Its motes go to `keeper`, unless that is NULL. Mist does not move, so it is laid in the current
 * as that will be half way through its life. */
static void count_share(Census *census, int which, int32_t faction, const Sight *sight,
                        CensusShare *keeper) {
    MistCount how = {current_at((double)sight->sim->tick + 1 + census->delay),
                     counted_bounds(sight), cell_shift(sight)};
    for (int i = next_of_share(census, which, 0), after; i < census->crowded_count; i = after) {
        after = next_of_share(census, which, i + 1);
        SpanName name = census->crowded[after < census->crowded_count ? after : i];
        TroopSpan next = troops_span(sight->sim, faction, name.run, name.index);
        Motes motes = motes_now(sight, faction, census->crowded[i]);
        motes.ahead = 0;
        Picked picked;
        mist_count(&census->mist, &how, &motes, &next, &picked);
        if (keeper) {
            keep_picked(keeper, &motes, &picked);
        }
    }
    mist_settle(&census->mist, which, sight->scale);
}

/* New cells know of no crowd, and would pick every troop, so they are shown the share first. */
static void take_share(Census *census, int which, int32_t faction, const Sight *sight) {
    if (census->cell != 1 << cell_shift(sight)) {
        census->cell = 1 << cell_shift(sight);
        count_share(census, which, faction, sight, NULL);
    }
    CensusShare *share = &census->shares[which];
    share->taken = true;
    share->tick = sight->sim->tick;
    share->counted = counted_bounds(sight);
    share->count = 0;
    count_share(census, which, faction, sight, share);
}

/* Whether it is recent, and counted all of the picture in which there may be troops. */
static bool share_serves(const CensusShare *share, const Sight *sight, Bounds where) {
    enum { REACH = 4 * CURRENT_REACH };
    int32_t age = sight->sim->tick - share->tick;
    Bounds seen = bounds_of_box(sight->box, 0);
    return share->taken && age >= 0 && age <= MIST_SHARES &&
           share->counted.left <= max_i32(seen.left, where.left - REACH) &&
           share->counted.bottom <= max_i32(seen.bottom, where.bottom - REACH) &&
           share->counted.right >= min_i32(seen.right, where.right + REACH) &&
           share->counted.top >= min_i32(seen.top, where.top + REACH);
}

static void list_share(Census *census, const CensusShare *share, const Sight *sight) {
    float ahead = (float)(sight->sim->tick - share->tick) + sight->fraction - 1 - census->delay;
    for (int i = 0; i < share->count; i++) {
        const MoteBlock *block = &share->blocks[i];
        TroopSpan span = {.count = block->count,
                          .x = block->x,
                          .y = block->y,
                          .rest = block->rest,
                          .trait_low = block->trait_low,
                          .trait_high = block->trait_high,
                          .step = block->step};
        list(census, (Motes){span, block->goal, block->star, block->weights, ahead});
    }
}

static void drop_shares(Census *census) {
    mist_free(&census->mist);
    census->cell = 0;
    for (int i = 0; i < MIST_SHARES; i++) {
        free(census->shares[i].blocks);
        census->shares[i] = (CensusShare){0};
    }
}

/* Each tick has its share: the one whose garrisons have just flown, and are still in the cache. */
static int share_of_tick(int32_t tick) {
    return (int)(-(uint32_t)tick % MIST_SHARES);
}

/* What the last tick's share changes fades in over that tick. A match that stands still has one
 * share read in each frame, since the camera and the orders may change. */
static void take_shares(Census *census, int32_t faction, const Sight *sight, Bounds where) {
    const int32_t tick = sight->sim->tick;
    int spare = sight_time(sight) == census->time ? census->turn++ % MIST_SHARES : -1;
    int32_t ages = 0;
    for (int back = MIST_SHARES - 1; back >= 0; back--) {
        int which = share_of_tick(tick - back);
        const CensusShare *share = &census->shares[which];
        bool serves = share_serves(share, sight, where);
        if (!serves || share->tick < tick - back || which == spare) {
            census->fading = serves && back == 0 && spare < 0 ? tick - share->tick : 0;
            take_share(census, which, faction, sight);
        }
        ages += tick - share->tick;
    }
    float to_come = 1 - sight->fraction;
    census->mist.to_come = census->fading ? to_come : 0;
    census->delay = ((float)ages + (float)census->fading * to_come) / MIST_SHARES - to_come;
    census->time = sight_time(sight);
    for (int i = 0; i < MIST_SHARES; i++) {
        list_share(census, &census->shares[i], sight);
    }
}

void census_take(Census *census, int32_t faction, const Sight *sight) {
    census->count = census->crowded_count = 0;
    Bounds where;
    int64_t troops = find_spans(census, faction, sight, &where);
    /* Starting costs as much as many frames, so a crowd stays one until it has halved. */
    if ((float)troops * GRAINS_A_TROOP * (census->cell ? 2 : 1) >
        sight->box.w * sight->scale * sight->box.h * sight->scale) {
        take_shares(census, faction, sight, where);
        return;
    }
    drop_shares(census);
    census->delay = float_max(census->delay - CATCHING_UP, 0);
    for (int i = 0; i < census->crowded_count; i++) {
        Motes motes = motes_now(sight, faction, census->crowded[i]);
        motes.ahead -= census->delay;
        list(census, motes);
    }
}

void census_free(Census *census) {
    drop_shares(census);
    free(census->list);
    free(census->crowded);
    *census = (Census){0};
}
