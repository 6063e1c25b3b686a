/* Any script that is accepted must give only legal orders, and must survive a save. */
#include "ai/ai.h"
#include "fuzz.h"

static void think(Ai *ai, Sim *sim) {
    GroupList groups = {0};
    assert(groups_find(&groups, sim));
    AiOrders answer = ai_think(ai, sim, &groups);
    for (int i = 0; i < answer.count; i++) {
        assert(!order_give(sim, &answer.orders[i]));
    }
    groups_free(&groups);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    Personality *personality = personality_parse("fuzz.ini", (const char *)data, size, &error);
    if (!personality) {
        return 0;
    }
    Sim *sim = fuzz_sim();
    Ai *ai = ai_create(personality, sim, 1, 1);
    while (sim->tick <= 2 * TICKS_PER_BEAT) {
        if (sim->tick % TICKS_PER_BEAT == 0) {
            think(ai, sim);
        }
        assert(sim_tick(sim));
    }
    const char *fault = NULL;
    uint8_t *mind = ai_write(ai, &size);
    Ai *again = ai_read(sim, 1, mind, size, &fault);
    assert(again);
    ai_destroy(again);
    free(mind);
    ai_destroy(ai);
    sim_destroy(sim);
    personality_destroy(personality);
    return 0;
}
