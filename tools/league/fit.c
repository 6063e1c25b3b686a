#include "league/fit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ai/judge.h"
#include "base/memory.h"
#include "base/text.h"
#include "league/regression.h"

enum {
    SAMPLE_BEATS = 20,
    MOST_SAMPLES = MATCH_DEFAULT_BEATS / SAMPLE_BEATS,
    TERMS = 2 * FEATURE_COUNT, /* each for an empty sky, and for a full one */
    LEFT_OUT = 5,              /* one map in so many is kept for checking */
};

typedef struct Played {
    int32_t winner;
    int count;
    Evidence samples[MOST_SAMPLES];
} Played;

typedef struct Fitting {
    const League *league;
    Played *played;
    int matches;
} Fitting;

static void play(void *context, int number) {
    const Fitting *fitting = context;
    Played *played = &fitting->played[number];
    MatchSetup setup = league_draw(fitting->league, number);
    Match *match = league_start(&setup);
    Atlas *atlas = atlas_create(match_sim(match), setup.seed, false);
    for (int beat = 1; league_play_beat(match); beat++) {
        if (beat % SAMPLE_BEATS == SAMPLE_BEATS / 2) {
            played->samples[played->count++] =
                judge_match(atlas, match_sim(match), match_groups(match));
        }
    }
    played->winner = match_sim(match)->winner;
    atlas_destroy(atlas);
    match_destroy(match);
}

static Example example_of(const Evidence *evidence, int32_t winner) {
    Example example = {.winner = winner - 1};
    float full = (float)evidence->fullness / SCORE_ONE;
    for (int side = 0; side < MAX_FACTIONS; side++) {
        example.playing[side] = evidence->playing[side + 1];
        for (int feature = 0; feature < FEATURE_COUNT; feature++) {
            float value = (float)evidence->features[side + 1][feature] / SCORE_ONE;
            example.values[side][feature] = value * (1 - full);
            example.values[side][FEATURE_COUNT + feature] = value * full;
        }
    }
    return example;
}

/* The moments with so many sides, from the maps that are left out or from the others. */
static int gather(const Fitting *fitting, int sides, bool left_out, Example *examples) {
    int count = 0;
    for (int number = 0; number < fitting->matches; number++) {
        const Played *played = &fitting->played[number];
        bool wanted =
            played->winner && (number % fitting->league->map_count % LEFT_OUT == 0) == left_out;
        for (int i = 0; wanted && i < played->count; i++) {
            const bool *playing = played->samples[i].playing;
            if (playing[1] + playing[2] + playing[3] == sides) {
                examples[count++] = example_of(&played->samples[i], played->winner);
            }
        }
    }
    return count;
}

static double brier_score(const Example *examples, int count, const double *weights) {
    double sum = 0;
    for (const Example *example = examples; example < examples + count; example++) {
        double chances[MAX_FACTIONS];
        regression_chances(example, TERMS, weights, chances);
        for (int side = 0; side < MAX_FACTIONS; side++) {
            sum += pow(chances[side] - (side == example->winner), 2);
        }
    }
    return sum / fmax(count, 1);
}

static void fit_sides(const Fitting *fitting, int sides, Example *examples, FILE *out) {
    double weights[TERMS], none[TERMS] = {0};
    int fitted = gather(fitting, sides, false, examples);
    regression_fit(examples, fitted, TERMS, weights);
    int checked = gather(fitting, sides, true, examples);
    printf(
        "%d sides: fitted to %d moments. Brier score on %d others: %.3f, where chance has %.3f\n",
        sides, fitted, checked, brier_score(examples, checked, weights),
        brier_score(examples, checked, none));
    for (int term = 0; term < TERMS; term++) {
        fprintf(out, "%s%ld%s",
                term == 0               ? "{{"
                : term == FEATURE_COUNT ? "}, {"
                                        : ", ",
                lround(weights[term] / log(2) * SCORE_ONE), term == TERMS - 1 ? "}},\n" : "");
    }
}

bool fit_judge(const League *league, int matches, const char *path, Error *error) {
    Fitting fitting = {league, memory_new(matches, sizeof(Played)), matches};
    league_share(play, &fitting, 0, matches);
    int samples = 1;
    for (int number = 0; number < matches; number++) {
        samples += fitting.played[number].count;
    }
    Example *examples = memory_new(samples, sizeof *examples);
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fputs("/* Fitted to the results of matches: tools/league/fit writes it again. */\n#include "
          "\"ai/judge.h\"\n\n"
          "const JudgeWeights judge_weights = {{\n",
          out);
    for (int sides = 2; sides <= MAX_FACTIONS; sides++) {
        fit_sides(&fitting, sides, examples, out);
    }
    fputs("}};\n", out);
    char *text = text_stream_end(&stream);
    bool ok = file_write(path, text, strlen(text), error);
    free(text);
    free(examples);
    free(fitting.played);
    return ok;
}
