#include "match/keyframes.h"

#include <stdlib.h>

#include "base/memory.h"
#include "platform/free_memory.h"

enum { CLOSEST_SPACING = 16 * TICKS_PER_BEAT };

static bool is_due(const Keyframes *keyframes, int32_t tick) {
    return tick % ((int64_t)CLOSEST_SPACING << keyframes->halvings) == 0;
}

static void thin(Keyframes *keyframes) {
    keyframes->halvings++;
    int kept = 0;
    for (int i = 0; i < keyframes->count; i++) {
        Keyframe frame = keyframes->frames[i];
        if (is_due(keyframes, frame.tick)) {
            keyframes->frames[kept++] = frame;
        } else {
            keyframes->used -= frame.size;
            replica_destroy(frame.sim);
            bytes_free(&frame.history);
        }
    }
    keyframes->count = kept;
}

void keyframes_offer(Keyframes *keyframes, const Sim *sim, const History *history) {
    int32_t tick = sim->tick;
    if (!is_due(keyframes, tick) ||
        (keyframes->count && keyframes->frames[keyframes->count - 1].tick >= tick)) {
        return;
    }
    size_t size = replica_size(sim) + sizeof(History);
    /* They are only for speed, so they leave the match as much again as they take. */
    int64_t wanted = 2 * (int64_t)(keyframes->used + size);
    if (size > keyframes->budget || free_memory(wanted) < wanted) {
        return;
    }
    while (keyframes->used + size > keyframes->budget && is_due(keyframes, tick)) {
        thin(keyframes);
    }
    if (!is_due(keyframes, tick)) {
        return;
    }
    Keyframe frame = {.tick = tick, .sim = replica_create(sim)};
    if (!frame.sim) {
        return;
    }
    history_write(history, &frame.history);
    frame.size = replica_size(sim) + frame.history.capacity;
    keyframes->used += frame.size;
    keyframes->frames =
        memory_reserve(keyframes->frames, &keyframes->capacity, keyframes->count + 1, sizeof frame);
    keyframes->frames[keyframes->count++] = frame;
}

const Keyframe *keyframes_find(const Keyframes *keyframes, int32_t tick) {
    for (int i = keyframes->count - 1; i >= 0; i--) {
        if (keyframes->frames[i].tick <= tick) {
            return &keyframes->frames[i];
        }
    }
    return NULL;
}

void keyframes_free(Keyframes *keyframes) {
    for (int i = 0; i < keyframes->count; i++) {
        replica_destroy(keyframes->frames[i].sim);
        bytes_free(&keyframes->frames[i].history);
    }
    free(keyframes->frames);
    *keyframes = (Keyframes){0};
}
