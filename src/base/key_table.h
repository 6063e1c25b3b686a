/* The keys of an INI section as a table: a row gives a key's name, its kind of value, its range and
 * where it lies in a struct. The same rows read a line, write it and word its errors, for every INI
 * file of the game. key_file.h reads a whole file by its tables.
 *
 *     static const KeyRule rules[] = {
 *         {"swarm", &key_whole, KEY_IN(Skirmish, swarm), 1, MAX_SWARM},
 *     };
 */
#pragma once

#include <stdio.h>

#include "base/ini_text.h"
#include "base/memory.h"
#include "base/problems.h"

typedef struct KeyKind KeyKind;

typedef struct KeyRule {
    const char *name; /* NULL for a row that is not used */
    const KeyKind *kind;
    size_t offset, size;
    int32_t low, high, usual;
    bool required;
    const char *(*word)(int value); /* of a keyword */
    const char *cure;               /* to say of a bad number, in place of its range */
} KeyRule;

/* A row's offset and size. */
#define KEY_IN(Type, member) .offset = offsetof(Type, member), .size = sizeof(((Type *)0)->member)

/* One key of one record. */
typedef struct KeyField {
    const KeyRule *rule;
    void *at;
    void *file; /* all that the file holds, for a value that depends on others */
} KeyField;

/* A module may add a kind of its own. */
struct KeyKind {
    /* On false it has added an error, and changed nothing. */
    bool (*read)(KeyField field, const IniLine *line, Problems *problems);

    /* The value as a new string, or NULL if there is none to write. */
    char *(*write)(KeyField field);
};

/* A number is an int32_t from `low` to `high`. One that is `usual` and below `low` is not set. */
extern const KeyKind key_whole;
extern const KeyKind key_rounded;  /* takes a fraction too, with a warning */
extern const KeyKind key_optional; /* the same, or `none` for 0 */
extern const KeyKind key_flag;     /* yes or no, in a bool or an int32_t */
extern const KeyKind key_word;     /* the number, from `low` to `high`, of one of `word` */
extern const KeyKind key_text;     /* free text in an array */
extern const KeyKind key_string;   /* free text in a string that the record owns */
extern const KeyKind key_format;   /* `low` to `high`, and written as `high`; it has no field */

/* How a number and a text are written, for a kind that only reads them in its own way. */
char *key_write_number(KeyField field);
char *key_write_text(KeyField field);

typedef struct KeyTable {
    const char *heading; /* its first word */
    const KeyRule *rules;
    int count;
} KeyTable;

#define KEY_TABLE(heading, rules)                                                                  \
    { heading, rules, COUNT_OF(rules) }

enum { MOST_KEYS = 48 }; /* of one table */

/* A rule's field in `record`, which is part of `file`. */
KeyField key_field(const KeyRule *rule, const void *record, const void *file);

/* The row with this name, or -1. */
int key_find(const KeyTable *table, const char *name);

/* Reports a line whose key the table lacks. True if it looks like one of them, misspelt. */
bool key_report_unknown(const KeyTable *table, const IniLine *line, Problems *problems);

/* False, with an error, if the key was already given on line `earlier`, which is otherwise 0. */
bool key_is_new(const IniLine *line, int earlier, Problems *problems);

/* Reads a line's value into its field. On false it has added an error, and changed nothing. */
bool key_read(KeyField field, const IniLine *line, Problems *problems);

/* Adds the error for a bad value, which ends with how to mend it. Returns false. */
bool key_refuse(const IniLine *line, Problems *problems, const char *cure, ...)
    __attribute__((format(printf, 3, 4)));

/* A field's value as a file has it: a new string, or NULL if it is not set. */
char *key_value(KeyField field);

/* Gives a record of zeroes the `usual` of each number and flag. */
void key_table_reset(const KeyTable *table, void *record);

/* Writes a heading, with `label` unless that is "", and each key that is set. */
void key_table_write(FILE *out, const KeyTable *table, const char *label, const void *record,
                     const void *file);

/* Copies into `record` each field that differs between `before` and `after`. */
void key_table_merge(const KeyTable *table, void *record, const void *before, const void *after);
