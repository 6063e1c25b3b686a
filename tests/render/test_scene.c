#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/current.h"
#include "render/scene.h"
#include "render/screenshot.h"
#include "render/stars.h"
#include "render/swarm.h"
#include "render/wide_light.h"
#include "sim/order.h"
#include "sim/troops.h"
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

/* The troops and their glow, with no sky or stars. */
static void draw_troops(Canvas *canvas, Camera camera, const Sim *sim) {
    SwarmPainter *swarm = swarm_create();
    WideLight haze = {0};
    wide_light_begin(&haze, canvas, 1);
    swarm_glow(swarm, &haze, canvas, &camera, sim, (Look){0}, 1);
    wide_light_cover(&haze, canvas);
    swarm_draw_troops(swarm, canvas, &camera, (Look){0});
    wide_light_free(&haze);
    swarm_destroy(swarm);
}

static bool lit_near(const Canvas *canvas, Vec at, int reach) {
    for (int y = (int)at.y - reach; y <= (int)at.y + reach; y++) {
        for (int x = (int)at.x - reach; x <= (int)at.x + reach; x++) {
            if ((canvas->pixels[y * canvas->width + x] & 255) >= 16) {
                return true;
            }
        }
    }
    return false;
}

static void keep_rightmost(void *context, Troop troop) {
    Point *rightmost = context;
    *rightmost = troop.at.x > rightmost->x ? troop.at : *rightmost;
}

static void a_lone_troop_shows_close_to_where_it_is(void **state) {
    (void)state;
    static const StarSetup stars[] = {{{0, 0}, 1, 1, 2, 1}, {{900 * UNIT, 0}, 2, 1, 2, 0}};
    static const int32_t swarms[] = {1, 20, MAX_SWARM};
    for (int i = 0; i < COUNT_OF(swarms); i++) {
        Sim *sim = sim_create(&(SimSetup){.stars = stars, .star_count = 2, .swarm = swarms[i]});
        Order order = {.kind = ORDER_SEND_GARRISON, .faction = 1, .to = place_star(1), .count = 1};
        assert_null(order_give(sim, &order));
        while (sim->tick < 400) {
            assert_true(sim_tick(sim));
        }
        Point lone = {0, 0};
        troops_walk(sim, 1, keep_rightmost, &lone);
        Canvas *canvas = blank(100, 100);
        draw_troops(canvas, (Camera){canvas_box(canvas), vec_from_point(lone), 1}, sim);
        assert_true(lit_near(canvas, (Vec){50, 50}, CURRENT_REACH));
        assert_false(lit_near(canvas, (Vec){85, 15}, 10));
        canvas_destroy(canvas);
        sim_destroy(sim);
    }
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

/* The light that a tick's deaths add, a moment later. */
static int64_t fire_light(int32_t deaths, double beat) {
    Sim *sim = battle(100);
    Sim told = *sim;
    told.events = &(Event){.kind = EVENT_CLASH, .count = deaths, .star = NO_STAR, .factions = 6};
    told.event_count = 1;
    int64_t sums[2];
    for (int lit = 0; lit < 2; lit++) {
        Scene *scene = scene_create();
        Canvas *canvas = blank(WIDTH, HEIGHT);
        if (lit) {
            scene_observe(scene, &told, beat);
        }
        scene_draw(scene, canvas, &(Camera){canvas_box(canvas), {0, 0}, 1}, sim,
                   (Instant){.beat = beat});
        sums[lit] = brightness(canvas);
        canvas_destroy(canvas);
        scene_destroy(scene);
    }
    sim_destroy(sim);
    return sums[1] - sums[0];
}

static void a_front_burns_by_its_deaths_and_surges_on_the_beat(void **state) {
    (void)state;
    assert_int_equal(fire_light(0, 1.7), 0);
    assert_in_range(fire_light(60, 1.7), 1, fire_light(600, 1.7) / 2);
    assert_true(fire_light(600, 2) > fire_light(600, 1.7) * 5 / 4);
}

/* Drawing a star's number changes nothing at the pips of the nearest star below it. */
static void a_count_never_covers_a_neighbours_pips(void **state) {
    (void)state;
    Star above = {.at = {0, STAR_SPACING * UNIT},
                  .owner = 1,
                  .level = 1,
                  .max_level = 1,
                  .garrison = {0, 8888}};
    Star below = {.max_level = MAX_LEVEL};
    for (int step = 0; step < 30; step++) {
        Canvas *canvases[2];
        Camera camera = {{0, 0, WIDTH, HEIGHT}, {0, 0}, 0.08f * powf(1.1f, (float)step)};
        for (int numbers = 0; numbers < 2; numbers++) {
            canvases[numbers] = blank(WIDTH, HEIGHT);
            StarStyle style = {.numbers = numbers};
            star_draw_signs(canvases[numbers], &camera, &style, &below);
            star_draw_signs(canvases[numbers], &camera, &style, &above);
        }
        int top = (int)(HEIGHT / 2.0f - star_ring_radius(&camera) - 1.3f);
        assert_memory_equal(canvases[0]->pixels + top * WIDTH, canvases[1]->pixels + top * WIDTH,
                            (HEIGHT - top) * WIDTH * sizeof(uint32_t));
        canvas_destroy(canvases[0]);
        canvas_destroy(canvases[1]);
    }
}

static void a_throng_of_sparks_keeps_its_colour(void **state) {
    (void)state;
    static const StarSetup stars[] = {{{0, 0}, 1, 1, 2, 5000}, {{900 * UNIT, 0}, 2, 1, 2, 0}};
    Sim *sim = sim_create(&(SimSetup){stars, 2, 1, 1});
    Canvas *canvas = blank(WIDTH, HEIGHT);
    draw_troops(canvas, (Camera){canvas_box(canvas), {0, 0}, 0.5f}, sim);
    uint32_t most_red = 0, most_blue = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        most_red = max_i32(most_red, canvas->pixels[i] >> 16 & 255);
        most_blue = max_i32(most_blue, canvas->pixels[i] & 255);
    }
    assert_int_equal(most_blue, 255);
    assert_in_range(most_red, 1, 170);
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
        cmocka_unit_test(a_lone_troop_shows_close_to_where_it_is),
        cmocka_unit_test(a_scene_keeps_inside_any_clip_from_any_camera),
        cmocka_unit_test(reduced_flashing_softens_the_sharpest_flash),
        cmocka_unit_test(a_front_burns_by_its_deaths_and_surges_on_the_beat),
        cmocka_unit_test(a_count_never_covers_a_neighbours_pips),
        cmocka_unit_test(a_throng_of_sparks_keeps_its_colour),
        cmocka_unit_test(a_picture_is_a_png_of_the_match),
        cmocka_unit_test(a_scene_shows_counts_and_effects_only_when_it_should),
        cmocka_unit_test(an_owned_star_tints_the_sky_around_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
