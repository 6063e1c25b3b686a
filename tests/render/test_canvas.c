#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "render/camera.h"
#include "render/canvas.h"
#include "support/check.h"

enum { WIDTH = 131, HEIGHT = 97 };

static Canvas *blank(float scale) {
    Error error;
    Canvas *canvas = canvas_create(WIDTH, HEIGHT, scale, &error);
    assert_non_null(canvas);
    return canvas;
}

/* The white that has been drawn, in square points. It is then wiped. */
static float take_area(Canvas *canvas) {
    float area = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        area += (float)(canvas->pixels[i] & 255) / 255;
        canvas->pixels[i] = 0;
    }
    return area / (canvas->scale * canvas->scale);
}

static void shapes_cover_their_true_area_at_every_scale(void **state) {
    (void)state;
    const float pi = TURN / 2;
    for (int halves = 2; halves <= 4; halves++) {
        Canvas *canvas = blank((float)halves / 2);
        Vec at = {25.3f, 22.7f};
        canvas_disc(canvas, at, 15, COLOUR_WHITE);
        assert_float_equal(take_area(canvas), pi * 15 * 15, 3);
        canvas_ring(canvas, at, 15, 2, COLOUR_WHITE);
        assert_float_equal(take_area(canvas), TURN * 15 * 2, 3);
        canvas_arc(canvas, at, 15, 2, 0.9f, 0.7f, COLOUR_WHITE);
        assert_float_equal(take_area(canvas), 0.7f * TURN * 15 * 2 + pi, 3);
        canvas_rect(canvas, (Box){3.4f, 5.1f, 40, 30}, 6, COLOUR_WHITE);
        assert_float_equal(take_area(canvas), 40 * 30 - (4 - pi) * 36, 3);
        canvas_frame(canvas, (Box){3, 5, 40, 30}, 0, 2, COLOUR_WHITE);
        assert_float_equal(take_area(canvas), 40 * 30 - 36 * 26, 3);
        canvas_line(canvas, (Vec){5, 5}, (Vec){45, 35}, 2, COLOUR_WHITE);
        assert_float_equal(take_area(canvas), 50 * 2 + pi, 3);
        canvas_polygon(canvas, (Vec[]){{5, 5}, {45, 5}, {5, 35}}, 3, COLOUR_WHITE);
        assert_float_equal(take_area(canvas), 600, 4);
        canvas_destroy(canvas);
    }
}

static Vec anywhere(Random *random) {
    float x = (float)random_between(random, -1000, 2000) / 10;
    return (Vec){x, (float)random_between(random, -1000, 2000) / 10};
}

static void nothing_is_drawn_outside_the_clip(void **state) {
    (void)state;
    Canvas *canvas = blank(1.5f);
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Vec a = anywhere(&random);
        Vec b = anywhere(&random);
        Vec c = anywhere(&random);
        canvas_resize(canvas, WIDTH, HEIGHT, 1.5f);
        canvas_clip(canvas, box_between(c, (Vec){40, 30}));
        canvas_rect(canvas, box_between(a, b), c.x, COLOUR_WHITE);
        canvas_frame(canvas, box_between(a, c), b.x, 3, COLOUR_WHITE);
        canvas_dashes(canvas, a, b, 2, 9, c.x, COLOUR_WHITE);
        canvas_disc(canvas, a, b.x, COLOUR_WHITE);
        canvas_arc(canvas, b, a.x, 3, c.x, c.y / 100, COLOUR_WHITE);
        canvas_polygon(canvas, (Vec[]){a, b, c}, 3, COLOUR_WHITE);
        canvas_flare(canvas, a, b, COLOUR_WHITE);
        canvas_halo(canvas, b, a.x, a.y, colour_fade(COLOUR_WHITE, 2));
        canvas_text(canvas, a, (TextStyle){.size = 30, .colour = COLOUR_WHITE}, "Звезда \xff %s");
        PixelBox clip = canvas->clip;
        for (int y = clip.top; y < clip.bottom; y++) {
            memset(canvas->pixels + y * WIDTH + clip.left, 0, (size_t)(clip.right - clip.left) * 4);
        }
        assert_true(take_area(canvas) == 0);
    }
    canvas_destroy(canvas);
}

static void text_is_measured_cut_and_wrapped(void **state) {
    (void)state;
    Canvas *canvas = blank(1);
    TextStyle style = {.size = 16, .colour = COLOUR_WHITE};
    float word = canvas_text_width(canvas, style, "Étoile");
    float line = 16 * TEXT_LINE_HEIGHT;
    assert_true(canvas_text(canvas, (Vec){2, 20}, style, "Étoile") == word);
    assert_true(take_area(canvas) > 50);
    assert_float_equal(canvas_paragraph_height(canvas, word + 1, style, "Étoile Étoile\n\nÉ"),
                       4 * line, 0.01);
    assert_float_equal(canvas_paragraph_height(canvas, 0, style, "abc"), 3 * line, 0.01);
    style.max_width = word;
    assert_in_range(canvas_text_width(canvas, style, "A very long name"), word / 2, word);
    canvas_destroy(canvas);
}

/* A colour in CIELAB, as seen through a matrix on linear RGB. */
static void perceive(Colour colour, const float eye[9], float lab[3]) {
    static const float to_xyz[9] = {0.434f, 0.376f, 0.190f, 0.213f, 0.715f,
                                    0.072f, 0.018f, 0.109f, 0.873f};
    float linear[3] = {powf(colour.r, 2.2f), powf(colour.g, 2.2f), powf(colour.b, 2.2f)};
    float seen[3];
    float xyz[3];
    for (int i = 0; i < 3; i++) {
        seen[i] = float_clamp(
            eye[3 * i] * linear[0] + eye[3 * i + 1] * linear[1] + eye[3 * i + 2] * linear[2], 0, 1);
    }
    for (int i = 0; i < 3; i++) {
        xyz[i] = cbrtf(to_xyz[3 * i] * seen[0] + to_xyz[3 * i + 1] * seen[1] +
                       to_xyz[3 * i + 2] * seen[2]);
    }
    lab[0] = 116 * xyz[1] - 16;
    lab[1] = 500 * (xyz[0] - xyz[1]);
    lab[2] = 200 * (xyz[1] - xyz[2]);
}

static void the_safe_palettes_stay_distinct_with_colour_blindness(void **state) {
    (void)state;
    /* Full sight, then protanopia, deuteranopia and tritanopia in the model of Machado et al. */
    static const float eyes[][9] = {
        {1, 0, 0, 0, 1, 0, 0, 0, 1},
        {0.152f, 1.053f, -0.205f, 0.115f, 0.786f, 0.099f, -0.004f, -0.048f, 1.052f},
        {0.367f, 0.861f, -0.228f, 0.280f, 0.673f, 0.047f, -0.012f, 0.043f, 0.969f},
        {1.256f, -0.077f, -0.179f, -0.078f, 0.931f, 0.148f, 0.005f, 0.691f, 0.304f}};
    for (int palette = 0; palette < 2; palette++) {
        for (int eye = 0; eye < COUNT_OF(eyes); eye++) {
            for (int faction = 1; faction <= MAX_FACTIONS; faction++) {
                float a[3];
                float b[3];
                perceive(palette_get(palette)->factions[faction], eyes[eye], a);
                perceive(palette_get(palette)->factions[faction % MAX_FACTIONS + 1], eyes[eye], b);
                assert_in_range(hypotf(hypotf(a[0] - b[0], a[1] - b[1]), a[2] - b[2]), 40, 300);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_true_area_at_every_scale),
        cmocka_unit_test(nothing_is_drawn_outside_the_clip),
        cmocka_unit_test(text_is_measured_cut_and_wrapped),
        cmocka_unit_test(the_safe_palettes_stay_distinct_with_colour_blindness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
