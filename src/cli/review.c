/* `starbeat review`: each side's chances through a replay, and one side's turning points. */
#include "review/review.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/json.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/match_options.h"
#include "map/map.h"
#include "render/palette.h"
#include "replay/save.h"
#include "review/cause.h"

enum { GRAPH_ROWS = 12, GRAPH_WIDTH = 50 };

typedef struct ReviewRequest {
    int faction, threads;
    bool json;
} ReviewRequest;

static const ReviewRequest defaults = {0};

static const Option options[] = {
    {"faction", "N", "Whose turning points to find", OPTION_NUMBER,
     OPTION_FIELD(ReviewRequest, faction), .low = 1, .high = MAX_FACTIONS,
     .otherwise = "the first person's, or else 1"},
    {"json", NULL, "Print the review as JSON, with the chances on every beat", OPTION_FLAG,
     OPTION_FIELD(ReviewRequest, json)},
    {.group = threads_options, OPTION_FIELD(ReviewRequest, threads)},
    {0},
};

static char *words_of(const TurningPoint *moment) {
    return cause_words(&moment->cause, palette_get(0)->faction_names);
}

static double share_of(int32_t chance) {
    return round(chance * 1e4 / CERTAIN) / 1e4;
}

static void print_json(const Findings *findings) {
    json_t *chances = json_array(), *moments = json_array();
    for (const WinChances *row = findings->chances;
         row < findings->chances + findings->chance_count; row++) {
        json_append(chances, json_pack("[fff]", share_of(row->of[1]), share_of(row->of[2]),
                                       share_of(row->of[3])));
    }
    for (const TurningPoint *moment = findings->moments;
         moment < findings->moments + findings->moment_count; moment++) {
        char *words = words_of(moment);
        int32_t star = moment->cause.star;
        json_append(moments,
                    json_pack("{si si sf sf so ss}", "beat", moment->beat, "retry_beat",
                              moment->retry_beat, "before", share_of(moment->before), "after",
                              share_of(moment->after), "star",
                              star == NO_STAR ? json_null() : json_integer(star), "text", words));
        free(words);
    }
    json_print(json_pack("{si so so}", "faction", findings->faction, "chances", chances, "moments",
                         moments),
               4, stdout);
}

static ClockText clock_of(int32_t beat) {
    return text_clock(beat * TICKS_PER_BEAT / TICKS_PER_SECOND);
}

static void print_text(const Findings *findings) {
    printf("The chance of faction %d (%s):\n", findings->faction,
           palette_get(0)->faction_names[findings->faction]);
    int rows = min_i32(GRAPH_ROWS, findings->chance_count);
    for (int row = 0; row < rows; row++) {
        int32_t beat = row * (findings->chance_count - 1) / max_i32(rows - 1, 1);
        int32_t chance = findings->chances[beat].of[findings->faction];
        printf("%8s %3d%% ", clock_of(beat).text, chance_percent(chance));
        for (int i = 0; i < chance * GRAPH_WIDTH / CERTAIN; i++) {
            putchar('#');
        }
        putchar('\n');
    }
    puts(findings->moment_count ? "\nTurning points:" : "\nIt never fell far.");
    for (const TurningPoint *moment = findings->moments;
         moment < findings->moments + findings->moment_count; moment++) {
        char *words = words_of(moment);
        printf("%8s %d%% to %d%%. %s", clock_of(moment->beat).text, chance_percent(moment->before),
               chance_percent(moment->after), words);
        if (moment->cause.star != NO_STAR) {
            printf(" (star %d)", moment->cause.star);
        }
        printf(". Retry from %s.\n", clock_of(moment->retry_beat).text);
        free(words);
    }
}

static bool review_replay(const Replay *replay, const ReviewRequest *request, Error *error) {
    if (request->faction && !replay->map->present[request->faction]) {
        return error_set(error, replay->path, 0, "its map has no faction %d", request->faction);
    }
    if (replay->info.damaged) {
        *error = replay->flaw;
        return false;
    }
    MatchSetup setup = replay_setup(replay, request->threads);
    Review *review = review_create(&setup, &replay->log, request->faction);
    review_work(review, INFINITY);
    bool done =
        !review_fault(review) || error_set(error, replay->path, 0, "%s", review_fault(review));
    if (done) {
        if (!replay->info.whole) {
            error_print(&replay->flaw);
        }
        (request->json ? print_json : print_text)(review_findings(review));
    }
    review_destroy(review);
    return done;
}

static int run(const CommandLine *line, void *filled) {
    Error error;
    Replay *replay = save_or_replay_load(line->operands[0], &error);
    bool done = replay && review_replay(replay, filled, &error);
    if (!done) {
        error_print(&error);
    }
    replay_destroy(replay);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Command review_command = {
    .name = "review",
    .summary = "Find where a match was lost",
    .synopsis = "FILE [OPTIONS]",
    .about = "Judges each side's chance of winning through a replay, or the one in a save, and "
             "explains at most three turning points of one side. It needs no window.",
    .least_operands = 1,
    .most_operands = 1,
    .operands_wanted = "one replay file",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(ReviewRequest),
    .run = run,
};
