/* Seeded random edits, and what must hold after any of them. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/model/clipboard.h"
#include "editor/model/edits.h"
#include "editor/model/moves.h"
#include "editor/model/snap.h"
#include "editor/model/value_edits.h"
#include "map/generate/generate.h"
#include "map/terrain_copy.h"
#include "render/camera.h"
#include "support/check.h"

enum { ROUNDS = 40, EDITS = 80 };

static Point random_point(Random *random, int reach) {
    int32_t x = random_between(random, -reach * UNIT, reach * UNIT);
    return (Point){x, random_between(random, -reach * UNIT, reach * UNIT)};
}

static void edit_terrain_at_random(Draft *draft, Random *random, int value) {
    Point at = random_point(random, 2000);
    switch (random_below(random, 9)) {
    case 0:
    case 1:
        edit_place_piece(draft, (PieceKind)((value + 1) % PIECE_KINDS), value == 2, at,
                         point_plus(at, random_point(random, 300)));
        break;
    case 2:
        if (draft_first_held(draft).index >= FIRST_PIECE) {
            edit_set_end(draft, value & 1, at);
        }
        break;
    case 3:
        edit_set_piece_value(draft, random_between(random, PIECE_RADIUS, PIECE_EMPTIES),
                             value * 30);
        break;
    case 4:
        edit_rename(draft, value & 1 ? "wall" : "a ; b");
        break;
    case 5:
        edit_start_orbit(draft);
        break;
    case 6:
        edit_set_orbit(draft, value * 300);
        break;
    case 7:
        edit_set_pivot(draft, at);
        break;
    default:
        edit_set_crown(draft, value & 1);
    }
}

static void edit_at_random(Draft *draft, Random *random, bool uneven) {
    static const char *const words[] = {" a ; b ", "[x]", "# é\n%s", "", "\xC2\xA0\xFF", "star 2"};
    if (random_below(random, 2)) {
        draft_deselect(draft);
    }
    if (draft->layout.piece_count && random_below(random, 2)) {
        draft_select(
            draft,
            &draft->placed[draft->layout.count + random_below(random, draft->layout.piece_count)]);
    } else if (draft->layout.count) {
        draft_select(draft, &draft->placed[random_below(random, draft->layout.count)]);
    }
    int value = random_between(random, -1, 5);
    switch (random_between(random, -4, uneven ? 12 : 9)) {
    case 0:
        edit_place(draft, random_point(random, 2000));
        break;
    case 1:
        edit_move(draft, random_point(random, uneven ? 5000 : 100));
        break;
    case 2:
        edit_duplicate(draft);
        break;
    case 3:
        edit_delete(draft);
        break;
    case 4:
        edit_set_owner(draft, (value + 1) % (uneven ? 4 : 3));
        break;
    case 5:
        edit_set_level(draft, value);
        break;
    case 6:
        edit_set_max_level(draft, value);
        break;
    case 7:
        edit_set_troops(draft, value * 50);
        break;
    case 8:
        edit_rename(draft, words[(value + 1) % COUNT_OF(words)]);
        break;
    case 9:
        design_set_text(&draft->design.about, words[(value + 1) % COUNT_OF(words)]);
        draft_touch(draft);
        break;
    case 10:
        edit_set_free(draft);
        break;
    case 11:
        edit_rejoin(draft);
        break;
    case 12:
        edit_set_symmetry(draft, (Symmetry)((value + 1) % SYMMETRY_COUNT));
        break;
    default:
        edit_terrain_at_random(draft, random, value);
    }
    draft_commit(draft);
}

static Draft *draft_for(int seed) {
    return draft_create(
        generate_design((Recipe){(uint64_t)seed, 20, (Symmetry)(1 + seed % 4), seed % 3 == 0}));
}

static void assert_round_trip(const Draft *draft) {
    Problems problems = {0};
    Design read = design_read(draft->text, strlen(draft->text), &problems);
    Layout layout = layout_make(&read, NULL);
    char *text = design_write(&read);
    assert_int_equal(problems.errors, 0);
    assert_string_equal(text, draft->text);
    assert_int_equal(layout.count, draft->layout.count);
    assert_true(star_setups_equal(layout.stars, draft->layout.stars, layout.count));
    assert_true(terrain_equal(layout.terrain, draft->layout.terrain));
    free(text);
    layout_free(&layout);
    design_free(&read);
    problems_free(&problems);
}

static void every_state_saves_and_every_step_undoes(void **state) {
    (void)state;
    for (int seed = 0; seed < ROUNDS; seed++) {
        Random random = {(uint64_t)seed};
        Draft *draft = draft_for(seed);
        char *texts[EDITS + 1] = {text_copy(draft->text)};
        int steps = 0;
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(draft, &random, true);
            assert_round_trip(draft);
            if (strcmp(draft->text, texts[steps]) != 0) {
                texts[++steps] = text_copy(draft->text);
            }
        }
        for (int step = steps; step > 0; step--) {
            assert_true(draft_undo(draft));
            assert_string_equal(draft->text, texts[step - 1]);
        }
        assert_false(draft_undo(draft));
        for (int step = 0; step <= steps; step++) {
            assert_string_equal(draft->text, texts[step]);
            assert_int_equal(draft_redo(draft), step < steps);
            free(texts[step]);
        }
        draft_destroy(draft);
    }
}

static void edits_keep_the_seats_alike(void **state) {
    (void)state;
    int checked = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
        Random random = {(uint64_t)seed};
        Draft *draft = draft_for(seed);
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(draft, &random, false);
            if (draft->problems.errors) {
                draft_undo(draft);
            } else {
                assert_true(layout_seats_alike(&draft->layout));
                checked++;
            }
        }
        draft_destroy(draft);
    }
    assert_true(checked > ROUNDS * EDITS / 3);
}

static bool has_star(const Layout *layout, StarSetup star) {
    for (int id = 0; id < layout->count; id++) {
        if (point_distance(layout->stars[id].at, star.at) <= UNIT &&
            layout->stars[id].owner == star.owner) {
            return true;
        }
    }
    return false;
}

static void any_copy_can_be_grabbed(void **state) {
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        Draft *draft = draft_for(seed);
        for (int id = 0; id < draft->layout.count; id++) {
            Point at = draft->layout.stars[id].at;
            draft_deselect(draft);
            draft_select(draft, &draft->placed[id]);
            edit_move(draft, (Point){37 * UNIT, -11 * UNIT});
            edit_set_owner(draft, 2);
            assert_true(has_star(&draft->layout,
                                 (StarSetup){{at.x + 37 * UNIT, at.y - 11 * UNIT}, .owner = 2}));
            draft_cancel(draft);
        }
        assert_false(draft_undo(draft));
        draft_destroy(draft);
    }
}

static void freeing_and_unfolding_leave_the_stars_in_place(void **state) {
    (void)state;
    for (int seed = 0; seed < ROUNDS; seed++) {
        Draft *draft = draft_for(seed);
        Layout before = layout_make(&draft->design, NULL);
        Symmetry symmetry = draft->design.symmetry;
        draft_select(draft, &draft->placed[seed % before.count]);
        for (int stage = 0; stage < 4; stage++) {
            if (stage == 0) {
                edit_set_free(draft);
            } else if (stage == 1) {
                edit_rejoin(draft);
            } else {
                edit_set_symmetry(draft, stage == 2 ? SYMMETRY_NONE : symmetry);
            }
            assert_int_equal(draft->layout.count, before.count);
            for (int id = 0; id < before.count; id++) {
                assert_true(has_star(&draft->layout, before.stars[id]));
            }
        }
        layout_free(&before);
        draft_destroy(draft);
    }
}

static void a_snapped_star_never_crowds_its_own_copy(void **state) {
    (void)state;
    Random random = {3};
    for (int i = 0; i < 20000; i++) {
        Design design = design_new();
        design.symmetry = (Symmetry)(i % SYMMETRY_COUNT);
        Draft *draft = draft_create(design);
        Snap snap = {i & 1, i & 2};
        edit_place(draft, point_from_vec(snap_place(snap, design.symmetry,
                                                    vec_from_point(random_point(&random, 400)))));
        assert_int_equal(draft->problems.count, 1); /* it has no factions yet */
        draft_destroy(draft);
    }
}

static void assert_snaps_to(Snap snap, float x, float y) {
    Vec at = snap_place(snap, SYMMETRY_NONE, (Vec){290, 310});
    assert_float_equal(at.x, x, 0.01f);
    assert_float_equal(at.y, y, 0.01f);
}

/* The place is 424.5 from the centre, and 43 degrees from north. */
static void a_star_snaps_to_the_grid_the_spokes_or_the_rings(void **state) {
    (void)state;
    assert_snaps_to((Snap){0}, 290, 310);
    assert_snaps_to((Snap){.grid = true}, 300, 300);
    assert_snaps_to((Snap){.angle = true}, 300.17f, 300.17f);
    assert_snaps_to((Snap){.grid = true, .angle = true}, 282.84f, 282.84f);
}

static void no_move_of_a_group_splits_a_star(void **state) {
    (void)state;
    for (Symmetry symmetry = SYMMETRY_MIRROR; symmetry < SYMMETRY_COUNT; symmetry++) {
        Design design = design_new();
        design.symmetry = symmetry;
        design_add(&design, "hub", 0, 0);
        design_add(&design, "axis", 0, 900);
        design_add(&design, "field", 300, 1500);
        Draft *draft = draft_create(design);
        int count = draft->layout.count;
        for (int id = 0; id < count; id++) {
            draft_select(draft, &draft->placed[id]);
        }
        edit_move(draft, (Point){37 * UNIT, -11 * UNIT});
        assert_int_equal(draft->layout.count, count);
        assert_int_not_equal(draft->design.stars[2].x, 300);
        edit_swing(draft, 5, 1.05);
        assert_int_equal(draft->layout.count, count);
        draft_deselect(draft);
        draft_select(draft, &draft->placed[0]);
        edit_move(draft, (Point){200 * UNIT, 0});
        assert_true(draft->layout.count > count);
        draft_destroy(draft);
    }
}

static Draft *open_shipped(const char *name) {
    Error error;
    Problems problems = {0};
    Map *map = map_load(name, &error);
    Draft *draft = draft_create(design_read(map->text, map->size, &problems));
    map_destroy(map);
    return draft;
}

static void assert_as_whole_as(const Draft *draft, const Draft *model) {
    assert_int_equal(draft->layout.count, model->layout.count);
    assert_int_equal(draft->layout.piece_count, model->layout.piece_count);
}

static void terrain_outlives_unfolding_and_group_moves(void **state) {
    (void)state;
    static const char *const names[] = {"orrery",    "cloister", "sluice",
                                        "back-door", "pulsar",   "regency"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Draft *model = open_shipped(names[i]), *draft = open_shipped(names[i]);
        assert_true(edit_set_symmetry(draft, SYMMETRY_NONE));
        assert_as_whole_as(draft, model);
        assert_true(draft->problems.count == 0 && layout_seats_alike(&draft->layout));
        edit_set_symmetry(draft, model->design.symmetry);
        draft_commit(draft);
        assert_string_equal(draft->text, model->text);

        draft_select_all(draft);
        assert_true(edit_set_free(draft));
        assert_as_whole_as(draft, model);
        edit_rejoin(draft);
        draft_commit(draft);
        assert_string_equal(draft->text, model->text);

        edit_move(draft, (Point){37 * UNIT, -11 * UNIT});
        edit_swing(draft, 5, 1.05);
        assert_as_whole_as(draft, model);
        draft_destroy(draft);
        draft_destroy(model);
    }
}

static void a_full_map_takes_no_more_terrain(void **state) {
    (void)state;
    Draft *draft = draft_create(design_new());
    for (int i = 0; i < MAX_WORMHOLES + 1; i++) {
        assert_int_equal(
            edit_place_piece(draft, PIECE_WORMHOLE, false, (Point){0, 0}, (Point){0, 99 * UNIT}),
            i < MAX_WORMHOLES);
    }
    assert_false(edit_duplicate(draft));
    edit_set_symmetry(draft, SYMMETRY_ROTATE3);
    assert_false(edit_set_free(draft) || edit_set_symmetry(draft, SYMMETRY_NONE));
    assert_int_equal(draft->design.piece_count, MAX_WORMHOLES);
    draft_destroy(draft);
}

static void what_is_pasted_lands_clear_of_what_is_there(void **state) {
    (void)state;
    Error error;
    Draft *draft = open_shipped("duet");
    int count = draft->design.count;
    draft_select(draft, &draft->placed[0]);
    char *text = clipboard_copy(draft);
    for (int pastes = 1; pastes <= 3; pastes++) {
        assert_true(clipboard_paste(draft, text, &error));
        assert_int_equal(draft->design.count, count + pastes);
        assert_int_equal(draft_first_held(draft).index, count + pastes - 1);
        assert_int_equal(draft->problems.errors, 0);
    }
    free(text);
    draft_destroy(draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(terrain_outlives_unfolding_and_group_moves),
        cmocka_unit_test(what_is_pasted_lands_clear_of_what_is_there),
        cmocka_unit_test(a_full_map_takes_no_more_terrain),
        cmocka_unit_test(no_move_of_a_group_splits_a_star),
        cmocka_unit_test(every_state_saves_and_every_step_undoes),
        cmocka_unit_test(edits_keep_the_seats_alike),
        cmocka_unit_test(any_copy_can_be_grabbed),
        cmocka_unit_test(freeing_and_unfolding_leave_the_stars_in_place),
        cmocka_unit_test(a_snapped_star_never_crowds_its_own_copy),
        cmocka_unit_test(a_star_snaps_to_the_grid_the_spokes_or_the_rings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
