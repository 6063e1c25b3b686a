#include "ai/search/model.h"

#include <stddef.h>
#include <string.h>

#include "sim/spending.h"

void model_copy(Model *copy, const Model *model) {
    memcpy(copy, model, offsetof(Model, posts) + (size_t)model->board->count * sizeof(Post));
    copy->fleet_count = model->fleet_count;
    memcpy(copy->fleets, model->fleets, (size_t)model->fleet_count * sizeof(Fleet));
}

static int32_t take(int32_t *troops, int32_t most) {
    int32_t taken = min_i32(*troops, most);
    *troops -= taken;
    return taken;
}

/* Keeps a star's books as troops of a fleet set out for it, or with a negative count cease to. */
static void book(Model *model, const Fleet *fleet, int32_t troops) {
    Post *post = &model->posts[fleet->to];
    post->inbound[fleet->faction] += troops;
    if (fleet->faction == post->owner && fleet->level > post->level) {
        post->paying = max_i32(0, post->paying + troops);
    }
}

void model_launch(Model *model, Fleet fleet) {
    for (int32_t i = 0; i < model->fleet_count && fleet.lane != NO_POST; i++) {
        Fleet *other = &model->fleets[i];
        if (other->to == fleet.lane && other->lane == fleet.to && other->faction != fleet.faction) {
            int32_t fallen = take(&other->troops, fleet.troops);
            book(model, other, -fallen);
            fleet.troops -= fallen;
        }
    }
    if (fleet.troops <= 0) {
        return;
    }
    if (model->fleet_count == MODEL_FLEETS) {
        model->banked[fleet.faction] += fleet.troops; /* they count, but play no further part */
        return;
    }
    book(model, &fleet, fleet.troops);
    int32_t place = model->fleet_count++;
    for (; place > 0 && model->fleets[place - 1].lands_at <= fleet.lands_at; place--) {
        model->fleets[place] = model->fleets[place - 1];
    }
    model->fleets[place] = fleet;
}

Fleet model_withdraw(Model *model, int32_t tag) {
    for (int32_t i = 0; i < model->fleet_count; i++) {
        Fleet fleet = model->fleets[i];
        if (fleet.tag == tag) {
            book(model, &fleet, -fleet.troops);
            model->fleets[i].troops = model->fleets[i].tag = 0;
            return fleet;
        }
    }
    return (Fleet){0};
}

Fleet model_fleet(const Model *model, int32_t faction, int32_t troops, int32_t from, int32_t to,
                  int32_t beats, bool guard) {
    const Post *post = &model->posts[to];
    bool own = post->owner == faction;
    bool spends = !own || (!guard && post->level < model->board->grounds[to].max_level);
    return (Fleet){.faction = faction,
                   .troops = troops,
                   .to = to,
                   .lands_at = model->now + max_i32(1, spends ? beats : beats - GUARD_LEAD),
                   .level = own && spends ? post->level + 1 : 1,
                   .lane = from,
                   .home = own ? NO_POST : from,
                   .retreat = beats / 2};
}

/* A fleet fights any garrison, and is then spent. Returns the troops left over. */
static int32_t spend(Post *post, const Fleet *fleet) {
    int32_t troops = fleet->troops;
    if (post->owner != 0 && post->owner != fleet->faction) {
        post->troops -= take(&troops, post->troops);
    }
    Holding before = {post->owner, post->level, post->damage, post->claimant, post->progress};
    Spending spending = spend_troops(before, fleet->level, STAR_COST, fleet->faction, troops);
    post->owner = spending.star.owner;
    post->level = spending.star.level;
    post->damage = spending.star.damage;
    post->claimant = spending.star.claimant;
    post->progress = spending.star.progress;
    post->heals_at = spending.hits > 0 ? fleet->lands_at + HEAL_DELAY_BEATS : post->heals_at;
    post->paying = spending.destroyed || spending.finished ? 0 : post->paying;
    return spending.left;
}

static bool would_fail(const Post *post, int32_t faction, int32_t early) {
    int32_t defenders = max_i32(0, post->troops - post->level * early);
    return post->owner != 0 && post->owner != faction &&
           post->inbound[faction] < defenders + STAR_COST - post->damage;
}

/* The stars have already made their troops up to `until`. */
static void land(Model *model, Fleet fleet, int32_t until) {
    Post *post = &model->posts[fleet.to];
    int32_t early = until - fleet.lands_at;
    bool turns = fleet.home != NO_POST && would_fail(post, fleet.faction, early);
    book(model, &fleet, -fleet.troops);
    if (turns) {
        model_launch(model, (Fleet){.faction = fleet.faction,
                                    .troops = fleet.troops,
                                    .to = fleet.home,
                                    .lands_at = fleet.lands_at + 1 + fleet.retreat,
                                    .level = 1,
                                    .lane = NO_POST,
                                    .home = NO_POST});
        return;
    }
    int32_t unmade = take(&post->troops, post->level * early), level = post->level;
    int32_t left = spend(post, &fleet);
    post->troops += left + (post->level == level ? unmade : post->level * early);
}

void model_advance(Model *model, int32_t beats) {
    int32_t until = model->now + beats;
    for (int32_t i = 0; i < model->board->count; i++) {
        Post *post = &model->posts[i];
        post->troops += post->level * beats;
        model->banked[post->owner] += model->board->grounds[i].crown * beats / CROWN_BEATS;
        if (post->damage > 0) {
            take(&post->damage, clamp_i32(until - post->heals_at, 0, beats));
        }
    }
    while (model->fleet_count > 0 && model->fleets[model->fleet_count - 1].lands_at <= until) {
        Fleet fleet = model->fleets[--model->fleet_count];
        if (fleet.troops > 0) {
            land(model, fleet, until);
        }
    }
    model->now = until;
}
