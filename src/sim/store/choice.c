#include "sim/store/choice.h"

#include "sim/store/age_search.h"
#include "sim/store/army.h"
#include "sim/store/garrison.h"

void choice_add_near(const Sim *sim, Run *run, Bounds bounds) {
    for (int32_t b = 0; run && b < run->block_count; b++) {
        Block *block = &run->blocks[b];
        block_sweep(block, sim->engine->kernels);
        if (block->count > 0 && bounds_meet(garrison_bounds(sim, run, block), bounds)) {
            block->chosen = block->count;
            roster_add(&sim->engine->roster, run, block);
        }
    }
}

void choice_of_run(const Sim *sim, Run *run) {
    roster_clear(&sim->engine->roster);
    choice_add_near(sim, run, (Bounds){INT16_MIN, INT16_MIN, INT16_MAX, INT16_MAX});
}

void choice_of_arrivals(const Sim *sim, Run *run) {
    roster_clear(&sim->engine->roster);
    for (int32_t b = 0; b < run->block_count; b++) {
        if (run->blocks[b].chosen > 0) {
            roster_add(&sim->engine->roster, run, &run->blocks[b]);
        }
    }
}

int32_t choice_count(const Sim *sim) {
    const Roster *roster = &sim->engine->roster;
    int32_t count = 0;
    for (int32_t i = 0; i < roster->count; i++) {
        count += roster->entries[i].block->chosen;
    }
    return count;
}

static bool circle_holds(Circle circle, Bounds bounds) {
    Point farthest = bounds_farthest(bounds, circle.centre);
    return point_distance_squared(farthest, (Point){0, 0}) <= circle.radius_squared;
}

static int64_t keep_within(const Sim *sim, Share share) {
    const Circle *circle = share.context;
    const Roster *roster = &sim->engine->roster;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const RosterEntry *entry = &roster->entries[i];
        if (!circle_holds(*circle, garrison_bounds(sim, entry->run, entry->block))) {
            garrison_catch_up(sim, entry->run, entry->block, roster_ahead(roster, i, share.end));
            sim->engine->kernels->choose_within(entry->block, circle);
            work += entry->block->count;
        }
    }
    return work;
}

void choice_keep_within(const Sim *sim, Point centre, int32_t radius) {
    engine_share_roster(sim, keep_within, &(Circle){centre, (int64_t)radius * radius});
}

typedef struct Parting {
    Age age;
    bool narrow; /* the choice to the older, and not just count them */
    int32_t older;
} Parting;

static int64_t part_by_age(const Sim *sim, Share share) {
    Parting *parting = share.context;
    int32_t older = 0;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        Block *block = sim->engine->roster.entries[i].block;
        int32_t count = block->youngest < parting->age ? block->chosen : 0;
        if (block->chosen > 0 && block->oldest < parting->age && block->youngest >= parting->age) {
            block_spell_choice(block);
            count = sim->engine->kernels->count_older(block, parting->age, parting->narrow);
            work += block->count / 4;
        }
        if (parting->narrow) {
            block->chosen = count;
        }
        older += count;
    }
    __atomic_fetch_add(&parting->older, older, __ATOMIC_RELAXED);
    return work;
}

static int32_t count_older(const Sim *sim, Age age, bool narrow) {
    Parting parting = {age, narrow, 0};
    engine_share_roster(sim, part_by_age, &parting);
    return parting.older;
}

int32_t choice_keep_oldest(const Sim *sim, int32_t most) {
    const Roster *roster = &sim->engine->roster;
    int32_t count = choice_count(sim);
    if (count <= most) {
        return count;
    }
    Age oldest = INT32_MAX, youngest = 0;
    for (int32_t i = 0; i < roster->count; i++) {
        oldest = min_i32(oldest, roster->entries[i].block->oldest);
        youngest = max_i32(youngest, roster->entries[i].block->youngest);
    }
    AgeSearch search = age_search_begin(most, count, oldest, youngest);
    Age age = 0;
    do {
        age = age_search_guess(&search);
    } while (!age_search_learn(&search, age, count_older(sim, age, false)));
    return count_older(sim, age, true);
}

static void tidy_roster(Sim *sim) {
    const Roster *roster = &sim->engine->roster;
    for (int32_t i = 0; i < roster->count; i++) {
        if (roster->entries[i].run->thinned) {
            army_tidy_run(sim, roster->entries[i].run);
        }
    }
}

static void move_chosen(Sim *sim, Block *block, Run *to) {
    engine_count_alone(sim, 4);
    if (block->chosen == block->count) {
        army_adopt(sim, to, block);
        return;
    }
    engine_count_alone(sim, 2 * block->chosen);
    BlockMemory memory;
    Block leaving = block_empty(memory.halves, BLOCK_TROOPS);
    block_split(block, sim->engine->kernels, &leaving);
    army_pour(sim, to, &leaving);
    if (leaving.count > 0) {
        block_pour(block, &leaving);
    }
}

void choice_move(Sim *sim, Run *to) {
    Roster *roster = &sim->engine->roster;
    int32_t listed = to ? roster->count : 0;
    roster_clear(roster);
    for (int32_t i = 0; i < listed; i++) {
        RosterEntry entry = roster->entries[i];
        if (entry.run != to && entry.block->chosen > 0) {
            roster_add(roster, entry.run, entry.block);
        }
    }
    garrison_catch_up_roster(sim);
    for (int32_t i = 0; i < roster->count && !sim->engine->starved; i++) {
        RosterEntry entry = roster->entries[i];
        entry.run->thinned = true;
        int32_t before = entry.block->count;
        move_chosen(sim, entry.block, to);
        if (run_is_garrison(entry.run)) {
            sim->stars[entry.run->star].garrison[entry.run->faction] -= before - entry.block->count;
        }
    }
    tidy_roster(sim);
}

static int64_t remove_chosen(const Sim *sim, Share share) {
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        Block *block = sim->engine->roster.entries[i].block;
        work += 2 * block->chosen;
        block_split(block, sim->engine->kernels, NULL);
    }
    return work;
}

void choice_remove(Sim *sim) {
    const Roster *roster = &sim->engine->roster;
    for (int32_t i = 0; i < roster->count; i++) {
        roster->entries[i].run->thinned = true;
    }
    engine_share_roster(sim, remove_chosen, NULL);
}
