/* Format 2: its keys, its copies, its checks, and the maps that are made with it. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "map/generate/generate.h"
#include "map/layout.h"
#include "map/terrain_copy.h"
#include "map/track.h"
#include "match/bout.h"
#include "replay/save.h"
#include "support/check.h"

/* Eight lines. */
#define START(format, symmetry)                                                                    \
    "[map]\nformat = " format "\nname = T\nsymmetry = " symmetry                                   \
    "\n[star home]\nx = -500\ny = 1000\nowner = 1\n"
#define TURNED START("2", "rotate3")
#define MIRRORED START("2", "mirror")
#define STAR(name, x, y) "[star " name "]\nx = " #x "\ny = " #y "\n"
#define ENDS(heading, x1, y1, x2, y2)                                                              \
    "[" heading "]\nx1 = " #x1 "\ny1 = " #y1 "\nx2 = " #x2 "\ny2 = " #y2 "\n"
#define NOVA "[nova n]\nx = 0\ny = 0\nradius = 99\n"
#define PEN ENDS("wall a", 0, 300, 260, -150)

static const char orrery[] = "[map]\nformat = 2\nname = Orrery\nsymmetry = rotate3\n"
                             "points = 240 ; two minutes\n\n"
                             "[star home]\nx = 0\ny = 1000\nowner = 1\n\n"
                             "[star moon]\nx = 0\ny = 400\n# slowly\norbit = 480\n\n"
                             "[star hub]\nx = 0\ny = 0\ncrown = yes\n\n"
                             "# The way in.\n[wall door]\nx1 = -150\ny1 = 700\nx2 = 150\ny2 = 700\n"
                             "open = 16\nshut = 8\nshift = 3\n# It is open more than shut.\n\n"
                             "[wormhole back door]\nx1 = 250\ny1 = 1000\nx2 = -600\ny2 = -700\n\n"
                             "[nova heart]\nx = 0\ny = 0\nradius = 250\nevery = 32 # a phrase\n"
                             "kills = 20\nempties = yes\n";

static Map *parse(const char *text) {
    Error error;
    Map *map = map_parse(text, strlen(text), "t.ini", &error);
    if (!map) {
        fail_msg("%s", error.text);
    }
    return map;
}

static void assert_tidies_to(const char *text, const char *tidy) {
    Problems problems = {0};
    Design design = design_read(text, strlen(text), &problems);
    Design copy = design_copy(&design);
    design_free(&design);
    char *written = design_write(&copy);
    assert_int_equal(problems.count, 0);
    assert_string_equal(written, tidy);
    free(written);
    design_free(&copy);
}

static void every_key_is_read_copied_and_written_back(void **state) {
    (void)state;
    Map *read = parse(orrery), *map = map_copy(read);
    map_destroy(read);
    Terrain terrain = map_sim_setup(map, 1, 1).terrain;
    assert_true(map->symmetric && terrain.points == 240);
    assert_true(terrain.wall_count == 3 && terrain.wormhole_count == 3 && terrain.nova_count == 1);
    Wall wall = terrain.walls[1];
    assert_true(wall.open == 16 && wall.shut == 8 && wall.shift == 3);
    assert_true(wall.ends[0].x / UNIT == -531 && wall.ends[0].y / UNIT == -479);
    assert_int_equal(terrain.wormholes[0].mouths[1].y, -700 * UNIT);
    Nova nova = terrain.novas[0];
    assert_true(nova.radius == 250 * UNIT && nova.every == 32 && nova.kills == 20 && nova.empties);
    assert_true(map->stars[5].orbit.beats == 480 && map->stars[6].crown && !map->stars[5].crown);
    assert_string_equal(map->piece_names[3], "back door");
    assert_string_equal(map->text, orrery);
    assert_tidies_to(orrery, orrery);
    map_destroy(map);
}

static void a_save_carries_the_terrain(void **state) {
    (void)state;
    Error error;
    Map *map = parse(orrery);
    Match *match = match_create(&(MatchSetup){.map = map, .seed = 1, .live = true}, &error);
    bout_play(match, 40 * TICKS_PER_BEAT);
    assert_true(save_write(match, SAVE_DELIBERATE, scratch_path("t.sbsave"), &error));
    Match *loaded = save_load(scratch_path("t.sbsave"), 1, &error);
    assert_non_null(loaded);
    assert_true(terrain_equal(&match_sim(loaded)->terrain, &map->terrain));
    bout_play(match, 80 * TICKS_PER_BEAT);
    bout_play(loaded, 80 * TICKS_PER_BEAT);
    assert_true(sim_hash(match_sim(loaded)) == sim_hash(match_sim(match)));
    match_destroy(loaded);
    match_destroy(match);
    map_destroy(map);
}

static void a_map_is_written_in_the_current_format_without_its_defaults(void **state) {
    (void)state;
    assert_tidies_to(TURNED "crown = no\norbit = none\n",
                     "[map]\nformat = 2\nname = T\nsymmetry = rotate3\n\n"
                     "[star home]\nx = -500\ny = 1000\nowner = 1\n");
    assert_tidies_to("[map]\nformat = 1\nname = T",
                     "[map]\nformat = 2\nname = T\nsymmetry = none\n");
}

static void a_mirror_reverses_orbits_and_merges_what_falls_on_itself(void **state) {
    (void)state;
    Map *map = parse(MIRRORED STAR("moon", 400, 0) "orbit = 200\norbit_x = 300\n" ENDS(
        "wall across", -200, 600, 201, 600) ENDS("wall along", 0, -300, 0, -900)
                         ENDS("wall free", 900, 0, 900, 99) "copy = no\n");
    assert_true(map->stars[3].orbit.beats == -200 && map->stars[3].orbit.centre.x == -300 * UNIT);
    assert_int_equal(map->terrain.wall_count, 3);
    assert_false(map->symmetric);
    map_destroy(map);
}

static void seats_differ_by_any_terrain(void **state) {
    (void)state;
    static const struct {
        const char *text;
        bool alike;
    } cases[] = {
        {MIRRORED STAR("a", 400, 0) "orbit = 200\norbit_x = 300\n", true},
        {MIRRORED STAR("a", 0, 300) "orbit = 200\ncopy = no\n", false},
        {MIRRORED ENDS("wall a", 300, 0, 400, 0) "copy = no\n" ENDS("wall b", -400, 0, -300,
                                                                    0) "copy = no\n",
         true},
        {MIRRORED ENDS("wall a", 300, 0, 400, 0) "copy = no\n" ENDS(
             "wall b", -400, 0, -300, 0) "copy = no\nopen = 4\nshut = 4\n",
         false},
        {MIRRORED STAR("a", 400, 0) "copy = no\n" STAR("b", -400,
                                                       0) "copy = no\ncrown = yes\n[map]",
         false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problems problems = {0};
        Design design = design_read(cases[i].text, strlen(cases[i].text), &problems);
        Layout layout = layout_make(&design, NULL);
        assert_int_equal(layout_seats_alike(&layout), cases[i].alike);
        layout_free(&layout);
        design_free(&design);
        problems_free(&problems);
    }
}

static void one_mistake_gives_one_message_on_its_line(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int line; /* negative for a warning */
        const char *words;
    } cases[] = {
        {START("1", "rotate3") NOVA, 2, "line 9 has `nova`; write `format = 2`"},
        {START("1", "rotate3") "orbit = 999", 2, "`orbit`"},
        {START("3", "rotate3"), 2, "newer"},
        {TURNED "orbit = 0", 9, "remove the line"},
        {TURNED "orbit = 585", 9, "586 beats or more"},
        {TURNED "orbit = fast", 9, "whole number"},
        {TURNED "orbt = 999", 9, "did you mean `orbit`"},
        {TURNED "orbit_x = 5", -9, "no orbit"},
        {TURNED "crown = yes", 9, "no points"},
        {TURNED "crown = gold", 9, "yes or no"},
        {START("2\npoints = 9", "rotate3"), 3, "no crown"},
        {START("2\npoints = 9", "rotate3") "crwn = yes", 10, "did you mean `crown`"},
        {START("2\npoints = 0", "rotate3") "crown = yes", 3, "from 1"},
        {TURNED STAR("a", 0, -1000) "orbit = 999", 12, "passes 118 units from"},
        {TURNED STAR("a", 0, 300) "orbit = 999\n" STAR("b", 0, -400) "orbit = 998", 16,
         "passes 100"},
        {TURNED STAR("a", 0, 0) "orbit = 999\norbit_x = 200", 12, "two ways at once"},
        {TURNED STAR("a", 0, 0) "orbit = 999", -12, "never moves"},
        {TURNED STAR("a", 0, 2500) "orbit = 999\norbit_y = 3300", 12, "beyond 4000"},
        {MIRRORED STAR("a", 300, 0) "orbit = 999", 12, "meets its mirror image"},
        {MIRRORED STAR("a", 0, 300) "orbit = 999", 12, "two ways at once"},
        {TURNED ENDS("wall a", -900, 901, 0, 901), 9, "is 99 units from"},
        {TURNED STAR("a", 0, 400) "orbit = 999\n" ENDS("wall a", 0, -300, 0, -500), 13,
         "passes 0 units"},
        {TURNED ENDS("wormhole a", 0, 0, -500, 1090), 9, "90 units from"},
        {TURNED ENDS("wormhole a", 0, 300, 0, 340), -9, "mouths that touch"},
        {TURNED PEN ENDS("wormhole a", 0, 300, 0, 700), -14, "inside a wall"},
        {TURNED STAR("hub", 0, 0) PEN, 9, "`hub` cannot be reached"},
        {TURNED ENDS("wall a", 0, 0, 4000, 4000), 9, "beyond 4000"},
        {TURNED PEN "open = 3\nshut = 4", 14, "from 4"},
        {TURNED PEN "open = 4", 14, "`shut = 16`"},
        {TURNED PEN "shut = 4", 14, "`open = 16`"},
        {TURNED PEN "shift = 4", -9, "no gate"},
        {TURNED PEN "radius = 4", 14, "[wall] takes x1, y1, x2, y2, open, shut, shift and copy"},
        {TURNED PEN "x1 = 4", 14, "twice"},
        {TURNED PEN PEN, 14, "twice"},
        {TURNED "[wall]\nx1 = 0\ny1 = 0\nx2 = 0\ny2 = 9", 9, "no name"},
        {TURNED "[gate a]\nx1 = 0", 9, "a gate is a [wall NAME]"},
        {TURNED "[nova n]\nx = 0\ny = 0", 9, "has no radius"},
        {TURNED "[nova n]\nx = 0\ny = 0\nraduis = 9", 12, "did you mean `radius`"},
        {TURNED NOVA "kills = 101", 13, "to 100"},
        {TURNED NOVA "every = 0", 13, "from 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Problems problems = {0};
        Map *map = map_examine(cases[i].text, strlen(cases[i].text), &problems);
        const Problem *first = problems.items;
        if (problems.count != 1 || first->line != abs(cases[i].line) ||
            !map != (cases[i].line > 0) || !strstr(first->text, cases[i].words)) {
            problems_print(&problems, "t.ini");
            fail_msg("case %d wanted line %d: %s", i, cases[i].line, cases[i].words);
        }
        map_destroy(map);
        problems_free(&problems);
    }
}

static void what_is_just_legal_passes(void **state) {
    (void)state;
    static const char *const cases[] = {
        TURNED "orbit = -586",
        TURNED STAR("a", 0, 180) "orbit = 99\n" STAR("b", 0, 0) STAR("c", 0, -360) "orbit = -200",
        TURNED STAR("a", 0, 400) "orbit = 999\n" STAR("b", 0, -400) "orbit = 999",
        TURNED ENDS("wall a", -900, 900, 0, 900),
        TURNED STAR("a", 0, 400) "orbit = 999\n" ENDS("wall a", 0, -200, 0, -300),
        TURNED STAR("hub", 0, 0) PEN "open = 4\nshut = 99",
        TURNED STAR("hub", 0, 0) PEN ENDS("wormhole a", 0, 150, 0, 700),
        MIRRORED STAR("a", 490, 0) "orbit = 999\norbit_x = 290",
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Map *map = parse(cases[i]);
        SimSetup setup = map_sim_setup(map, 1, 1);
        assert_null(sim_setup_fault(&setup));
        map_destroy(map);
    }
}

/* Stepping through time never finds two stars nearer than geometry says, and gets close to it. */
static void gaps_agree_with_stepping(void **state) {
    (void)state;
    Random random = {7};
    for (int round = 0; round < 60; round++) {
        Point places[4];
        for (int i = 0; i < 4; i++) {
            places[i].x = random_between(&random, -500 * UNIT, 500 * UNIT);
            places[i].y = random_between(&random, -500 * UNIT, 500 * UNIT);
        }
        StarSetup star = {.at = places[0], .orbit = {300, places[1]}}, still = {.at = places[2]};
        Segment line = {places[2], places[3]};
        int32_t to_star = INT32_MAX, to_line = INT32_MAX;
        for (int32_t tick = 0; tick < 300 * TICKS_PER_BEAT; tick++) {
            Point at = orbit_place(star.orbit, star.at, tick);
            to_star = min_i32(to_star, point_distance(at, still.at));
            to_line = min_i32(to_line, point_distance(at, segment_nearest(line, at)));
        }
        assert_in_range(to_star - track_gap(track_of(&star), track_of(&still)) + 8, 0, UNIT);
        assert_in_range(to_line - track_gap_to_line(track_of(&star), line) + 8, 0, UNIT);
    }
}

static void limits_count_copies(void **state) {
    (void)state;
    for (PieceKind kind = 0; kind < PIECE_KINDS; kind++) {
        for (int over = 0; over < 2; over++) {
            Problems problems = {0};
            Design design = design_read(MIRRORED, strlen(MIRRORED), &problems);
            for (int i = 0; i < piece_rules[kind].most / 2 + over; i++) {
                int32_t x = 200 + i % 16 * 200, y = -i / 16 * 200;
                const int32_t values[] = {x, y, x + 70, y - 70, 50};
                memcpy(design_add_piece(&design, kind, "a")->values, values, sizeof values);
            }
            char *text = design_write(&design);
            Map *map = map_examine(text, strlen(text), &problems);
            assert_int_equal(problems.count, over);
            assert_true(over ? strstr(problems.items[0].text, "with copies") != NULL : map != NULL);
            map_destroy(map);
            free(text);
            design_free(&design);
            problems_free(&problems);
        }
    }
}

static void random_terrain_is_sound_even_and_varied(void **state) {
    (void)state;
    static const char *const nouns[] = {"orbits", "walls", "gates", "wormholes", "novas", "crowns"};
    int seen[COUNT_OF(nouns)] = {0};
    for (int seed = 0; seed < 60; seed++) {
        Recipe recipe = {(uint64_t)seed, seed % 7 ? 0 : 10 + seed,
                         (Symmetry)(seed % SYMMETRY_COUNT), true};
        Map *map = generate_map(recipe), *again = generate_map(recipe);
        assert_true(map->symmetric);
        assert_string_equal(map->text, again->text);
        for (int i = 0; i < COUNT_OF(nouns); i++) {
            seen[i] += strstr(map->about, nouns[i]) != NULL;
        }
        map_destroy(map);
        map_destroy(again);
    }
    for (int i = 0; i < COUNT_OF(nouns); i++) {
        assert_in_range(seen[i], 3, 50);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_read_copied_and_written_back),
        cmocka_unit_test(a_save_carries_the_terrain),
        cmocka_unit_test(a_map_is_written_in_the_current_format_without_its_defaults),
        cmocka_unit_test(a_mirror_reverses_orbits_and_merges_what_falls_on_itself),
        cmocka_unit_test(seats_differ_by_any_terrain),
        cmocka_unit_test(one_mistake_gives_one_message_on_its_line),
        cmocka_unit_test(what_is_just_legal_passes),
        cmocka_unit_test(gaps_agree_with_stepping),
        cmocka_unit_test(limits_count_copies),
        cmocka_unit_test(random_terrain_is_sound_even_and_varied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
