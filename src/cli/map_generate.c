#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "map/generate.h"

static const char command[] = "map generate";
static const char help[] =
    "Usage: starbeat map generate [--seed N] [--size SIZE] [--symmetry NAME] [--terrain] [-o "
    "FILE]\n"
    "Makes a symmetric map with several fronts. The same options give the same map.\n\n"
    "  --seed N          which map (default 1)\n"
    "  --size SIZE       small, medium, large, huge, or about that many stars, 10 to 400\n"
    "                    (default: about 16 to 31, by the seed)\n"
    "  --symmetry NAME   rotate3 or kaleidoscope for three factions (default: by the seed),\n"
    "                    mirror or rotate2 for two\n"
    "  --terrain         add two or three of orbits, walls, gates, wormholes, novas and crowns\n"
    "  -o, --output FILE where to write it, replacing any file there (default: standard output)\n";

static bool read_size(const char *text, int *stars) {
    static const char *const names[] = {"small", "medium", "large", "huge"};
    static const int sizes[] = {GENERATE_SMALL, GENERATE_MEDIUM, GENERATE_LARGE, GENERATE_HUGE};
    int64_t number = 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        number = strcasecmp(text, names[i]) == 0 ? sizes[i] : number;
    }
    if (!number && !text_number(text, GENERATE_LEAST_STARS, GENERATE_MOST_STARS, &number)) {
        usage_error(command, "--size is small, medium, large, huge or %d to %d, not '%s'",
                    GENERATE_LEAST_STARS, GENERATE_MOST_STARS, text);
        return false;
    }
    *stars = (int)number;
    return true;
}

static int write_map(Recipe recipe, const char *output) {
    Map *map = generate_map(recipe);
    Error error;
    int status = STATUS_DONE;
    if (!output) {
        fputs(map->text, stdout);
    } else if (file_write(output, map->text, map->size, &error)) {
        printf("%s: %s, %d stars, %s\n", output, map->name, map->star_count,
               symmetry_name(map->symmetry));
    } else {
        error_print(&error);
        status = STATUS_FAILED;
    }
    map_destroy(map);
    return status;
}

int command_map_generate(int argc, char **argv) {
    static const struct option options[] = {{"seed", required_argument, NULL, 's'},
                                            {"size", required_argument, NULL, 'z'},
                                            {"symmetry", required_argument, NULL, 'y'},
                                            {"output", required_argument, NULL, 'o'},
                                            {"terrain", no_argument, NULL, 't'},
                                            {"help", no_argument, NULL, 'h'},
                                            {0}};
    Recipe recipe = {.seed = 1};
    const char *output = NULL;
    int64_t seed;
    for (int option; (option = usage_next_option(command, argc, argv, "ho:", options)) != -1;) {
        switch (option) {
        case 's':
            if (!usage_number(command, "--seed", optarg, 0, INT64_MAX, &seed)) {
                return STATUS_USAGE;
            }
            recipe.seed = (uint64_t)seed;
            break;
        case 'z':
            if (!read_size(optarg, &recipe.stars)) {
                return STATUS_USAGE;
            }
            break;
        case 'y':
            if (!symmetry_from_name(optarg, &recipe.symmetry) || !recipe.symmetry) {
                return usage_error(
                    command, "--symmetry is mirror, rotate2, rotate3 or kaleidoscope, not '%s'",
                    optarg);
            }
            break;
        case 't':
            recipe.terrain = true;
            break;
        case 'o':
            output = optarg;
            break;
        case 'h':
            fputs(help, stdout);
            return STATUS_DONE;
        default:
            return STATUS_USAGE;
        }
    }
    if (optind < argc) {
        return usage_error(command, "unexpected '%s'; name the file with -o", argv[optind]);
    }
    return write_map(recipe, output);
}
