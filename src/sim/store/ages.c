#include "sim/store/ages.h"

#include <string.h>

#include "sim/store/garrison.h"

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, WINDOW = 16384 };

/* Sorts keys that have a troop's index in the low half, by one digit of the high half. */
static void sort_by_digit(const uint64_t *from, uint64_t *to, int32_t count, int shift) {
    uint16_t starts[DIGITS + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        starts[(from[i] >> (32 + shift)) % DIGITS + 1]++;
    }
    for (int digit = 1; digit < DIGITS; digit++) {
        starts[digit] = (uint16_t)(starts[digit] + starts[digit - 1]);
    }
    for (int32_t i = 0; i < count; i++) {
        to[starts[(from[i] >> (32 + shift)) % DIGITS]++] = from[i];
    }
}

static void sort_block(Block *block) {
    uint64_t keys[2][BLOCK_TROOPS];
    int32_t count = block->count;
    bool sorted = true;
    for (int32_t i = 0; i < count; i++) {
        keys[0][i] = (uint64_t)(block_age(block, i) - block->oldest) << 32 | (uint32_t)i;
        sorted &= i == 0 || keys[0][i - 1] < keys[0][i];
    }
    if (sorted) {
        return;
    }
    int latest = 0;
    for (int shift = 0; (int64_t)(block->youngest - block->oldest) >> shift; shift += DIGIT_BITS) {
        sort_by_digit(keys[latest], keys[!latest], count, shift);
        latest = !latest;
    }
    for (int column = 0; column < COLUMNS; column++) {
        uint16_t before[BLOCK_TROOPS], *values = block_column(block, column);
        memcpy(before, values, (size_t)count * sizeof *values);
        for (int32_t i = 0; i < count; i++) {
            // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): all are sorted
            values[i] = before[(uint32_t)keys[latest][i]];
        }
    }
}

/* During a walk a block's `chosen` is its next troop, and `oldest` that troop's age. */
static void point_at(Block *block, int32_t index) {
    block->chosen = index;
    block->oldest = index < block->count ? block_age(block, index) : INT32_MAX;
}

static int64_t sort_entries(const Sim *sim, Share share) {
    const Roster *roster = &sim->engine->roster;
    int64_t work = 0;
    for (int32_t i = share.first; i < share.end; i++) {
        const RosterEntry *entry = &roster->entries[i];
        garrison_catch_up(sim, entry->run, entry->block, roster_ahead(roster, i, share.end));
        sort_block(entry->block);
        point_at(entry->block, 0);
        work += entry->block->count;
    }
    return work;
}

/* The troops whose ages lie in a stretch, each in the slot for its age. */
typedef struct AgeWindow {
    uint64_t filled[WINDOW / 64];
    int32_t entries[WINDOW];
    uint16_t indices[WINDOW];
} AgeWindow;

/* Returns the first age beyond the window. */
static Age fill_window(AgeWindow *window, const Roster *roster, Age first) {
    Age end = first + min_i32(WINDOW, INT32_MAX - first), next = INT32_MAX;
    memset(window->filled, 0, sizeof window->filled);
    for (int32_t i = 0; i < roster->count; i++) {
        Block *block = roster->entries[i].block;
        for (; block->oldest < end; point_at(block, block->chosen + 1)) {
            int32_t slot = block->oldest - first;
            window->filled[slot / 64] |= (uint64_t)1 << slot % 64;
            window->entries[slot] = i;
            window->indices[slot] = (uint16_t)block->chosen;
        }
        next = min_i32(next, block->oldest);
    }
    return next;
}

void ages_walk(const Sim *sim, int32_t faction, AgeVisit *visit, void *context) {
    Roster *roster = &sim->engine->roster;
    roster_clear(roster);
    roster_add_army(roster, &sim->engine->armies[faction]);
    engine_share_roster(sim, sort_entries, NULL);
    AgeWindow window;
    for (Age first = 0; first < INT32_MAX;) {
        first = fill_window(&window, roster, first);
        for (int32_t word = 0; word < WINDOW / 64; word++) {
            for (uint64_t bits = window.filled[word]; bits; bits &= bits - 1) {
                int32_t slot = 64 * word + __builtin_ctzll(bits);
                visit(context, &roster->entries[window.entries[slot]], window.indices[slot]);
            }
        }
    }
    for (int32_t i = 0; i < roster->count; i++) {
        Block *block = roster->entries[i].block;
        point_at(block, 0);
        block->youngest = block->count > 0 ? block_age(block, block->count - 1) : 0;
    }
}

static void renumber(void *context, const RosterEntry *entry, int32_t index) {
    Age *next = context;
    Age waiting = entry->block->oldest;
    block_set_age(entry->block, index, (*next)++);
    entry->block->oldest = waiting;
}

Age ages_take(Sim *sim, int32_t faction, int32_t troops) {
    Age *next = &sim->engine->armies[faction].next_age;
    if (*next >= INT32_MAX - troops) {
        *next = 0;
        ages_walk(sim, faction, renumber, next);
    }
    *next += troops;
    return *next - troops;
}
