/* A Planet Wars file that is accepted must become a valid map. */
#include "fuzz.h"
#include "map/map.h"
#include "share/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problems problems = {0};
    Design design = import_planet_wars((const char *)data, size, "Fuzz", &problems);
    if (!problems.errors) {
        Error error;
        char *text = design_write(&design);
        Map *map = map_parse(text, strlen(text), "fuzz.ini", &error);
        assert(map && map->star_count >= design.count);
        map_destroy(map);
        free(text);
    }
    design_free(&design);
    problems_free(&problems);
    return 0;
}
