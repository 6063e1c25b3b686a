#include "review/ledger.h"

#include <stdlib.h>

#include "base/memory.h"

enum { SALLY = STAR_COST * 2 / 5 }; /* the fewest troops whose leaving empties a star */

enum { NOWHERE = 300 * UNIT }; /* from the nearest star */

Ledger ledger_open(const Sim *sim, int32_t faction, int32_t opens) {
    return (Ledger){.faction = faction,
                    .opens = opens,
                    .stars = memory_new(sim->star_count, sizeof(StarLedger))};
}

void ledger_close(Ledger *ledger) {
    free(ledger->stars);
    ledger->stars = NULL;
}

static void note_opening(Ledger *ledger, const Sim *sim) {
    for (int32_t faction = 1; faction <= MAX_FACTIONS; faction++) {
        ledger->sides[faction] = (SideLedger){sim->factions[faction], sim_production(sim, faction),
                                              .last_star = NO_STAR};
    }
}

static void give_orders(Ledger *ledger, Match *match) {
    const Sim *sim = match_sim(match);
    for (int32_t i = 0; i < sim->star_count; i++) {
        ledger->stars[i].garrison = sim->stars[i].garrison[ledger->faction];
    }
    match_settle(match);
    for (int32_t i = 0; i < sim->star_count; i++) {
        StarLedger *star = &ledger->stars[i];
        int32_t gone = star->garrison - sim->stars[i].garrison[ledger->faction];
        if (gone >= SALLY * sim->swarm && gone * 2 > star->garrison) {
            star->left = (Incident){.beat = sim->tick / TICKS_PER_BEAT, .count = gone};
        }
    }
}

static void note_order(Ledger *ledger, const Sim *sim, const Event *event) {
    if (event->star == NO_STAR) {
        Point nearest = sim->stars[sim_nearest_star(sim, event->at)].at;
        if (point_distance(nearest, event->at) > NOWHERE && event->count >= sim->cost &&
            event->count * 4LL >= sim->factions[ledger->faction].alive) {
            ledger->strayed = (Incident){(sim->tick - 1) / TICKS_PER_BEAT, .count = event->count};
        }
        return;
    }
    const Star *target = &sim->stars[event->star];
    Incident *sent = &ledger->stars[event->star].sent;
    if (target->owner == ledger->faction) {
        /* A garrison that is sent to its own star pays for an upgrade, and has not left. */
        Incident *left = &ledger->stars[event->star].left;
        left->count = left->beat == (sim->tick - 1) / TICKS_PER_BEAT ? 0 : left->count;
    } else if (target->owner) {
        *sent = sent->count
                    ? *sent
                    : (Incident){(sim->tick - 1) / TICKS_PER_BEAT, target->owner, target->level, 0};
        sent->count += event->count;
    }
}

static void note_fall(Ledger *ledger, const Sim *sim, const Event *event) {
    StarLedger *star = &ledger->stars[event->star];
    SideLedger *side = &ledger->sides[event->faction];
    side->razed[event->victim]++;
    side->razed_levels += event->count;
    side->last_star = event->star;
    star->razed |= event->victim != ledger->faction;
    if (event->victim == ledger->faction && !star->fell.level) {
        star->fell = (Incident){sim->tick / TICKS_PER_BEAT, event->faction, event->count,
                                sim->factions[ledger->faction].alive};
        star->emptied = star->left;
    }
}

static void note_event(Ledger *ledger, const Sim *sim, const Event *event) {
    bool ours = event->factions >> ledger->faction & 1;
    if (event->kind == EVENT_DESTROY) {
        note_fall(ledger, sim, event);
    } else if (event->kind == EVENT_BUILD || event->kind == EVENT_UPGRADE) {
        ledger->sides[event->faction].grown++;
        ledger->sides[event->faction].last_star = event->star;
    } else if (event->kind == EVENT_HIT && event->faction == ledger->faction) {
        ledger->stars[event->star].hits += event->count;
    } else if (event->kind == EVENT_NOVA && ours && !ledger->burned_at) {
        ledger->burned_at = sim->tick / TICKS_PER_BEAT;
    }
}

/* A clash does not say how many were ours, so our losses in the tick are shared among ours. */
static void note_clashes(Ledger *ledger, const Sim *sim, int64_t lost) {
    int64_t all = 0;
    for (int pass = 0; pass < 2 && lost > 0; pass++) {
        for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
            if (event->kind != EVENT_CLASH || !(event->factions >> ledger->faction & 1)) {
                continue;
            }
            if (pass == 0) {
                all += event->count;
            } else if (all > 0) {
                int64_t share = lost * event->count / all;
                ledger->stars[sim_nearest_star(sim, event->at)].fought += share;
                lost -= share;
                all -= event->count;
            }
        }
    }
}

bool ledger_tick(Ledger *ledger, Match *match) {
    const Sim *sim = match_sim(match);
    const Faction *ours = &sim->factions[ledger->faction];
    if (sim->tick == ledger->opens * TICKS_PER_BEAT) {
        note_opening(ledger, sim);
    }
    int64_t fought = ours->fought;
    give_orders(ledger, match);
    if (!match_tick(match)) {
        return false;
    }
    bool open = sim->tick > ledger->opens * TICKS_PER_BEAT;
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
        if (event->kind == EVENT_SEND && event->faction == ledger->faction) {
            note_order(ledger, sim, event);
        } else if (open) {
            note_event(ledger, sim, event);
        }
    }
    note_clashes(ledger, sim, open ? ours->fought - fought : 0);
    return true;
}
