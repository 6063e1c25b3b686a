#include "match/match.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/map.h"
#include "match/fit.h"
#include "match/match_private.h"
#include "platform/clock.h"
#include "platform/thread_pool.h"
#include "sim/snapshot.h"

void match_take_setup(Match *match, const MatchSetup *setup) {
    match->setup = *setup;
    match->setup.map = match->map = map_copy(setup->map);
    match->setup.tag = match->tag = text_copy(setup->tag ? setup->tag : "");
    match->setup.swarm = setup->swarm ? setup->swarm : 1;
    match->setup.stops = false;
    for (int f = 0; f < FACTION_SLOTS; f++) {
        const char *who = setup->players[f] ? setup->players[f] : "normal";
        match->players[f] = text_copy(f && match->map->present[f] ? who : "");
        match->setup.players[f] = match->players[f];
    }
}

/* The map's stars with the extra troops shared out, as a new array. */
static StarSetup *starting_stars(const MatchSetup *setup) {
    const Map *map = setup->map;
    StarSetup *stars = memory_new((size_t)map->star_count, sizeof *stars);
    int32_t homes[FACTION_SLOTS] = {0}, served[FACTION_SLOTS] = {0};
    for (int32_t i = 0; i < map->star_count; i++) {
        homes[map->stars[i].owner]++;
    }
    for (int32_t i = 0; i < map->star_count; i++) {
        stars[i] = map->stars[i];
        int32_t owner = stars[i].owner;
        int32_t extra = owner ? setup->extra_troops[owner] : 0;
        stars[i].troops += extra / homes[owner] + (served[owner]++ < extra % homes[owner]);
    }
    return stars;
}

static bool refuse(const MatchSetup *setup, const char *cause, Error *error) {
    return error_set(error, NULL, 0, "cannot play %s at swarm %d: %s", setup->map->name,
                     max_i32(setup->swarm, 1), cause);
}

static bool check_start(const MatchSetup *setup, const ByteSource *snapshot, Error *error) {
    SimSetup start = map_sim_setup(setup->map, setup->seed, setup->swarm ? setup->swarm : 1);
    StarSetup *stars = starting_stars(setup);
    start.stars = stars;
    const char *fault = sim_setup_fault(&start);
    Error cause;
    if (!fault && !fit_start(&start, setup->stops && !snapshot ? setup->beats : MATCH_DEFAULT_BEATS,
                             snapshot ? snapshot_troops(snapshot->left) : -1, &cause)) {
        fault = cause.text;
    }
    free(stars);
    return !fault || refuse(setup, fault, error);
}

bool match_check_start(const MatchSetup *setup, Error *error) {
    return check_start(setup, NULL, error);
}

const char *match_place_sim(Match *match, ByteSource *snapshot, const Replica *replica) {
    SimSetup start = map_sim_setup(match->map, match->setup.seed, match->setup.swarm);
    StarSetup *stars = starting_stars(&match->setup);
    start.stars = stars;
    const char *fault = NULL;
    sim_destroy(match->sim);
    Sim *sim = match->sim = snapshot  ? snapshot_draw(&start, snapshot, &fault)
                            : replica ? replica_revive(replica, &start)
                                      : sim_create(&start);
    free(stars);
    if (!sim) {
        return fault ? fault : "out of memory; use a smaller swarm factor";
    }
    match->troops_with_room = sim_troops_alive(sim);
    sim_use_workers(sim, match->workers);

    match->groups_current = false;
    return NULL;
}

Match *match_create_at(const MatchSetup *setup, ByteSource *snapshot, Error *error) {
    Match *match = memory_new(1, sizeof *match);
    match_take_setup(match, setup);
    int threads = setup->threads ? setup->threads : thread_pool_cores();
    match->workers = threads > 1 ? thread_pool_create(threads) : NULL;
    match->last_tick = INT64_MAX;
    match->clock.speed = 1;
    const char *fault = NULL;
    if (!check_start(setup, snapshot, error) ||
        ((fault = match_place_sim(match, snapshot, NULL)) && !refuse(setup, fault, error))) {
        match_destroy(match);
        return NULL;
    }
    match->keeps_log = setup->live;
    if (match->keeps_log) {
        order_log_reserve(&match->log);
    }
    return match;
}

Match *match_create_unseated(const MatchSetup *setup, const OrderLog *log, Error *error) {
    Match *match = match_create_at(setup, NULL, error);
    if (match) {
        match->followed = log;
        match_keep_log(match);
    }
    return match;
}

bool match_seat(Match *match, int32_t faction, const char *who, Error *error) {
    seat_clear(&match->seats[faction]);
    if (!seat_fill(&match->seats[faction], who, &match->setup, match->sim, faction, error)) {
        return false;
    }
    if (*error->text) {
        match->notice = *error;
    }
    return true;
}

static void rename_player(Match *match, int32_t faction, const char *who) {
    char *name = text_copy(match->setup.untrusted ? seat_stand_in(who) : who);
    free(match->players[faction]);
    match->setup.players[faction] = match->players[faction] = name;
}

bool match_give_seat(Match *match, int32_t faction, const char *who, Error *error) {
    const char *stand_in = match->setup.untrusted ? seat_stand_in(who) : who;
    if (stand_in != who && !player_is_bot(who)) {
        error_set(&match->notice, NULL, 0,
                  "the player of faction %d is not installed, so %s plays instead", faction,
                  stand_in);
    }
    rename_player(match, faction, who);
    return match_seat(match, faction, match->players[faction], error);
}

Match *match_create(const MatchSetup *setup, Error *error) {
    Match *match = match_create_at(setup, NULL, error);
    for (int f = 1; match && f <= MAX_FACTIONS; f++) {
        if (match->map->present[f] && !match_give_seat(match, f, match->players[f], error)) {
            match_destroy(match);
            return NULL;
        }
    }
    return match;
}

void match_join_peers(Match *match, const MatchPeers *peers) {
    match->peers = *peers;
}

void match_stop_awaiting(Match *match) {
    memset(match->awaited, 0, sizeof match->awaited);
}

void match_leave_peers(Match *match) {
    match->clock = (MatchClock){.speed = match_clock(match).speed};
    match->peers = (MatchPeers){0};
    match->followed = NULL;
    match_stop_awaiting(match);
    match->last_tick = match->sim->tick;
}

bool match_has_peers(const Match *match) {
    return match->peers.context != NULL;
}

const char *match_name_in_room(const Match *match, int32_t faction) {
    return match_has_peers(match) ? match->peers.name(match->peers.context, faction) : NULL;
}

bool match_lead(Match *match, int32_t faction, const char *who, Error *error) {
    if (match->fault.text[0]) {
        *error = match->fault;
        return false;
    }
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        const Seat *seat = &match->seats[f];
        const char *player = f == faction                         ? who
                             : seat->person                       ? PLAYER_HUMAN
                             : player_is_human(match->players[f]) ? "normal"
                                                                  : match->players[f];
        if (seat->ai || seat->bot) {
            rename_player(match, f, player);
        } else if (match->map->present[f] && !match_give_seat(match, f, player, error)) {
            return false;
        }
    }
    match_leave_peers(match);
    keyframes_drop_after(&match->keyframes, match->sim->tick);
    match->last_tick = INT64_MAX;
    match->seats_asked = false;
    match->tag[0] = '\0';
    return true;
}

void match_destroy(Match *match) {
    if (!match) {
        return;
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
    keyframes_free(&match->keyframes);
    map_destroy(match->map);
    free(match->tag);
    free(match);
}

MatchClock match_clock(const Match *match) {
    return match_has_peers(match) ? match->peers.clock(match->peers.context) : match->clock;
}

void match_pause(Match *match, bool paused) {
    if (!match_has_peers(match)) {
        match->clock.paused = paused;
    } else if (paused != match_clock(match).paused) {
        match->peers.pause(match->peers.context, paused);
    }
}

const char *match_set_speed(Match *match, int32_t speed) {
    speed = clamp_i32(speed, 1, FASTEST_SPEED);
    if (!match_has_peers(match)) {
        match->clock.speed = speed;
    } else if (speed != match_clock(match).speed) {
        return match->peers.set_speed(match->peers.context, speed);
    }
    return NULL;
}

bool match_keep_log(Match *match) {
    if (!match->keeps_log && match->sim->tick == 0) {
        match->keeps_log = true;
        order_log_reserve(&match->log);
    }
    return match->keeps_log;
}

const OrderLog *match_log(const Match *match) {
    return &match->log;
}

const OrderLog *match_followed(const Match *match) {
    return match->followed;
}

Sim *match_copy_sim(const Match *match) {
    if (!fit_troops(sim_troops_alive(match->sim))) {
        return NULL;
    }
    SimSetup start = map_sim_setup(match->map, match->setup.seed, match->setup.swarm);
    return replica_copy_sim(match->sim, &start);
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
    return match->setup;
}

const char *match_player(const Match *match, int32_t faction) {
    return match->players[faction];
}

bool match_has_person(const Match *match, int32_t faction) {
    return match->seats[faction].person;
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

bool match_take_notice(Match *match, Error *notice) {
    if (!match->notice.text[0]) {
        return false;
    }
    *notice = match->notice;
    match->notice.text[0] = '\0';
    return true;
}

uint64_t match_fresh_seed(void) {
    return 1 + hash_mix((uint64_t)clock_calendar_seconds(), (uint64_t)clock_nanoseconds()) % 999999;
}
