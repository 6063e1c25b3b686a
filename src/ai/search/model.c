#include "ai/search/model.h"

#include <stddef.h>
#include <string.h>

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

/* Spends troops on a star as the rules do, and returns those left over. */
static int32_t spend(Post *post, const Fleet *fleet, int32_t troops) {
    if (post->owner != 0 && post->owner != fleet->faction) {
        post->troops -= take(&troops, post->troops);
        post->heals_at = troops > 0 ? fleet->lands_at + HEAL_DELAY_BEATS : post->heals_at;
        post->damage += take(&troops, STAR_COST - post->damage);
        if (post->damage < STAR_COST) {
            return 0;
        }
        post->owner = post->level = post->damage = post->progress = post->paying = 0;
    }
    if (post->owner == 0 && post->claimant != fleet->faction) {
        post->progress -= take(&troops, post->progress);
        post->claimant = troops > 0 ? fleet->faction : post->claimant;
    }
    if (post->level < fleet->level) {
        post->progress += take(&troops, STAR_COST - post->progress);
    }
    if (post->progress >= STAR_COST) {
        post->owner = fleet->faction;
        post->level++;
        post->claimant = post->progress = post->paying = 0;
    }
    return troops;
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
    int32_t left = spend(post, &fleet, fleet.troops);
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
