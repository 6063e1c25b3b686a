/* A crowd, drawn as mist and motes, is held to the picture of all its troops one by one. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/backend.h"
#include "render/dust.h"
#include "sim/order.h"
#include "support/check.h"

enum { SIZE = 320, BLOCK = 8, SETTLING = 2 * MIST_SHARES };

/* With a tone of one level a troop, the canvas is the count. */
typedef struct Viewer {
    Canvas *canvas;
    Census censuses[MAX_FACTIONS];
    Dust dust;
    Sight sight;
} Viewer;

static Viewer viewer_open(int size) {
    Error error;
    Viewer viewer = {.canvas = canvas_create(size, size, 1, &error)};
    assert_non_null(viewer.canvas);
    for (uint32_t level = 0; level < DUST_LEVELS; level++) {
        viewer.dust.tones[0][level] = level;
    }
    return viewer;
}

static void viewer_close(Viewer *viewer) {
    census_free(viewer->censuses);
    dust_free(&viewer->dust);
    canvas_destroy(viewer->canvas);
}

static void aim(Viewer *viewer, const Sim *sim, Vec centre, float zoom, float fraction) {
    Camera camera = {canvas_box(viewer->canvas), centre, zoom};
    dust_aim(&viewer->dust, viewer->canvas, &camera);
    viewer->sight = sight_of(&camera, camera.view, viewer->dust.scale, sim, fraction);
}

static void paint(Viewer *viewer) {
    viewer->dust.censuses = viewer->censuses;
    viewer->dust.current = current_at(sight_time(&viewer->sight));
    canvas_clear(viewer->canvas, (Colour){0, 0, 0, 1});
    soft_backend.dust(viewer->canvas, &viewer->dust);
}

static void look(Viewer *viewer, const Sim *sim, Vec centre, float zoom, float fraction) {
    aim(viewer, sim, centre, zoom, fraction);
    census_take(viewer->censuses, 1, &viewer->sight);
    paint(viewer);
}

static void look_at_each(Viewer *viewer, const Sim *sim, Vec centre, float zoom) {
    Census *census = viewer->censuses;
    aim(viewer, sim, centre, zoom, 1);
    census->count = 0;
    for (int32_t run = 0; run < troops_run_count(sim, 1); run++) {
        for (int32_t i = 0; i < troops_run(sim, 1, run).span_count; i++) {
            census->list =
                memory_reserve(census->list, &census->capacity, census->count + 1, sizeof(Motes));
            census->list[census->count++] = (Motes){.span = troops_span_now(sim, 1, run, i)};
        }
    }
    paint(viewer);
}

static int64_t sum_of(const Viewer *viewer, int left, int top, int size) {
    int64_t sum = 0;
    for (int y = top; y < top + size; y++) {
        for (int x = left; x < left + size; x++) {
            sum += viewer->canvas->pixels[y * viewer->canvas->width + x];
        }
    }
    return sum;
}

static int64_t total(const Viewer *viewer) {
    return sum_of(viewer, 0, 0, viewer->canvas->width);
}

static void assert_near(int64_t found, int64_t wanted, int percent) {
    assert_in_range(found, wanted * (100 - percent) / 100, wanted * (100 + percent) / 100);
}

static void play_to(Sim *sim, int32_t tick) {
    while (sim->tick < tick) {
        assert_true(sim_tick(sim));
    }
}

/* A garrison at the origin, or its troops 100 ticks into a flight to the right. */
static Sim *crowd(int32_t troops, bool flying) {
    const StarSetup stars[] = {{{0, 0}, 1, 1, 2, troops / 100}, {{0, 3000 * UNIT}, 2, 1, 2, 0}};
    Sim *sim = sim_create(&(SimSetup){stars, 2, 1, 100});
    Order order = {.kind = ORDER_SEND_GARRISON,
                   .faction = 1,
                   .to = place_point((Point){900 * UNIT, 0}),
                   .count = ALL_TROOPS};
    if (flying) {
        assert_null(order_give(sim, &order));
    }
    play_to(sim, flying ? 100 : 5);
    return sim;
}

static void few_troops_are_counted_once_each(void **state) {
    (void)state;
    Sim *sim = crowd(20000, true);
    for (int shift = 0; shift <= 1; shift++) {
        Viewer viewer = viewer_open(shift ? 1700 : SIZE);
        for (int frame = 0; frame < 2; frame++) {
            look(&viewer, sim, (Vec){60, 0}, 0.8f * (float)(1 << shift), 0.5f);
            assert_int_equal(total(&viewer), sim->factions[1].alive << 2 * shift);
        }
        viewer_close(&viewer);
    }
    sim_destroy(sim);
}

static void every_troop_of_a_crowd_is_counted_and_few_are_motes(void **state) {
    (void)state;
    int64_t motes[2] = {0};
    for (int n = 0; n < 2; n++) {
        Sim *sim = crowd(200000 << 2 * n, false);
        Viewer viewer = viewer_open(SIZE);
        for (int frame = 0; frame < SETTLING; frame++) {
            look(&viewer, sim, (Vec){0, 0}, 1.2f, 1);
        }
        const Census *census = viewer.censuses;
        int64_t troops = 0;
        for (int i = 0; i < census->count; i++) {
            motes[n] += census->list[i].span.count;
            troops += census->list[i].weights ? 0 : census->list[i].span.count;
        }
        for (int i = 0; i < census->mist.count * MIST_CELLS; i++) {
            troops += census->mist.tiles[i / MIST_CELLS]->troops[i % MIST_CELLS];
        }
        assert_int_equal(troops, sim->factions[1].alive);
        viewer_close(&viewer);
        sim_destroy(sim);
    }
    assert_in_range(motes[1], 1, motes[0] * 3 / 2);
}

static int64_t graininess(const Viewer *viewer) {
    int64_t sum = 0;
    for (int i = 1; i < SIZE * SIZE; i++) {
        int64_t rise = (int64_t)viewer->canvas->pixels[i] - viewer->canvas->pixels[i - 1];
        sum += rise * rise;
    }
    return sum;
}

static void a_crowd_has_the_shape_grain_and_fringe_of_its_troops(void **state) {
    (void)state;
    Sim *sim = crowd(400000, true);
    Viewer ours = viewer_open(SIZE), each = viewer_open(SIZE);
    for (int frame = 0; frame < SETTLING; frame++) {
        look(&ours, sim, (Vec){100, 0}, 1.3f, 1);
    }
    look_at_each(&each, sim, (Vec){100, 0}, 1.3f);
    assert_true(ours.censuses[0].mist.count > 0);
    assert_near(total(&ours), total(&each), 1);
    assert_in_range(100 * graininess(&ours) / graininess(&each), 60, 110);
    int thick = 0, thin = 0;
    for (int y = 0; y < SIZE; y += BLOCK) {
        for (int x = 0; x < SIZE; x += BLOCK) {
            int64_t wanted = sum_of(&each, x, y, BLOCK);
            if (wanted > 1000) {
                assert_near(sum_of(&ours, x, y, BLOCK), wanted, 15);
                thick++;
            } else if (wanted <= 5) {
                assert_int_equal(sum_of(&ours, x, y, BLOCK), wanted);
                thin += wanted > 0;
            }
        }
    }
    assert_true(thick > 50 && thin > 10);
    viewer_close(&ours);
    viewer_close(&each);
    sim_destroy(sim);
}

static double middle_of(const Viewer *viewer) {
    double sum = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        sum += (double)viewer->canvas->pixels[i] * (i % SIZE);
    }
    return sum / (double)total(viewer);
}

/* At sixty frames a second a troop flies 0.8 units in each. */
static void a_crowd_flies_evenly_and_keeps_its_light(void **state) {
    (void)state;
    Sim *sim = crowd(200000, true);
    Viewer viewer = viewer_open(SIZE);
    double last = 0;
    for (int frame = 1; frame < 3 * SETTLING; frame++) {
        play_to(sim, 100 + (4 * frame + 4) / 5);
        look(&viewer, sim, (Vec){80, 0}, 1, 1 - (float)(frame % 5) / 5);
        assert_near(total(&viewer), sim->factions[1].alive, 1);
        double middle = middle_of(&viewer);
        if (frame > SETTLING) {
            assert_near((int64_t)(1000 * (middle - last)), 800, 25);
        }
        last = middle;
    }
    viewer_close(&viewer);
    sim_destroy(sim);
}

static void no_jump_of_the_camera_or_the_clock_leaves_a_stale_share(void **state) {
    (void)state;
    static const struct {
        float x, zoom;
        int32_t tick;
    } jumps[] = {{60, 6, 100},  {110, 6, 100}, {100, 1.1f, 100}, {100, 0.6f, 100},
                 {-50, 1, 100}, {-50, 1, 140}, {-900, 1, 140},   {150, 2, 140}};
    Sim *sim = crowd(200000, true);
    Viewer ours = viewer_open(SIZE), each = viewer_open(SIZE);
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        play_to(sim, jumps[i].tick);
        look(&ours, sim, (Vec){jumps[i].x, 0}, jumps[i].zoom, 1);
        look_at_each(&each, sim, (Vec){jumps[i].x, 0}, jumps[i].zoom);
        assert_near(total(&ours), total(&each), 2);
    }
    viewer_close(&ours);
    viewer_close(&each);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(few_troops_are_counted_once_each),
        cmocka_unit_test(every_troop_of_a_crowd_is_counted_and_few_are_motes),
        cmocka_unit_test(a_crowd_has_the_shape_grain_and_fringe_of_its_troops),
        cmocka_unit_test(a_crowd_flies_evenly_and_keeps_its_light),
        cmocka_unit_test(no_jump_of_the_camera_or_the_clock_leaves_a_stale_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
