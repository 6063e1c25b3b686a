#include "base/memory.h"
#include "render/terrain.h"
#include "support/check.h"

enum { SIZE = 300 };

typedef struct Tint {
    int red, green, blue;
} Tint;

/* The mean colour within `reach` pixels of a place in the world. */
static Tint tint_at(const Terrain *terrain, const StarSetup *star, Look look, double beat,
                    Vec world, int reach) {
    Error error;
    Canvas *canvas = canvas_create(SIZE, SIZE, 1, &error);
    assert_non_null(canvas);
    Camera camera = {canvas_box(canvas), world, 1};
    terrain_draw_map(canvas, &camera, &(StarStyle){.look = look, .beat = 0.5}, terrain, star,
                     star != NULL, beat * TICKS_PER_BEAT);
    Tint sum = {0};
    for (int y = SIZE / 2 - reach; y < SIZE / 2 + reach; y++) {
        for (int x = SIZE / 2 - reach; x < SIZE / 2 + reach; x++) {
            uint32_t pixel = canvas->pixels[y * SIZE + x];
            sum = (Tint){sum.red + (int)(pixel >> 16), sum.green + (int)(pixel >> 8 & 255),
                         sum.blue + (int)(pixel & 255)};
        }
    }
    canvas_destroy(canvas);
    int count = 4 * reach * reach;
    return (Tint){sum.red / count, sum.green / count, sum.blue / count};
}

static void a_gate_looks_shut_just_when_it_is(void **state) {
    (void)state;
    Wall gate = {{{-200 * UNIT, 0}, {200 * UNIT, 0}}, .open = 5, .shut = 3, .shift = 2};
    Terrain terrain = {.walls = &gate, .wall_count = 1};
    for (int beat = 0; beat < 17; beat++) {
        Tint tint = tint_at(&terrain, NULL, (Look){0}, beat + 0.1, (Vec){90, 0}, 20);
        assert_int_equal(tint.red > 50, wall_is_shut(&gate, beat * TICKS_PER_BEAT));
    }
}

static const Nova nova = {.radius = 120 * UNIT, .every = 16, .shift = 4, .kills = 100};
static const Terrain nova_sky = {.novas = &nova, .nova_count = 1};

static int nova_light(Look look, double beat) {
    Tint tint = tint_at(&nova_sky, NULL, look, beat, (Vec){0, 0}, 70);
    return tint.red + tint.green + tint.blue;
}

static void a_nova_swells_for_four_beats_and_fires(void **state) {
    (void)state;
    int resting = nova_light((Look){0}, 0.5);
    assert_int_equal(nova_light((Look){0}, 7.9), resting);
    int last = resting;
    for (int beat = 8; beat <= 12; beat++) {
        int now = nova_light((Look){0}, beat + (beat < 12 ? 0.9 : 0.05));
        assert_true(now > last);
        last = now;
    }
    assert_int_equal(nova_light((Look){0}, 16), resting);

    Look gentle = {.reduced_flashing = true};
    assert_true(nova_light(gentle, 12.02) <= nova_light(gentle, 11.98) + 5);
}

static void only_mouths_that_pair_up_look_alike(void **state) {
    (void)state;
    Wormhole wormholes[] = {{{{0, 0}, {900 * UNIT, 0}}},
                            {{{0, 900 * UNIT}, {900 * UNIT, 900 * UNIT}}}};
    Terrain terrain = {.wormholes = wormholes, .wormhole_count = 2};
    Tint first = tint_at(&terrain, NULL, (Look){0}, 1, (Vec){0, 0}, 30);
    Tint pair = tint_at(&terrain, NULL, (Look){0}, 1, (Vec){900, 0}, 30);
    Tint other = tint_at(&terrain, NULL, (Look){0}, 1, (Vec){0, 900}, 30);
    assert_in_range(pair.green, first.green - 2, first.green + 2);
    assert_true(other.green > first.green + 20);
}

static void a_star_is_drawn_on_its_orbit_and_the_bounds_hold_it(void **state) {
    (void)state;
    StarSetup star = {{400 * UNIT, 0}, 1, 1, 1, .orbit = {.beats = 400}};
    Terrain none = {0};
    assert_true(tint_at(&none, &star, (Look){0}, 100, (Vec){0, 400}, 5).red > 200);
    Tint track = tint_at(&none, &star, (Look){0}, 100, (Vec){400, 0}, 1);
    assert_in_range(track.blue, 5, 60);
    assert_true(box_contains(bounds_of_setups(&star, 1), (Vec){-400 - GARRISON_RADIUS, 400}));
}

static void terrain_at_its_limits_keeps_inside_the_clip(void **state) {
    (void)state;
    enum { FAR = WORLD_LIMIT * UNIT };
    Wall walls[] = {{.ends = {{0, 0}, {0, 0}}},
                    {.ends = {{-FAR, -FAR}, {FAR, FAR}}},
                    {{{0, 0}, {0, 0}}, 4, 1, 0},
                    {{{-FAR, 9}, {FAR, 9}}, LONGEST_PERIOD, LONGEST_PERIOD, 7}};
    Nova novas[] = {{.radius = UNIT, .every = 1, .kills = 1},
                    {.radius = FAR, .every = 4, .kills = 100, .empties = true}};
    Wormhole wormholes[] = {{{{0, 0}, {0, 0}}}, {{{-FAR, 0}, {FAR, 0}}}};
    Terrain terrain = {walls,           wormholes, novas, COUNT_OF(walls), COUNT_OF(wormholes),
                       COUNT_OF(novas), 1};
    StarSetup star = {.max_level = 1, .orbit = {.beats = -1}, .crown = true};
    Error error;
    Canvas *canvas = canvas_create(90, 70, 1, &error);
    for (int round = 0; round < 30; round++) {
        canvas_resize(canvas, 90, 70, 1);
        canvas_clip(canvas, (Box){9, 7, 71, 53});
        Camera camera = {canvas_box(canvas), {0, 0}, 8 * powf(0.75f, (float)round)};
        terrain_draw_map(canvas, &camera, &(StarStyle){0}, &terrain, &star, 1, round * 17.3);
        canvas_clear(canvas, (Colour){0, 0, 0, 1});
        for (int i = 0; i < 90 * 70; i++) {
            assert_int_equal(canvas->pixels[i], 0);
        }
    }
    canvas_destroy(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_looks_shut_just_when_it_is),
        cmocka_unit_test(a_nova_swells_for_four_beats_and_fires),
        cmocka_unit_test(only_mouths_that_pair_up_look_alike),
        cmocka_unit_test(a_star_is_drawn_on_its_orbit_and_the_bounds_hold_it),
        cmocka_unit_test(terrain_at_its_limits_keeps_inside_the_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
