/* A player's folders as the second release left them, and its saved AIs and cut replays. */
#include <stdlib.h>
#include <string.h>

#include "ai/personality.h"
#include "base/memory.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "campaign/daily.h"
#include "editor/model/autosave.h"
#include "net/identity.h"
#include "platform/file.h"
#include "platform/paths.h"
#include "replay/recording_order.h"
#include "replay/save.h"
#include "support/check.h"
#include "ui/settings/settings.h"

#define GOLDEN(name) SOURCE_DIR "/tests/golden/2/" name

static Error error;

/* Copies a file of the golden home to the same place in the scratch one. */
static void restore(char *(*place)(const char *), const char *name) {
    char *from = text_format(GOLDEN("home/%s/starbeat/%s"),
                             place == path_user_data ? "data" : "config", name);
    char *to = place(name), *folder = path_folder(to);
    size_t size = 0;
    char *bytes = file_read(from, 1 << 20, &size, &error);
    assert_true(bytes && folder_create(folder, &error) && file_write(to, bytes, size, &error));
    free(bytes);
    free(folder);
    free(to);
    free(from);
}

static void the_settings_keep_their_renderer_and_keys(void **state) {
    (void)state;
    restore(path_user_config, "settings.ini");
    Settings settings;
    assert_true(settings_load(&settings, &error));
    assert_int_equal(settings.renderer, RENDERER_SOFTWARE);
    assert_true(settings.music_volume == 15 && settings.audio_latency == 120);
    assert_true(settings.left_button_sends && !settings.fullscreen);
    assert_string_equal(palette_get(settings.look.palette)->key, "contrast");
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_F6), ACTION_SAVE);
    assert_int_equal(bindings_action(&settings.bindings, SDL_SCANCODE_SEMICOLON), ACTION_RESIGN);
}

static void the_maps_of_the_day_keep_their_medals(void **state) {
    (void)state;
    restore(path_user_data, "progress/daily.ini");
    static Progress won;
    assert_true(progress_read(DAILY_PACK, &won, &error));
    int level = CONSTELLATION_SIZE - 1;
    Campaign *days = campaign_of_days(1);
    pack_destroy(days->pack);
    days->pack = daily_pack(daily_day_of(1798588800), CONSTELLATION_SIZE, &won);
    assert_true(campaign_read_progress(days, &error));
    assert_string_equal(days->pack->levels[level].name, "2026-12-30");
    assert_string_equal(days->pack->levels[level - 3].name, "day-2026-12-27");
    assert_int_equal(campaign_record(days, level)->best_ticks, 7200);
    assert_int_equal(campaign_medal(days, level), DIFFICULTY_FIERCE);
    assert_int_equal(campaign_medal(days, level - 1), DIFFICULTY_BRISK);
    assert_int_equal(campaign_medal(days, level - 2), DIFFICULTY_CALM);
    assert_int_equal(campaign_medal(days, level - 3), DIFFICULTY_NONE);
    campaign_destroy(days);
}

static void a_name_is_recalled(void **state) {
    (void)state;
    restore(path_user_data, "seats/name");
    char name[PERSON_NAME_BYTES + 1];
    identity_recall_name(name);
    assert_string_equal(name, "Zo\u00EB");
}

static void unsaved_work_is_found(void **state) {
    (void)state;
    restore(path_user_data, "recovery/map-1.ini");
    Autosave autosave = {0};
    assert_true(autosave_find(&autosave));
    Map *map = map_parse(autosave.text, strlen(autosave.text), autosave.file, &error);
    assert_non_null(map);
    assert_string_equal(map->star_names[map->star_count - 1], "unsaved");
    map_destroy(map);
    autosave_release(&autosave);
}

static void replays_keep_their_order(void **state) {
    (void)state;
    char *order = recording_order_load(GOLDEN("home/data/starbeat/replays"));
    int first = recording_order_place(order, "/2027-01-02_142825_Whorl.sbreplay");
    int second = recording_order_place(order, "/2027-01-02_142825_Whorl_2.sbreplay");
    int third = recording_order_place(order, "/2027-01-02_142825_Whorl_3.sbreplay");
    assert_true(0 < first && first < second && second < third);
    free(order);
}

static void a_personality_keeps_the_traits_of_format_2(void **state) {
    (void)state;
    Personality *wary = personality_load(GOLDEN("wary.ini"), &error);
    assert_non_null(wary);
    Traits traits = wary->traits;
    assert_true(traits.pause == 2 && traits.search == 6 && traits.gather == 3);
    assert_true(traits.wary && traits.swerve && traits.loiter && traits.probe);
    personality_destroy(wary);
}

/* What they decide is free to change; that both wake up and play is not. */
static void master_and_a_mind_of_version_2_play_on(void **state) {
    (void)state;
    Match *match = save_load(GOLDEN("master.sbsave"), 1, &error);
    assert_non_null(match);
    const Sim *sim = match_sim(match);
    assert_int_equal(sim_hash(sim), 0x6623eeca2bd0f8d0);
    assert_string_equal(match_player(match, 1), "master");
    int sent[FACTION_SLOTS] = {0};
    for (int tick = 0; tick < 200 * TICKS_PER_BEAT && match_tick(match); tick++) {
        for (int i = 0; i < sim->event_count; i++) {
            sent[sim->events[i].faction] += sim->events[i].kind == EVENT_SEND;
        }
    }
    assert_true(sent[1] > 0 && sent[2] > 0);
    match_destroy(match);
}

static void a_cut_replay_keeps_its_handicap_and_its_ticks(void **state) {
    (void)state;
    static const char *const paths[] = {GOLDEN("cut/torn.sbreplay"), GOLDEN("cut/crash.sbreplay")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Replay *replay = replay_load(paths[i], &error);
        assert_non_null(replay);
        assert_false(replay->info.whole);
        assert_int_equal(replay->info.ticks, 1476 + 24 * i);
        assert_int_equal(replay->info.extra_troops[1], 250);
        assert_string_equal(replay->info.tag, "two-errands/errand");
        replay_destroy(replay);
    }
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_settings_keep_their_renderer_and_keys),
        cmocka_unit_test(the_maps_of_the_day_keep_their_medals),
        cmocka_unit_test(a_name_is_recalled),
        cmocka_unit_test(unsaved_work_is_found),
        cmocka_unit_test(replays_keep_their_order),
        cmocka_unit_test(a_personality_keeps_the_traits_of_format_2),
        cmocka_unit_test(master_and_a_mind_of_version_2_play_on),
        cmocka_unit_test(a_cut_replay_keeps_its_handicap_and_its_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
