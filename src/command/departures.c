#include "command/departures.h"

#include <stdlib.h>

#include "predict/burn.h"

enum {
    SAFE = 990,         /* of each thousand get there */
    NO_BETTER = 60,     /* of each thousand are not worth waiting for */
    LONGEST_WAIT = 120, /* beats that are searched for a better moment, by twice so many tries */
    MOMENTS = 8,
};

static int by_landing(const void *a, const void *b) {
    const Sender *first = a, *second = b;
    int empty = (first->troops == 0) - (second->troops == 0);
    return empty ? empty
           : first->flight.lands != second->flight.lands
               ? first->flight.lands - second->flight.lands
               : first->sortie.star - second->sortie.star;
}

void departures_sort(const Departures *all) {
    if (all->count > 1) {
        qsort(all->senders, (size_t)all->count, sizeof(Sender), by_landing);
    }
}

/* The nearest count for most. A flight to a point is asked about at every move of the cursor, and
 * has no verdict to be sure of. */
static int32_t scouts_for(const Departures *all, int index) {
    if (!all->traffic) {
        return index < 4 && sim_routes(all->sim) ? 2 * FEW_SCOUTS : 0;
    }
    return index > 0 && all->senders[index].troops == 0 ? 0
           : index < 6                                  ? MANY_SCOUTS
           : index < 16                                 ? 2 * FEW_SCOUTS
           : index < 64                                 ? FEW_SCOUTS
                                                        : 0;
}

static Sender scouted(const Departures *all, int index, int32_t leaves, ScoutBudget *budget) {
    Sender sender = all->senders[index];
    sender.sortie.leaves = leaves;
    sender.sortie.spends = all->spend;
    sender.flight =
        swarm_flight(all->sim, all->traffic, &sender.sortie, scouts_for(all, index), budget);
    return sender;
}

/* Where some get there and some do not, a job that is timed is worth a larger sample. */
static Sender scouted_closely(const Departures *all, int index, int32_t leaves,
                              ScoutBudget *budget) {
    Sender sender = scouted(all, index, leaves, budget);
    if (index == 0 && sender.flight.landed > 0 && sender.flight.landed < SAFE) {
        SwarmFlight closer =
            swarm_flight(all->sim, all->traffic, &sender.sortie, MOST_SCOUTS, budget);
        sender.flight = closer.scouts > sender.flight.scouts ? closer : sender.flight;
    }
    return sender;
}

void departures_scout(const Departures *all) {
    ScoutBudget budget = {.flights = all->count};
    departures_sort(all);
    for (int i = 0; i < all->count; i++) {
        if (scouts_for(all, i) > 0) {
            all->senders[i] = scouted(all, i, all->sim->tick, &budget);
        }
        all->senders[i].sortie.spends = all->spend;
    }
    departures_sort(all);
}

/* The share of a flight that is good for its job. */
static int32_t worth_of(const Departures *all, const SwarmFlight *flight) {
    return flight->bunched && all->attack ? flight->landed / 2 : flight->landed;
}

bool departure_is_untimely(const Departures *all, const Sender *sender) {
    const SwarmFlight *flight = &sender->flight;
    return sender->sortie.star != NO_STAR && flight->cycle > 1 && flight->stuck < 500 &&
           worth_of(all, flight) < SAFE;
}

/* A quick guess at the worth of a moment, from the journey of the middle. */
static int32_t worth_guessed(const Departures *all, const Sortie *sortie) {
    const Sim *sim = all->sim;
    Journey journey = sortie_journey(sim, sortie);
    return worth_of(all, &(SwarmFlight){.landed = burn_survivors(&sim->terrain, &journey),
                                        .bunched = journey.waited > 0});
}

static int32_t worth_scouted(const Departures *all, const Sortie *sortie, int32_t scouts) {
    SwarmFlight flight = swarm_flight(all->sim, NULL, sortie, scouts, all->trials);
    return flight.scouts > 0 ? worth_of(all, &flight) : worth_guessed(all, sortie);
}

/* The first tick, now or on a beat, at which a garrison can leave with as little loss as at any.
 * Scouts try the first moments that are guessed to be best, and failing those a spread of others.
 */
static int32_t safest_moment(const Departures *all, const Sender *sender) {
    const Sim *sim = all->sim;
    int32_t beats = min_i32(sender->flight.cycle, LONGEST_WAIT), beat = sim->tick / TICKS_PER_BEAT;
    Sortie sortie = sender->sortie;
    int32_t moment = sim->tick, best = worth_of(all, &sender->flight);
    int32_t guesses[LONGEST_WAIT], best_guess = 0;
    for (int32_t wait = 1; wait < beats; wait++) {
        sortie.leaves = (beat + wait) * TICKS_PER_BEAT;
        guesses[wait] = worth_guessed(all, &sortie);
        best_guess = max_i32(best_guess, guesses[wait]);
    }
    for (int32_t turn = 1, tries = 0; turn < 2 * beats; turn++) {
        int32_t wait = turn % beats;
        bool tried = turn < beats ? guesses[wait] >= best_guess - NO_BETTER && tries++ < MOMENTS
                                  : wait > 0 && wait % (beats / MOMENTS + 1) == 0;
        sortie.leaves = (beat + wait) * TICKS_PER_BEAT;
        int32_t worth = tried ? worth_scouted(all, &sortie, FEW_SCOUTS) : 0;
        if (worth > 0 && worth + 2 * NO_BETTER > best) {
            worth = worth_scouted(all, &sortie, MANY_SCOUTS);
        }
        if (worth >= SAFE) {
            return sortie.leaves;
        }
        if (worth > best + NO_BETTER) {
            best = worth;
            moment = sortie.leaves;
        }
    }
    return moment;
}

void departures_time_safely(const Departures *all, int32_t enough) {
    ScoutBudget budget = {0};
    for (int i = 0; i < all->count && i < 8 && enough > 0; i++) {
        Sender *sender = &all->senders[i];
        if (departure_is_untimely(all, sender)) {
            *sender = scouted_closely(all, i, safest_moment(all, sender), &budget);
        }
        enough -= (int32_t)((int64_t)sender->troops * sender->flight.landed / 1000);
    }
    departures_sort(all);
}

void departures_time_together(const Departures *all, int count) {
    int32_t last = all->senders[count - 1].flight.lands;
    ScoutBudget budget = {.flights = count};
    for (int i = 0; i < count && last != NEVER; i++) {
        Sender *sender = &all->senders[i];
        /* A gate or an orbit makes the way itself depend on the moment, so close in on it. */
        for (int round = 0; round < 3 && sender->sortie.star != NO_STAR &&
                            sender->flight.lands < last - TICKS_PER_SIXTEENTH;
             round++) {
            Sender later = scouted(all, i, sender->sortie.leaves + last - sender->flight.lands,
                                   round == 0 ? &budget : all->trials);
            if (later.flight.lands > last + TICKS_PER_BEAT ||
                (round > 0 && later.flight.scouts < sender->flight.scouts) ||
                worth_of(all, &later.flight) < worth_of(all, &sender->flight) - (1000 - SAFE)) {
                break;
            }
            *sender = later;
        }
    }
}
