#include "replay/playback.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "match/match_private.h"
#include "platform/clock.h"
#include "replay/keyframes.h"
#include "replay/replay_format.h"

struct Playback {
    const Replay *replay;
    Match *match;
    int next_order;
    Error fault; /* empty while the play agrees with the recording */
    Keyframes keyframes;
};

static void part(Playback *playback, const char *how) {
    int32_t tick = playback->match->sim->tick;
    error_set(&playback->fault, playback->replay->path, 0,
              "the play first differs from the recording at tick %d (beat %d): %s", tick,
              tick / TICKS_PER_BEAT, how);
}

/* Gives the orders of this moment. False if one is illegal. */
static bool give_orders(Playback *playback) {
    const OrderLog *log = &playback->replay->log;
    for (; playback->next_order < log->order_count; playback->next_order++) {
        const TimedOrder *timed = &log->orders[playback->next_order];
        if (timed->tick > playback->match->sim->tick) {
            break;
        }
        const char *fault = match_order(playback->match, &timed->order);
        if (fault) {
            part(playback, fault);
            return false;
        }
    }
    return true;
}

/* Compares the state with whatever the replay says of this tick. */
static void check(Playback *playback) {
    const Replay *replay = playback->replay;
    const Sim *sim = playback->match->sim;
    if (sim->tick % TICKS_PER_BEAT == REPLAY_HASH_PHASE &&
        sim_hash(sim) != replay->log.hashes[sim->tick / TICKS_PER_BEAT]) {
        part(playback, "the state has another hash");
    } else if (sim->tick < replay->info.ticks && sim->outcome != OUTCOME_PLAYING) {
        part(playback, "the match is over too soon");
    } else if (sim->tick == replay->info.ticks && replay->info.whole && give_orders(playback) &&
               (sim_hash(sim) != replay->last_hash || sim->outcome != replay->info.outcome ||
                sim->winner != replay->info.winner)) {
        part(playback, "the match ends in another state");
    }
}

Playback *playback_create(const Replay *replay, int threads, Error *error) {
    MatchSetup setup = replay_setup(replay, threads);
    Error cause;
    Match *match = match_create_empty(&setup, NULL, &cause);
    if (!match) {
        error_set(error, replay->path, 0, "%s", cause.text);
        return NULL;
    }
    match->from_file = true;
    Playback *playback = memory_new(1, sizeof *playback);
    playback->replay = replay;
    playback->match = match;
    check(playback);
    return playback;
}

void playback_destroy(Playback *playback) {
    if (playback) {
        keyframes_free(&playback->keyframes);
        match_destroy(playback->match);
        free(playback);
    }
}

Match *playback_match(Playback *playback) {
    return playback->match;
}

bool playback_ended(const Playback *playback) {
    return playback_fault(playback) || playback->match->sim->tick >= playback->replay->info.ticks;
}

const Error *playback_fault(const Playback *playback) {
    return playback->fault.text[0] ? &playback->fault : NULL;
}

bool playback_tick(Playback *playback) {
    if (playback_ended(playback) || !give_orders(playback)) {
        return false;
    }
    match_tick(playback->match);
    check(playback);
    if (!playback_ended(playback)) {
        keyframes_offer(&playback->keyframes, playback->match);
    }
    return true;
}

void playback_keep_snapshots(Playback *playback, size_t bytes) {
    playback->keyframes.budget = bytes;
}

/* Jumps to a keyframe, or with NULL to the start. */
static void jump(Playback *playback, const Keyframe *frame) {
    Match *match = playback->match;
    Reader snapshot = frame ? reader_of(frame->sim.data, frame->sim.size) : (Reader){0};
    if (match_place_sim(match, frame ? &snapshot : NULL)) {
        memory_exhausted();
    }
    if (frame) {
        Reader history = reader_of(frame->history.data, frame->history.size);
        history_read(&match->history, &history);
    }
    const OrderLog *log = &playback->replay->log;
    playback->next_order = 0;
    while (playback->next_order < log->order_count &&
           log->orders[playback->next_order].tick < match->sim->tick) {
        playback->next_order++;
    }
    playback->fault.text[0] = '\0';
}

bool playback_seek(Playback *playback, int32_t tick, double seconds) {
    double deadline = clock_seconds() + seconds;
    const Match *match = playback->match;
    tick = max_i32(tick, 0);
    const Keyframe *frame = keyframes_find(&playback->keyframes, tick);
    if (tick < match->sim->tick || (frame && frame->tick > match->sim->tick)) {
        jump(playback, frame);
    }
    while (match->sim->tick < tick && playback_tick(playback) && clock_seconds() < deadline) {
    }
    return match->sim->tick == tick || playback_ended(playback);
}

bool playback_verify(Playback *playback, Error *error) {
    while (playback_tick(playback)) {
    }
    const Error *fault = playback_fault(playback);
    if (fault || !playback->replay->info.whole) {
        *error = fault ? *fault : playback->replay->damage;
        return false;
    }
    return true;
}

static Match *branch(const Playback *playback, const MatchSetup *setup, Error *error) {
    Bytes state = {0};
    match_write_sim(playback->match, &state);
    Reader snapshot = reader_of(state.data, state.size);
    Match *match = match_create_empty(setup, &snapshot, error);
    bytes_free(&state);
    if (!match) {
        return NULL;
    }
    match->history = playback->match->history;
    order_log_copy(&match->log, &playback->replay->log, playback->next_order, match->sim->tick);
    if (!match_fill_seats(match, error)) {
        match_destroy(match);
        return NULL;
    }
    return match;
}

Match *playback_take_over(Playback *playback, int32_t faction, Error *error) {
    const Sim *sim = playback->match->sim;
    if (playback_fault(playback)) {
        *error = playback->fault;
        return NULL;
    }
    const char *fault = order_fault(sim, &(Order){.kind = ORDER_RESIGN, .faction = faction});
    if (fault) {
        error_set(error, NULL, 0, "cannot take over: %s", fault);
        return NULL;
    }
    MatchSetup setup = match_setup(playback->match);
    setup.live = true;
    setup.tag = NULL;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        if (player_is_human(setup.players[f])) {
            setup.players[f] = "normal";
        }
    }
    setup.players[faction] = PLAYER_HUMAN;
    return branch(playback, &setup, error);
}
