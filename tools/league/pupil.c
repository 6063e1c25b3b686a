#include "league/pupil.h"

#include <math.h>
#include <string.h>

#include "ai/judge.h"

enum {
    SPELL_BEATS = 16,
    HELD_SPELLS = 3, /* a nudge lasts long enough to see an attack through */
    MOST_WEIGHT = 16 * WEIGHT_ONE,
};
static const float NUDGE = 0.7F;    /* of a clear urge */
static const float MEMORY = 0.8F;   /* the share of its credit that a nudge keeps each spell */
static const float MODESTY = 1e-4F; /* draws every urge toward 0 */
static const float SURE_ODDS = 5;   /* doublings, beyond which a lead adds little value */
static const float CELL_RATE = 3;   /* senses vary less than cells do */

/* Nearly normal. */
static float draw_nudge(Random *random) {
    int32_t sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += random_between(random, -1000, 1000);
    }
    return (float)sum / 1000;
}

/* An urge that can change nothing is not nudged, since it would add only noise. */
static bool could_matter(const int16_t *senses, Urge urge) {
    enum { FEW = SENSE_ONE / 8, SOME = SENSE_ONE / 3, A_RAID = 2 * SENSE_ONE / 5 };
    const int16_t *farthest = senses + SENSE_TROOPS + SIGHTS - 1;
    int32_t ours = farthest[0], theirs = max_i32(farthest[SIGHTS], farthest[SIGHTS + SIGHTS]);
    bool job = urge == URGE_WANT || urge == URGE_DARE;
    if (senses[SENSE_OURS]) {
        return job ? !senses[SENSE_FULL] : theirs > SOME;
    }
    if (urge == URGE_PULL) {
        return ours > SOME;
    }
    return senses[SENSE_EMPTY] ? ours > FEW / 2 && (job || theirs > FEW) : ours > A_RAID;
}

/* Adds the slope of the star's urges, each by its share. */
static void add_slope(Weights *slope, const Instincts *instincts, const int16_t *senses,
                      const float shares[URGE_COUNT]) {
    int16_t cells[INSTINCT_CELLS];
    instinct_excite(instincts, senses, cells);
    int kind = instinct_kind(senses);
    for (int cell = 0; cell < INSTINCT_CELLS; cell++) {
        float share = 0;
        for (int urge = 0; urge < URGE_COUNT; urge++) {
            slope->urges[kind][urge][cell] += shares[urge] * (float)cells[cell] / SENSE_ONE;
            share += shares[urge] * (float)instincts->urges[kind][urge][cell] / WEIGHT_ONE;
        }
        for (int sense = 0; sense < SENSE_COUNT && cells[cell] > 0; sense++) {
            slope->cells[cell][sense] += share / SENSE_ONE * (float)senses[sense];
        }
    }
}

static void take_value(Trial *trial, float value) {
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        trial->slope.all[i] += (value - trial->value) * trial->credit.all[i];
        trial->credit.all[i] *= MEMORY;
    }
    trial->value = value;
}

static void nudge_star(Trial *trial, const int16_t *senses, const int16_t *urges, int32_t star) {
    float restraint[URGE_COUNT];
    for (int urge = 0; urge < URGE_COUNT; urge++) {
        if (trial->spells == 0 || (trial->spells + star) % HELD_SPELLS == 0) {
            trial->held[star][urge] = draw_nudge(&trial->random);
        }
        trial->nudges[star][urge] = could_matter(senses, urge) ? trial->held[star][urge] : 0;
        restraint[urge] = -MODESTY * (float)urges[urge] / 100;
    }
    add_slope(&trial->credit, trial->instincts, senses, trial->nudges[star]);
    add_slope(&trial->slope, trial->instincts, senses, restraint);
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        trial->sensed[sense] += (float)senses[sense] / SENSE_ONE;
    }
    trial->stars++;
}

void trial_urge(void *context, const Position *position, const StarReach *reach, Stance *stance) {
    Trial *trial = context;
    bool new_spell = position->beat >= trial->spells * SPELL_BEATS;
    if (new_spell) {
        Evidence evidence = judge_position(position, reach);
        take_value(trial, tanhf((float)judge_odds(&evidence, stance->me) / SCORE_ONE / SURE_ODDS));
    }
    if (position_sides(position) == trial->sides) {
        Senses senses;
        senses_take(&senses, position, reach, stance);
        for (int32_t star = 0; star < position->chart->star_count; star++) {
            int16_t *urges = stance->intents[star].urges;
            instinct_feel(trial->instincts, senses.of[star], urges);
            if (new_spell) {
                nudge_star(trial, senses.of[star], urges, star);
            }
            for (int urge = 0; urge < URGE_COUNT; urge++) {
                urges[urge] =
                    (int16_t)(urges[urge] + (int)(100 * NUDGE * trial->nudges[star][urge]));
            }
        }
    } else {
        instinct_urge(position, reach, stance);
    }
    trial->spells += new_spell;
}

void trial_end(Trial *trial, bool won) {
    take_value(trial, won ? 1 : -1);
}

void pupil_start(Pupil *pupil, const Instincts *instincts) {
    int16_t numbers[WEIGHT_COUNT];
    memcpy(numbers, instincts, sizeof numbers);
    memset(pupil, 0, sizeof *pupil);
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        pupil->weights.all[i] = pupil->mean_weights.all[i] = (float)numbers[i] / WEIGHT_ONE;
    }
}

void pupil_hear(Pupil *pupil, const Trial *trial) {
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        pupil->slope.all[i] += trial->slope.all[i];
    }
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        pupil->sensed[sense] += trial->sensed[sense];
    }
    pupil->stars += trial->stars;
}

/* The first senses, of which just one is felt, serve as a cell's bias. The others are learned as if
 * their means were taken off, or every step would mostly shift that bias. */
static void centre_slope(Weights *slope, const float *means) {
    for (int cell = 0; cell < INSTINCT_CELLS; cell++) {
        float *row = slope->cells[cell],
              bias = row[SENSE_OURS] + row[SENSE_EMPTY] + row[SENSE_THEIRS];
        for (int sense = STAR_KINDS; sense < SENSE_COUNT; sense++) {
            row[sense] -= bias * means[sense];
        }
    }
}

static void uncentre_step(Weights *step, const float *means) {
    for (int cell = 0; cell < INSTINCT_CELLS; cell++) {
        float *row = step->cells[cell], shift = 0;
        for (int sense = SENSE_COUNT - 1; sense >= 0; sense--) {
            row[sense] = row[sense] * CELL_RATE - (sense < STAR_KINDS ? shift : 0);
            shift += sense < STAR_KINDS ? 0 : row[sense] * means[sense];
        }
    }
}

/* Adam. One step is mostly noise, so what is kept is a mean that favours the later ones. */
void pupil_step(Pupil *pupil, float rate) {
    float means[SENSE_COUNT], steps = (float)++pupil->steps;
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        means[sense] = pupil->sensed[sense] / (pupil->stars + 1);
    }
    centre_slope(&pupil->slope, means);
    Weights step;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float slope = pupil->slope.all[i];
        pupil->momentum.all[i] += (slope - pupil->momentum.all[i]) / 5;
        pupil->variance.all[i] += (slope * slope - pupil->variance.all[i]) / fminf(steps, 500);
        step.all[i] = rate * pupil->momentum.all[i] / (sqrtf(pupil->variance.all[i]) + 1e-6F);
        pupil->slope.all[i] = 0;
    }
    uncentre_step(&step, means);
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        pupil->weights.all[i] += step.all[i];
        pupil->mean_weights.all[i] +=
            (pupil->weights.all[i] - pupil->mean_weights.all[i]) * 3 / (steps + 2);
    }
}

Instincts pupil_round(const Weights *weights) {
    int16_t numbers[WEIGHT_COUNT];
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        numbers[i] = (int16_t)clamp_i32((int32_t)lroundf(weights->all[i] * WEIGHT_ONE),
                                        -MOST_WEIGHT, MOST_WEIGHT);
    }
    Instincts instincts;
    memcpy(&instincts, numbers, sizeof instincts);
    return instincts;
}
