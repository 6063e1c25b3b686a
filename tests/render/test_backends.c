/* Both back ends draw the same pictures. OpenGL ES is Mesa's, held to version 3.0, with no display.
 */
#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/gles/gl.h"
#include "render/gles/gles.h"
#include "render/scene.h"
#include "render/soft/shared.h"
#include "render/stars.h"
#include "sim/order.h"
#include "support/check.h"
#include "ui/window.h"

enum { WIDTH = 640, HEIGHT = 400 };

/* The driver, as seen through `find`. */
static struct {
    Gl real;
    int draws, uploads;
    int64_t bytes;
    bool spoil_shaders;
} driver;

static void draw_points(GLenum mode, GLint first, GLsizei count) {
    driver.draws++;
    driver.real.DrawArrays(mode, first, count);
}

static void draw_quads(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    driver.draws++;
    driver.real.DrawArraysInstanced(mode, first, count, instances);
}

static void upload_buffer(GLenum target, GLsizeiptr size, const void *data, GLenum usage) {
    driver.uploads++;
    driver.bytes += size;
    driver.real.BufferData(target, size, data, usage);
}

static void upload_image(GLenum target, GLint level, GLint inner, GLsizei width, GLsizei height,
                         GLint border, GLenum format, GLenum type, const void *data) {
    driver.uploads++;
    driver.bytes += (int64_t)width * height * (type == GL_FLOAT ? 16 : 4);
    driver.real.TexImage2D(target, level, inner, width, height, border, format, type, data);
}

static void give_source(GLuint shader, GLsizei count, const GLchar *const *texts,
                        const GLint *sizes) {
    static const GLchar *const nonsense[] = {"nonsense", "more"};
    driver.real.ShaderSource(shader, count, driver.spoil_shaders ? nonsense : texts, sizes);
}

static void *find(const char *name) {
    return strcmp(name, "glDrawArrays") == 0            ? (void *)draw_points
           : strcmp(name, "glDrawArraysInstanced") == 0 ? (void *)draw_quads
           : strcmp(name, "glBufferData") == 0          ? (void *)upload_buffer
           : strcmp(name, "glTexImage2D") == 0          ? (void *)upload_image
           : strcmp(name, "glShaderSource") == 0        ? (void *)give_source
                                                        : SDL_GL_GetProcAddress(name);
}

/* Mesa keeps memory to the end. */
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

static int open_window(void **state) {
    static Window window;
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    SDL_setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);
    if (!window_open(&window, false, RENDERER_GLES, &error) ||
        !gl_load(&driver.real, SDL_GL_GetProcAddress, false, &error)) {
        error_print(&error);
        return 1;
    }
    gles_detach(window.canvas);
    canvas_resize(window.canvas, WIDTH, HEIGHT, 1);
    *state = &window;
    return !gles_attach(window.canvas, find, false, &error);
}

static int close_window(void **state) {
    window_close(*state);
    return 0;
}

static Canvas *software(float scale) {
    Error error;
    Canvas *canvas = canvas_create(WIDTH, HEIGHT, scale, &error);
    assert_non_null(canvas);
    return canvas;
}

/* Copies a finished frame into the canvas's pixels. */
static void read_back(Canvas *card) {
    static uint8_t rows[HEIGHT][WIDTH][4]; /* from the bottom */
    __typeof__(glReadPixels) *read_pixels = SDL_GL_GetProcAddress("glReadPixels");
    read_pixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, rows);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *from = rows[HEIGHT - 1 - i / WIDTH][i % WIDTH];
        card->pixels[i] = (uint32_t)(from[0] << 16 | from[1] << 8 | from[2]);
    }
}

/* No more than `strays` pixels are plainly different, and the rest differ only by rounding. */
static void assert_alike(Canvas *card, const Canvas *processor, int strays) {
    Error error;
    assert_true(gles_finish(card, &error));
    read_back(card);
    int64_t total = 0, light = 0;
    int plain = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int level = processor->pixels[i] >> shift & 255;
            int apart = abs((int)(card->pixels[i] >> shift & 255) - level);
            most = max_i32(most, apart);
            total += apart;
            light += level;
        }
        plain += most > 16;
    }
    print_message("mean difference %.2f, %d plain\n", (double)total / (3 * WIDTH * HEIGHT), plain);
    assert_true(light > 20 * WIDTH * HEIGHT);
    assert_in_range(plain, 0, strays);
    assert_in_range(total, 0, 3 * WIDTH * HEIGHT);
}

static float any(Random *random, float low, float high) {
    return float_mix(low, high, (float)random_below(random, 10000) / 10000);
}

static void draw_everything(Canvas *canvas) {
    Random random = {1};
    canvas_clear(canvas, COLOUR_SKY);
    for (int round = 0; round < 30; round++) {
        float n[10];
        for (int i = 0; i < COUNT_OF(n); i++) {
            n[i] = any(&random, 0, 1);
        }
        Vec at = {n[0] * 420, n[1] * 260};
        Vec to = vec_around(at, 90 * n[2], n[3]);
        Colour colour = {n[4], n[5], n[6], 0.3f + 0.7f * n[7]};
        PixelBox clip = canvas_clip(canvas, box_inset(canvas_box(canvas), (float)(round % 3) * 31));
        canvas->opacity = round % 4 ? 1 : 0.6f;
        canvas_rect(canvas, box_between(at, to), 12 * n[8], colour);
        canvas_frame(canvas, box_inset(box_between(at, to), -9), 12 * n[9], 3 * n[8], colour);
        canvas_line(canvas, to, vec_around(to, 70, n[8]), 5 * n[9], colour);
        canvas_disc(canvas, to, 11 * n[9], colour);
        canvas_arc(canvas, at, 50 * n[8], 6 * n[2], n[3], 1.2f * n[9], colour);
        faction_mark_draw(canvas, at, 20 * n[8], 2 + round % 2, COLOUR_TEXT);
        canvas_flare(canvas, to, (Vec){60 * n[8], 40 * n[9]}, colour_fade(colour, 2));
        canvas_halo(canvas, at, 40 * n[9], 9 * n[8], colour);
        canvas_streak(canvas, at, vec_around(at, 60, n[9]), 4 * n[8], n[2], colour);
        canvas_text(canvas, to, (TextStyle){8 + 30 * n[8], colour, .bold = round % 2}, "Né 42");
        canvas->clip = clip;
    }
}

static void shapes_and_text_are_alike(void **state) {
    Canvas *card = ((Window *)*state)->canvas;
    Canvas *processor = software(1.5f);
    canvas_resize(card, WIDTH, HEIGHT, 1.5f);
    draw_everything(card);
    draw_everything(processor);
    assert_alike(card, processor, 5);
    canvas_destroy(processor);
}

static void text_is_right_when_the_sheet_of_letters_overflows(void **state) {
    Canvas *canvases[] = {((Window *)*state)->canvas, software(1)};
    for (int i = 0; i < COUNT_OF(canvases); i++) {
        canvas_clear(canvases[i], COLOUR_SKY);
        for (int size = 300; size < 324; size++) {
            TextStyle style = {.size = (float)size, .colour = look_colour((Look){0}, size % 4)};
            canvas_text(canvases[i], (Vec){(float)(size - 300) * 9, 100}, style, "MWQ");
            canvas_text(canvases[i], (Vec){0, 300}, style, "@OB");
        }
    }
    assert_alike(canvases[0], canvases[1], 0);
    canvas_destroy(canvases[1]);
}

/* Three swarms in a fight, as two scenes have seen it. */
static Sim *battle(int32_t swarm, Scene *scenes[2]) {
    static const StarSetup stars[] = {{.at = {-130 * UNIT, 0}, 1, 1, 2, 90},
                                      {.at = {130 * UNIT, 0}, 2, 1, 2, 50},
                                      {.at = {0, 170 * UNIT}, 3, 2, 3, 30}};
    static const Wall walls[] = {{.ends = {{-200 * UNIT, -130 * UNIT}, {0, -110 * UNIT}}},
                                 {{{0, -110 * UNIT}, {200 * UNIT, -130 * UNIT}}, 4, 400, 4}};
    static const Wormhole wormhole = {{{-220 * UNIT, 150 * UNIT}, {900 * UNIT, 900 * UNIT}}};
    static const Nova nova = {{210 * UNIT, 150 * UNIT}, 60 * UNIT, 5, 0, 50, false};
    Sim *sim = sim_create(
        &(SimSetup){stars, 3, 0, swarm, .terrain = {walls, &wormhole, &nova, 2, 1, 1, 0}});
    for (int32_t star = 0; star < 3; star++) {
        Order order = {.kind = ORDER_SEND_GARRISON,
                       .faction = star + 1,
                       .star = star,
                       .to = place_star(star != 1),
                       .count = ALL_TROOPS};
        assert_null(order_give(sim, &order));
    }
    scenes[0] = scene_create();
    scenes[1] = scene_create();
    while (sim->factions[1].fought < 12 * swarm) {
        assert_true(sim_tick(sim));
        scene_observe(scenes[0], sim, 0);
        scene_observe(scenes[1], sim, 0);
    }
    return sim;
}

static void battles_are_alike(void **state) {
    static const struct {
        int32_t swarm;
        float zoom;
    } cases[] = {{1, 1.2f}, {30, 3}, {400, 1}, {400, 0.03f}, {3000, 1.5f}};
    Canvas *canvases[] = {((Window *)*state)->canvas, software(1)};
    for (int n = 0; n < COUNT_OF(cases); n++) {
        Scene *scenes[2];
        Sim *sim = battle(cases[n].swarm, scenes);
        for (int i = 0; i < COUNT_OF(canvases); i++) {
            Camera camera = {canvas_box(canvases[i]), {0, 40}, cases[n].zoom};
            scene_draw(scenes[i], canvases[i], &camera, sim, (Instant){{0}, 1.2, 0.4f, true});
            scene_destroy(scenes[i]);
        }
        assert_alike(canvases[0], canvases[1], 30);
        sim_destroy(sim);
    }
    canvas_destroy(canvases[1]);
}

static void assert_same_and_lit(Canvas *canvases[2]) {
    shared_finish(canvases[1]);
    assert_memory_equal(canvases[0]->pixels, canvases[1]->pixels,
                        sizeof(uint32_t) * WIDTH * HEIGHT);
    assert_int_not_equal(canvases[1]->pixels[WIDTH * (HEIGHT + 1) / 2], 0);
}

static void threads_draw_the_very_same_pixels(void **state) {
    (void)state;
    for (int threads = 2; threads <= SHARED_MOST_THREADS; threads++) {
        Canvas *canvases[] = {software(1.5f), software(1.5f)};
        shared_attach(canvases[1], threads);
        assert_ptr_not_equal(canvases[1]->backend, canvases[0]->backend);
        Scene *scenes[2];
        Sim *sim = battle(threads == 2 ? 1 : threads == 3 ? 400 : 2000, scenes);
        for (int frame = 0; frame < 2; frame++) {
            for (int i = 0; i < COUNT_OF(canvases); i++) {
                Camera camera = {canvas_box(canvases[i]), {0, 40}, 0.8f + (float)frame};
                scene_draw(scenes[i], canvases[i], &camera, sim, (Instant){{0}, 1.2, 0.4f, true});
            }
            assert_same_and_lit(canvases);
        }
        draw_everything(canvases[0]);
        draw_everything(canvases[1]);
        assert_same_and_lit(canvases);
        for (int i = 0; i < COUNT_OF(canvases); i++) {
            scene_destroy(scenes[i]);
            shared_detach(canvases[i]);
            canvas_destroy(canvases[i]);
        }
        sim_destroy(sim);
    }
}

static void a_frame_costs_the_same_few_calls_at_any_resolution(void **state) {
    Canvas *canvas = ((Window *)*state)->canvas;
    Scene *scenes[2];
    Sim *sim = battle(200, scenes);
    int64_t bytes[2];
    for (int i = 0; i < 2; i++) {
        canvas_resize(canvas, 1920 << i, 1080 << i, 1.5f * (float)(1 << i));
        Camera camera = {canvas_box(canvas), {0, 40}, 1};
        for (int frame = 0; frame < 2; frame++) {
            Error error;
            driver.draws = driver.uploads = 0;
            driver.bytes = 0;
            scene_draw(scenes[i], canvas, &camera, sim, (Instant){{0}, 1.2, 0.4f, true});
            assert_true(gles_finish(canvas, &error));
        }
        assert_int_equal(driver.draws, 2 + MAX_FACTIONS);
        assert_int_equal(driver.uploads, 4 + MAX_FACTIONS);
        bytes[i] = driver.bytes;
        scene_destroy(scenes[i]);
    }
    assert_in_range(bytes[1], bytes[0] * 99 / 100, bytes[0] * 101 / 100);
    sim_destroy(sim);
}

static void a_crowd_uploads_far_less_than_its_troops(void **state) {
    Canvas *canvas = ((Window *)*state)->canvas;
    static const StarSetup stars[] = {{{0, 0}, 1, 1, 2, 200}, {{900 * UNIT, 0}, 2, 1, 2, 0}};
    Sim *sim = sim_create(&(SimSetup){stars, 2, 1, MAX_SWARM});
    Scene *scene = scene_create();
    for (int frame = 0; frame < 10; frame++) {
        Error error;
        driver.bytes = 0;
        scene_draw(scene, canvas, &(Camera){canvas_box(canvas), {0, 0}, 1}, sim, (Instant){0});
        assert_true(gles_finish(canvas, &error));
    }
    assert_in_range(driver.bytes, 1, sim_troops_alive(sim) / 2);
    scene_destroy(scene);
    sim_destroy(sim);
}

static void *find_nothing(const char *name) {
    (void)name;
    return NULL;
}

static void a_driver_that_falls_short_leaves_the_canvas_to_the_processor(void **state) {
    (void)state;
    Canvas *canvas = software(1);
    Error error;
    assert_false(gles_attach(canvas, find_nothing, false, &error));
    assert_non_null(strstr(error.text, "has no gl"));
    driver.spoil_shaders = true;
    assert_false(gles_attach(canvas, find, false, &error));
    driver.spoil_shaders = false;
    assert_non_null(strstr(error.text, "shader"));
    canvas_clear(canvas, COLOUR_WHITE);
    assert_int_equal(canvas->pixels[0], 0xFFFFFF);
    canvas_destroy(canvas);
}

static void a_lost_context_is_replaced_once_and_then_given_up(void **state) {
    Window *window = *state;
    window_recover(window);
    assert_non_null(window->context);
    window_fit(window, 100, false);
    window_show(window);
    assert_non_null(window->context);
    driver.real.Enable(GL_POINTS);
    canvas_resize(window->canvas, WIDTH / 2, HEIGHT, 1); /* which is when errors are looked for */
    window_show(window);
    assert_null(window->context);
    window_fit(window, 100, false);
    canvas_clear(window->canvas, COLOUR_WHITE);
    window_show(window);
    assert_false(window->failing);
    assert_int_equal(window->canvas->pixels[0], 0xFFFFFF);
}

static void an_imitation_of_a_card_is_used_only_on_request(void **state) {
    Window *window = *state;
    static const Renderer turns[] = {RENDERER_AUTO, RENDERER_AUTO, RENDERER_GLES,
                                     RENDERER_SOFTWARE};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        Error error;
        assert_true(window_use(window, turns[i], &error));
        window_fit(window, 100, false);
        canvas_clear(window->canvas, COLOUR_WHITE);
        window_show(window);
        assert_false(window->failing);
        assert_int_equal(window->context != NULL, turns[i] == RENDERER_GLES);
    }
}

#define WINDOWED(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        WINDOWED(shapes_and_text_are_alike),
        WINDOWED(text_is_right_when_the_sheet_of_letters_overflows),
        WINDOWED(battles_are_alike),
        cmocka_unit_test(threads_draw_the_very_same_pixels),
        WINDOWED(a_frame_costs_the_same_few_calls_at_any_resolution),
        WINDOWED(a_crowd_uploads_far_less_than_its_troops),
        WINDOWED(a_driver_that_falls_short_leaves_the_canvas_to_the_processor),
        WINDOWED(a_lost_context_is_replaced_once_and_then_given_up),
        WINDOWED(an_imitation_of_a_card_is_used_only_on_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
