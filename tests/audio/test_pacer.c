#include <math.h>

#include "audio/beat_clock.h"
#include "audio/tempo.h"
#include "audio/tick_pacer.h"
#include "sim/fixed.h"
#include "support/check.h"

typedef struct Game {
    Pacer pacer;
    Pace pace;
    double beat;
    int32_t tick;
} Game;

/* One frame of `seconds`, on a machine that has time for `most` ticks. */
static void frame(Game *game, double seconds, int speed, int32_t most) {
    game->beat += 2 * seconds;
    game->pace = pacer_step(&game->pacer, game->beat, game->tick, speed);
    assert_true(game->pace.ticks >= 0 && game->pace.fraction > 0 && game->pace.fraction <= 1);
    game->tick += min_i32(game->pace.ticks, most);
}

static void play(Game *game, double seconds, int rate, int speed) {
    for (int i = 0; i < seconds * rate; i++) {
        frame(game, 1.0 / rate, speed, INT32_MAX);
    }
}

static double beat_shown(const Game *game) {
    return (game->tick - 1.0 + game->pace.fraction) / TICKS_PER_BEAT;
}

static void assert_on_grid(const Game *game, int speed) {
    assert_true(fabs(remainder(beat_shown(game) - game->beat * speed, 1)) < 1e-6);
}

static void half_an_hour_has_the_same_ticks_at_any_frame_rate(void **state) {
    (void)state;
    static const int RATES[] = {30, 60, 144};
    for (int speed = 1; speed <= 8; speed *= 2) {
        for (int i = 0; i < 3; i++) {
            Game game = {0};
            frame(&game, 0, speed, 0);
            play(&game, 1800, RATES[i], speed);
            assert_true(fabs(beat_shown(&game) - 3600.0 * speed) < 1e-5);
            assert_on_grid(&game, speed);
        }
    }
}

static void play_rejoins_the_grid_within_a_second(void **state) {
    (void)state;
    Random random = {7};
    Game game = {.beat = 17.3};
    for (int round = 0; round < 400; round++) {
        int speed = 1 << random_below(&random, 4);
        double gap = random_between(&random, 1, 9000) / 1000.0;
        int32_t before = game.tick;
        if (round % 3 == 0) {
            play(&game, gap, 60, 0);
            assert_int_equal(game.tick, before);
        } else if (round % 3 == 1) {
            frame(&game, gap, speed, INT32_MAX);
            assert_true(game.tick - before <= 17 * speed);
        } else {
            game.tick = random_below(&random, 100000);
        }
        play(&game, 1, 60, speed);
        assert_on_grid(&game, speed);
    }
}

static void a_slow_machine_owes_nothing_afterwards(void **state) {
    (void)state;
    Game game = {0};
    for (int i = 0; i < 600; i++) {
        frame(&game, 0.1, 8, 5);
    }
    int32_t before = game.tick;
    assert_in_range(before, 2990, 3000);
    play(&game, 1, 60, 8);
    assert_in_range(game.tick - before, 8 * 48 - 13, 8 * 48 + 13);
    assert_on_grid(&game, 8);
}

static void the_clock_smooths_and_follows_a_coarse_fast_device(void **state) {
    (void)state;
    BeatClock clock = {0};
    for (int i = 1; i < 450000; i++) {
        double time = i * 0.004;
        double truth = time * FRAMES_PER_SECOND * 1.0005;
        double before = beat_clock_read(&clock, time);
        beat_clock_steer(&clock, time, round(truth / 1114) * 1114);
        assert_true(fabs(beat_clock_read(&clock, time) - before) < 12);
        assert_true(fabs(beat_clock_read(&clock, time) - truth) < 96);
    }
}

static void the_clock_jumps_to_a_stream_that_has_started_anew(void **state) {
    (void)state;
    BeatClock clock = {0};
    beat_clock_steer(&clock, 0.004, FRAMES_PER_SECOND);
    assert_float_equal(beat_clock_read(&clock, 0.004), FRAMES_PER_SECOND, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_an_hour_has_the_same_ticks_at_any_frame_rate),
        cmocka_unit_test(play_rejoins_the_grid_within_a_second),
        cmocka_unit_test(a_slow_machine_owes_nothing_afterwards),
        cmocka_unit_test(the_clock_smooths_and_follows_a_coarse_fast_device),
        cmocka_unit_test(the_clock_jumps_to_a_stream_that_has_started_anew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
