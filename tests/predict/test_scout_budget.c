/* The forecast for an order to every star of a wide empire. */
#include "command/order_preview.h"
#include "map/generate/generate.h"
#include "match/match.h"
#include "support/check.h"

static int64_t work_in(const OrderPreview *preview) {
    int64_t work = 0;
    for (int i = 0; i < preview->sender_count; i++) {
        const SwarmFlight *flight = &preview->senders[i].flight;
        work += (int64_t)flight->scouts * flight->journey.ticks;
    }
    return work;
}

static void its_scouting_is_bounded_and_it_still_decides(void **state) {
    (void)state;
    Error error;
    Map *map = generate_map((Recipe){.seed = 5, .stars = 400});
    int32_t targets[4], target_count = 0;
    for (int32_t i = 0; i < map->star_count; i++) {
        StarSetup *star = &map->stars[i];
        if (star->at.x < 0) {
            star->owner = star->level = 1;
            star->troops = 50;
        } else if (!star->owner && i % 16 == 0 && target_count < 4) {
            targets[target_count++] = i;
        }
    }
    assert_int_equal(target_count, 4);
    Match *match = match_create_unseated(&(MatchSetup){.map = map, .threads = 1}, NULL, &error);
    const Sim *sim = match_sim(match);
    Selection all = {.faction = 1};
    selection_add_all(&all, sim, match_groups(match));
    OrderPreview preview = {0};
    for (int i = 0; i < 2 * target_count; i++) {
        order_preview_make(&preview, sim, match_groups(match), match_plans(match, 1), &all,
                           place_star(targets[i / 2]), (SendOptions){.enough = i % 2}, &(Path){0});
        assert_true(preview.options.enough || preview.sender_count > 100);
        assert_in_range(work_in(&preview), preview.options.enough ? 0 : SCOUT_BUDGET / 10,
                        SCOUT_BUDGET);
        assert_int_equal(order_preview_verdict(&preview, preview.need), VERDICT_ENOUGH);
    }
    order_preview_free(&preview);
    selection_free(&all);
    match_destroy(match);
    map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_scouting_is_bounded_and_it_still_decides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
