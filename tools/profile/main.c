/* starbeat-profile: measures every case that the options name, and reports. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "compare.h"
#include "count.h"
#include "measure.h"
#include "platform/file.h"
#include "platform/process.h"

/* The targets need a second thread for only a few cases, and a match of ten million troops would
 * take longer than all the rest. */
static bool is_wanted(const Options *options, Case which) {
    bool match = which.scene >= SCENE_MATCH;
    bool headline = which.troops >= 1000000 &&
                    (which.scene <= SCENE_FRONT || which.scene == SCENE_CONVERGE || match);
    return !options->targets ||
           ((which.threads == 1 || headline) && !(match && which.troops > 1000000));
}

static Results plan(const Options *options) {
    Results results = {0};
    for (int s = 0; s < options->scenes.count; s++) {
        SceneKind scene = (SceneKind)options->scenes.values[s];
        bool sized = scene != SCENE_REPLAY;
        for (int n = 0; n < (sized ? options->troops.count : 1); n++) {
            for (int t = 0; t < options->threads.count; t++) {
                Case which = {scene, sized ? options->troops.values[n] : 0,
                              options->threads.values[t]};
                results.items = memory_reserve(results.items, &results.capacity, results.count + 1,
                                               sizeof(Result));
                results.items[results.count] = (Result){.which = which};
                results.count += is_wanted(options, which);
            }
        }
    }
    return results;
}

static bool report(const Options *options, const Results *results, Error *error) {
    Targets targets = targets_judge(results);
    char *json = json_report(results, &targets);
    if (options->json) {
        puts(json);
    } else {
        table_print(results, &targets);
    }
    char *gbench = gbench_report(results);
    bool written =
        (!options->gbench || file_write(options->gbench, gbench, strlen(gbench), error)) &&
        (!options->json_file || file_write(options->json_file, json, strlen(json), error)) &&
        (!options->chart || chart_write(results, options->chart, error));
    free(gbench);
    free(json);
    return written;
}

static bool profile(const Options *options, Results *results, Error *error) {
    Trace *trace = options->trace ? trace_create() : NULL;
    bool sound = measure_all(options, results, trace, error) && report(options, results, error);
    return (!trace || trace_finish(trace, options->trace, error)) && sound;
}

static bool count(const Options *options, const Results *results, Error *error) {
    count_print_build(options);
    bool sound = true;
    for (int i = 0; sound && i < results->count; i++) {
        sound = count_case(options, results->items[i].which, error);
    }
    return sound;
}

static int run(const CommandLine *line, void *filled) {
    Options *options = filled;
    int status = options_complete(line, options);
    if (status != STATUS_DONE) {
        return status;
    }
    Results results = plan(options);
    Error error;
    bool sound = results.count > 0 || error_set(&error, NULL, 0, "no case is left to measure");
    sound = sound && (options->count ? count(options, &results, &error)
                                     : profile(options, &results, &error));
    if (!sound) {
        error_print(&error);
    }
    for (int i = 0; i < results.count; i++) {
        samples_free(&results.items[i].costs.samples);
        samples_free(&results.items[i].noise);
        samples_free(&results.items[i].draws.samples);
    }
    free(results.items);
    return sound ? STATUS_DONE : STATUS_FAILED;
}

static const Command profile_command = {
    .synopsis = "[OPTIONS]",
    .other_synopsis = "compare OLD NEW [OPTIONS]",
    .about = "Times the game's own tick on seeded scenes. A LIST has up to 15 values, separated by "
             "commas.",
    .options = profile_options,
    .defaults = &profile_defaults,
    .request_size = sizeof(Options),
    .run = run,
};

int main(int argc, char **argv) {
    process_prepare();
    int skipped = argc > 1 && strcmp(argv[1], compare_command.name) == 0;
    int status = command_line_run("starbeat-profile", skipped ? &compare_command : &profile_command,
                                  argc - skipped, argv + skipped);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "starbeat-profile: cannot write the result: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
