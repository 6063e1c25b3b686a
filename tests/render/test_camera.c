/* The camera shows the whole map when asked, and cannot be lost. */
#include "render/camera.h"
#include "support/check.h"

static const Box VIEW = {0, 0, 800, 400};

static void a_fit_shows_all_of_a_tall_or_a_wide_map(void **state) {
    (void)state;
    assert_float_equal(camera_fit(VIEW, (Box){0, 0, 1000, 2000}).zoom, 0.2f, 1e-6f);
    assert_float_equal(camera_fit(VIEW, (Box){0, 0, 2000, 100}).zoom, 0.4f, 1e-6f);
}

static void zooming_stops_at_both_ends(void **state) {
    (void)state;
    Camera camera = {VIEW, {0, 0}, 1};
    camera_zoom_at(&camera, box_centre(VIEW), 1e6f);
    assert_float_equal(camera.zoom, 8, 1e-6f);
    camera_zoom_at(&camera, box_centre(VIEW), 1e-6f);
    assert_float_equal(camera.zoom, 0.02f, 1e-6f);
}

static void panning_stops_at_the_edge_of_the_world(void **state) {
    (void)state;
    Camera camera = {VIEW, {0, 0}, 1};
    camera_pan(&camera, (Vec){1e6f, 1e6f});
    assert_float_equal(camera.centre.x, -WORLD_LIMIT, 1e-3f);
    assert_float_equal(camera.centre.y, WORLD_LIMIT, 1e-3f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fit_shows_all_of_a_tall_or_a_wide_map),
        cmocka_unit_test(zooming_stops_at_both_ends),
        cmocka_unit_test(panning_stops_at_the_edge_of_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
