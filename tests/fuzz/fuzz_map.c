/* A map that is accepted must play, and must read the same once the editor has rewritten it. */
#include "fuzz.h"
#include "map/map.h"
#include "map/terrain_copy.h"

static void rewrite(const Map *map) {
    Error error;
    Problems problems = {0};
    Design design = design_read_stored(map->text, map->size, &problems);
    char *text = design_write(&design);
    Map *again = map_parse_stored(text, strlen(text), "fuzz.ini", &error);
    assert(again && again->star_count == map->star_count);
    assert(star_setups_equal(again->stars, map->stars, map->star_count));
    assert(terrain_equal(&again->terrain, &map->terrain));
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
        SimSetup setup = map_sim_setup(map, 1, 1);
        assert(!sim_setup_fault(&setup));
        Sim *sim = sim_create(&setup);
        assert(sim_tick(sim) && sim_books_balance(sim));
        sim_destroy(sim);
    }
    map_destroy(map);
    return 0;
}
