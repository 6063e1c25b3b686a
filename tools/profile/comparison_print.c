/* A comparison as text, as Markdown for a pull request, and as JSON. */
#include "comparison.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "report.h"

static const char *const side_names[SIDES] = {"old", "new"};
static const char *const verdict_names[] = {"pass", "slower", "unknown"};
static const char *const finding_names[FINDINGS] = {"same",   "faster",   "new only",  "slower",
                                                    "unsure", "old only", "other work"};

static json_t *plain_string(const json_t *value) {
    char text[128];
    snprintf(text, sizeof text, "%s", json_is_string(value) ? json_string_value(value) : "unknown");
    saved_make_plain(text);
    return json_string(text);
}

static json_t *origin_of(const Saved *saved) {
    static const char *const keys[] = {"version", "commit", "compiler", "processor"};
    json_t *origin = json_object();
    for (const char *const *key = keys; key < keys + COUNT_OF(keys); key++) {
        json_object_set_new(origin, *key, plain_string(json_object_get(saved->report, *key)));
    }
    const json_t *first_case = json_array_get(saved->timings[0].entries, 0);
    json_object_set_new(origin, "path", plain_string(json_object_get(first_case, "path")));
    return origin;
}

enum { COLUMNS = 7, CELL_SIZE = 96 };
typedef char Cells[COLUMNS][CELL_SIZE];

static void fill_cells(Cells cells, const Row *row) {
    snprintf(cells[0], CELL_SIZE, "%s", row->name);
    for (int side = OLD; side < SIDES; side++) {
        const Samples *samples = row->samples[side];
        if (samples) {
            snprintf(cells[1 + side], CELL_SIZE,
                     samples->count > 1 ? "%.2f %s +-%.0f%%" : "%.2f %s", row->times[side],
                     row->unit, 100 * samples_spread(samples));
        }
    }
    if (row->judged && row->samples[OLD] && row->samples[NEW]) {
        snprintf(cells[3], CELL_SIZE, "%+.1f%%", row->change);
        snprintf(cells[4], CELL_SIZE, "%+.1f%%", row->most);
        snprintf(cells[5], CELL_SIZE, "%d, %d", row->samples[OLD]->count, row->samples[NEW]->count);
    }
    snprintf(cells[6], CELL_SIZE, "%s", finding_names[row->finding]);
}

static void print_cells(Cells cells, bool markdown) {
    printf(markdown ? "| `%s` | %s | %s | %s | %s | %s | %s |\n"
                    : "%-24s %15s %15s %8s %8s %8s  %s\n",
           cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6]);
}

static void print_rows(const Comparison *comparison, bool markdown) {
    for (int i = 0; i < comparison->count; i++) {
        Cells cells = {0};
        fill_cells(cells, &comparison->rows[i]);
        print_cells(cells, markdown);
    }
    putchar('\n');
}

static void print_origins(const Comparison *comparison, bool markdown) {
    for (int side = OLD; side < SIDES; side++) {
        printf(markdown ? "- %s:" : "%s:", side_names[side]);
        json_t *origin = origin_of(&comparison->sides[side]);
        const char *key = NULL;
        json_t *value = NULL;
        const char *comma = "";
        json_object_foreach(origin, key, value) {
            printf(markdown ? "%s %s `%s`" : "%s %s %s", comma, key, json_string_value(value));
            comma = ",";
        }
        json_decref(origin);
        putchar('\n');
    }
}

static void print_verdict(const Comparison *comparison, bool markdown) {
    const int *found = comparison->found;
    printf(markdown ? "**%s**" : "%s", comparison->verdict == VERDICT_PASS ? "Passed:" : "Failed:");
    printf(" %d of %d slower by over %g%%, and %d faster.", found[FINDING_SLOWER],
           comparison->sides[OLD].count, comparison->threshold, found[FINDING_FASTER]);
    if (found[FINDING_UNSURE]) {
        printf(" Too few samples, or too noisy, to judge: %d; take more.", found[FINDING_UNSURE]);
    }
    if (found[FINDING_OLD_ONLY]) {
        printf(" Missing from the new result: %d.", found[FINDING_OLD_ONLY]);
    }
    if (found[FINDING_OTHER_WORK]) {
        printf(" Not the same work: %d; time both with the same options, on one machine.",
               found[FINDING_OTHER_WORK]);
    }
    printf(" The verdict is %s.\n", verdict_names[comparison->verdict]);
}

/* A reason that several rows in a row have is given once. */
static void print_reasons(const Comparison *comparison, bool markdown) {
    const Row *end = comparison->rows + comparison->count;
    for (const Row *row = comparison->rows, *next = row; row < end; row = next) {
        for (next++; next < end && row->differs && next->differs &&
                     strcmp(row->differs, next->differs) == 0;) {
            next++;
        }
        if (row->differs || row->phase) {
            printf(markdown ? "- `%s`" : "%s", row->name);
            if (next - row > 1) {
                printf(" and %d more", (int)(next - row - 1));
            }
        }
        if (row->differs) {
            printf(markdown ? ": `%s`\n" : ": %s\n", row->differs);
        } else if (row->phase) {
            printf(" is %.0f%% slower; the phase that grew is %s, from %.2f to %.2f %s\n",
                   row->change, row->phase, row->phase_times[OLD], row->phase_times[NEW],
                   row->unit);
        }
    }
}

void comparison_print_text(const Comparison *comparison) {
    print_cells((Cells){"case", "old", "new", "change", "at most", "samples", "verdict"}, false);
    print_rows(comparison, false);
    print_origins(comparison, false);
    print_reasons(comparison, false);
    print_verdict(comparison, false);
}

void comparison_print_markdown(const Comparison *comparison) {
    print_verdict(comparison, true);
    print_reasons(comparison, true);
    puts("\n| Scene/troops/threads | Old | New | Change | At most | Samples | Verdict |\n"
         "|---|--:|--:|--:|--:|--:|---|");
    print_rows(comparison, true);
    print_origins(comparison, true);
}

static json_t *if_judged(const Row *row, double figure) {
    return row->judged ? json_real(figure) : json_null();
}

static json_t *row_json(const Row *row) {
    json_t *object = json_pack(
        "{ss ss ss so so so so ss? ss?}", "name", row->name, "unit", row->unit, "verdict",
        finding_names[row->finding], "change_percent", if_judged(row, row->change), "least_percent",
        if_judged(row, row->least), "most_percent", if_judged(row, row->most), "p",
        if_judged(row, row->p), "phase", row->phase, "differs", row->differs);
    for (int side = OLD; side < SIDES; side++) {
        const Samples *samples = row->samples[side];
        json_object_set_new(object, side_names[side],
                            samples ? json_pack("{sf si so}", "time", row->times[side], "repeats",
                                                samples->count, "spread", report_spread(samples))
                                    : json_null());
    }
    return object;
}

void comparison_print_json(const Comparison *comparison) {
    json_t *rows = json_array();
    for (int i = 0; i < comparison->count; i++) {
        json_array_append_new(rows, row_json(&comparison->rows[i]));
    }
    json_t *report = report_origin();
    json_object_update_new(
        report, json_pack("{so so sf ss sb so}", "old", origin_of(&comparison->sides[OLD]), "new",
                          origin_of(&comparison->sides[NEW]), "threshold_percent",
                          comparison->threshold, "verdict", verdict_names[comparison->verdict],
                          "regression", comparison->verdict == VERDICT_SLOWER, "cases", rows));
    char *text = report_text(report);
    puts(text);
    free(text);
}
