/* Long, large and many matches. $STRESS_MATCHES sets how many AI matches are played. */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "ai/ai.h"
#include "analysis/batch.h"
#include "base/bytes.h"
#include "base/memory.h"
#include "base/text.h"
#include "map/generate/generate.h"
#include "match/bout.h"
#include "render/scene.h"
#include "replay/recorder.h"
#include "replay/save.h"

static Error error;

typedef struct Stress {
    Map *map;
    atomic_int unbalanced;
    int finished, decided;
    int64_t ticks;
} Stress;

static void prepare(void *context, int index, MatchSetup *setup) {
    static const char *const levels[] = {"easy", "normal", "hard"};
    Stress *stress = context;
    map_destroy(stress->map);
    stress->map = generate_map((Recipe){.seed = (uint64_t)index + 1,
                                        .stars = GENERATE_LEAST_STARS + index % 17,
                                        .symmetry = (Symmetry)(index % 5)});
    *setup = (MatchSetup){.map = stress->map,
                          .seed = (uint64_t)index,
                          .players = {NULL, levels[index % 3], levels[index / 3 % 3], "normal"}};
}

static void audit(void *context, int index, int worker, Match *match) {
    (void)worker;
    Stress *stress = context;
    if (!sim_books_balance(match_sim(match)) && atomic_fetch_add(&stress->unbalanced, 1) == 0) {
        fprintf(stderr, "the books of match %d fail at tick %d\n", index, match_sim(match)->tick);
    }
}

static void finish(void *context, int index, int done, const Match *match) {
    (void)index;
    Stress *stress = context;
    stress->finished = done;
    stress->decided += match_sim(match)->outcome != OUTCOME_PLAYING;
    stress->ticks += match_sim(match)->tick;
    if (done % 100 == 0) {
        fprintf(stderr, "%d matches played\n", done);
    }
}

static void the_books_balance_on_every_tick_of_many_matches(void **state) {
    (void)state;
    const char *wanted = getenv("STRESS_MATCHES");
    Stress stress = {0};
    Batch batch = {.count = wanted ? (int)strtol(wanted, NULL, 10) : 3,
                   .context = &stress,
                   .prepare = prepare,
                   .observe = audit,
                   .finish = finish};
    assert_true(batch_run(&batch, &error));
    map_destroy(stress.map);
    printf("%d matches, %d decided, %lld ticks audited\n", stress.finished, stress.decided,
           (long long)stress.ticks);
    assert_int_equal(stress.finished, batch.count);
    assert_int_equal(atomic_load(&stress.unbalanced), 0);
}

static Match *start(const char *text, size_t size, MatchSetup setup) {
    Map *map = map_parse(text, size, "stress.ini", &error);
    setup.map = map;
    Match *match = map ? match_create(&setup, &error) : NULL;
    if (!match) {
        fail_msg("%s", error.text);
    }
    map_destroy(map);
    return match;
}

static void a_map_of_1024_stars_plays_and_saves(void **state) {
    (void)state;
    Bytes text = {0};
    for (int i = 0; i < MAX_STARS; i++) {
        int owner = i % 7 < 4 ? i % 7 : 0;
        char *star = text_format("%s[star s%d]\nx = %d\ny = %d\nowner = %d\ntroops = %d\n",
                                 i ? "" : "[map]\nformat = 1\n", i, i % 32 * 200 - 3100,
                                 i / 32 * 200 - 3100, owner, owner ? 60 : 0);
        bytes_put(&text, star, strlen(star));
        free(star);
    }
    Match *match = start((const char *)text.data, text.size,
                         (MatchSetup){.players = {NULL, "easy", "normal", "hard"}, .live = true});
    for (int beat = 1; beat <= 30; beat++) {
        bout_play(match, beat * TICKS_PER_BEAT);
        assert_true(sim_books_balance(match_sim(match)));
    }
    assert_true(match_sim(match)->factions[3].spent > 0);
    assert_true(save_write(match, SAVE_DELIBERATE, scratch_path("wide"), &error));
    Match *loaded = save_load(scratch_path("wide"), 1, &error);
    assert_int_equal(sim_hash(match_sim(loaded)), sim_hash(match_sim(match)));
    match_destroy(loaded);
    match_destroy(match);
    bytes_free(&text);
}

static void a_faction_at_its_limit_makes_nothing_while_the_others_go_on(void **state) {
    (void)state;
    const char text[] = "[map]\nformat = 1\n[star a]\nx = -900\ny = 0\nowner = 1\ntroops = 799\n"
                        "level = 2\n[star b]\nx = 900\ny = 0\nowner = 2\n";
    Match *match = start(text, strlen(text),
                         (MatchSetup){.swarm = MAX_SWARM, .players = {NULL, "idle", "idle"}});
    bout_play(match, 2 * TICKS_PER_BEAT);
    assert_int_equal(match_sim(match)->factions[1].made, TROOP_LIMIT + MAX_SWARM);
    assert_int_equal(match_sim(match)->factions[2].made, 2 * MAX_SWARM);
    assert_true(sim_books_balance(match_sim(match)));
    match_destroy(match);
}

static void a_save_over_the_limit_is_not_read(void **state) {
    (void)state;
    assert_true(file_write(scratch_path("vast"), "", 0, &error));
    assert_int_equal(truncate(scratch_path("vast"), (off_t)4 << 30), 0);
    assert_null(save_load(scratch_path("vast"), 1, &error));
    assert_non_null(strstr(error.text, "over the limit"));
}

static size_t memory_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* Both sides feed all that they make into a fight in the middle, so the troops stay few. An AI
 * thinks along, unheeded, and the match is drawn now and then. */
static void an_hour_of_recorded_play_takes_no_more_memory(void **state) {
    (void)state;
    const char text[] = "[map]\nformat = 1\nsymmetry = mirror\n"
                        "[star a]\nx = -150\ny = 0\nowner = 1\nlevel = 2\n";
    Match *match =
        start(text, strlen(text), (MatchSetup){.players = {NULL, "human", "human"}, .live = true});
    Recorder *recorder = recorder_create(match, scratch_path("hour"), &error);
    assert_non_null(recorder);
    Personality *hard = personality_load("hard", &error);
    Ai *ai = ai_create(hard, match_sim(match), 1, 1);
    Canvas *canvas = canvas_create(160, 90, 1, &error);
    Camera camera = camera_fit(canvas_box(canvas), bounds_of_sim(match_sim(match)));
    Scene *scene = scene_create();
    size_t settled = 0;
    for (int beat = 1; beat <= 7200; beat++) {
        bout_play(match, beat * TICKS_PER_BEAT);
        for (int f = 1; f <= 2; f++) {
            Order order = {.faction = f, .star = f - 1, .to.star = NO_STAR, .count = ALL_TROOPS};
            assert_null(match_order(match, &order));
        }
        assert_true(recorder_update(recorder, &error));
        ai_think(ai, match_sim(match), match_groups(match));
        scene_observe(scene, match_sim(match), beat);
        if (beat % 50 == 0) {
            scene_draw(scene, canvas, &camera, match_sim(match),
                       (Instant){.beat = beat, .fraction = 1});
        }
        settled = beat == 600 ? memory_in_use() : settled;
    }
    assert_true(match_sim(match)->factions[1].fought > 14000);
    assert_in_range(memory_in_use(), 0, settled + 16384);
    scene_destroy(scene);
    canvas_destroy(canvas);
    ai_destroy(ai);
    personality_destroy(hard);
    recorder_destroy(recorder);
    match_destroy(match);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_books_balance_on_every_tick_of_many_matches),
        cmocka_unit_test(a_map_of_1024_stars_plays_and_saves),
        cmocka_unit_test(a_faction_at_its_limit_makes_nothing_while_the_others_go_on),
        cmocka_unit_test(a_save_over_the_limit_is_not_read),
        cmocka_unit_test(an_hour_of_recorded_play_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
