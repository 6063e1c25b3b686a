/* The textbook grid: a linked list for each cell and faction, over the troops' bounding box. Each
 * troop takes the first living enemy from the nine cells around it, and the dead are unlinked. */
#include "peers.h"

#include <string.h>

#include "base/memory.h"

enum { END = -1 };

typedef struct Lists {
    int32_t *next;  /* by troop */
    int32_t *heads; /* by cell, then side */
    uint8_t *dead;
    Point corner;
    int32_t row; /* heads from one row of cells to the next */
} Lists;

static Lists empty_lists(PeerPass *pass) {
    const Crowd *crowd = pass->crowd;
    Point least = {INT32_MAX, INT32_MAX};
    Point most = {INT32_MIN, INT32_MIN};
    for (int32_t i = 0; i < crowd->count; i++) {
        least = (Point){min_i32(least.x, crowd->x[i]), min_i32(least.y, crowd->y[i])};
        most = (Point){max_i32(most.x, crowd->x[i]), max_i32(most.y, crowd->y[i])};
    }
    Point corner = {(least.x >> SCENE_CELL_SHIFT) - 1, (least.y >> SCENE_CELL_SHIFT) - 1};
    int32_t row = ((most.x >> SCENE_CELL_SHIFT) + 2 - corner.x) * MAX_FACTIONS;
    size_t heads = (size_t)row * (size_t)((most.y >> SCENE_CELL_SHIFT) + 2 - corner.y);
    if (!pass->scratch) {
        pass->scratch = memory_new(heads + (size_t)crowd->count, sizeof(int32_t));
    }
    int32_t *next = pass->scratch;
    memset(next + crowd->count, END, heads * sizeof *next);
    return (Lists){next, next + crowd->count, pass->dead, corner, row};
}

static int32_t *cell_of(const Lists *lists, const Crowd *crowd, int32_t troop) {
    return lists->heads + ((crowd->y[troop] >> SCENE_CELL_SHIFT) - lists->corner.y) * lists->row +
           ((crowd->x[troop] >> SCENE_CELL_SHIFT) - lists->corner.x) * MAX_FACTIONS;
}

static inline bool kill_one(const Lists *lists, int32_t *head) {
    while (*head != END) {
        int32_t troop = *head;
        *head = lists->next[troop];
        if (!lists->dead[troop]) {
            lists->dead[troop] = 1;
            return true;
        }
    }
    return false;
}

static bool kill_near(const Lists *lists, int32_t *cell, int side) {
    int first = (side + 1) % MAX_FACTIONS;
    int second = (side + 2) % MAX_FACTIONS;
    for (int32_t *row = cell - lists->row; row <= cell + lists->row; row += lists->row) {
#pragma GCC unroll 3
        for (int column = -MAX_FACTIONS; column <= MAX_FACTIONS; column += MAX_FACTIONS) {
            if (kill_one(lists, row + column + first) || kill_one(lists, row + column + second)) {
                return true;
            }
        }
    }
    return false;
}

bool textbook_pass(PeerPass *pass) {
    const Crowd *crowd = pass->crowd;
    Lists lists = empty_lists(pass);
    for (int32_t i = 0; i < crowd->count; i++) {
        int32_t *head = cell_of(&lists, crowd, i) + crowd_side(i);
        lists.next[i] = *head;
        *head = i;
    }
    for (int32_t i = 0; i < crowd->count; i++) {
        if (!lists.dead[i]) {
            lists.dead[i] = kill_near(&lists, cell_of(&lists, crowd, i), crowd_side(i));
        }
    }
    return true;
}
