#include "support/check.h"
#include "ui/director.h"

static const Camera whole = {{0, 0, 1280, 720}, {0, 0}, 0.2f};

/* Troops die at two places, so many a frame at each. The camera never jumps. */
static void watch(Director *director, Camera *camera, int seconds, int32_t west, int32_t east) {
    Event events[] = {{.kind = EVENT_CLASH, .at = {-1000 * UNIT, 0}, .count = west},
                      {.kind = EVENT_CLASH, .at = {1000 * UNIT, 500 * UNIT}, .count = east}};
    Sim sim = {.swarm = 10, .events = events, .event_count = 2};
    for (int frame = 0; frame < 60 * seconds; frame++) {
        Camera before = *camera;
        director_observe(director, &sim);
        director_steer(director, camera, &whole, 1.0f / 60);
        assert_true(vec_distance(before.centre, camera->centre) * camera->zoom < 20);
        assert_true(camera->zoom > 0.999f * whole.zoom);
    }
}

static void it_goes_to_the_hottest_fight_and_back_to_the_whole_map(void **state) {
    (void)state;
    Director director = {0};
    Camera camera = whole;
    watch(&director, &camera, 3, 0, 0);
    assert_float_equal(camera.zoom, whole.zoom, 0.001);
    watch(&director, &camera, 7, 10, 2);
    assert_true(vec_distance(camera.centre, (Vec){-1000, 0}) < 10 && camera.zoom > 1);

    /* A fight that is only a little larger does not draw it away. */
    watch(&director, &camera, 10, 10, 15);
    assert_true(camera.centre.x < -990);
    watch(&director, &camera, 8, 10, 60);
    assert_true(vec_distance(camera.centre, (Vec){1000, 500}) < 10);
    watch(&director, &camera, 20, 0, 0);
    assert_float_equal(camera.zoom, whole.zoom, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_to_the_hottest_fight_and_back_to_the_whole_map)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
