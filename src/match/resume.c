#include "match/resume.h"

#include <stdlib.h>

#include "base/memory.h"
#include "match/match_private.h"

static void write_minds(const Match *match, Bytes *bytes) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        size_t size = 0;
        uint8_t *mind = match->seats[f].ai ? ai_write(match->seats[f].ai, &size) : NULL;
        bytes_put_block(bytes, mind, size);
        free(mind);
    }
}

MatchSetup match_setup_alone(const Match *match) {
    MatchSetup setup = match->setup;
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        setup.players[f] = match->seats[f].person              ? PLAYER_HUMAN
                           : player_is_human(setup.players[f]) ? "normal"
                                                               : setup.players[f];
    }
    return setup;
}

void match_write_part(const Match *match, MatchPart part, Bytes *bytes) {
    switch (part) {
    case PART_MINDS:
        write_minds(match, bytes);
        break;
    case PART_SPEED:
        bytes_put_i32(bytes, match_clock(match).speed);
        break;
    default:
        for (int f = 1; f <= MAX_FACTIONS; f++) {
            plans_write(&match->plans[f], bytes);
        }
    }
}

static Ai *copy_mind(const Ai *ai, const Sim *sim, int32_t faction) {
    size_t size = 0;
    const char *fault = NULL;
    uint8_t *mind = ai_write(ai, &size);
    Ai *copy = ai_read(sim, faction, mind, size, &fault);
    free(mind);
    return copy;
}

Match *match_copy_to_save(const Match *match) {
    Sim *sim = match_copy_sim(match);
    if (!sim) {
        return NULL;
    }
    Match *copy = memory_new(1, sizeof *copy);
    match_take_setup(copy, &match->setup);
    copy->sim = sim;
    copy->clock = match_clock(match);
    order_log_copy(&copy->log, &match->log, INT32_MAX);
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        const Seat *seat = &match->seats[f];
        copy->seats[f] = (Seat){seat->person, .ai = seat->ai ? copy_mind(seat->ai, sim, f) : NULL};
        if (seat->ai && !copy->seats[f].ai) {
            match_destroy(copy);
            return NULL;
        }
        for (int32_t i = 0; i < match->plans[f].count; i++) {
            plans_add(&copy->plans[f], &match->plans[f].plans[i]);
        }
    }
    return copy;
}

static bool read_past(Match *match, const OrderLog *log, Error *error) {
    order_log_copy(&match->log, log, INT32_MAX);
    return (log->ended && log->ticks == match->sim->tick) ||
           error_set(error, NULL, 0, "its parts do not belong together");
}

static bool read_speed(Match *match, Reader part, Error *error) {
    int32_t speed = part.data ? reader_i32(&part) : 1;
    match->clock.speed = speed;
    return (reader_done(&part) && (speed == 1 || speed == 2 || speed == 4 || speed == 8)) ||
           error_set(error, NULL, 0, "its speed is none of 1, 2, 4 and 8");
}

static bool read_plans(Match *match, Reader part, Error *error) {
    for (int f = 1; f <= MAX_FACTIONS && part.data; f++) {
        plans_read(&match->plans[f], match->sim, &part);
    }
    return reader_done(&part) || error_set(error, NULL, 0, "its plans make no sense");
}

static bool read_mind(Match *match, int32_t faction, Reader mind, Error *error) {
    if (!mind.left) {
        return match_give_seat(match, faction, match->players[faction], error);
    }
    const char *fault = NULL;
    match->seats[faction].ai = ai_read(match->sim, faction, mind.data, mind.left, &fault);
    return match->seats[faction].ai || error_set(error, NULL, 0, "%s", fault);
}

static bool read_minds(Match *match, Reader minds, Error *error) {
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        Reader mind = reader_block(&minds);
        if (match->sim->factions[f].present && !read_mind(match, f, mind, error)) {
            return false;
        }
    }
    return reader_done(&minds) || error_set(error, NULL, 0, "its players make no sense");
}

Match *match_resume(const MatchSetup *setup, const OrderLog *log, const Reader parts[MATCH_PARTS],
                    ByteSource *snapshot, Error *error) {
    Match *match = match_create_at(setup, snapshot, error);
    if (match && !(read_past(match, log, error) && read_speed(match, parts[PART_SPEED], error) &&
                   read_plans(match, parts[PART_PLANS], error) &&
                   read_minds(match, parts[PART_MINDS], error))) {
        match_destroy(match);
        return NULL;
    }
    return match;
}
