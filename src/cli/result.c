#include "cli/result.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "map/map.h"
#include "match/result_json.h"

static void print_outcome(const Match *match) {
    const Sim *sim = match_sim(match);
    printf("%s, seed %" PRIu64 ", swarm %d: ", match_map(match)->name, sim->seed, sim->swarm);
    if (sim->outcome == OUTCOME_WIN) {
        printf("faction %d wins", sim->winner);
    } else {
        fputs(sim->outcome == OUTCOME_DRAW ? "a draw" : "undecided", stdout);
    }
    printf(" after %d beats (%s)\n", sim->tick / TICKS_PER_BEAT,
           text_clock(sim->tick / TICKS_PER_SECOND).text);
}

/* A name from a replay must not steer the terminal. */
static void print_label(const char *text) {
    char *line = NULL;
    design_set_text(&line, text);
    puts(line);
    free(line);
}

void result_print(const Match *match, bool json) {
    if (json) {
        char *line = json_result(match);
        puts(line);
        free(line);
        return;
    }
    const Sim *sim = match_sim(match);
    print_outcome(match);
    printf("\nfaction stars %10s %10s %10s %10s %10s  player\n", "made", "alive", "fought", "spent",
           "faded");
    for (int f = 1; f <= MAX_FACTIONS; f++) {
        const Faction *faction = &sim->factions[f];
        if (faction->present) {
            printf("%7d %5d %10" PRId64 " %10" PRId64 " %10" PRId64 " %10" PRId64 " %10" PRId64
                   "  ",
                   f, faction->stars, faction->made, faction->alive, faction->fought,
                   faction->spent, faction->faded);
            print_label(match_player(match, f));
        }
    }
    printf("\nPeak %" PRId64 " troops, hash %016" PRIx64 "\n", sim->peak_troops, sim_hash(sim));
}
