#include "match/keyframes.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/free_memory.h"

enum { CLOSEST_SPACING = 16 * TICKS_PER_BEAT };

static bool is_due(const Keyframes *keyframes, int32_t tick) {
    return tick % ((int64_t)CLOSEST_SPACING << keyframes->halvings) == 0;
}

static void add(Keyframes *keyframes, Keyframe *frame) {
    keyframes->frames = memory_reserve(keyframes->frames, &keyframes->capacity,
                                       keyframes->count + 1, sizeof(Keyframe *));
    keyframes->frames[keyframes->count++] = frame;
    keyframes->used += frame->size;
    frame->users++;
}

void keyframes_drop_after(Keyframes *keyframes, int32_t tick) {
    int kept = 0;
    for (int i = 0; i < keyframes->count; i++) {
        Keyframe *frame = keyframes->frames[i];
        if (frame->tick <= tick && is_due(keyframes, frame->tick)) {
            keyframes->frames[kept++] = frame;
            continue;
        }
        keyframes->used -= frame->size;
        if (--frame->users == 0) {
            replica_destroy(frame->sim);
            free(frame);
        }
    }
    keyframes->count = kept;
}

void keyframes_offer(Keyframes *keyframes, const Sim *sim) {
    int32_t tick = sim->tick;
    if (!keyframes->budget || !is_due(keyframes, tick) ||
        (keyframes->count && keyframes->frames[keyframes->count - 1]->tick >= tick)) {
        return;
    }
    size_t size = replica_size(sim);
    /* They are only for speed, so they leave the match as much again as they take. */
    int64_t wanted = 2 * (int64_t)(keyframes->used + size);
    if (size > keyframes->budget || free_memory(wanted) < wanted) {
        return;
    }
    while (keyframes->used + size > keyframes->budget && is_due(keyframes, tick)) {
        keyframes->halvings++;
        keyframes_drop_after(keyframes, tick);
    }
    Replica *replica = is_due(keyframes, tick) ? replica_create(sim) : NULL;
    if (replica) {
        Keyframe *frame = memory_new(1, sizeof *frame);
        *frame = (Keyframe){tick, replica, size, 0};
        add(keyframes, frame);
    }
}

const Keyframe *keyframes_find(const Keyframes *keyframes, int32_t tick) {
    for (int i = keyframes->count - 1; i >= 0; i--) {
        if (keyframes->frames[i]->tick <= tick) {
            return keyframes->frames[i];
        }
    }
    return NULL;
}

Keyframes keyframes_share(const Keyframes *keyframes) {
    Keyframes shared = {.halvings = keyframes->halvings, .budget = keyframes->budget};
    for (int i = 0; i < keyframes->count; i++) {
        add(&shared, keyframes->frames[i]);
    }
    return shared;
}

void keyframes_free(Keyframes *keyframes) {
    keyframes_drop_after(keyframes, -1);
    free(keyframes->frames);
    *keyframes = (Keyframes){0};
}
