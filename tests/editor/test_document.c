#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "editor/model/document.h"
#include "editor/model/edits.h"
#include "map/map.h"
#include "platform/paths.h"
#include "support/check.h"

static Error error;

static void edit(Document *document) {
    edit_place(document->draft, (Point){0, (1000 + 200 * document->draft->step) * UNIT});
    draft_commit(document->draft);
}

static Document saved_as(const char *path) {
    Document document = {0};
    assert_true(document_open(&document, "trefoil", &error));
    assert_null(document.path);
    assert_true(document_save(&document, path, &error));
    return document;
}

static void assert_file_is(const char *path, const char *text) {
    size_t size;
    char *bytes = file_read(path, MAP_SIZE_LIMIT, &size, &error);
    assert_string_equal(bytes, text);
    free(bytes);
}

static void saving_a_map_that_was_not_utf_8_ends_its_warning(void **state) {
    (void)state;
    const char old[] = "[map]\nformat = 1\nname = D\xFC"
                       "el\nsymmetry = mirror\n"
                       "[star a]\nx = 200\ny = 0\nowner = 1\ntroops = 100\n";
    const char *path = scratch_path("old.ini");
    Document document = {0};
    assert_true(file_write(path, old, strlen(old), &error));
    assert_true(document_open(&document, path, &error));
    int problems = document.draft->problems.count;
    assert_true(document_save(&document, path, &error));
    assert_int_equal(document.draft->problems.count, problems - 1);
    assert_string_equal(path_name(document.original), "old.ini.original");
    assert_file_is(document.original, old);
    assert_true(document_save(&document, path, &error));
    assert_null(document.original);
    Map *map = map_load(path, &error);
    assert_string_equal(map->name, "Düel");
    assert_string_equal(map->warning.text, "");
    map_destroy(map);
    document_close(&document);
}

static void a_saved_map_is_in_the_game_at_once(void **state) {
    (void)state;
    assert_null(document_path_for("Trefoil", &error));
    assert_null(document_path_for(" ", &error));
    assert_null(document_path_for(".hidden", &error));
    char *path = document_path_for("звезда.ini", &error);
    Document document = saved_as(path);
    Map *map = map_load("звезда", &error);
    assert_string_equal(map->text, document.draft->text);
    map_destroy(map);
    document_close(&document);
    free(path);
}

static void a_slash_in_a_name_makes_no_path(void **state) {
    (void)state;
    char *wanted = path_user_data("maps/Duel 1-2.ini");
    const char *const names[] = {"Duel 1/2", "Duel 1\\2", "Duel 1:2"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *path = document_path_for(names[i], &error);
        assert_string_equal(path, wanted);
        free(path);
    }
    assert_true(document_is_path("./new/duel") && document_is_path(scratch_path("new/duel")));
    free(wanted);
}

static void a_map_is_never_saved_over_another_kind_of_file(void **state) {
    (void)state;
    const char *path = scratch_path("theirs.ini");
    const char *const texts[] = {"[pack]\nformat = 1\n", "[skill]\npause = 9\n", "Buy milk\n"};
    Document document = saved_as(scratch_path("mine.ini"));
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_true(file_write(path, texts[i], strlen(texts[i]), &error));
        assert_false(document_save(&document, path, &error));
        assert_file_is(path, texts[i]);
    }
    document_close(&document);
}

static void live_work_whose_copy_is_removed_is_copied_again(void **state) {
    (void)state;
    Document document = saved_as(scratch_path("live.ini"));
    Autosave found = {0};
    edit(&document);
    assert_true(document_protect(&document, &error) && file_delete(document.autosave.file));
    assert_true(document_protect(&document, &error) && file_exists(document.autosave.file));
    assert_false(autosave_find(&found));
    document_close(&document);
}

static void only_its_own_file_is_replaced_unasked(void **state) {
    (void)state;
    const char *path = scratch_path("one.ini"), *other = scratch_path("two.ini");
    Document document = saved_as(path);
    assert_false(document_would_overwrite(&document, path));
    assert_false(document_would_overwrite(&document, other));
    assert_true(file_write(other, "theirs", 6, &error) && file_write(path, "theirs", 6, &error));
    assert_true(document_would_overwrite(&document, other));
    assert_true(document_would_overwrite(&document, path));
    document_close(&document);
}

static void a_failed_save_keeps_the_work_and_the_old_file(void **state) {
    (void)state;
    const char *path = scratch_path("full.ini");
    Document document = saved_as(path);
    edit(&document);
    limit_file_size(50);
    bool saved = document_save(&document, path, &error);
    limit_file_size(0);
    assert_false(saved);
    assert_false(document_save(&document, scratch_path("full.ini/inside.ini"), &error));
    assert_true(document_unsaved(&document));
    assert_string_equal(document.path, path);
    assert_file_is(path, document.known);
    draft_undo(document.draft);
    assert_false(document_unsaved(&document));
    document_close(&document);
}

static void outside_changes_are_noticed_once_and_can_be_undone(void **state) {
    (void)state;
    const char *path = scratch_path("watched.ini");
    Document document = saved_as(path);
    char *before = text_copy(document.draft->text), *after = text_format("# new\n%s", before);
    assert_false(document_changed_outside(&document));
    assert_true(file_write(path, "[map]\noops", 10, &error));
    assert_true(document_changed_outside(&document));
    assert_false(document_changed_outside(&document));
    assert_false(document_reload(&document, &error));
    assert_non_null(strstr(error.text, "watched.ini:2: "));
    assert_string_equal(document.draft->text, before);
    assert_true(file_write(path, after, strlen(after), &error));
    assert_true(document_changed_outside(&document) && document_reload(&document, &error));
    assert_string_equal(document.draft->text, after);
    assert_true(draft_undo(document.draft));
    assert_string_equal(document.draft->text, before);
    document_close(&document);
    free(before);
    free(after);
}

static void work_is_recovered_only_from_an_editor_that_is_gone(void **state) {
    (void)state;
    Document crashed = saved_as(scratch_path("crash.ini")), next = {0};
    Autosave found = {0};
    edit(&crashed);
    assert_true(document_protect(&crashed, &error));
    assert_false(autosave_find(&found));
    autosave_release(&crashed.autosave);
    assert_true(autosave_find(&found));
    assert_true(document_recover(&next, &found, &error));
    assert_string_equal(next.draft->text, crashed.draft->text);
    assert_non_null(strstr(next.path, "/crash.ini"));
    assert_true(document_unsaved(&next));
    document_close(&next);
    document_close(&crashed);
    assert_false(autosave_find(&found));
}

int main(void) {
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_a_map_that_was_not_utf_8_ends_its_warning),
        cmocka_unit_test(a_saved_map_is_in_the_game_at_once),
        cmocka_unit_test(a_slash_in_a_name_makes_no_path),
        cmocka_unit_test(a_map_is_never_saved_over_another_kind_of_file),
        cmocka_unit_test(live_work_whose_copy_is_removed_is_copied_again),
        cmocka_unit_test(only_its_own_file_is_replaced_unasked),
        cmocka_unit_test(a_failed_save_keeps_the_work_and_the_old_file),
        cmocka_unit_test(outside_changes_are_noticed_once_and_can_be_undone),
        cmocka_unit_test(work_is_recovered_only_from_an_editor_that_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
