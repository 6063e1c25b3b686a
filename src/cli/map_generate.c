/* `starbeat map generate`: a random symmetric map. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/map_output.h"
#include "cli/outputs.h"
#include "map/generate/generate.h"

typedef struct GenerateRequest {
    Recipe recipe;
    const char *output;
} GenerateRequest;

static const OptionKeyword sizes[] = {{"small", GENERATE_SMALL},
                                      {"medium", GENERATE_MEDIUM},
                                      {"large", GENERATE_LARGE},
                                      {"huge", GENERATE_HUGE},
                                      {0}};
static const OptionKeyword symmetries[] = {{"mirror", SYMMETRY_MIRROR},
                                           {"rotate2", SYMMETRY_ROTATE2},
                                           {"rotate3", SYMMETRY_ROTATE3},
                                           {"kaleidoscope", SYMMETRY_KALEIDOSCOPE},
                                           {0}};

static const GenerateRequest defaults = {.recipe = {.seed = 1}};

static const Option options[] = {
    {"seed", "N", "Which map", OPTION_NUMBER, OPTION_FIELD(GenerateRequest, recipe.seed),
     .high = INT64_MAX},
    {"size", "SIZE", "About how many stars, where the words are 13, 24, 48 and 100", OPTION_NUMBER,
     OPTION_FIELD(GenerateRequest, recipe.stars), .keywords = sizes, .low = GENERATE_LEAST_STARS,
     .high = GENERATE_MOST_STARS, .otherwise = "about 16 to 31, by the seed"},
    {"symmetry", "NAME", "The first two are for two factions, and the others for three",
     OPTION_KEYWORD, OPTION_FIELD(GenerateRequest, recipe.symmetry), .keywords = symmetries,
     .otherwise = "one for three, by the seed"},
    {"terrain", NULL, "Add two or three of orbits, walls, gates, wormholes, novas and crowns",
     OPTION_FLAG, OPTION_FIELD(GenerateRequest, recipe.terrain)},
    {"output", "FILE", MAP_OUTPUT_HELP, OPTION_OUTPUT, OPTION_FIELD(GenerateRequest, output),
     .content = CONTENT_MAP, .letter = 'o', .otherwise = "standard output"},
    {0},
};

static int run(const CommandLine *line, void *filled) {
    int status = outputs_check(line);
    if (status != STATUS_DONE) {
        return status;
    }
    const GenerateRequest *request = filled;
    const char *output = request->output;
    Map *map = generate_map(request->recipe);
    Error error;
    if (!output) {
        fputs(map->text, stdout);
    } else if (map_output_write(output, map->text, &error)) {
        printf("%s: %s, %d stars, %s\n", output, map->name, map->star_count,
               symmetry_name(map->symmetry));
    } else {
        error_print(&error);
        status = STATUS_FAILED;
    }
    map_destroy(map);
    return status;
}

const Command map_generate_command = {
    .name = "map generate",
    .summary = "Make a symmetric map",
    .synopsis = "[OPTIONS]",
    .about = "Makes a symmetric map with several fronts. The same options give the same map on any "
             "machine.",
    .options = options,
    .defaults = &defaults,
    .request_size = sizeof(GenerateRequest),
    .run = run,
};
