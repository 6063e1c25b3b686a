/* `starbeat map check`: every error and warning in some maps. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "map/map_json.h"
#include "map/source.h"

static const Option options[] = {
    {"json", NULL, "Print a list with one object a file", OPTION_FLAG, .size = sizeof(bool)},
    {0},
};

static json_t *messages_of(const Problems *problems, const char *file, bool warnings) {
    json_t *list = json_array();
    for (int i = 0; i < problems->count; i++) {
        if (problems->items[i].warning == warnings) {
            char *line = problem_describe(&problems->items[i], file);
            json_array_append_new(list, json_label(line));
            free(line);
        }
    }
    return list;
}

static json_t *starting_stars(const Map *map) {
    Star stars[MAX_STARS];
    for (int id = 0; id < map->star_count; id++) {
        stars[id] = star_from_setup(&map->stars[id]);
    }
    return json_stars(map, stars);
}

static json_t *report_of(const char *file, const Map *map, json_t *errors, json_t *warnings) {
    return json_with_terrain(
        json_pack(
            "{so sb so so so? ss? si sb so so? so?}", "file", json_label(file), "ok", map != NULL,
            "errors", errors, "warnings", warnings, "name", map ? json_label(map->name) : NULL,
            "symmetry", map ? symmetry_name(map->symmetry) : NULL, "factions",
            map ? map->factions : 0, "symmetric", map && map->symmetric, "stars",
            map ? starting_stars(map) : json_array(), "author",
            map ? json_label(map->author) : NULL, "about", map ? json_label(map->about) : NULL),
        map);
}

/* Adds to `reports`, or with NULL prints a line. */
static bool check(const char *file, json_t *reports) {
    Error error;
    Problems problems = {0};
    Source source;
    const char *text = source_open(&source, file, &error) ? source.text : NULL,
               *path = source.place;
    Map *map = text ? map_examine(text, source.size, &problems) : NULL;
    bool ok = map != NULL;
    if (text) {
        problems_print(&problems, path);
    } else {
        error_print(&error);
    }
    if (reports) {
        json_t *errors =
            text ? messages_of(&problems, path, false) : json_pack("[o]", json_label(error.text));
        json_t *report = report_of(file, map, errors, messages_of(&problems, path, true));
        if (json_array_append_new(reports, report) != 0) {
            memory_exhausted();
        }
    } else if (ok) {
        printf("%s: ok: %s, %d stars, %d factions, symmetry %s, seats %s\n", file, map->name,
               map->star_count, map->factions, symmetry_name(map->symmetry),
               map->symmetric ? "alike" : "uneven");
    } else if (text) {
        printf("%s: %d error%s\n", file, problems.errors, problems.errors == 1 ? "" : "s");
    }
    fflush(stdout);
    map_destroy(map);
    problems_free(&problems);
    source_free(&source);
    return ok;
}

static int run(const CommandLine *line, void *filled) {
    bool json = *(const bool *)filled, ok = true;
    json_t *reports = json ? json_array() : NULL;
    for (int i = 0; i < line->operand_count; i++) {
        ok &= check(line->operands[i], reports);
    }
    if (json) {
        json_print(reports, 10, stdout);
    }
    return ok ? STATUS_DONE : STATUS_FAILED;
}

const Command map_check_command = {
    .name = "map check",
    .summary = "Validate maps",
    .synopsis = "FILE... [OPTIONS]",
    .about = "Reports every error and warning in each map, with its line. FILE may also be a code, "
             "a card, or the name of a shipped or saved map. The exit status is 1 if any map has "
             "an error.",
    .least_operands = 1,
    .most_operands = ANY_OPERANDS,
    .operands_wanted = "at least one map",
    .options = options,
    .request_size = sizeof(bool),
    .run = run,
};
