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
    PLAIN_TOTALS = 5,
    TENTHS = 10,
    LEFT_OUT = 5, /* one map in so many is kept for checking */
};

typedef struct Played {
    int32_t winner;
    int count;
    Evidence samples[MOST_SAMPLES];
    float totals[MOST_SAMPLES][MAX_FACTIONS][PLAIN_TOTALS];
} Played;

typedef struct Fitting {
    const League *league;
    Played *played;
    int matches;
    bool alike; /* every match is between equals */
} Fitting;

/* The yardstick: each side's share of the troops, of the production, of their sum, of the points
 * that win, and of the crowns. */
static void take_totals(float totals[MAX_FACTIONS][PLAIN_TOTALS], const Sim *sim) {
    float all[PLAIN_TOTALS] = {0};
    for (int side = 0; side < MAX_FACTIONS; side++) {
        float *own = totals[side];
        own[0] = (float)sim->factions[side + 1].alive;
        own[1] = (float)sim_production(sim, side + 1);
        own[2] = own[0] + STAR_COST * own[1];
        own[3] = (float)sim->factions[side + 1].points;
        for (int32_t i = 0; i < sim->star_count; i++) {
            own[4] += (float)(sim->stars[i].crown && sim->stars[i].owner == side + 1);
        }
        for (int total = 0; total < PLAIN_TOTALS; total++) {
            all[total] += own[total];
        }
    }
    all[3] = (float)sim->terrain.points;
    for (int i = 0; i < MAX_FACTIONS * PLAIN_TOTALS; i++) {
        totals[i / PLAIN_TOTALS][i % PLAIN_TOTALS] /= fmaxf(all[i % PLAIN_TOTALS], 1);
    }
}

static void play(void *context, int number) {
    const Fitting *fitting = context;
    Played *played = &fitting->played[number];
    MatchSetup setup = league_draw(fitting->league, number);
    for (int faction = 2; faction <= MAX_FACTIONS && fitting->alike; faction++) {
        setup.players[faction] = setup.players[1];
    }
    Match *match = league_start(&setup);
    Atlas *atlas = atlas_create(match_sim(match), setup.seed, false);
    for (int beat = 1; league_play_beat(match); beat++) {
        if (beat % SAMPLE_BEATS == SAMPLE_BEATS / 2) {
            take_totals(played->totals[played->count], match_sim(match));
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

static double brier_score(const Example *examples, int count, int terms, const double *weights) {
    double sum = 0;
    for (const Example *example = examples; example < examples + count; example++) {
        double chances[MAX_FACTIONS];
        regression_chances(example, terms, weights, chances);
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
        sides, fitted, checked, brier_score(examples, checked, TERMS, weights),
        brier_score(examples, checked, TERMS, none));
    for (int term = 0; term < TERMS; term++) {
        fprintf(out, "%s%ld%s",
                term == 0               ? "{{"
                : term == FEATURE_COUNT ? "}, {"
                                        : ", ",
                lround(weights[term] / log(2) * SCORE_ONE), term == TERMS - 1 ? "}},\n" : "");
    }
}

/* Returns room for an example of every moment. */
static Example *play_all(Fitting *fitting) {
    fitting->played = memory_new(fitting->matches, sizeof(Played));
    league_share(play, fitting, 0, fitting->matches);
    int samples = 1;
    for (int number = 0; number < fitting->matches; number++) {
        samples += fitting->played[number].count;
    }
    return memory_new(samples, sizeof(Example));
}

typedef struct Tenth {
    double moments, given, won;
} Tenth;

/* Returns the moment's Brier score. */
static double check_moment(const Played *played, int index, Example *plain, Tenth *tenths) {
    const Evidence *evidence = &played->samples[index];
    double score = 0;
    *plain = (Example){.winner = played->winner - 1};
    for (int side = 0; side < MAX_FACTIONS; side++) {
        plain->playing[side] = evidence->playing[side + 1];
        memcpy(plain->values[side], played->totals[index][side], sizeof played->totals[0][0]);
        if (plain->playing[side]) {
            double chance = (double)judge_chance(evidence, side + 1) / CERTAIN;
            Tenth *tenth = &tenths[min_i32((int)(chance * TENTHS), TENTHS - 1)];
            *tenth = (Tenth){tenth->moments + 1, tenth->given + chance,
                             tenth->won + (side == plain->winner)};
            score += pow(chance - (side == plain->winner), 2);
        }
    }
    return score;
}

void fit_check(const League *league, int matches) {
    Fitting fitting = {league, .matches = matches, .alike = true};
    Example *plain = play_all(&fitting);
    Tenth tenths[TENTHS] = {0};
    double score = 0, weights[PLAIN_TOTALS];
    int count = 0;
    for (const Played *played = fitting.played; played < fitting.played + matches; played++) {
        for (int i = 0; played->winner && i < played->count; i++) {
            score += check_moment(played, i, &plain[count++], tenths);
        }
    }
    regression_fit(plain, count, PLAIN_TOTALS, weights);
    printf("Brier score of %d moments: %.3f, where five plain totals have %.3f.\nGiven, and won:",
           count, score / fmax(count, 1), brier_score(plain, count, PLAIN_TOTALS, weights));
    for (const Tenth *tenth = tenths; tenth < tenths + TENTHS; tenth++) {
        printf("  %.0f%% %.0f%%", 100 * tenth->given / fmax(tenth->moments, 1),
               100 * tenth->won / fmax(tenth->moments, 1));
    }
    putchar('\n');
    free(plain);
    free(fitting.played);
}

bool fit_judge(const League *league, int matches, const char *path, Error *error) {
    Fitting fitting = {league, .matches = matches};
    Example *examples = play_all(&fitting);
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
