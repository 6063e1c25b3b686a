/* The files of each version, which every later release must still open. */
#include <stdlib.h>
#include <string.h>

#include "ai/ai.h"
#include "audio/music/track_info.h"
#include "base/memory.h"
#include "campaign/progress.h"
#include "match/bout.h"
#include "menus/skirmish.h"
#include "replay/playback.h"
#include "replay/save.h"
#include "ui/settings/settings.h"

#define GOLDEN(name) SOURCE_DIR "/tests/golden/1/" name

static Error error;

static void insist(bool done) {
    if (!done) {
        fail_msg("%s", error.text);
        abort();
    }
}

static void verify(const char *path, bool vector, int threads) {
    Replay *replay = replay_load(path, &error);
    insist(replay);
    Playback *playback = playback_create(replay, threads, &error);
    insist(playback);
    sim_use_simd(match_tune(playback_match(playback)), vector ? simd_best() : SIMD_SCALAR);
    insist(playback_verify(playback, &error));
    assert_true(match_sim(playback_match(playback))->factions[1].fought > 0);
    playback_destroy(playback);
    replay_destroy(replay);
}

static void replays_verify_on_both_paths(void **state) {
    (void)state;
    for (int vector = 0; vector < 2; vector++) {
        verify(GOLDEN("long.sbreplay"), vector, 1);
        verify(GOLDEN("duel.sbreplay"), vector, 1);
        verify(GOLDEN("../2/terrain.sbreplay"), vector, 1);
    }
}

static void a_large_replay_verifies_with_1_to_8_threads(void **state) {
    (void)state;
    for (int threads = 1; threads <= 8; threads++) {
        verify(GOLDEN("swarm.sbreplay"), threads != 3, threads);
    }
}

static void play_save_to_the_end(const char *save_path, const char *replay_path) {
    Replay *replay = replay_load(replay_path, &error);
    Match *match = save_load(save_path, 1, &error);
    insist(replay && match);
    int32_t saved = match_sim(match)->tick;
    for (int i = 0; i < replay->log.order_count; i++) {
        const TimedOrder *timed = &replay->log.orders[i];
        bout_play(match, timed->tick);
        assert_true(timed->tick < saved || !match_order(match, &timed->order));
    }
    bout_play(match, replay->info.ticks);
    assert_int_equal(sim_hash(match_sim(match)), replay->last_hash);
    match_destroy(match);
    replay_destroy(replay);
}

static void a_save_goes_on_to_the_end_of_its_replay(void **state) {
    (void)state;
    play_save_to_the_end(GOLDEN("long.sbsave"), GOLDEN("long.sbreplay"));
    play_save_to_the_end(GOLDEN("../2/terrain.sbsave"), GOLDEN("../2/terrain.sbreplay"));
}

static void seeking_on_terrain_finds_the_same_states(void **state) {
    (void)state;
    Replay *replay = replay_load(GOLDEN("../2/terrain.sbreplay"), &error);
    Playback *playback = replay ? playback_create(replay, 1, &error) : NULL;
    insist(playback);
    uint64_t hashes[5];
    for (int turn = 0; turn < 10; turn++) {
        int stop = turn < 5 ? turn : 9 - turn;
        assert_true(playback_seek(playback, 100 + 701 * stop, 1e6));
        uint64_t hash = sim_hash(match_sim(playback_match(playback)));
        assert_true(turn < 5 || hash == hashes[stop]);
        hashes[stop] = hash;
    }
    assert_int_not_equal(hashes[0], hashes[4]);
    playback_destroy(playback);
    replay_destroy(replay);
}

static void only_terrain_needs_version_2_of_the_rules(void **state) {
    (void)state;
    const char *paths[] = {GOLDEN("long.sbsave"), GOLDEN("../2/terrain.sbsave")};
    for (int i = 0; i < 2; i++) {
        Match *match = save_load(paths[i], 1, &error);
        insist(match);
        Bytes bytes = {0};
        save_encode(match, &bytes);
        assert_int_equal(bytes.data[8], i + 1);
        assert_int_equal(bytes.data[12], i + 1);
        bytes_free(&bytes);
        match_destroy(match);
    }
}

/* What the AIs decide is free to change; that they wake up and play is not. */
static void saved_ais_play_on(void **state) {
    (void)state;
    Match *match = save_load(GOLDEN("minds.sbsave"), 1, &error);
    insist(match);
    assert_string_equal(match_player(match, 3), "hard");
    int sent = 0;
    for (int tick = 0; tick < 200 * TICKS_PER_BEAT && match_tick(match); tick++) {
        for (int i = 0; i < match_sim(match)->event_count; i++) {
            sent += match_sim(match)->events[i].kind == EVENT_SEND;
        }
    }
    assert_true(sent > 0);
    match_destroy(match);
}

static void a_save_keeps_its_speed_and_is_version_2_only_for_that(void **state) {
    (void)state;
    Match *old = save_load(GOLDEN("minds.sbsave"), 1, &error);
    Match *match = save_load(SOURCE_DIR "/tests/golden/2/speed.sbsave", 1, &error);
    insist(old && match);
    assert_int_equal(save_speed(old), 1);
    assert_int_equal(save_speed(match), 4);
    assert_int_equal(match_sim(match)->tick, 700);
    for (int speed = 1; speed <= 3; speed++) {
        Bytes bytes = {0};
        save_set_speed(match, speed);
        save_encode(match, &bytes);
        assert_int_equal(bytes.data[8], speed == 1 ? 1 : 2);
        Match *read = save_parse(bytes.data, bytes.size, "x", 1, &error);
        assert_int_equal(read ? save_speed(read) : 0, speed == 3 ? 0 : speed);
        match_destroy(read);
        bytes_free(&bytes);
    }
    match_destroy(match);
    match_destroy(old);
}

/* The stars of the two maps by id, worked out from the rules in docs/maps.md and not by the game:
 * the place to the nearest 1/256 of a unit, the owner, level, highest level and troops. */
static const StarSetup WHORL[] = {
    {{0, 107520}, 1, 2, 4, 260},
    {{-93115, -53760}, 2, 2, 4, 260},
    {{93115, -53760}, 3, 2, 4, 260},
    {{55040, 84480}, 0, 0, 2, 0},
    {{-100682, 5426}, 0, 0, 2, 0},
    {{45642, -89906}, 0, 0, 2, 0},
    {{-55040, 84480}, 0, 0, 2, 0},
    {{-45642, -89906}, 0, 0, 2, 0},
    {{100682, 5426}, 0, 0, 2, 0},
    {{0, -48640}, 0, 0, 1, 0},
    {{42123, 24320}, 0, 0, 1, 0},
    {{-42123, 24320}, 0, 0, 1, 0},
    {{0, 0}, 0, 0, 3, 0},
};
static const StarSetup DUEL[] = {
    {{-64000, 0}, 1, 1, 2, 180},
    {{64000, 0}, 2, 1, 2, 180},
    {{0, 38400}, 0, 0, 2, 0},
    {{-38400, -56320}, 0, 0, 2, 0},
};

static void assert_stars(const Map *map, const StarSetup *stars, int count) {
    assert_int_equal(map->star_count, count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(map->stars[i].at.x, stars[i].at.x);
        assert_int_equal(map->stars[i].at.y, stars[i].at.y);
        assert_int_equal(map->stars[i].owner, stars[i].owner);
        assert_int_equal(map->stars[i].level, stars[i].level);
        assert_int_equal(map->stars[i].max_level, stars[i].max_level);
        assert_int_equal(map->stars[i].troops, stars[i].troops);
    }
}

static void maps_place_the_same_stars(void **state) {
    (void)state;
    static const struct {
        const char *map, *replay, *name;
        const StarSetup *stars;
        int count;
    } cases[] = {
        {GOLDEN("maps/whorl.ini"), GOLDEN("long.sbreplay"), "Whorl", WHORL, COUNT_OF(WHORL)},
        {GOLDEN("maps/duel.ini"), GOLDEN("duel.sbreplay"), "Düel", DUEL, COUNT_OF(DUEL)},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Map *map = map_load(cases[i].map, &error);
        Replay *replay = replay_load(cases[i].replay, &error);
        insist(map && replay);
        assert_string_equal(map->name, cases[i].name);
        assert_stars(map, cases[i].stars, cases[i].count);
        assert_stars(replay->map, cases[i].stars, cases[i].count);
        replay_destroy(replay);
        map_destroy(map);
    }
}

static void the_small_files_mean_the_same(void **state) {
    (void)state;
    size_t size = 0;
    char *text = file_read(GOLDEN("settings.ini"), 1 << 20, &size, &error);
    Settings settings = settings_default();
    insist(settings_parse(&settings, "settings.ini", text, size, &error));
    assert_int_equal(settings.music_volume, 35);
    assert_true(settings.fullscreen);
    free(text);

    text = file_read(GOLDEN("skirmish.ini"), 1 << 20, &size, &error);
    Skirmish skirmish;
    insist(skirmish_parse(&skirmish, "skirmish.ini", text, size, &error));
    assert_string_equal(skirmish.map, "own/my duel.ini");
    assert_string_equal(skirmish.players[3].text, "rusher");
    assert_true(skirmish.swarm == 300 && skirmish.speed == 2);
    free(text);

    text = file_read(GOLDEN("progress.ini"), 1 << 20, &size, &error);
    Progress progress = {0};
    insist(progress_parse(&progress, "progress.ini", text, size, &error));
    assert_int_equal(progress_find(&progress, "trefoil")->best_ticks, 21504);
    free(text);

    TrackInfo info = {0};
    insist(track_info_load(GOLDEN("track.ogg"), &info, &error));
    assert_true(info.first_beat_ms == 250 && info.has_key);

    Personality *personality = personality_load(GOLDEN("personality.ini"), &error);
    insist(personality);
    assert_string_equal(personality_name(personality), "Rusher");
    personality_destroy(personality);
}

static void a_save_keeps_plans_and_a_handicap(void **state) {
    (void)state;
    Match *match = save_load(SOURCE_DIR "/tests/golden/2/plans.sbsave", 1, &error);
    insist(match);
    assert_int_equal(match_setup(match).extra_troops[1], 250);
    assert_int_equal(match_sim(match)->factions[3].made - match_sim(match)->factions[2].made, 50);
    Plans *plans = match_plans(match, 1);
    assert_int_equal(plans->count, 2);
    Plan *job = &plans->plans[0], *sortie = &plans->plans[1];
    assert_true(job->waiting && job->together && !job->guard && job->level == 1 &&
                job->to.star == 3);
    assert_true(sortie->guard && sortie->owner == 2 && sortie->path.turns[0].y == -200 * UNIT);
    assert_true(sortie->launches[0].troops == 40 && sortie->launches[0].tick == 130);

    sortie->launches[0].star = match_sim(match)->star_count;
    Bytes bytes = {0};
    save_encode(match, &bytes);
    assert_null(save_parse(bytes.data, bytes.size, "x", 1, &error));
    assert_non_null(strstr(error.text, "its plans make no sense"));
    bytes_free(&bytes);
    match_destroy(match);
}

static void later_keys_and_skirmish_options_mean_the_same(void **state) {
    (void)state;
    size_t size = 0;
    char *text = file_read(SOURCE_DIR "/tests/golden/2/skirmish.ini", 1 << 20, &size, &error);
    Skirmish skirmish;
    insist(skirmish_parse(&skirmish, "skirmish.ini", text, size, &error));
    assert_true(skirmish.troops[1] == 200 && skirmish.troops[3] == 50 && skirmish.recipe.terrain);
    assert_true(skirmish.recipe.stars == 48 && skirmish.recipe.symmetry == SYMMETRY_ROTATE3);
    free(text);
    text = file_read(SOURCE_DIR "/tests/golden/2/keys.ini", 1 << 20, &size, &error);
    Settings settings;
    insist(settings_parse(&settings, "keys.ini", text, size, &error));
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_V), ACTION_UPGRADE);
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_N), ACTION_NONE);
    free(text);
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_verify_on_both_paths),
        cmocka_unit_test(a_large_replay_verifies_with_1_to_8_threads),
        cmocka_unit_test(a_save_goes_on_to_the_end_of_its_replay),
        cmocka_unit_test(seeking_on_terrain_finds_the_same_states),
        cmocka_unit_test(only_terrain_needs_version_2_of_the_rules),
        cmocka_unit_test(saved_ais_play_on),
        cmocka_unit_test(a_save_keeps_its_speed_and_is_version_2_only_for_that),
        cmocka_unit_test(a_save_keeps_plans_and_a_handicap),
        cmocka_unit_test(later_keys_and_skirmish_options_mean_the_same),
        cmocka_unit_test(maps_place_the_same_stars),
        cmocka_unit_test(the_small_files_mean_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
