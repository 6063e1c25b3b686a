#include "ai/search/rollout.h"

#include "base/memory.h"

enum {
    SLACK = 15,     /* troops sent beyond what a star lacks */
    AFTERMATH = 45, /* beats after the last moment, in which the rest land and the stars produce */
};

/* When it stops to defend and to look at the threats, and what percent of them counts each time. */
static const struct {
    int32_t beat, weight;
} moments[] = {{1, 0}, {5, 26}, {12, 23}, {20, 20}, {30, 17}, {44, 14}};

/* Help goes only if enough of it can be there in time. */
static void defend(Model *model, Supply *supply, int32_t post) {
    const Ground *ground = &model->board->grounds[post];
    int32_t owner = model->posts[post].owner, lacking = -supply->spare[post], help = 0, end = 1;
    int32_t time = supply->falls_at[post] - model->now + GUARD_LEAD;
    for (; end < ground->road_count && ground->roads[end].beats < time && help < lacking; end++) {
        help += supply_by(supply, &ground->roads[end], owner);
    }
    if (help < lacking) {
        return;
    }
    supply->spare[post] = 0;
    lacking += SLACK;
    for (const Road *road = ground->roads + 1; road < ground->roads + end; road++) {
        int32_t troops = min_i32(lacking, supply_by(supply, road, owner));
        if (troops > 0) {
            lacking -= troops;
            supply->spare[road->from] -= troops;
            model->posts[road->from].troops -= troops;
            model_launch(model,
                         model_fleet(model, owner, troops, road->from, post, road->beats, true));
        }
    }
}

/* We do not defend at the first moment, or putting off a defence would cost nothing. */
int32_t rollout_worth(Model *model, const Viewpoint *viewpoint) {
    int64_t threats = 0;
    for (int i = 0; i < COUNT_OF(moments); i++) {
        Supply supply;
        model_advance(model, moments[i].beat - model->now);
        supply_survey(&supply, model);
        for (int32_t post = 0; post < model->board->count; post++) {
            if (supply.spare[post] < 0 && (i > 0 || model->posts[post].owner != viewpoint->me)) {
                defend(model, &supply, post);
            }
        }
        threats += i > 0 ? (int64_t)judge_threats(&supply, viewpoint) * moments[i].weight : 0;
    }
    model_advance(model, AFTERMATH);
    return judge_fortune(model, viewpoint) + (int32_t)(threats / 100);
}
