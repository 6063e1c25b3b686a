#include "bots/bot_answer.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    BotAnswer answer = {0};
    if (bot_answer_parse(&answer, (const char *)data, size, 1, &error)) {
        Sim *sim = fuzz_sim();
        for (int i = 0; i < answer.count; i++) {
            assert(answer.orders[i].order.faction == 1);
            if (!answer.orders[i].fault) {
                order_give(sim, &answer.orders[i].order);
            }
        }
        assert(sim_tick(sim) && sim_tick(sim) && sim_books_balance(sim));
        sim_destroy(sim);
    }
    bot_answer_free(&answer);
    return 0;
}
