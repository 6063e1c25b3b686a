/* The numbers that the player reads, and how long a message stays. */
#include <stdlib.h>

#include "base/text.h"
#include "support/check.h"
#include "ui/format.h"
#include "ui/toasts.h"

static void numbers_are_grouped_in_threes(void **state) {
    (void)state;
    assert_string_equal(text_count(999).text, "999");
    assert_string_equal(text_count(-100).text, "-100");
    assert_string_equal(text_count(INT64_MIN).text, "-9,223,372,036,854,775,808");
    assert_string_equal(text_count(1000).text, "1,000");
    assert_string_equal(text_count(12003045).text, "12,003,045");
}

static void a_toast_goes_by_itself_and_a_warning_stays_longer(void **state) {
    (void)state;
    Error error;
    Canvas *canvas = canvas_create(400, 300, 1, &error);
    assert_non_null(canvas);
    Footprints footprints = {0};
    canvas->footprints = &footprints;
    Toasts toasts = {0};
    toasts_add(&toasts, "Saved", false);
    toasts_add(&toasts, "The disk is full", true);
    toasts_add(&toasts, "Saved", false);
    toasts_draw(&toasts, canvas, 2, false);
    assert_int_equal(toasts.count, 2);
    toasts_draw(&toasts, canvas, 3, false);
    assert_int_equal(toasts.count, 1);
    assert_true(toasts.items[0].warning);
    toasts_draw(&toasts, canvas, 6, false);
    assert_int_equal(toasts.count, 0);
    free(footprints.items);
    canvas_destroy(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_grouped_in_threes),
        cmocka_unit_test(a_toast_goes_by_itself_and_a_warning_stays_longer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
