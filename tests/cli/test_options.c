/* What holds for every option of every command: its help, its line in the manual page, and that it
 * is not mistaken for another's value. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include <cmocka.h>

#include "base/text.h"
#include "cli/commands.h"

typedef void OptionCheck(const Command *command, const Option *option);

static int check_table(const Command *command, const Option *table, OptionCheck *check) {
    int count = 0;
    for (const Option *row = table; row && (row->name || row->group); row++) {
        if (row->group) {
            count += check_table(command, row->group, check);
        } else {
            check(command, row);
            count++;
        }
    }
    return count;
}

static void check_every_option(OptionCheck *check) {
    int count = 0;
    for (const Command *const *command = starbeat_commands; *command; command++) {
        count += check_table(*command, (*command)->options, check);
    }
    assert_true(count > 70);
}

/* Runs a shell script, which it frees and which must end with `status`, and returns all that it
 * printed. */
static char *output_of(char *script, int status) {
    FILE *pipe = popen(script, "r");
    assert_non_null(pipe);
    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    for (int letter; (letter = fgetc(pipe)) != EOF;) {
        fputc(letter, out);
    }
    int ended = pclose(pipe);
    if (!WIFEXITED(ended) || WEXITSTATUS(ended) != status) {
        fail_msg("not status %d: %s", status, script);
    }
    free(script);
    return text_stream_end(&stream);
}

/* Frees `part`. */
static void assert_says(const char *text, char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in: %s", part, text);
    }
    free(part);
}

static void check_help(const Command *command, const Option *option) {
    /* The option's own entry, with its wrapped lines joined. */
    char *entry = output_of(text_format("\"$BUILD_DIR/starbeat\" %s --help | tr '\\n' '~' | "
                                        "sed -E 's/~ {3,}/ /g' | tr '~' '\\n' | "
                                        "grep -E '^  (-., )?--%s '",
                                        command->name, option->name),
                            0);
    assert_says(entry, text_copy(option->help));
    if (option->kind == OPTION_NUMBER) {
        assert_says(entry,
                    text_format("%lld to %lld", (long long)option->low, (long long)option->high));
    }
    for (const OptionKeyword *keyword = option->keywords; keyword && keyword->word; keyword++) {
        assert_says(entry, text_format(" %s", keyword->word));
    }
    if (option->kind != OPTION_FLAG && option->kind != OPTION_OUTPUT) {
        assert_says(entry, text_copy("(default: "));
    }
    free(entry);
}

static void check_manual_page(const Command *command, const Option *option) {
    free(output_of(text_format("sed -n '/^.SY \"starbeat %s\"/,/^.YS/p' "
                               "\"$SOURCE_DIR/tools/package/starbeat.6\" | tr -d '\\\\' | "
                               "grep -E '^.OP (-.[|])?--%s( |$)'",
                               command->name, option->name),
                   0));
}

/* Were the option taken as a value, the --help after it would keep the command from running. */
static void check_missing_value(const Command *command, const Option *option) {
    if (option->kind != OPTION_FLAG) {
        char *said = output_of(text_format("\"$BUILD_DIR/starbeat\" %s --%s --%s --help 2>&1",
                                           command->name, option->name, option->name),
                               STATUS_USAGE);
        assert_says(said, text_format("--%s needs a value", option->name));
        free(said);
    }
}

static void help_gives_every_option_with_its_range_and_default(void **state) {
    (void)state;
    check_every_option(check_help);
}

static void the_manual_page_gives_every_option_under_its_command(void **state) {
    (void)state;
    check_every_option(check_manual_page);
}

static void no_option_takes_an_option_as_its_value(void **state) {
    (void)state;
    check_every_option(check_missing_value);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_gives_every_option_with_its_range_and_default),
        cmocka_unit_test(the_manual_page_gives_every_option_under_its_command),
        cmocka_unit_test(no_option_takes_an_option_as_its_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
