#include "base/command_line.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

enum { HELP_WIDTH = 80, HELP_COLUMN = 23 };

/* What getopt_long returns for the first option that has no letter. */
enum { FIRST_CODE = 256 };

static const Option help_options[] = {{"help", NULL, "Print this help", OPTION_FLAG, .letter = 'h'},
                                      {0}};

static void add_options(CommandLine *line, const Option *table, size_t offset) {
    for (const Option *row = table; row && (row->name || row->group); row++) {
        if (row->group) {
            add_options(line, row->group, offset + row->offset);
        } else {
            assert(line->option_count < MOST_OPTIONS);
            line->options[line->option_count] = *row;
            line->options[line->option_count++].offset += offset;
        }
    }
}

static void store_number(void *field, size_t size, int64_t number) {
    if (size == sizeof(bool)) {
        *(bool *)field = number;
    } else if (size == sizeof(int32_t)) {
        *(int32_t *)field = (int32_t)number;
    } else {
        assert(size == sizeof(int64_t));
        *(int64_t *)field = number;
    }
}

static bool is_text(const Option *option) {
    return option->kind == OPTION_TEXT || option->kind == OPTION_OUTPUT;
}

/* Prints such as "small, large or 10 to 400", with `lead` before the numbers. */
static void print_choices(FILE *out, const Option *option, const char *lead) {
    bool numbers = option->kind == OPTION_NUMBER;
    for (const OptionKeyword *keyword = option->keywords; keyword && keyword->word; keyword++) {
        int left = !keyword[1].word ? numbers : keyword[2].word ? 2 : 1 + numbers;
        fprintf(out, "%s%s", keyword->word, left > 1 ? ", " : left ? " or " : "");
    }
    if (numbers) {
        fprintf(out, "%s%" PRId64 " to %" PRId64, lead, option->low, option->high);
    }
}

/* The option's default in a new string, or NULL if it has none. */
static char *default_of(const Option *option, const void *defaults) {
    const void *field = defaults && !option->take ? (const char *)defaults + option->offset : NULL;
    const char *text = NULL;
    int64_t number = 0;
    if (field && is_text(option)) {
        text = *(const char *const *)field;
    } else if (field && option->kind == OPTION_NUMBER) {
        number =
            option->size == sizeof(int32_t) ? *(const int32_t *)field : *(const int64_t *)field;
    }
    text = text ? text : option->otherwise;
    return number ? text_format("%" PRId64, number) : text ? text_copy(text) : NULL;
}

/* Prints a paragraph between column `indent`, where the cursor is, and the right margin. */
static void print_wrapped(const char *text, int indent) {
    for (int column = indent; *text; text += strspn(text, " ")) {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > HELP_WIDTH) {
            printf("\n%*s", indent, "");
            column = indent;
        }
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
    }
    putchar('\n');
}

static void print_option(const Option *option, const void *defaults) {
    int width = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
    width += printf("--%s %s", option->name, option->value_name ? option->value_name : "");
    printf("%*s", HELP_COLUMN - width, "");

    TextStream stream;
    FILE *out = text_stream_begin(&stream);
    fputs(option->help, out);
    if (option->kind == OPTION_NUMBER || option->kind == OPTION_KEYWORD) {
        fputs(": ", out);
        print_choices(out, option, "");
    }
    char *otherwise = default_of(option, defaults);
    if (otherwise) {
        fprintf(out, " (default: %s)", otherwise);
    }
    char *text = text_stream_end(&stream);
    print_wrapped(text, HELP_COLUMN);
    free(text);
    free(otherwise);
}

static int print_help(const CommandLine *line, const Command *command) {
    printf("Usage: %s %s\n", line->name, command->synopsis);
    if (command->other_synopsis) {
        printf("       %s %s\n", line->name, command->other_synopsis);
    }
    putchar('\n');
    print_wrapped(command->about, 0);
    putchar('\n');
    for (int i = 0; i < line->option_count; i++) {
        print_option(&line->options[i], command->defaults);
    }
    if (command->print_more_help) {
        command->print_more_help();
    }
    return STATUS_DONE;
}

/* A keyword that is a number may be written as any number may. */
static bool is_keyword(const char *text, const char *word) {
    int64_t number;
    return text_number(word, 0, INT64_MAX, &number) ? text_number(text, number, number, &number)
                                                    : strcasecmp(text, word) == 0;
}

static bool read_choice(const Option *option, OptionValue *value, Error *error) {
    for (const OptionKeyword *keyword = option->keywords; keyword && keyword->word; keyword++) {
        if (is_keyword(value->text, keyword->word)) {
            value->number = keyword->number;
            return true;
        }
    }
    if (option->kind == OPTION_NUMBER &&
        text_number(value->text, option->low, option->high, &value->number)) {
        return true;
    }
    TextStream stream;
    print_choices(text_stream_begin(&stream), option, "a whole number from ");
    char *choices = text_stream_end(&stream);
    error_set(error, NULL, 0, "--%s takes %s, not \"%s\"", option->name, choices, value->text);
    free(choices);
    return false;
}

static bool take_value(const Option *option, const char *text, void *request, Error *error) {
    void *field = (char *)request + option->offset;
    OptionValue value = {text, true};
    if (option->kind != OPTION_FLAG && !is_text(option) && !read_choice(option, &value, error)) {
        return false;
    }
    if (option->take) {
        return option->take(field, value, error);
    }
    if (is_text(option)) {
        *(const char **)field = text;
    } else {
        store_number(field, option->size, value.number);
    }
    return true;
}

static bool take_values(const Option *option, char *text, void *request, Error *error) {
    bool taken = true;
    for (char *rest = text; taken && rest;) {
        taken = take_value(option, strsep(&rest, option->list ? "," : ""), request, error);
    }
    return taken;
}

/* Whether the word is one of the command's options, in full, cut short or as its letter. */
static bool is_option(const CommandLine *line, const char *word) {
    size_t length = strncmp(word, "--", 2) == 0 ? strcspn(word + 2, "=") : 0;
    for (const Option *option = line->options; option < line->options + line->option_count;
         option++) {
        if ((length && strncmp(word + 2, option->name, length) == 0) ||
            (option->letter && strcmp(word, (char[]){'-', option->letter, '\0'}) == 0)) {
            return true;
        }
    }
    return false;
}

/* The options in the forms that getopt_long takes. */
typedef struct GetoptTables {
    struct option words[MOST_OPTIONS + 1];
    char letters[2 * MOST_OPTIONS + 2];
} GetoptTables;

static GetoptTables getopt_tables(const CommandLine *line) {
    GetoptTables tables = {.letters = ":"};
    char *letter = tables.letters + 1;
    for (int i = 0; i < line->option_count; i++) {
        const Option *option = &line->options[i];
        bool flag = option->kind == OPTION_FLAG;
        tables.words[i] = (struct option){option->name, flag ? no_argument : required_argument,
                                          NULL, option->letter ? option->letter : FIRST_CODE + i};
        if (option->letter) {
            letter += snprintf(letter, 3, "%c%s", option->letter, flag ? "" : ":");
        }
    }
    return tables;
}

/* Takes what getopt_long has just returned. `word` is the last argument that it used up. */
static bool take_option(CommandLine *line, const GetoptTables *tables, int code, const char *word,
                        void *request, Error *error) {
    int sought = code == '?' || code == ':' ? optopt : code;
    int i = 0;
    while (i < line->option_count && tables->words[i].val != sought) {
        i++;
    }
    if (i == line->option_count) {
        return sought ? error_set(error, NULL, 0, "there is no option -%c", sought)
               : is_option(line, word)
                   ? error_set(error, NULL, 0, "%s could be more than one option", word)
                   : error_set(error, NULL, 0, "there is no option %s", word);
    }
    const Option *option = &line->options[i];
    if (code == '?' || code == ':') {
        return error_set(error, NULL, 0, "--%s %s value", option->name,
                         code == ':' ? "needs a" : "takes no");
    }
    if (option->kind == OPTION_FLAG) {
        line->given[i] = "";
        return take_value(option, "", request, error);
    }
    assert(optarg);
    if (optarg == word && (strncmp(word, "--", 2) == 0 || is_option(line, word))) {
        return error_set(error, NULL, 0,
                         "--%s needs a value, but %s looks like an option; if you mean it, write "
                         "--%s=%s",
                         option->name, word, option->name, word);
    }
    line->given[i] = optarg;
    return take_values(option, optarg, request, error);
}

static int read_and_run(CommandLine *line, const Command *command, int argc, char **argv,
                        void *request) {
    GetoptTables tables = getopt_tables(line);
    for (int code; (code = getopt_long(argc, argv, tables.letters, tables.words, NULL)) != -1;) {
        Error error;
        if (code == help_options->letter) {
            return print_help(line, command);
        }
        if (!take_option(line, &tables, code, argv[optind - 1], request, &error)) {
            return usage_error(line, "%s", error.text);
        }
    }
    line->operands = argv + optind;
    line->operand_count = argc - optind;
    if (line->operand_count < command->least_operands ||
        line->operand_count > command->most_operands) {
        return command->most_operands
                   ? usage_error(line, "name %s", command->operands_wanted)
                   : usage_error(line, "it takes only options, not \"%s\"", line->operands[0]);
    }
    return command->run(line, request);
}

int command_line_run(const char *program, const Command *command, int argc, char **argv) {
    CommandLine line = {0};
    snprintf(line.name, sizeof line.name, "%s%s%s", program, command->name ? " " : "",
             command->name ? command->name : "");
    add_options(&line, command->options, 0);
    add_options(&line, help_options, 0);
    void *request = memory_new(1, command->request_size);
    if (command->defaults) {
        memcpy(request, command->defaults, command->request_size);
    }
    int status = read_and_run(&line, command, argc, argv, request);
    free(request);
    return status;
}

bool command_line_has(const CommandLine *line, const char *option) {
    int i = 0;
    while (strcmp(line->options[i].name, option) != 0) {
        i++;
        assert(i < line->option_count);
    }
    return line->given[i];
}

int usage_error(const CommandLine *line, const char *format, ...) {
    fprintf(stderr, "%s: ", line->name);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nTry `%s --help`.\n", line->name);
    return STATUS_USAGE;
}
