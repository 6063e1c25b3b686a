/* Two releases with the same WIRE_VERSION must understand each other. */
#include <stdlib.h>

#include "base/text.h"
#include "platform/file.h"
#include "sample.h"
#include "support/check.h"

static void the_bytes_are_those_of_the_golden_files(void **state) {
    (void)state;
    Bytes ways[SAMPLE_WAYS] = {0};
    sample_record(ways);
    for (int way = 0; way < SAMPLE_WAYS; way++) {
        char *path = text_format(SOURCE_DIR "/tests/golden/3/wire/%s", sample_files[way]);
        size_t size = 0;
        Error error;
        char *golden = file_read(path, 1 << 20, &size, &error);
        assert_non_null(golden);
        assert_int_equal(ways[way].size, size);
        assert_memory_equal(ways[way].data, golden, size);
        bytes_free(&ways[way]);
        free(golden);
        free(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_bytes_are_those_of_the_golden_files)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
