/* Renaming and deleting what is the player's own, and names that try to leave their folder. */
#include <stdlib.h>
#include <string.h>

#include "platform/paths.h"
#include "share/backup.h"
#include "share/own_file.h"
#include "share/shared_file.h"
#include "support/check.h"

static Error error;

static char *install(const char *text) {
    char *path = NULL;
    scratch_folder();
    SharedFile *shared = shared_file_paste(text, &error);
    assert_int_equal(shared_file_install(shared, CLASH_REFUSE, &path, &error), INSTALL_ADDED);
    shared_file_destroy(shared);
    return path;
}

static char *install_map(const char *name) {
    char *text =
        text_format("[map]\nformat = 2\nname = %s\n# A thought.\n[star a]\nx = -100\ny = 0\n"
                    "owner = 1\n[star b]\nx = 100\ny = 0\nowner = 2\n",
                    name);
    char *path = install(text);
    free(text);
    return path;
}

static void a_map_is_renamed_whole_and_never_over_another(void **state) {
    (void)state;
    char *path = install_map("First"), *other = install_map("Other");
    assert_null(own_file_rename(path, "other", &error));
    assert_null(own_file_rename(path, " ", &error));
    char *renamed = own_file_rename(path, "Duel 1/2", &error);
    assert_string_equal(path_name(renamed), "duel-1-2.ini");
    assert_true(!file_exists(path) && file_exists(other));
    Map *map = map_load(renamed, &error);
    assert_string_equal(map->name, "Duel 1/2");
    assert_non_null(strstr(map->text, "# A thought."));
    map_destroy(map);
    free(renamed);
    free(other);
    free(path);
}

static void a_pack_keeps_a_map_that_is_deleted(void **state) {
    (void)state;
    static const char text[] = "[pack]\nformat = 2\nname = Mine\n# By hand.\n[level gift]\n";
    char *map = install_map("Gift"), *folder = path_user_data("packs"), *path = pack_path("mine");
    assert_true(folder_create(folder, &error) && file_write(path, text, sizeof text - 1, &error));
    assert_true(own_file_delete(map, &error) && !file_exists(map));
    free(own_file_rename(path, "Ours", &error));
    SharedFile *shared = shared_file_load(path, &error);
    assert_string_equal(shared->name, "Ours");
    assert_string_equal(shared->map->name, "Gift");
    FileList kept = folder_list(folder, ".original");
    assert_true(kept.count == 1 && file_holds(kept.paths[0], text, sizeof text - 1));
    assert_true(own_file_delete(path, &error) && !file_exists(path));
    file_list_free(&kept);
    shared_file_destroy(shared);
    free(path);
    free(folder);
    free(map);
}

static void a_backup_writes_only_in_its_folders(void **state) {
    (void)state;
    static const char *const names[][2] = {
        {"../../up", "-.-..-up"}, {"c:\\x", "c--x"}, {"NUL.x", "my-NUL.x"}, {"", "my-"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Bytes bytes = {0};
        ChunkWriter writer = chunk_start_file(&bytes, &BACKUP_FORMAT);
        chunk_begin(&writer, 'M');
        bytes_put_text(&bytes, names[i][0]);
        bytes_put_u8(&bytes, 'x');
        chunk_end(&writer);
        assert_int_equal(backup_restore(reader_of(bytes.data, bytes.size), &error), 1);
        char *name = text_format("maps/%s.ini", names[i][1]), *path = path_user_data(name);
        assert_true(file_holds(path, "x", 1));
        free(path);
        free(name);
        bytes_free(&bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_renamed_whole_and_never_over_another),
        cmocka_unit_test(a_pack_keeps_a_map_that_is_deleted),
        cmocka_unit_test(a_backup_writes_only_in_its_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
