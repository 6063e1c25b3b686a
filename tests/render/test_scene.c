#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/scene.h"
#include "render/screenshot.h"
#include "render/soft/troop_binning.h"
#include "render/swarm.h"
#include "sim/order.h"
#include "support/check.h"

enum { WIDTH = 403, HEIGHT = 301 };

/* Two swarms that have just met, so that some troops have fallen in the last tick. */
static Sim *battle(int32_t swarm) {
    static const StarSetup stars[] = {{{-150 * UNIT, 0}, 1, 1, 2, 150},
                                      {{150 * UNIT, 0}, 2, 1, 2, 90}};
    Sim *sim = sim_create(&(SimSetup){stars, 2, 1, swarm});
    for (int32_t star = 0; star < 2; star++) {
        Order order = {.kind = ORDER_SEND_GARRISON,
                       .faction = star + 1,
                       .star = star,
                       .to = place_star(1 - star),
                       .count = ALL_TROOPS};
        assert_null(order_give(sim, &order));
    }
    while (sim->factions[1].fought < 10 * swarm) {
        assert_true(sim_tick(sim));
    }
    return sim;
}

static Canvas *blank(int width, int height) {
    Error error;
    Canvas *canvas = canvas_create(width, height, 1, &error);
    assert_non_null(canvas);
    return canvas;
}

static int64_t brightness(const Canvas *canvas) {
    int64_t sum = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        uint32_t pixel = canvas->pixels[i];
        sum += (pixel & 255) + (pixel >> 8 & 255) + (pixel >> 16 & 255);
    }
    return sum;
}

static void assert_troops_lit(const Canvas *canvas, const Camera *camera, TroopSpan span) {
    for (int32_t i = 0; i < span.count; i++) {
        /* Half way through the tick. */
        Point point = {span.x[i] - span.step[i].x * STEP_SCALE / 2,
                       span.y[i] - span.step[i].y * STEP_SCALE / 2};
        Vec at = camera_project(camera, point);
        bool on_edge = fabsf(at.x - roundf(at.x)) < 0.01f || fabsf(at.y - roundf(at.y)) < 0.01f;
        if (span.goal[i] != GOAL_FALLEN && !on_edge) {
            uint32_t pixel = canvas->pixels[(int)at.y * canvas->width + (int)at.x];
            assert_in_range(max_i32(pixel & 255, pixel >> 16 & 255), 16, 255);
        }
    }
}

static void every_troop_lights_its_pixel(void **state) {
    (void)state;
    static const struct {
        int32_t swarm, height;
    } cases[] = {{1, HEIGHT}, {20, HEIGHT}, {50, HEIGHT}, {1000, HEIGHT}, {50, 1801}};
    Swarm *swarm = swarm_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = battle(cases[i].swarm);
        Canvas *canvas = blank(WIDTH, cases[i].height);
        Camera camera = camera_fit(canvas_box(canvas), bounds_of_sim(sim));
        swarm_draw(swarm, canvas, &camera, sim, (Look){0}, 0.5f);
        for (int32_t faction = 1; faction <= 2; faction++) {
            for (int32_t span = 0; span < troops_span_count(sim, faction); span++) {
                assert_troops_lit(canvas, &camera, troops_span(sim, faction, span));
            }
        }
        assert_int_equal(canvas->pixels[0], 0);

        /* Nothing is left over for the next frame. */
        int64_t first = brightness(canvas);
        canvas_clear(canvas, (Colour){0, 0, 0, 1});
        swarm_draw(swarm, canvas, &camera, sim, (Look){0}, 0.5f);
        assert_int_equal(brightness(canvas), first);
        canvas_destroy(canvas);
        sim_destroy(sim);
    }
    swarm_destroy(swarm);
}

static uint16_t *count_with(Binner *place, const Sim *sim, float zoom) {
    TroopBins placing = {
        {{200.3f, 150.6f}, zoom / UNIT, zoom * 1.7f / UNIT, zoom > 1 ? zoom / 32 : 0},
        {3, 5, WIDTH - 7, HEIGHT - 2},
        memory_new(WIDTH * HEIGHT + PLACING_BATCH, sizeof(uint16_t)),
        WIDTH,
        WIDTH * HEIGHT};
    for (int32_t index = 0; index < troops_span_count(sim, 1); index++) {
        TroopSpan span = troops_span(sim, 1, index);
        for (int32_t first = 0; first < span.count; first += PLACING_BATCH) {
            place(&placing, &span, first, &span);
        }
    }
    return placing.counts;
}

static void both_paths_count_each_living_troop_once(void **state) {
    (void)state;
    Sim *sim = battle(333);
    uint16_t *counts = count_with(binner_portable(), sim, 0.8f);
    int64_t total = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        total += counts[i];
    }
    free(counts);
    assert_int_equal(total, sim->factions[1].alive);
    static const float zooms[] = {0.05f, 0.8f, 5, 2000};
    for (int i = 0; i < COUNT_OF(zooms) && binner_vector(); i++) {
        uint16_t *portable = count_with(binner_portable(), sim, zooms[i]);
        uint16_t *vector = count_with(binner_vector(), sim, zooms[i]);
        assert_memory_equal(portable, vector, WIDTH * HEIGHT * sizeof *vector);
        free(portable);
        free(vector);
    }
    sim_destroy(sim);
}

static void a_scene_keeps_inside_any_clip_from_any_camera(void **state) {
    (void)state;
    Sim *sims[] = {battle(1), battle(100)};
    Scene *scene = scene_create();
    Canvas *canvas = blank(1, 1);
    Random random = {5};
    for (int round = 0; round < 80; round++) {
        const Sim *sim = sims[round % 2];
        int width = random_between(&random, 1, 200);
        canvas_resize(canvas, width, round % 8 == 1 ? 1703 : random_between(&random, 1, 200), 1);
        canvas_clear(canvas, (Colour){0, 0, 0, 1});
        Camera camera = {canvas_box(canvas), {(float)random_between(&random, -60, 60), 0}, 1};
        camera.zoom = expf((float)random_between(&random, -40, 20) / 10);
        canvas_clip(canvas, box_inset(canvas_box(canvas), (float)random_below(&random, 8)));
        scene_observe(scene, sim, round);
        scene_start_finale(scene, sim, 1, round - round % 9);
        scene_draw(scene, canvas, &camera, sim,
                   (Instant){{.marks = true}, round + 0.2, 0.3f, true});
        canvas_clear(canvas, (Colour){0, 0, 0, 1});
        assert_int_equal(brightness(canvas), 0);
    }
    canvas_destroy(canvas);
    scene_destroy(scene);
    sim_destroy(sims[0]);
    sim_destroy(sims[1]);
}

/* The largest rise in brightness from one frame to the next, as a star is destroyed. */
static int64_t sharpest_flash(Look look) {
    Sim *sim = battle(1);
    Scene *scene = scene_create();
    Canvas *canvas = blank(WIDTH, HEIGHT);
    Camera camera = camera_fit(canvas_box(canvas), bounds_of_sim(sim));
    Sim told = *sim;
    told.events = &(Event){.kind = EVENT_DESTROY, .faction = 1, .victim = 2};
    told.event_count = 1;
    scene_observe(scene, &told, 1);
    int64_t sharpest = 0;
    int64_t last = INT64_MAX;
    for (int frame = 20; frame < 45; frame++) {
        scene_draw(scene, canvas, &camera, sim, (Instant){look, frame / 30.0, 1, true});
        int64_t now = brightness(canvas);
        sharpest = now - last > sharpest ? now - last : sharpest;
        last = now;
    }
    canvas_destroy(canvas);
    scene_destroy(scene);
    sim_destroy(sim);
    return sharpest;
}

static void reduced_flashing_softens_the_sharpest_flash(void **state) {
    (void)state;
    assert_in_range(sharpest_flash((Look){.reduced_flashing = true}), 1,
                    sharpest_flash((Look){0}) / 5);
}

static void a_throng_of_sparks_keeps_its_colour(void **state) {
    (void)state;
    static const StarSetup stars[] = {{{0, 0}, 1, 1, 2, 5000}, {{900 * UNIT, 0}, 2, 1, 2, 0}};
    Sim *sim = sim_create(&(SimSetup){stars, 2, 1, 1});
    Canvas *canvas = blank(WIDTH, HEIGHT);
    Swarm *swarm = swarm_create();
    swarm_draw(swarm, canvas, &(Camera){canvas_box(canvas), {0, 0}, 0.5f}, sim, (Look){0}, 1);
    uint32_t most_red = 0, most_blue = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        most_red = max_i32(most_red, canvas->pixels[i] >> 16 & 255);
        most_blue = max_i32(most_blue, canvas->pixels[i] & 255);
    }
    assert_int_equal(most_blue, 255);
    assert_in_range(most_red, 1, 170);
    swarm_destroy(swarm);
    canvas_destroy(canvas);
    sim_destroy(sim);
}

static void a_picture_is_a_png_of_the_match(void **state) {
    (void)state;
    Sim *sim = battle(1);
    Error error;
    assert_false(screenshot_write(sim, scratch_path("no/such/folder.png"), &error));
    assert_non_null(strstr(error.text, "folder.png"));
    assert_true(screenshot_write(sim, scratch_path("match.png"), &error));
    int width = 0;
    int height = 0;
    uint8_t *channels = stbi_load(scratch_path("match.png"), &width, &height, NULL, 3);
    assert_int_equal(width, 1920);
    assert_int_equal(height, 1080);
    const uint8_t *blue = channels + 3 * (490 * width + 440);
    const uint8_t *gold = channels + 3 * (490 * width + 1480);
    assert_true(blue[2] > 2 * blue[0] && gold[0] > 2 * gold[2]);
    stbi_image_free(channels);
    sim_destroy(sim);
}

/* Draws with a new scene, which has seen a finale begin if asked, and may have forgotten it. */
static int64_t scene_brightness(const Sim *sim, Camera camera, bool numbers, bool finale,
                                bool forget) {
    Scene *scene = scene_create();
    Canvas *canvas = blank(WIDTH, HEIGHT);
    if (finale) {
        scene_start_finale(scene, sim, 1, 0);
    }
    if (forget) {
        scene_forget(scene);
    }
    camera.view = canvas_box(canvas);
    scene_draw(scene, canvas, &camera, sim, (Instant){{0}, 1, 1, numbers});
    int64_t sum = brightness(canvas);
    canvas_destroy(canvas);
    scene_destroy(scene);
    return sum;
}

static void a_scene_shows_counts_and_effects_only_when_it_should(void **state) {
    (void)state;
    Sim *sim = battle(1);
    Camera camera = {.zoom = 0.8f};
    int64_t plain = scene_brightness(sim, camera, false, false, false);
    assert_int_not_equal(scene_brightness(sim, camera, true, false, false), plain);
    assert_true(scene_brightness(sim, camera, false, true, false) > plain);
    assert_int_equal(scene_brightness(sim, camera, false, true, true), plain);
    sim_destroy(sim);
}

/* The view is of the sky beside the star, clear of the star's own light. */
static void an_owned_star_tints_the_sky_around_it(void **state) {
    (void)state;
    int64_t sums[2];
    for (int32_t owner = 0; owner <= 1; owner++) {
        const StarSetup stars[] = {{{0, 0}, owner, owner, 2, 0},
                                   {{-3000 * UNIT, 0}, 1, 1, 2, 0},
                                   {{0, 3000 * UNIT}, 2, 1, 2, 0}};
        Sim *sim = sim_create(&(SimSetup){stars, COUNT_OF(stars), 1, 1});
        sums[owner] =
            scene_brightness(sim, (Camera){.centre = {200, 0}, .zoom = 8}, false, false, false);
        sim_destroy(sim);
    }
    assert_true(sums[1] > sums[0] + (int64_t)WIDTH * HEIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_troop_lights_its_pixel),
        cmocka_unit_test(both_paths_count_each_living_troop_once),
        cmocka_unit_test(a_scene_keeps_inside_any_clip_from_any_camera),
        cmocka_unit_test(reduced_flashing_softens_the_sharpest_flash),
        cmocka_unit_test(a_throng_of_sparks_keeps_its_colour),
        cmocka_unit_test(a_picture_is_a_png_of_the_match),
        cmocka_unit_test(a_scene_shows_counts_and_effects_only_when_it_should),
        cmocka_unit_test(an_owned_star_tints_the_sky_around_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
