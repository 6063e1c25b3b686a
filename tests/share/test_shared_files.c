/* The golden code, cards and pack open; no damage passes for a map; and the window takes them in.
 */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "campaign/campaign.h"
#include "flow/match_flow.h"
#include "map/code.h"
#include "menus/visitor.h"
#include "share/shared_file.h"
#include "support/check.h"

#define GOLDEN(name) SOURCE_DIR "/tests/golden/2/sharing/" name

static Error error;
static size_t size;

static char *read_whole(const char *path) {
    char *bytes = file_read(path, CARD_SIZE_LIMIT, &size, &error);
    assert_non_null(bytes);
    return bytes;
}

static void the_golden_files_open(void **state) {
    (void)state;
    static const char *const paths[] = {GOLDEN("errand.ini"), GOLDEN("errand.code"),
                                        GOLDEN("errand.png"), GOLDEN("errand-small.png")};
    char *text = read_whole(paths[0]);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Map *map = map_load(paths[i], &error);
        assert_non_null(map);
        assert_string_equal(map->text, text);
        assert_int_equal(map->scenario.par, 270);
        map_destroy(map);
    }
    Problems problems = {0};
    Design design = design_read(text, size, &problems);
    char *written = design_write(&design);
    assert_string_equal(written, text);
    free(written);
    design_free(&design);
    problems_free(&problems);
    free(text);

    Campaign campaign = {.pack = pack_load(GOLDEN("pack.ini"), &error)};
    assert_non_null(campaign.pack);
    Map *map = pack_level_map(campaign.pack, 1, &error);
    MatchSetup setup = campaign_match(map, DIFFICULTY_BRISK);
    assert_string_equal(setup.players[2], "rusher");
    assert_string_equal(setup.players[3], "human");
    map_destroy(map);
    pack_destroy(campaign.pack);
}

static void every_cut_and_every_flipped_bit_is_refused_or_harmless(void **state) {
    (void)state;
    static const char *const paths[] = {GOLDEN("errand.code"), GOLDEN("errand-small.png")};
    char *text = read_whole(GOLDEN("errand.ini"));
    for (int i = 0; i < COUNT_OF(paths); i++) {
        char *bytes = read_whole(paths[i]);
        for (size_t at = 0; at + 1 < size && at < 1500; at++) {
            assert_null(shared_file_parse(bytes, at, "cut", &error));
            bytes[at] = (char)(bytes[at] ^ 1 << at % 7);
            SharedFile *shared = shared_file_parse(bytes, size, "altered", &error);
            assert_true(!shared || strcmp(shared->map->text, text) == 0);
            shared_file_destroy(shared);
            bytes[at] = (char)(bytes[at] ^ 1 << at % 7);
        }
        free(bytes);
    }
    free(text);
}

static void a_code_unpacks_to_the_limit_and_no_further(void **state) {
    (void)state;
    char *blank = memory_new(MAP_SIZE_LIMIT + 1, 1);
    for (size_t length = MAP_SIZE_LIMIT; length <= MAP_SIZE_LIMIT + 1; length++) {
        char *code = code_make(blank, length);
        char *text = code_read(code, strlen(code), "code", &size, &error);
        assert_int_equal(text != NULL, length == MAP_SIZE_LIMIT);
        free(text);
        free(code);
    }
    assert_non_null(strstr(error.text, "1 MiB"));
    free(blank);
}

static void a_pasted_message_gives_its_code_but_a_faulty_pack_does_not(void **state) {
    (void)state;
    static const char *const around[][2] = {{"", " have fun"},
                                            {"[12:03] Try this:\n", ". Good luck!"},
                                            {"See https://example.org/#map=", "\n"},
                                            {"[pack]\nformat = 2\n[level a]\ncode = ", "\nx = 1"}};
    char *code = read_whole(GOLDEN("errand.code"));
    for (int i = 0; i < COUNT_OF(around); i++) {
        char *message = text_format("%s%s%s", around[i][0], code, around[i][1]);
        SharedFile *shared = shared_file_paste(message, &error);
        assert_int_equal(shared != NULL, i < COUNT_OF(around) - 1);
        shared_file_destroy(shared);
        free(message);
    }
    free(code);
}

static void drop(App *app, const char *path) {
    static SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path); /* the game frees it */
    SDL_PushEvent(&event);
    visitor_settle(app);
}

static void paste(App *app, const char *text) {
    SDL_SetClipboardText(text);
    visitor_send_key(SDL_SCANCODE_V, true, KMOD_LCTRL);
    visitor_send_key(SDL_SCANCODE_V, false, KMOD_LCTRL);
    visitor_settle(app);
}

static void the_window_takes_drops_and_pastes_and_asks_before_replacing(void **state) {
    (void)state;
    App *app = visitor_open(true);
    char *code = read_whole(GOLDEN("errand.code"));
    paste(app, code);
    free(code);
    visitor_click(app, "Close");
    FileList saved = map_list_saved();
    assert_int_equal(saved.count, 1);
    assert_true(file_write(saved.paths[0], "mine", 4, &error));
    drop(app, GOLDEN("errand.png"));
    visitor_click(app, "Keep both");
    assert_int_equal(file_info(saved.paths[0]).size, 4);
    file_list_free(&saved);
    visitor_click(app, "Play");
    assert_int_equal(match_human(match_flow_match(app_top(app))), 2);
    drop(app, GOLDEN("pack.ini"));
    assert_true(visitor_told(app, "Added to your packs"));
    app_pop(app);
    visitor_settle(app);
    drop(app, GOLDEN("pack.ini"));
    visitor_click(app, "Play");
    visitor_click(app, "Calm");
    visitor_click(app, "Play");
    MatchSetup setup = match_setup(match_flow_match(app_top(app)));
    assert_string_equal(setup.tag, "two-errands/duet");
    assert_string_equal(setup.players[2], "normal");
    app_destroy(app);
}

static void a_dropped_save_goes_on_and_a_cut_replay_plays(void **state) {
    (void)state;
    App *app = visitor_open(true);
    drop(app, GOLDEN("../cut/crash.sbreplay"));
    visitor_click(app, "Watch");
    assert_string_equal(visitor_screen(app), "replay");
    app_pop(app);
    visitor_settle(app);
    drop(app, GOLDEN("../terrain.sbsave"));
    visitor_click(app, "Continue");
    assert_int_equal(match_sim(match_flow_match(app_top(app)))->tick, 1300);
    app_destroy(app);
}

static void a_text_dropped_line_by_line_is_one_message(void **state) {
    (void)state;
    App *app = visitor_open(true);
    char *code = read_whole(GOLDEN("errand.code"));
    for (size_t at = 0; at < size; at += 40) {
        static SDL_Event event = {.type = SDL_DROPTEXT};
        event.drop.file = SDL_malloc(41); /* the game frees it */
        SDL_strlcpy(event.drop.file, code + at, 41);
        SDL_PushEvent(&event);
    }
    visitor_settle(app);
    assert_string_equal(visitor_screen(app), "arrival");
    free(code);
    app_destroy(app);
}

static void a_pasted_message_with_a_link_leads_to_its_room(void **state) {
    (void)state;
    static const char message[] = "Tonight?\n> (127.0.0.1:1/den?fbclid=x)\nAnn";
    for (int under_join = 0; under_join < 2; under_join++) {
        App *app = visitor_open(true);
        if (under_join) {
            visitor_click(app, "Play together");
            visitor_click(app, "Join");
        }
        paste(app, message);
        visitor_click(app, "Join");
        assert_string_equal(visitor_screen(app), "lobby");
        app_destroy(app);
    }
}

static void what_is_wrong_with_pasted_text_is_a_plain_sentence(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"https://example.org/#map=s", "The code is damaged or cut"},
        {"Dear all", "This is no map"},
        {"[map]\nformat = 2\nnmae = A", "Line 3: "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_null(shared_file_paste(cases[i][0], &error));
        assert_memory_equal(error.text, cases[i][1], strlen(cases[i][1]));
    }
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_golden_files_open),
        cmocka_unit_test(every_cut_and_every_flipped_bit_is_refused_or_harmless),
        cmocka_unit_test(a_code_unpacks_to_the_limit_and_no_further),
        cmocka_unit_test(a_pasted_message_gives_its_code_but_a_faulty_pack_does_not),
        cmocka_unit_test(the_window_takes_drops_and_pastes_and_asks_before_replacing),
        cmocka_unit_test(a_dropped_save_goes_on_and_a_cut_replay_plays),
        cmocka_unit_test(a_text_dropped_line_by_line_is_one_message),
        cmocka_unit_test(a_pasted_message_with_a_link_leads_to_its_room),
        cmocka_unit_test(what_is_wrong_with_pasted_text_is_a_plain_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
