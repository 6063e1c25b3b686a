#include "ai/search/supply.h"

enum {
    BEARABLE_DAMAGE = 80,
    BARRIER = 20, /* a garrison over this size is not flown through */
};

static int32_t spare_at(const Post *post, int32_t now) {
    int32_t hostiles = post_hostiles(post, post->owner);
    if (hostiles == 0 || post->owner == 0) {
        return post->troops;
    }
    int32_t cover = post->inbound[post->owner] - post->paying + BEARABLE_DAMAGE - post->damage +
                    post->level * max_i32(0, post->due - now);
    return post->troops - max_i32(0, hostiles - cover);
}

void supply_survey(Supply *supply, const Model *model) {
    uint64_t held[FACTION_SLOTS] = {0};
    supply->model = model;
    for (int32_t i = 0; i < model->board->count; i++) {
        supply->spare[i] = spare_at(&model->posts[i], model->now);
        held[model->posts[i].owner] |= (uint64_t)(model->posts[i].troops > BARRIER) << i;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        supply->hostile[faction] = (held[1] | held[2] | held[3]) & ~held[faction];
    }
}
