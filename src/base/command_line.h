/* A program's commands as data. One table of options says how a command line is read, what is wrong
 * usage, and what --help prints. The values go into a struct of the command's own, its request. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };
enum { MOST_OPTIONS = 32, ANY_OPERANDS = INT32_MAX };

typedef enum OptionKind {
    OPTION_FLAG,    /* takes no value, and stores true */
    OPTION_TEXT,    /* stores the string */
    OPTION_OUTPUT,  /* the same, for a file that the command writes */
    OPTION_NUMBER,  /* a whole number from `low` to `high`, or one of the keywords */
    OPTION_KEYWORD, /* one of the keywords, in any letter case */
} OptionKind;

typedef struct OptionKeyword {
    const char *word;
    int64_t number;
} OptionKeyword;

typedef struct OptionValue {
    const char *text;
    int64_t number;
} OptionValue;

/* A table of options, like a list of keywords, ends with {0}. */
typedef struct Option {
    const char *name, *value_name, *help;
    OptionKind kind;
    char letter;
    bool list;           /* values are separated by commas, and taken one by one */
    int content;         /* of an output, as platform/content.h names it */
    size_t offset, size; /* of its field in the request */
    int64_t low, high;
    const OptionKeyword *keywords;
    const char *otherwise; /* the default in words, where the field's own is 0 or NULL */

    /* Stores the value in place of the plain way, or says why it is wrong usage. */
    bool (*take)(void *field, OptionValue value, Error *error);

    /* The row stands for this shared table, whose request is the row's field. */
    const struct Option *group;
} Option;

#define OPTION_FIELD(Request, field)                                                               \
    .offset = offsetof(Request, field), .size = sizeof(((Request *)0)->field)

/* A command line that has been read. */
typedef struct CommandLine {
    char name[64]; /* such as "starbeat map check" */
    char **operands;
    int operand_count;
    Option options[MOST_OPTIONS];    /* with the groups spread out */
    const char *given[MOST_OPTIONS]; /* the last value of each, "" for a flag, or NULL */
    int option_count;
} CommandLine;

typedef struct Command {
    const char *name;    /* the words after the program's name, or NULL for none */
    const char *summary; /* a line, for a list of commands */
    const char *synopsis, *other_synopsis;
    const char *about;
    void (*print_more_help)(void); /* optional */

    int least_operands, most_operands;
    const char *operands_wanted; /* follows "name", as in "name one map" */

    const Option *options; /* or NULL. Every command has --help as well */
    const void *defaults;  /* the request before any option is read, or NULL for zeros */
    size_t request_size;

    /* Returns the exit status. */
    int (*run)(const CommandLine *line, void *request);
} Command;

/* Reads the arguments after argv[0], and runs the command, prints its help or reports wrong usage.
 * Returns the exit status. A process does this once. */
int command_line_run(const char *program, const Command *command, int argc, char **argv);

/* Whether the option of this name was given. */
bool command_line_has(const CommandLine *line, const char *option);

/* Prints the mistake and points to the command's --help. Returns STATUS_USAGE. */
int usage_error(const CommandLine *line, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
