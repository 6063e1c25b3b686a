#include "comparison.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/file.h"

enum { LARGEST_RESULT = 16 << 20 };

/* How often chance alone may fail a comparison, however many rows it has. */
#define FALSE_ALARMS 0.01

/* Text from a file goes to terminals and into Markdown, so it keeps only harmless characters. */
static void make_plain(char *text) {
    for (; *text; text++) {
        if (!isalnum((unsigned char)*text) && !strchr(" .,-+/()@", *text)) {
            *text = '_';
        }
    }
}

static json_t *plain_string(const json_t *value) {
    char text[128];
    snprintf(text, sizeof text, "%s", json_is_string(value) ? json_string_value(value) : "unknown");
    make_plain(text);
    return json_string(text);
}

static json_t *origin_of(const json_t *report, const json_t *first_case) {
    static const char *const keys[] = {"version", "commit", "compiler", "processor"};
    json_t *origin = json_object();
    for (const char *const *key = keys; key < keys + COUNT_OF(keys); key++) {
        json_object_set_new(origin, *key, plain_string(json_object_get(report, *key)));
    }
    json_object_set_new(origin, "path", plain_string(json_object_get(first_case, "path")));
    return origin;
}

static Row *row_named(Comparison *comparison, const Row *named) {
    for (int i = 0; i < comparison->count; i++) {
        if (strcmp(comparison->rows[i].name, named->name) == 0) {
            return &comparison->rows[i];
        }
    }
    comparison->rows =
        memory_reserve(comparison->rows, &comparison->capacity, comparison->count + 1, sizeof(Row));
    comparison->rows[comparison->count] = *named;
    return &comparison->rows[comparison->count++];
}

/* A result with no list of samples has its figure as the only one. */
static bool read_samples(Samples *samples, const json_t *list, const json_t *figure) {
    size_t count = json_array_size(list);
    for (size_t i = 0; i == 0 || i < count; i++) {
        double value = json_number_value(count ? json_array_get(list, i) : figure);
        if (value < 1e-9 || value > 1e15) {
            return false;
        }
        samples_add(samples, value);
    }
    return true;
}

static bool read_case(Comparison *comparison, int side, json_t *item) {
    const char *scene = NULL;
    int troops = 0;
    int threads = 0;
    if (json_unpack(item, "{ss si si}", "scene", &scene, "troops", &troops, "threads", &threads)) {
        return false;
    }
    Row tick = {.unit = "ns"};
    snprintf(tick.name, sizeof tick.name, "%.24s/%d/%d", scene, troops, threads);
    make_plain(tick.name);
    Row frame = {.unit = "ms"};
    snprintf(frame.name, sizeof frame.name, "%.50s/draw", tick.name);
    const json_t *drawn = json_object_get(item, "draw_ms");
    return read_samples(&row_named(comparison, &tick)->samples[side],
                        json_object_get(item, "samples"), json_object_get(item, "ns_per_troop")) &&
           (!json_is_number(drawn) || read_samples(&row_named(comparison, &frame)->samples[side],
                                                   json_object_get(item, "draw_samples"), drawn));
}

bool comparison_read(Comparison *comparison, int side, const char *path, Error *error) {
    size_t size = 0;
    char *text = file_read(path, LARGEST_RESULT, &size, error);
    if (!text) {
        return false;
    }
    json_error_t fault;
    json_t *report = json_loadb(text, size, 0, &fault);
    free(text);
    if (!report) {
        return error_set(error, path, fault.line, "%s; name a file that --save wrote", fault.text);
    }
    const json_t *cases = json_object_get(report, "cases");
    bool sound = json_array_size(cases) > 0 ||
                 error_set(error, path, 0, "it has no cases; name a file that --save wrote");
    for (size_t i = 0; sound && i < json_array_size(cases); i++) {
        sound = read_case(comparison, side, json_array_get(cases, i)) ||
                error_set(error, path, 0,
                          "case %zu needs a scene, troops, threads and times above 0", i + 1);
    }
    comparison->origins[side] = origin_of(report, json_array_get(cases, 0));
    comparison->in_turns[side] = json_is_true(json_object_get(report, "in_turns"));
    json_decref(report);
    return sound;
}

static bool is_shared(const Row *row) {
    return row->samples[OLD].count > 0 && row->samples[NEW].count > 0;
}

static Finding judge_row(const Comparison *comparison, Row *row, int shared) {
    row->difference = significance_test(&row->samples[OLD], &row->samples[NEW],
                                        comparison->in_turns[OLD] && comparison->in_turns[NEW]);
    row->change = 100 * (row->difference.after / row->difference.before - 1);
    if (fabs(row->change) <= comparison->threshold) {
        return FINDING_SAME;
    }
    if (row->difference.p > FALSE_ALARMS / shared) {
        return FINDING_UNSURE;
    }
    return row->change > 0 ? FINDING_SLOWER : FINDING_FASTER;
}

void comparison_judge(Comparison *comparison) {
    int shared = 0;
    for (int i = 0; i < comparison->count; i++) {
        shared += is_shared(&comparison->rows[i]);
    }
    for (Row *row = comparison->rows; row < comparison->rows + comparison->count; row++) {
        row->finding = is_shared(row) ? judge_row(comparison, row, shared) : FINDING_ALONE;
        comparison->found[row->finding]++;
    }
}

void comparison_free(Comparison *comparison) {
    for (int side = OLD; side < SIDES; side++) {
        for (int i = 0; i < comparison->count; i++) {
            samples_free(&comparison->rows[i].samples[side]);
        }
        json_decref(comparison->origins[side]);
    }
    free(comparison->rows);
}
