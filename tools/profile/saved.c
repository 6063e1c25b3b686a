#include "saved.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"
#include "platform/file.h"
#include "scenes.h"

enum { LARGEST_RESULT = 16 << 20 };

void saved_make_plain(char *text) {
    for (; *text; text++) {
        if (!isalnum((unsigned char)*text) && !strchr(" .,-+/()@", *text)) {
            *text = '_';
        }
    }
}

const Timing *saved_find(const Saved *saved, const char *name) {
    for (int i = 0; i < saved->count; i++) {
        if (strcmp(saved->timings[i].name, name) == 0) {
            return &saved->timings[i];
        }
    }
    return NULL;
}

static Timing *timing_for(Saved *saved, const Timing *named) {
    const Timing *found = saved_find(saved, named->name);
    if (found) {
        return &saved->timings[found - saved->timings];
    }
    saved->timings =
        memory_reserve(saved->timings, &saved->capacity, saved->count + 1, sizeof(Timing));
    Timing *timing = &saved->timings[saved->count++];
    *timing = *named;
    timing->entries = json_array();
    return timing;
}

static bool add_time(Samples *samples, double time) {
    samples_add(samples, time);
    return time >= 1e-9 && time <= 1e15;
}

/* Release 1 saved no list of samples, and its figure is the only one. */
static bool read_samples(Timing *timing, const json_t *list, const json_t *figure,
                         const json_t *noise) {
    size_t count = list ? json_array_size(list) : 1;
    bool sound = count > 0 && add_time(&timing->figures[FIGURE_COST], json_number_value(figure));
    for (size_t i = 0; sound && i < count; i++) {
        double time = json_number_value(list ? json_array_get(list, i) : figure);
        const json_t *factor = json_array_get(noise, i);
        sound = add_time(&timing->samples, time) &&
                add_time(&timing->noisy, time * (factor ? json_number_value(factor) : 1));
    }
    return sound;
}

bool saved_is_staged(const json_t *entry) {
    const char *scene = json_string_value(json_object_get(entry, "scene"));
    for (int kind = SCENE_MATCH; kind < SCENE_KINDS; kind++) {
        if (strcmp(scene, scene_name((SceneKind)kind)) == 0) {
            return false;
        }
    }
    return true;
}

/* A match's ticks differ so much that its median one says little of its cost. */
static bool read_tick(Timing *timing, json_t *item) {
    const json_t *noise = json_object_get(item, "noise");
    const json_t *median = saved_is_staged(item) ? json_object_get(item, "median_ms") : NULL;
    json_t *phases = json_object_get(item, "phases");
    timing->best_ticks = noise;
    json_append(timing->entries, json_incref(item));
    double sum = 0;
    const char *phase = NULL;
    json_t *time = NULL;
    json_object_foreach(phases, phase, time) {
        sum += json_number_value(time);
    }
    return read_samples(timing, json_object_get(item, "samples"),
                        json_object_get(item, "ns_per_troop"), noise) &&
           (!median || add_time(&timing->figures[FIGURE_MEDIAN], json_number_value(median))) &&
           (!phases || add_time(&timing->figures[FIGURE_PHASES], sum));
}

static bool read_case(Saved *saved, json_t *item) {
    const char *scene = NULL;
    int troops = 0;
    int threads = 0;
    if (json_unpack(item, "{ss si si}", "scene", &scene, "troops", &troops, "threads", &threads)) {
        return false;
    }
    Timing tick = {0};
    snprintf(tick.name, sizeof tick.name, "%.40s/%d/%d", scene, troops, threads);
    saved_make_plain(tick.name);
    if (!read_tick(timing_for(saved, &tick), item)) {
        return false;
    }
    const json_t *drawn = json_object_get(item, "draw_ms");
    if (!drawn || json_is_null(drawn)) {
        return true;
    }
    Timing named = {.frame = true};
    snprintf(named.name, sizeof named.name, "%.70s/draw", tick.name);
    Timing *frame = timing_for(saved, &named);
    json_append(frame->entries, json_incref(item));
    return read_samples(frame, json_object_get(item, "draw_samples"), drawn, NULL);
}

bool saved_read(Saved *saved, const char *path, Error *error) {
    size_t size = 0;
    char *text = file_read(path, LARGEST_RESULT, &size, error);
    if (!text) {
        return false;
    }
    json_error_t fault;
    saved->report = json_loadb(text, size, JSON_REJECT_DUPLICATES, &fault);
    free(text);
    if (!saved->report) {
        return error_set(error, path, fault.line, "%s; name a file that --save wrote", fault.text);
    }
    saved->in_turns = json_is_true(json_object_get(saved->report, "in_turns"));
    const json_t *cases = json_object_get(saved->report, "cases");
    for (size_t i = 0; i < json_array_size(cases); i++) {
        if (!read_case(saved, json_array_get(cases, i))) {
            return error_set(error, path, 0,
                             "case %zu needs a scene, troops, threads, samples and times above 0",
                             i + 1);
        }
    }
    return saved->count > 0 ||
           error_set(error, path, 0, "it has no cases; name a file that --save wrote");
}

double saved_phase(const Timing *timing, const char *phase) {
    Samples times = {0};
    for (size_t i = 0; i < json_array_size(timing->entries); i++) {
        const json_t *phases = json_object_get(json_array_get(timing->entries, i), "phases");
        samples_add(&times, json_number_value(json_object_get(phases, phase)));
    }
    double median = samples_median(&times);
    samples_free(&times);
    return median;
}

void saved_free(Saved *saved) {
    for (int n = 0; n < saved->count; n++) {
        Timing *timing = &saved->timings[n];
        samples_free(&timing->samples);
        samples_free(&timing->noisy);
        for (int figure = 0; figure < FIGURES; figure++) {
            samples_free(&timing->figures[figure]);
        }
        json_decref(timing->entries);
    }
    free(saved->timings);
    json_decref(saved->report);
}
