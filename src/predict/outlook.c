#include "predict/outlook.h"

#include "sim/spending.h"

/* Takes as many as it can, up to `most`, out of `*troops`. */
static int32_t take(int32_t *troops, int32_t most) {
    int32_t taken = min_i32(*troops, most);
    *troops -= taken;
    return taken;
}

void outlook_empty(Outlook *star) {
    star->falls += star->owner != 0;
    star->owner = star->level = star->damage = star->progress = star->claimant = 0;
    star->rallies = false;
}

void outlook_wait(Outlook *star, int32_t until) {
    star->garrison[star->owner] +=
        star->rallies ? 0 : star->level * star->swarm * (until - star->beats);
    for (int32_t rival = 1; rival <= MAX_FACTIONS && star->owner; rival++) {
        if (rival != star->owner) {
            star->garrison[rival] -= take(&star->garrison[star->owner], star->garrison[rival]);
        }
    }
    take(&star->damage, star->swarm * max_i32(0, until - max_i32(star->beats, star->heals_at)));
    star->beats = until;
}

/* Returns the troops left over. */
static int32_t outlook_spend(Outlook *star, int32_t faction, int32_t troops) {
    Holding before = {star->owner, star->level, star->damage, star->claimant, star->progress};
    Spending spending =
        spend_troops(before, star->max_level, STAR_COST * star->swarm, faction, troops);
    if (spending.hits > 0) {
        star->heals_at = star->beats + HEAL_DELAY_BEATS;
    }
    if (spending.destroyed) {
        outlook_empty(star);
    }
    star->owner = spending.star.owner;
    star->level = spending.star.level;
    star->damage = spending.star.damage;
    star->claimant = spending.star.claimant;
    star->progress = spending.star.progress;
    if (spending.finished) {
        star->peak[faction] = max_i32(star->peak[faction], star->level);
        star->finished |= 1U << faction;
    }
    return spending.left;
}

void outlook_receive(Outlook *star, const Incoming *swarm) {
    int32_t faction = swarm->faction;
    int32_t troops = swarm->count;
    bool spends = swarm->spends && !(star->finished >> faction & 1);
    outlook_wait(star, swarm->beats);
    for (int32_t rival = 1; rival <= MAX_FACTIONS; rival++) {
        if (rival != faction) {
            star->garrison[rival] -= take(&troops, star->garrison[rival]);
        }
    }
    star->garrison[faction] += spends && troops > 0 ? outlook_spend(star, faction, troops) : troops;
}

Outlook outlook_exact(const Sim *sim, int32_t id) {
    const Star *star = &sim->stars[id];
    Outlook outlook = {
        .owner = star->owner,
        .level = star->level,
        .max_level = star->max_level,
        .damage = star->damage,
        .claimant = star->claimant,
        .progress = star->progress,
        .swarm = sim->swarm,
        .rallies = star->rally != NO_STAR,
    };
    if (star->damage > 0) {
        outlook.heals_at = HEAL_DELAY_BEATS - (sim->tick - star->hit_tick) / TICKS_PER_BEAT;
    }
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        outlook.garrison[faction] = star->garrison[faction];
    }
    return outlook;
}
