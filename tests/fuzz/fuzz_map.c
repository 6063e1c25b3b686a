/* A map that is accepted must play, and must read the same once the editor has rewritten it. */
#include "fuzz.h"
#include "map/map.h"

static void rewrite(const Map *map) {
    Error error;
    Problems problems = {0};
    Design design = design_read(map->text, map->size, &problems);
    char *text = design_write(&design);
    Map *again = map_parse(text, strlen(text), "fuzz.ini", &error);
    assert(again && again->star_count == map->star_count);
    assert(memcmp(again->stars, map->stars, (size_t)map->star_count * sizeof *map->stars) == 0);
    map_destroy(again);
    free(text);
    design_free(&design);
    problems_free(&problems);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    Map *map = map_parse((const char *)data, size, "fuzz.ini", &error);
    if (!map) {
        return 0;
    }
    rewrite(map);
    if (fuzz_is_small(map, 1)) {
        Sim *sim = sim_create(&(SimSetup){map->stars, map->star_count, 1, 1});
        assert(!sim_setup_fault(&(SimSetup){map->stars, map->star_count, 1, 1}));
        assert(sim_tick(sim) && sim_books_balance(sim));
        sim_destroy(sim);
    }
    map_destroy(map);
    return 0;
}
