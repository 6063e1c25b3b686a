#include "comparison.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "same_work.h"
#include "ticks.h"

/* How often chance may pass a row that is at the threshold. A pass needs every row, so each may
 * take the whole of this risk. Any one can make the verdict `slower`, so there they share it. */
#define RISK 0.05

static double percent_of(double shift) {
    return 100 * expm1(fmin(shift, 100));
}

/* A case's figures and its samples rise together. Where a figure has risen by over the threshold
 * beyond any rise of theirs, the worse news is believed. */
static void heed_figures(Difference *difference, const Timing *was, const Timing *is,
                         double threshold) {
    for (int figure = 0; figure < FIGURES; figure++) {
        double before = samples_median(&was->figures[figure]);
        double after = samples_median(&is->figures[figure]);
        double shift = before > 0 && after > before ? log(after / before) : 0;
        if (percent_of(shift - fmax(difference->shift, 0)) > threshold) {
            difference->shift = shift;
            difference->after = difference->before * exp(shift);
        }
    }
}

/* Phases that do not show the slowdown by themselves are taken as shares of the row's times. */
static void name_phase(Row *row, const Timing *const timings[SIDES]) {
    if (timings[OLD]->frame) {
        row->phase = "draw";
        memcpy(row->phase_times, row->times, sizeof row->times);
        return;
    }
    double sums[SIDES];
    for (int side = OLD; side < SIDES; side++) {
        sums[side] = samples_median(&timings[side]->figures[FIGURE_PHASES]);
    }
    bool shown = timings[OLD]->best_ticks && timings[NEW]->best_ticks && sums[NEW] > sums[OLD];
    for (int part = 0; part < PARTS && sums[OLD] > 0 && sums[NEW] > 0; part++) {
        double times[SIDES];
        for (int side = OLD; side < SIDES; side++) {
            times[side] = saved_phase(timings[side], ticks_part_name(part)) *
                          (shown ? 1 : row->times[side] / sums[side]);
        }
        if (times[NEW] - times[OLD] > row->phase_times[NEW] - row->phase_times[OLD]) {
            row->phase = ticks_part_name(part);
            memcpy(row->phase_times, times, sizeof times);
        }
    }
}

static void judge_times(const Comparison *comparison, Row *row,
                        const Timing *const timings[SIDES]) {
    bool in_turns = comparison->sides[OLD].in_turns && comparison->sides[NEW].in_turns;
    bool alike = timings[OLD]->best_ticks == timings[NEW]->best_ticks;
    for (int side = OLD; side < SIDES && !alike; side++) {
        row->samples[side] = &timings[side]->noisy;
    }
    Difference difference = significance_test(row->samples[OLD], row->samples[NEW], in_turns);
    if (alike && !in_turns) {
        heed_figures(&difference, timings[OLD], timings[NEW], comparison->threshold);
    }
    double risk = RISK * (in_turns ? significance_look_share(row->samples[NEW]->count) : 1);
    double alarm_risk = risk / comparison->sides[OLD].count;
    row->judged = true;
    row->times[OLD] = difference.before;
    row->times[NEW] = difference.after;
    row->change = percent_of(difference.shift);
    row->least = percent_of(difference.shift - significance_margin(&difference, alarm_risk));
    row->most = percent_of(difference.shift + significance_margin(&difference, risk));
    row->p = significance_p(&difference);
    row->finding = row->least > comparison->threshold   ? FINDING_SLOWER
                   : row->most < -comparison->threshold ? FINDING_FASTER
                   : row->most <= comparison->threshold ? FINDING_SAME
                                                        : FINDING_UNSURE;
    if (row->finding == FINDING_SLOWER) {
        name_phase(row, timings);
    }
}

/* For a case that is lost: whether the new result has it on other threads, or at another size. */
static char *what_took_its_place(const Comparison *comparison, const Timing *lost) {
    static const char *const keys[] = {"threads", "troops"};
    const json_t *was = json_array_get(lost->entries, 0);
    const Saved *new = &comparison->sides[NEW];
    for (int key = 0; key < 2; key++) {
        for (int n = 0; n < new->count; n++) {
            const Timing *other = &new->timings[n];
            const json_t *is = json_array_get(other->entries, 0);
            if (other->frame == lost->frame && !saved_find(&comparison->sides[OLD], other->name) &&
                json_equal(json_object_get(was, "scene"), json_object_get(is, "scene")) &&
                json_equal(json_object_get(was, keys[!key]), json_object_get(is, keys[!key]))) {
                return text_format("%s was %d and is %d", keys[key],
                                   (int)json_integer_value(json_object_get(was, keys[key])),
                                   (int)json_integer_value(json_object_get(is, keys[key])));
            }
        }
    }
    return NULL;
}

static void add_row(Comparison *comparison, const Timing *was, const Timing *is) {
    const Timing *timings[SIDES] = {was, is};
    const Timing *either = was ? was : is;
    Row *row = &comparison->rows[comparison->count++];
    *row = (Row){.name = either->name, .unit = either->frame ? "ms" : "ns"};
    for (int side = OLD; side < SIDES; side++) {
        if (timings[side]) {
            row->samples[side] = &timings[side]->samples;
            row->times[side] = samples_median(row->samples[side]);
        }
    }
    if (!was) {
        row->finding = FINDING_NEW_ONLY;
    } else if (!is) {
        row->finding = FINDING_OLD_ONLY;
        row->differs = what_took_its_place(comparison, was);
    } else {
        row->finding = FINDING_OTHER_WORK;
        row->differs = same_work_doubt(&comparison->sides[OLD], was, &comparison->sides[NEW], is);
        if (!row->differs) {
            judge_times(comparison, row, timings);
        }
    }
    comparison->found[row->finding]++;
}

void comparison_judge(Comparison *comparison) {
    const Saved *old = &comparison->sides[OLD];
    const Saved *new = &comparison->sides[NEW];
    comparison->rows = memory_new(old->count + new->count, sizeof(Row));
    for (int n = 0; n < old->count; n++) {
        const Timing *was = &old->timings[n];
        add_row(comparison, was, saved_find(new, was->name));
    }
    const int *found = comparison->found;
    comparison->verdict = found[FINDING_SLOWER] ? VERDICT_SLOWER
                          : found[FINDING_SAME] + found[FINDING_FASTER] == old->count
                              ? VERDICT_PASS
                              : VERDICT_UNKNOWN;
    for (int n = 0; n < new->count; n++) {
        const Timing *is = &new->timings[n];
        if (!saved_find(old, is->name)) {
            add_row(comparison, NULL, is);
        }
    }
}

void comparison_free(Comparison *comparison) {
    for (int i = 0; i < comparison->count; i++) {
        free(comparison->rows[i].differs);
    }
    free(comparison->rows);
    saved_free(&comparison->sides[OLD]);
    saved_free(&comparison->sides[NEW]);
}
