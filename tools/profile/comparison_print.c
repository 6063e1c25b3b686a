/* A comparison as text, as Markdown for a pull request, and as JSON. */
#include "comparison.h"

#include <stdio.h>
#include <stdlib.h>

#include "report.h"

static const char *const side_names[SIDES] = {"old", "new"};

static const char *verdict_of(const Row *row) {
    static const char *const names[] = {"same", "unsure", "faster", "slower"};
    return row->finding != FINDING_ALONE ? names[row->finding]
           : row->samples[OLD].count     ? "old only"
                                         : "new only";
}

static double figure_of(const Row *row, int side) {
    return row->finding == FINDING_ALONE ? samples_median(&row->samples[side])
           : side == OLD                 ? row->difference.before
                                         : row->difference.after;
}

enum { COLUMNS = 6, CELL_SIZE = 64 };
typedef char Cells[COLUMNS][CELL_SIZE];

static void fill_cells(Cells cells, const Row *row) {
    snprintf(cells[0], CELL_SIZE, "%s", row->name);
    for (int side = OLD; side < SIDES; side++) {
        const Samples *samples = &row->samples[side];
        if (samples->count > 0) {
            snprintf(cells[1 + side], CELL_SIZE,
                     samples->count > 1 ? "%.2f %s +-%.0f%%" : "%.2f %s", figure_of(row, side),
                     row->unit, 100 * samples_spread(samples));
        }
    }
    if (row->finding != FINDING_ALONE) {
        snprintf(cells[3], CELL_SIZE, "%+.1f%%", row->change);
        snprintf(cells[4], CELL_SIZE, "%.2g", row->difference.p);
    }
    snprintf(cells[5], CELL_SIZE, "%s", verdict_of(row));
}

static void print_cells(Cells cells, bool markdown) {
    printf(markdown ? "| `%s` | %s | %s | %s | %s | %s |\n" : "%-24s %16s %16s %9s %8s  %s\n",
           cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]);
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
        const char *key = NULL;
        json_t *value = NULL;
        const char *comma = "";
        json_object_foreach(comparison->origins[side], key, value) {
            printf(markdown ? "%s %s `%s`" : "%s %s %s", comma, key, json_string_value(value));
            comma = ",";
        }
        putchar('\n');
    }
}

static void print_verdict(const Comparison *comparison, bool markdown) {
    const int *found = comparison->found;
    printf(markdown ? "**%s**" : "%s", found[FINDING_SLOWER] ? "Failed:" : "Passed:");
    printf(" %d of %d significantly slower by over %g%%", found[FINDING_SLOWER],
           comparison->count - found[FINDING_ALONE], comparison->threshold);
    const char *joint = " (";
    for (const Row *row = comparison->rows; row < comparison->rows + comparison->count; row++) {
        if (row->finding == FINDING_SLOWER) {
            printf(markdown ? "%s`%s`" : "%s%s", joint, row->name);
            joint = ", ";
        }
    }
    printf("%s, and %d faster.", found[FINDING_SLOWER] ? ")" : "", found[FINDING_FASTER]);
    if (found[FINDING_UNSURE]) {
        printf(" Too noisy to judge: %d; take more samples.", found[FINDING_UNSURE]);
    }
    if (found[FINDING_ALONE]) {
        printf(" In only one result: %d.", found[FINDING_ALONE]);
    }
    putchar('\n');
}

void comparison_print_text(const Comparison *comparison) {
    print_cells((Cells){"case", "old", "new", "change", "p", "verdict"}, false);
    print_rows(comparison, false);
    print_origins(comparison, false);
    print_verdict(comparison, false);
}

void comparison_print_markdown(const Comparison *comparison) {
    print_verdict(comparison, true);
    puts(
        "\n| Scene/troops/threads | Old | New | Change | p | Verdict |\n|---|--:|--:|--:|--:|---|");
    print_rows(comparison, true);
    print_origins(comparison, true);
}

static json_t *row_json(const Row *row) {
    bool shared = row->finding != FINDING_ALONE;
    json_t *object =
        json_pack("{ss ss ss so so}", "name", row->name, "unit", row->unit, "verdict",
                  verdict_of(row), "change_percent", shared ? json_real(row->change) : json_null(),
                  "p", shared ? json_real(row->difference.p) : json_null());
    for (int side = OLD; side < SIDES; side++) {
        const Samples *samples = &row->samples[side];
        json_object_set_new(object, side_names[side],
                            samples->count == 0
                                ? json_null()
                                : json_pack("{sf si so}", "time", figure_of(row, side), "repeats",
                                            samples->count, "spread", report_spread(samples)));
    }
    return object;
}

void comparison_print_json(const Comparison *comparison) {
    json_t *rows = json_array();
    for (int i = 0; i < comparison->count; i++) {
        json_array_append_new(rows, row_json(&comparison->rows[i]));
    }
    json_t *report = report_origin();
    json_object_update_new(report, json_pack("{sO sO sf sb so}", "old", comparison->origins[OLD],
                                             "new", comparison->origins[NEW], "threshold_percent",
                                             comparison->threshold, "regression",
                                             comparison->found[FINDING_SLOWER] > 0, "cases", rows));
    char *text = report_text(report);
    puts(text);
    free(text);
}
