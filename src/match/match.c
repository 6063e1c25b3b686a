#include "match/match.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/map.h"
#include "match/match_private.h"
#include "platform/clock.h"
#include "platform/thread_pool.h"
#include "sim/snapshot.h"

static void copy_setup(Match *match, const MatchSetup *setup) {
    match->setup = *setup;
    match->setup.map = match->map = map_copy(setup->map);
    match->setup.tag = match->tag = text_copy(setup->tag ? setup->tag : "");
    match->setup.swarm = setup->swarm ? setup->swarm : 1;
    for (int f = 0; f < FACTION_SLOTS; f++) {
        const char *who = setup->players[f] ? setup->players[f] : "normal";
        match->players[f] = text_copy(f && match->map->present[f] ? who : "");
        match->setup.players[f] = match->players[f];
    }
}

/* The map's stars with the extra troops shared out, as a new array. */
static StarSetup *starting_stars(const Match *match) {
    const Map *map = match->map;
    StarSetup *stars = memory_new((size_t)map->star_count, sizeof *stars);
    int32_t homes[FACTION_SLOTS] = {0}, served[FACTION_SLOTS] = {0};
    for (int32_t i = 0; i < map->star_count; i++) {
        homes[map->stars[i].owner]++;
    }
    for (int32_t i = 0; i < map->star_count; i++) {
        stars[i] = map->stars[i];
        int32_t owner = stars[i].owner;
        int32_t extra = owner ? match->setup.extra_troops[owner] : 0;
        stars[i].troops += extra / homes[owner] + (served[owner]++ < extra % homes[owner]);
    }
    return stars;
}

const char *match_place_sim(Match *match, const Reader *snapshot) {
    SimSetup start = map_sim_setup(match->map, match->setup.seed, match->setup.swarm);
    StarSetup *stars = starting_stars(match);
    start.stars = stars;
    const char *fault = sim_setup_fault(&start);
    Sim *sim = fault      ? NULL
               : snapshot ? snapshot_read(&start, snapshot->data, snapshot->left, &fault)
                          : sim_create(&start);
    free(stars);
    if (!sim) {
        return fault ? fault : "out of memory; use a smaller swarm factor";
    }
    sim_destroy(match->sim);
    match->sim = sim;
    sim_use_workers(sim, match->workers);

    match->groups_current = false;
    match->history = (History){0};
    history_note(&match->history, sim);
    return NULL;
}

Match *match_create_empty(const MatchSetup *setup, const Reader *snapshot, Error *error) {
    Match *match = memory_new(1, sizeof *match);
    copy_setup(match, setup);
    int threads = setup->threads ? setup->threads : thread_pool_cores();
    match->workers = threads > 1 ? thread_pool_create(threads) : NULL;
    const char *fault = match_place_sim(match, snapshot);
    if (fault) {
        error_set(error, NULL, 0, "cannot play %s at swarm %d: %s", match->map->name,
                  match->setup.swarm, fault);
        match_destroy(match);
        return NULL;
    }
    match->logged = setup->live;
    if (match->logged) {
        order_log_reserve(&match->log);
    }
    return match;
}

bool match_fill_seats(Match *match, Error *error) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (match->map->present[f] &&
            !seat_fill(&match->seats[f], &match->setup, match->sim, f, error)) {
            return false;
        }
    }
    return true;
}

Match *match_create(const MatchSetup *setup, Error *error) {
    Match *match = match_create_empty(setup, NULL, error);
    if (match && !match_fill_seats(match, error)) {
        match_destroy(match);
        return NULL;
    }
    return match;
}

void match_destroy(Match *match) {
    if (!match) {
        return;
    }
    if (match->hooks) {
        match->hooks->before_destroy(match);
    }
    for (int f = 0; f < FACTION_SLOTS; f++) {
        seat_clear(&match->seats[f]);
        plans_clear(&match->plans[f]);
        free(match->players[f]);
    }
    sim_destroy(match->sim);
    thread_pool_destroy(match->workers);
    groups_free(&match->groups);
    order_log_free(&match->log);
    map_destroy(match->map);
    free(match->tag);
    free(match);
}

const char *match_carry_out(Match *match, const Order *order) {
    const char *fault = order_give(match->sim, order);
    if (fault) {
        return fault;
    }
    match->groups_current = false;
    if (match->logged) {
        order_log_add_order(&match->log, match->sim->tick, order);
    }
    return NULL;
}

const char *match_order(Match *match, const Order *order) {
    MatchRelay *relay = match->relay;
    return relay ? relay->send(relay->context, order) : match_carry_out(match, order);
}

bool match_awaits_orders(const Match *match) {
    return match->relay && match->relay->awaited > 0;
}

static const char *bot_door(void *match, const Order *order) {
    return match_order(match, order);
}

static void hear_bots(Match *match) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (match->seats[f].bot) {
            bot_listen(match->seats[f].bot, bot_door, match, &match->notice);
        }
    }
}

/* Everyone looks before anyone acts, so that no seat sees another's orders a beat early. */
static void take_turns(Match *match) {
    Order orders[FACTION_SLOTS][AI_MAX_ORDERS];
    int counts[FACTION_SLOTS] = {0};
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        const Seat *seat = &match->seats[f];
        if (match->sim->factions[f].out) {
            continue;
        }
        if (seat->ai) {
            counts[f] = ai_think(seat->ai, match->sim, match_groups(match), orders[f]);
        } else if (seat->bot && bot_is_ready(seat->bot)) {
            bot_ask(seat->bot, match->map, match->sim, match_groups(match));
        }
    }
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        for (int i = 0; i < counts[f]; i++) {
            match_order(match, &orders[f][i]);
        }
    }
    if (!match->setup.live) {
        hear_bots(match);
    }
}

void match_take_turns(Match *match) {
    if (match->setup.live) {
        hear_bots(match);
    }
    if (match->sim->tick % TICKS_PER_BEAT == 0 && !match->turns_taken) {
        match->turns_taken = true;
        take_turns(match);
    }
}

bool match_tick(Match *match) {
    Sim *sim = match->sim;
    if (sim->outcome != OUTCOME_PLAYING) {
        return false;
    }
    match_take_turns(match);
    match->turns_taken = false;
    if (!sim_tick(sim)) {
        memory_exhausted();
    }
    match->groups_current = false;
    history_note(&match->history, sim);
    if (match->logged && sim->tick % TICKS_PER_BEAT == REPLAY_HASH_PHASE) {
        order_log_add_hash(&match->log, sim_hash(sim));
    }
    if (match->hooks) {
        match->hooks->after_tick(match);
    }
    return true;
}

const Sim *match_sim(const Match *match) {
    return match->sim;
}

Sim *match_tune(Match *match) {
    return match->sim;
}

const Map *match_map(const Match *match) {
    return match->map;
}

MatchSetup match_setup(const Match *match) {
    MatchSetup setup = match->setup;
    for (int f = 1; match->from_file && f <= MAX_FACTIONS; f++) {
        setup.players[f] = seat_stand_in(setup.players[f]);
    }
    return setup;
}

const char *match_player(const Match *match, int32_t faction) {
    return match->players[faction];
}

bool match_has_person(const Match *match, int32_t faction) {
    if (match->shared) {
        return faction && faction == match->own;
    }
    return player_is_human(match->players[faction]);
}

int32_t match_human(const Match *match) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (match_has_person(match, f)) {
            return f;
        }
    }
    return 0;
}

int match_people(const Match *match) {
    int people = 0;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        people += match_has_person(match, f);
    }
    return people;
}

int32_t match_sole_person(const Match *match) {
    return match_people(match) == 1 ? match_human(match) : 0;
}

const GroupList *match_groups(Match *match) {
    if (!match->groups_current && !groups_find(&match->groups, match->sim)) {
        memory_exhausted();
    }
    match->groups_current = true;

    return &match->groups;
}

Plans *match_plans(Match *match, int32_t faction) {
    return &match->plans[faction];
}

const History *match_history(const Match *match) {
    return &match->history;
}

bool match_take_notice(Match *match, Error *notice) {
    if (!match->notice.text[0]) {
        return false;
    }
    *notice = match->notice;
    match->notice.text[0] = '\0';
    return true;
}

void match_write_sim(const Match *match, Bytes *bytes) {
    snapshot_write(match->sim, bytes_extend(bytes, snapshot_size(match->sim)));
}

uint64_t match_fresh_seed(void) {
    return 1 + hash_mix((uint64_t)clock_calendar_seconds(), (uint64_t)clock_nanoseconds()) % 999999;
}
