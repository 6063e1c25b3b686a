#include "ai/search/supply.h"

enum {
    BEARABLE_DAMAGE = 80,
    BARRIER = 20, /* a garrison over this size is not flown through */
};

/* Walks through the fleets as they will land. A star falls when its cover runs out, which may be
 * long after the first enemy comes, and help counts only from when it is there. */
static void survey_defence(Supply *supply, const Model *model) {
    int32_t cover[MODEL_STARS];
    for (int32_t i = 0; i < model->board->count; i++) {
        const Post *post = &model->posts[i];
        supply->spare[i] = post->troops;
        cover[i] = post->troops + max_i32(0, BEARABLE_DAMAGE - post->damage) - post->paying;
    }
    for (int32_t i = model->fleet_count - 1; i >= 0; i--) {
        const Fleet *fleet = &model->fleets[i];
        const Post *post = &model->posts[fleet->to];
        int32_t *spare = &supply->spare[fleet->to];
        if (fleet->faction == post->owner) {
            cover[fleet->to] += fleet->troops;
        } else if (post->owner && fleet->troops > 0) {
            if (*spare >= 0) {
                supply->falls_at[fleet->to] = fleet->lands_at;
            }
            cover[fleet->to] -= fleet->troops;
            *spare =
                min_i32(*spare, cover[fleet->to] + post->level * (fleet->lands_at - model->now));
        }
    }
}

void supply_survey(Supply *supply, const Model *model) {
    uint64_t held[FACTION_SLOTS] = {0};
    supply->model = model;
    survey_defence(supply, model);
    for (int32_t i = 0; i < model->board->count; i++) {
        held[model->posts[i].owner] |= (uint64_t)(model->posts[i].troops > BARRIER) << i;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        supply->hostile[faction] = (held[1] | held[2] | held[3]) & ~held[faction];
    }
}
